package menu

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Card says something beside the board, and has buttons for what comes next.
//
//	╭────────────────────────╮
//	│        You won!        │
//	│  You   Draws  Computer │
//	│   2      1       1     │
//	│     [ Play again ]     │
//	│          Quit          │
//	╰────────────────────────╯
type Card struct {
	notes    []layout.Note // The first is the headline, and gives the border its colour.
	pictures []layout.Note // each follows the note with its index, on a card with room to spare
	counts   []count       // two sides' wins with the draws between them, or none
	tally    string        // the same in a line
	buttons  []Button

	focus        int
	enterWorksAt time.Time
}

type count struct {
	name   string
	role   styles.Role
	number int
}

// An Enter that was meant for the board must not press a button. A key that is held
// down begins to repeat within readingTime, and then repeats within repeatTime.
const (
	readingTime = 800 * time.Millisecond
	repeatTime  = 250 * time.Millisecond
)

// NewCard returns a card with the focus on its first button.
func NewCard(notes []layout.Note, buttons ...Button) Card {
	return Card{notes: notes, buttons: buttons, enterWorksAt: time.Now().Add(readingTime)}
}

// Illustrate puts a row of signs after each of the first notes.
func (c *Card) Illustrate(pictures ...layout.Note) { c.pictures = pictures }

// HelpLine returns the entries of the help line for the card's own keys.
func (c *Card) HelpLine() []key.Binding {
	return []key.Binding{layout.Described(strings.ToLower(c.buttons[c.focus].label), layout.EnterKey), layout.Described("choose", layout.UpKey, layout.DownKey)}
}

// HandleKey takes a key.
func (c *Card) HandleKey(k tea.KeyMsg) Choice {
	step, isArrow := direction(k)
	switch now := time.Now(); {
	case isArrow:
		c.focus = min(max(c.focus+step.X+step.Y, 0), len(c.buttons)-1)
	case step != image.Point{}:
		c.focus = cycle(c.focus+step.Y, len(c.buttons))
	case !key.Matches(k, layout.EnterKey):
		return Choice{Refusal: input.Unknown(k)}
	case !now.Before(c.enterWorksAt):
		return c.buttons[c.focus].choice
	case now.Add(repeatTime).After(c.enterWorksAt):
		c.enterWorksAt = now.Add(repeatTime)
	}
	return Choice{}
}

// HandleClick takes a click at a point of the window.
func (c *Card) HandleClick(at image.Point, game frame.Model) Choice { return c.draw(game).click(at) }

// View returns the game's frame with the card in it.
func (c *Card) View(game frame.Model) string { return c.draw(game).frame.String() }

func (c *Card) bar(theme *styles.Theme) buttonBar {
	return buttonBar{theme, c.buttons, c.buttons[c.focus], true, func(b Button) Choice { return b.choice }, frame.MenuNotes{}}
}

// draw stands the card beside the board, in place of the panel. If it needs the
// title's line, the title goes.
func (c *Card) draw(game frame.Model) drawing {
	game.ScoreInTitle, game.Footer.Status = false, layout.Note{}
	l := game.Layout()
	room := l.Aside
	l.Aside = image.Rectangle{}
	game.MoveCoachToFooter()
	room.Max.Y = min(room.Max.Y, game.Footer.View(game.Theme, l).Top)
	if room.Empty() {
		return c.drawInFooter(game, l)
	}
	inside := c.inside(game.Theme, game.Reason.Note, room.Dx()-2, true)
	if len(inside.lines)+2 > room.Dy() {
		inside = c.inside(game.Theme, game.Reason.Note, room.Dx()-2, false)
	}
	height := len(inside.lines) + 2
	if height > room.Dy()+l.Title.Dy() {
		return c.drawInFooter(game, l)
	}
	corner := image.Pt(room.Min.X, min(max(layout.Centred(image.Pt(0, height), l.Board).Min.Y, room.Min.Y), room.Max.Y-height))
	if corner.Y < room.Min.Y {
		l.Title = image.Rectangle{}
	}
	border := game.Theme.Box().Padding(0).BorderForeground(game.Theme.Style(c.notes[0].Role).GetForeground())
	drawn := drawing{game.Draw(l), inside.spotsAt(corner.Add(image.Pt(1, 1)))}
	drawn.frame.Lay(corner, strings.Split(border.Render(strings.Join(inside.lines, "\n")), "\n")...)
	return drawn
}

