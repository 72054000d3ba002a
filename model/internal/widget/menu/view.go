package menu

import (
	"image"

	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
)

// View returns the whole frame: the menu, and as much of the game's as goes with it.
func (m *Model) View(game frame.Model) string { return draw(m, game).frame.String() }

// A drawing is the menu in its window. Clicks and the arrows follow what it shows.
type drawing struct {
	frame   layout.Frame
	box     box
	corner  image.Point // of the box
	buttons []Button
}

// A box is some lines, each with the row that it shows, if any.
type box struct {
	lines []string
	rows  []row
}

func (b *box) add(r row, lines ...string) {
	for _, line := range lines {
		b.lines, b.rows = append(b.lines, line), append(b.rows, r)
	}
}

func (b *box) addBlankIf(roomy bool) {
	if roomy {
		b.add(noRow, "")
	}
}

// bordered returns the box as it has been drawn again, with a line above and below.
func (b box) bordered(lines []string) box {
	return box{lines, append(append([]row{noRow}, b.rows...), noRow)}
}

func draw(m *Model, game frame.Model) drawing {
	switch m.shape {
	case form:
		return formView{m, game.Theme}.draw(game)
	case card:
		return cardView{m, game.Theme}.draw(game)
	default:
		return drawing{frame: game.Draw(game.Layout()), buttons: m.buttons(false)}
	}
}
