package menu

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A cardView draws the result of a game.
//
//	╭────────────────────────╮
//	│        You won!        │
//	│  You   Draws  Computer │
//	│   2      1       1     │
//	│     [ Play again ]     │
//	│          Quit          │
//	╰────────────────────────╯
type cardView struct {
	*Model
	theme *styles.Theme
}

// draw stands the card beside the board, in place of the panel. If it needs the
// title's line, the title goes.
func (v cardView) draw(game frame.Model) drawing {
	game.ScoreInTitle = false
	l := game.Layout()
	room := l.Aside
	l.Aside = image.Rectangle{}
	room.Max.Y = min(room.Max.Y, game.Footer.View(v.theme, l).Top)
	if room.Empty() {
		return v.drawInFooter(game, l)
	}
	b := v.box(room.Dx(), true)
	if len(b.lines) > room.Dy() {
		b = v.box(room.Dx(), false)
	}
	if len(b.lines) > room.Dy()+l.Title.Dy() {
		return v.drawInFooter(game, l)
	}
	top := min(max(layout.Centred(image.Pt(0, len(b.lines)), l.Board).Min.Y, room.Min.Y), room.Max.Y-len(b.lines))
	if top < room.Min.Y {
		l.Title = image.Rectangle{}
	}
	m := drawing{game.Draw(l), b, image.Pt(room.Min.X, top), v.buttons(true)}
	m.frame.Lay(m.corner, b.lines...)
	return m
}

// drawInFooter says the same in notes, with the buttons in place of the input.
func (v cardView) drawInFooter(game frame.Model, l layout.Layout) drawing {
	f, news := &game.Footer, v.news()
	f.News = slices.Concat(news[:1], f.News, []layout.Note{v.tally()}, news[1:])
	if f.Input != "" { // A late move is being typed.
		return drawing{frame: game.Draw(l), buttons: v.buttons(false)}
	}

	buttons, width := v.buttons(true), l.Window.X-l.Footer.Min.X+1 // The last button ends in a space.
	if len(buttonLines(v.theme, buttons, againButton, width)) > 1 {
		buttons = v.buttons(false)
	}
	f.Input = buttonLines(v.theme, buttons, v.enterButton(buttons), width)[0]
	foot := f.View(v.theme, l)
	corner := image.Pt(l.Footer.Min.X, foot.Top+slices.Index(foot.Lines, f.Input))
	return drawing{game.Draw(l), box{[]string{f.Input}, []row{buttonRow}}, corner, buttons}
}

// box returns the card, with blank lines between its parts if it is to be roomy.
func (v cardView) box(width int, roomy bool) box {
	var b box
	inner, buttons := width-2, v.buttons(true)
	b.addBlankIf(roomy)
	for _, note := range v.news() {
		b.add(noRow, note.Wrap(v.theme, inner)...)
	}
	b.addBlankIf(roomy)
	if v.tally().Text != "" {
		b.add(noRow, v.scoreView(inner)...)
		b.addBlankIf(roomy)
	}
	for _, button := range buttons {
		b.add(buttonRow, buttonView(v.theme, button, v.enterButton(buttons), " "))
	}
	b.addBlankIf(roomy)

	colour := v.theme.Style(board.Role(v.state.Game.Result().Winner())).GetForeground()
	style := v.theme.Box().Padding(0).Width(inner).Align(lipgloss.Center).BorderForeground(colour)
	return b.bordered(strings.Split(style.Render(strings.Join(b.lines, "\n")), "\n"))
}

func (v cardView) people() [2]match.Side {
	return v.state.Score.Sides(v.state.Game.Settings, v.seat)
}

// winner returns the side that has won. In a draw that is nobody's, with the number of draws.
func (v cardView) winner() match.Side {
	for _, side := range v.people() {
		if side.Mark == v.state.Game.Result().Winner() {
			return side
		}
	}
	return match.Side{Name: "Draws", Wins: v.state.Score.Draws}
}

// news returns who has won, and then what became of the level and who will begin.
func (v cardView) news() []layout.Note {
	winner := v.winner()
	notes := []layout.Note{layout.Say(board.Role(winner.Mark), winner.Won())}
	if winner.Mark == engine.Empty {
		notes[0].Text = "A draw"
	}
	if v.state.Rated != "" {
		notes = append(notes, layout.Say(styles.Plain, v.state.Rated))
	}
	if v.Swapped {
		notes = append(notes, layout.Say(styles.Muted, v.whoBegins()))
	}
	return notes
}

// tally returns the score in a line. It is silent if this result is plainly not
// in it, as for a game that was opened, since it would seem to contradict the result.
func (v cardView) tally() layout.Note {
	if v.winner().Wins == 0 {
		return layout.Note{}
	}
	return layout.Say(styles.Plain, v.state.Score.Tally(v.people()))
}

// scoreView sets the score in three columns, or in three lines on a narrow card.
func (v cardView) scoreView(width int) []string {
	people := v.people()
	lineWidth := min(width-2, max(16, lipgloss.Width(people[0].Name)+4, lipgloss.Width(people[1].Name)+4))
	var columns, lines []string
	for _, side := range []match.Side{people[0], {Name: "Draws", Wins: v.state.Score.Draws}, people[1]} {
		wins := v.theme.Paint(board.Role(side.Mark), strconv.Itoa(side.Wins))
		name := layout.Say(styles.Plain, side.Name).Cut(v.theme, lineWidth-1-lipgloss.Width(wins))
		columns = append(columns, lipgloss.JoinVertical(lipgloss.Center, " "+name+" ", wins))
		lines = append(lines, layout.Spread(name, wins, lineWidth))
	}
	if table := lipgloss.JoinHorizontal(lipgloss.Top, columns...); lipgloss.Width(table) <= width {
		return strings.Split(table, "\n")
	}
	return []string{lines[0], lines[2], lines[1]}
}
