package games

import (
	"fmt"
	"image"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// View draws the rows, and beside them a picture of the chosen game.
//
//	Your games                                            ╭───────╮
//	  When              X v O         Board   Result      │ O X O │
//	► 2026-12-25 10:10  You v hard    3×3     A draw      │ X X O │
//	  2026-12-25 10:05  easy v You    3×3     You won     │ X O X │
func (l *list) View() string {
	theme, f, area, rows := l.session.Theme, layout.NewFrame(l.session.Window), l.area(), l.rows()
	foot := l.footer()
	f.Lay(area.Min.Add(image.Pt(2, 0)), theme.Paint(styles.Strong, l.title()))
	f.Lay(image.Pt(area.Min.X+2, foot.Top), foot.Lines...)
	if len(l.games) == 0 {
		f.Lay(rows.Min.Add(image.Pt(2, 0)), layout.Say(styles.Plain, match.NoGames).Wrap(theme, rows.Dx()-2)...)
		return f.String()
	}

	f.Lay(rows.Min.Add(image.Pt(2, -1)), theme.Paint(styles.Muted, l.columns("When", "X v O", "Board")+"Result"))
	top := l.firstShown()
	for i := top; i < min(top+min(rows.Max.Y, foot.Top)-rows.Min.Y, l.end()); i++ {
		f.Lay(rows.Min.Add(image.Pt(0, i-top)), l.rowView(l.games[i-l.first], i == l.cursor))
	}
	room := image.Rect(rows.Max.X, area.Min.Y, max(area.Max.X, rows.Max.X), foot.Top)
	if picture := board.Picture(theme, l.chosen().Board(), room.Size().Sub(image.Pt(2, 2))); picture != nil && l.chosen().fault == nil {
		padding := min((room.Dx()-2-lipgloss.Width(picture[0]))/2, 1)
		framed := strings.Split(theme.Box().Padding(0, padding).Render(strings.Join(picture, "\n")), "\n")
		f.Lay(image.Pt(room.Min.X, min(rows.Min.Y-1, room.Max.Y-len(framed))), framed...)
	}
	return f.String()
}

func (l *list) title() string {
	if l.file != nil {
		return match.Count(len(l.file.Texts), "game")
	}
	return "Your games"
}

// area returns the part of the window that the list uses.
func (l *list) area() image.Rectangle {
	window := l.session.Window
	return layout.Centred(image.Pt(min(window.X, 102), min(window.Y, 40)), image.Rectangle{Max: window})
}

// The widths of a row with its date, and without it.
const wideRow, narrowRow = 62, 40

// rows returns where the rows stand.
func (l *list) rows() image.Rectangle {
	const headingsHeight = 3
	area := l.area()
	return image.Rect(area.Min.X, area.Min.Y+headingsHeight, area.Min.X+min(area.Dx(), wideRow), area.Max.Y-layout.FooterHeight)
}

// firstShown returns the game in the top row, which keeps the chosen one in view.
func (l *list) firstShown() int { return max(min(l.top, l.cursor), l.cursor-l.rows().Dy()+1, l.first) }

// footer may grow over the rows, to show a whole game line.
func (l *list) footer() frame.FittedFooter {
	f := frame.Footer{News: []layout.Note{l.session.Notice()}, Warnings: l.session.Warnings, Keys: l.HelpLine()}
	switch {
	case l.asking:
		f.Status = layout.Say(styles.Warning, "Delete this unfinished game?")
	case l.file != nil:
		f.Status, f.Remarks = l.aboutFileGame()
	case len(l.games) > 0:
		game := l.chosen()
		f.Status = layout.Say(styles.Muted, game.When()+layout.Separator+match.Count(game.Played(), "move"))
		f.Remarks = []layout.Note{layout.Say(styles.Plain, game.HowItEnded()), layout.Say(styles.Muted, players(game.Game, shortName))}
		if l.rows().Dx() >= wideRow { // The row has no room for long names, or for how many in a row win.
			f.Status.Text = match.Count(game.Played(), "move") + " on " + layout.Typeset(match.BoardName(game.Empty()))
			f.Remarks[1].Text = game.WhoPlays()
		}
		f.Remarks = append(f.Remarks, layout.Say(styles.Muted, game.CountRemark()))
	}
	area, rows := l.area(), l.rows()
	return f.View(l.session.Theme, layout.Layout{Footer: image.Rect(area.Min.X+2, rows.Max.Y, area.Max.X, area.Max.Y), Spare: rows.Dy()})
}

// aboutFileGame gives the chosen game's number, and what its row has no room for.
func (l *list) aboutFileGame() (status layout.Note, remarks []layout.Note) {
	game, number := l.chosen(), fmt.Sprintf("Game %d", l.cursor+1)
	if game.fault != nil {
		return layout.Say(styles.Muted, number), []layout.Note{layout.Say(styles.Warning, match.Capitalize(game.fault.Error()))}
	}
	status = layout.Say(styles.Muted, number+layout.Separator+match.Count(game.Played(), "move")+" on "+layout.Typeset(game.BoardName()))
	return status, []layout.Note{layout.Say(styles.Muted, game.WhoPlayed()), layout.Say(styles.Plain, game.HowItEnded())}
}

func (l *list) HelpLine() []key.Binding {
	switch {
	case l.asking:
		return []key.Binding{layout.Described("keep", layout.NoKey), layout.Described("delete", layout.YesKey)}
	case len(l.games) == 0:
		return []key.Binding{layout.EscKey}
	}
	keys := []key.Binding{layout.EscKey, layout.Described("open", layout.EnterKey), layout.CopyKey, layout.Described("choose", layout.UpKey, layout.DownKey)}
	if l.file == nil && !l.chosen().Over() {
		keys = append(keys, deleteKey)
	}
	return keys
}

func (l *list) Help(screen.Showing) []layout.KeyGroup {
	keys := []key.Binding{
		layout.Described("choose a game", layout.UpKey, layout.DownKey),
		layout.Either("go to the first or last", layout.FirstKey, layout.LastKey),
		layout.Described("open it", layout.EnterKey),
		layout.Described("copy it, to share", layout.CopyKey),
	}
	if l.file == nil {
		keys = append(keys, layout.Described("delete it, if unfinished", deleteKey))
	}
	return []layout.KeyGroup{layout.KeysUnder(l.title(), append(keys, layout.Described("close the list", layout.EscKey))...)}
}