// drawInFooter says the same in notes. The buttons take the place of the input, as many as fit.
func (c *Card) drawInFooter(game frame.Model, l layout.Layout) drawing {
	f := &game.Footer
	f.Status = c.notes[0]
	f.News = slices.Concat(f.News, []layout.Note{layout.Say(styles.Plain, c.tally)}, c.notes[1:], []layout.Note{layout.Say(styles.Muted, c.buttons[0].note)})
	if game.Reason.IsKnown {
		f.News = slices.Insert(f.News, len(f.News)-1, game.Reason.Note)
	}

	rows, litLine := c.bar(game.Theme).inRows(l.Window.X - l.Footer.Min.X)
	buttons := rows.cut(litLine, 1)
	f.Input = buttons.lines[0]
	foot := f.View(game.Theme, l)
	return drawing{game.Draw(l), buttons.spotsAt(image.Pt(l.Footer.Min.X, foot.Top+slices.Index(foot.Lines, f.Input)))}
}

// reasonRoom is enough characters for nearly every reason why a game was lost.
const reasonRoom = 64

// inside returns the card's lines, with blank ones between its parts if it is to be roomy.
func (c *Card) inside(theme *styles.Theme, reason layout.Note, width int, roomy bool) (s sheet) {
	add := func(lines ...string) {
		for _, line := range lines {
			s.add(layout.Centre(line, width))
		}
	}
	endPart := func() {
		if roomy {
			add("")
		}
	}
	textWidth := width
	if roomy && width > layout.LongNotes.Beside {
		textWidth -= 2
	}
	endPart()
	for i, note := range c.notes {
		add(note.Wrap(theme, textWidth)...)
		if roomy && i < len(c.pictures) {
			endPart()
			add(c.pictures[i].Wrap(theme, width)...)
		}
		if i == 0 && len(c.notes) > 1 {
			endPart()
		}
	}
	endPart()
	if reason.Text != "" { // Its room is kept for it, so that no button moves when it comes.
		lines := reason.Wrap(theme, textWidth)
		add(lines...)
		add(make([]string, max(reasonRoom/textWidth+1-len(lines), 0))...)
		if c.counts == nil {
			endPart()
		}
	}
	if c.counts != nil {
		add(c.countsView(theme, width)...)
		endPart()
	}
	for _, b := range c.buttons {
		text := c.bar(theme).view(b, " ")
		if long := strings.Replace(text, b.label, b.longLabel, 1); b.longLabel != "" && lipgloss.Width(long) <= width {
			text = long
		}
		s.add("")
		s.write(layout.Centre(text, width), func() Choice { return b.choice })
		if b.note != "" {
			add(layout.Say(styles.Muted, b.note).Wrap(theme, textWidth)...)
			endPart()
		}
	}
	endPart()
	return s
}

// countsView sets the counts in three columns, or in three lines on a narrow card.
func (c *Card) countsView(theme *styles.Theme, width int) []string {
	lineWidth := min(width-2, max(16, lipgloss.Width(c.counts[0].name)+4, lipgloss.Width(c.counts[2].name)+4))
	var columns, lines []string
	for _, each := range c.counts {
		number := theme.Paint(each.role, strconv.Itoa(each.number))
		name := layout.Say(styles.Plain, each.name).Cut(theme, lineWidth-1-lipgloss.Width(number))
		columns = append(columns, lipgloss.JoinVertical(lipgloss.Center, " "+name+" ", number))
		lines = append(lines, layout.Spread(name, number, lineWidth))
	}
	if table := lipgloss.JoinHorizontal(lipgloss.Top, columns...); lipgloss.Width(table) <= width {
		return strings.Split(table, "\n")
	}
	return []string{lines[0], lines[2], lines[1]}
}
