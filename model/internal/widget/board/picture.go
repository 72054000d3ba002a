package board

import (
	"image"

	"tictactoe/engine"
	"tictactoe/styles"
)

// Picture draws a position small, with no labels. It is empty if that does not
// fit the room even with one character for each cell.
func Picture(theme *styles.Theme, b engine.Board, room image.Point) []string {
	rules := b.Rules()
	pitch := min((room.X+1)/rules.Cols, 2)
	if pitch < 1 || rules.Rows > room.Y {
		return nil
	}
	c := newCanvas(image.Pt(pitch*(rules.Cols-1)+1, rules.Rows))
	for row := range rules.Rows {
		for col := range rules.Cols {
			if mark := b.At(engine.Cell{Row: row, Col: col}); mark != engine.Empty {
				c.write(image.Pt(pitch*col, row), Role(mark), mark.String())
			} else {
				c.write(image.Pt(pitch*col, row), styles.Muted, "·")
			}
		}
	}
	return c.lines(theme)
}
