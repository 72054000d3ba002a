package menu

import (
	"image"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Question is a box with a sentence and some buttons. It stands beside the
// board, and covers it only where there is no room for that.
//
//	╭──────────────────────╮
//	│  Your friend offers  │
//	│       a draw.        │
//	│    Yes   [ No ]      │
//	╰──────────────────────╯
type Question struct {
	Text    string
	Answers []string // the labels of the buttons
	Lit     int      // the answer that Enter gives
}

// Move lights another button, and reports whether the key was an arrow or a tab.
func (q *Question) Move(k tea.KeyMsg) bool {
	switch step, isArrow := layout.Direction(k); {
	case isArrow:
		q.Lit = min(max(q.Lit+step.X+step.Y, 0), len(q.Answers)-1)
	case key.Matches(k, layout.NextKey):
		q.Lit = cycle(q.Lit+1, len(q.Answers))
	case key.Matches(k, layout.BackKey):
		q.Lit = cycle(q.Lit-1, len(q.Answers))
	default:
		return false
	}
	return true
}

// AnswerAt returns the answer whose button is at a point of the window, if any.
func (q *Question) AnswerAt(at image.Point, game frame.Model) (answer int, ok bool) {
	drawn := q.draw(game)
	at = at.Sub(drawn.corner)
	if at.Y < 0 || at.Y >= len(drawn.box.lines) || drawn.box.rows[at.Y] != buttonRow {
		return 0, false
	}
	for answer, label := range q.Answers {
		if isOnText(ansi.Strip(drawn.box.lines[at.Y]), at.X, label, 2) {
			return answer, true
		}
	}
	return 0, false
}

// View returns the whole frame: the game's, with the question.
func (q *Question) View(game frame.Model) string { return q.draw(game).frame.String() }

func (q *Question) draw(game frame.Model) drawing {
	const widest = 40
	l := game.Layout()
	room := l.Aside
	l.Aside = image.Rectangle{}
	footerTop := game.Footer.View(game.Theme, l).Top
	room.Max.Y = min(room.Max.Y, footerTop)
	if room.Empty() || len(q.box(game.Theme, room.Dx(), false).lines) > room.Dy() {
		room = layout.Centred(image.Pt(min(game.Window.X, widest), footerTop), image.Rect(0, 0, game.Window.X, footerTop))
	}
	b := q.box(game.Theme, room.Dx(), true)
	if len(b.lines) > room.Dy() {
		b = q.box(game.Theme, room.Dx(), false)
	}
	corner := layout.Centred(image.Pt(room.Dx(), len(b.lines)), room).Min
	m := drawing{frame: game.Draw(l), box: b, corner: image.Pt(corner.X, max(corner.Y, 0))}
	m.frame.Lay(m.corner, b.lines...)
	return m
}

// box sets two buttons side by side, and more than two in a column.
func (q *Question) box(theme *styles.Theme, width int, roomy bool) box {
	var b box
	var buttons []string
	for _, label := range q.Answers {
		buttons = append(buttons, buttonView(theme, Button{label: label}, Button{label: q.Answers[q.Lit]}, " "))
	}
	if inARow := strings.Join(buttons, ""); len(buttons) == 2 && ansi.StringWidth(inARow) <= width-2 {
		buttons = []string{inARow}
	}
	b.addBlankIf(roomy)
	b.add(noRow, layout.Say(styles.Strong, q.Text).Wrap(theme, width-2*layout.BoxEdge)...)
	b.addBlankIf(roomy)
	b.add(buttonRow, buttons...)
	b.addBlankIf(roomy)

	style := theme.Box().Padding(0).Width(width - 2).Align(lipgloss.Center).BorderForeground(theme.Style(styles.Cursor).GetForeground())
	return b.bordered(strings.Split(style.Render(strings.Join(b.lines, "\n")), "\n"))
}
