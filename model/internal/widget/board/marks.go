package board

import (
	"image"

	"tictactoe/engine"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// Role returns the role of a player's marks, and of what is said about that
// player. Nobody's, as in a draw, is strong.
func Role(m engine.Mark) styles.Role {
	return [...]styles.Role{engine.Empty: styles.Strong, engine.X: styles.X, engine.O: styles.O}[m]
}

// bigMarks are X and O as pictures, to suit one size of cell.
type bigMarks interface {
	// draw puts a mark in the middle of a cell.
	draw(c canvas, cell image.Rectangle, mark engine.Mark, role styles.Role)
}

func newMarks(theme *styles.Theme, cell cellSize) bigMarks {
	if theme.Glyphs() == styles.ASCII {
		return asciiMarks{rows: cell.Y - 2*(cell.Y/6)}
	}
	return newBlockMarks(cell)
}

// Logo draws the game's name under its marks.
func Logo(theme *styles.Theme) []string {
	cell := image.Pt(9, 3)
	c := newCanvas(image.Pt(3*cell.X, cell.Y+1))
	for i, mark := range []engine.Mark{engine.X, engine.O, engine.X} {
		r := layout.Rect(image.Pt(i*cell.X, 0), cell)
		newMarks(theme, ruledCell(cell.Y)).draw(c, r, mark, Role(mark))
		c.write(image.Pt(r.Min.X, r.Max.Y), styles.Strong, layout.Centre([...]string{"Tic", "Tac", "Toe"}[i], cell.X))
	}
	return c.lines(theme)
}
