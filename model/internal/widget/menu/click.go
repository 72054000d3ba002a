package menu

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
)

// HandleClick is [Model.HandleKey] for a click at a point of the window.
func (m *Model) HandleClick(at image.Point, game frame.Model) (Choice, error) {
	drawn := draw(m, game)
	at = at.Sub(drawn.corner)
	if at.Y < 0 || at.Y >= len(drawn.box.lines) {
		return Stay, nil
	}
	r, line := drawn.box.rows[at.Y], ansi.Strip(drawn.box.lines[at.Y])
	isOn := func(text string, near int) bool { return isOnText(line, at.X, text, near) }

	switch x := at.X - layout.BoxEdge; {
	case r == noRow || r == buttonRow || x < 0:
	case r == opponentRow && !strings.Contains(line, "‹"): // Every choice is in view.
		if clicked := slices.IndexFunc(opponentNames[:], func(name string) bool { return isOn(name, 2) }); clicked >= 0 {
			return m.turnTo(r, clicked-int(m.opponent()))
		}
		return m.turnTo(r, 0)
	case x < labelWidth-1:
		return m.turnTo(r, 0)
	case x < labelWidth+2:
		return m.turnTo(r, -1)
	case x < labelWidth+valueWidth+3 || r.isName() && isOn("›", 1):
		return m.turnTo(r, +1)
	}
	for _, b := range drawn.buttons {
		if r == buttonRow && isOn(b.label, 1) {
			return m.press(b)
		}
	}
	return Stay, nil
}

// isOnText reports whether a column of a line is on a text, or near it by so many columns.
func isOnText(line string, column int, text string, near int) bool {
	before, _, found := strings.Cut(line, text)
	start := ansi.StringWidth(before)
	return found && start-near <= column && column < start+ansi.StringWidth(text)+near
}
