package dialog

import (
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/widget/gameview"
	"tictactoe/model/internal/widget/layout"
)

// HandleClick is [Model.HandleKey] for a click at a point of the window.
func (d *Model) HandleClick(at image.Point, game gameview.Model) (Choice, error) {
	drawn := draw(d, game)
	at = at.Sub(drawn.corner)
	if at.Y < 0 || at.Y >= len(drawn.box.lines) {
		return Stay, nil
	}
	r, line := drawn.box.rows[at.Y], ansi.Strip(drawn.box.lines[at.Y])
	// isOn reports whether the click is on a text, or within some columns of it.
	isOn := func(text string, near int) bool {
		before, _, found := strings.Cut(line, text)
		start := ansi.StringWidth(before)
		return found && start-near <= at.X && at.X < start+ansi.StringWidth(text)+near
	}

	switch x := at.X - layout.BoxEdge; {
	case r == noRow || r == buttonRow || x < 0:
	case x < labelWidth-1:
		return d.turnTo(r, 0)
	case r == opponentRow && strings.Contains(line, opponents[0]) && strings.Contains(line, opponents[1]):
		if _, chosen := d.text(r); !isOn(chosen, 2) && (isOn(opponents[0], 2) || isOn(opponents[1], 2)) {
			return d.turnTo(r, +1)
		}
	case x < labelWidth+2:
		return d.turnTo(r, -1)
	case x < labelWidth+valueWidth+3 || r.isName() && isOn("›", 1):
		return d.turnTo(r, +1)
	}
	for _, b := range drawn.buttons {
		if r == buttonRow && isOn(b.label, 1) {
			return d.press(b)
		}
	}
	return Stay, nil
}
