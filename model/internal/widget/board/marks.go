package board

import (
	"image"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// The roles of each player's marks. Nobody's, as in a draw, is strong.
var (
	usualRoles  = [...]styles.Role{engine.Empty: styles.Strong, engine.X: styles.X, engine.O: styles.O}
	filledRoles = [...]styles.Role{engine.X: styles.XFilled, engine.O: styles.OFilled}
	faintRoles  = [...]styles.Role{engine.X: styles.XFaint, engine.O: styles.OFaint}
)

// Role returns the role of a player's marks, and of what is said about that player.
func Role(m engine.Mark) styles.Role { return usualRoles[m] }

// drawMark draws a picture if the cell has room for one, and otherwise a filled
// letter. Once the game is won, only the winning line is filled.
func (s drawing) drawMark(c canvas, cell engine.Cell) {
	r, mark := s.Rect(cell), s.Position.At(cell)
	role, letter := Role(mark), mark.String()
	isFaint := s.vanishesNext(cell)
	if isFaint {
		role, letter = faintRoles[mark], strings.ToLower(letter)
	}
	if s.cell.drawn() {
		drawLarge(c, s.theme, r, mark, role)
		return
	}
	c.write(image.Pt(r.Min.X, middle(r).Y), role, layout.Centre(letter, r.Dx()))
	switch {
	case isFaint || s.winner != engine.Empty:
	case s.cell.grid == dotted: // Whole cells would run into each other.
		if mark == engine.O && s.theme.Colors() == styles.Monochrome { // Its fill is grey there.
			role = styles.OFaint
		}
		flank(c, r, r.Min.Y, role, "▐", "▌")
		c.write(middle(r), filledRoles[mark], letter)
	default:
		s.fill(c, r, mark)
	}
}

func (s drawing) vanishesNext(cell engine.Cell) bool {
	oldest, vanishes := match.Vanishes(s.Position)
	return vanishes && cell == oldest
}

// fill colours a cell, and leaves what is drawn there as a hole in the colour.
func (s drawing) fill(c canvas, cell image.Rectangle, mark engine.Mark) {
	if s.cell.grid == crossed && cell.Dy() == 3 { // Half a line above and below makes the stone a square.
		cell.Min.Y, cell.Max.Y = cell.Min.Y+1, cell.Max.Y-1
		if s.theme.Glyphs() != styles.ASCII {
			c.write(cell.Min.Sub(image.Pt(0, 1)), Role(mark), strings.Repeat("▄", cell.Dx()))
			c.write(image.Pt(cell.Min.X, cell.Max.Y), Role(mark), strings.Repeat("▀", cell.Dx()))
		}
	}
	for y := cell.Min.Y; y < cell.Max.Y; y++ {
		for x := cell.Min.X; x < cell.Max.X; x++ {
			c.at(image.Pt(x, y)).role = filledRoles[mark]
		}
	}
}

// drawLarge puts the picture of a mark in the middle of a cell of two lines or more.
func drawLarge(c canvas, theme *styles.Theme, cell image.Rectangle, mark engine.Mark, role styles.Role) {
	if theme.Glyphs() == styles.ASCII {
		drawInASCII(c, cell, mark, role)
	} else {
		drawInBlocks(c, cell, mark, role)
	}
}

// Logo draws the game's name under its marks.
func Logo(theme *styles.Theme) []string {
	cell := image.Pt(9, 3)
	c := newCanvas(image.Pt(3*cell.X, cell.Y+1))
	for i, mark := range []engine.Mark{engine.X, engine.O, engine.X} {
		r := layout.Rect(image.Pt(i*cell.X, 0), cell)
		drawLarge(c, theme, r, mark, Role(mark))
		c.write(image.Pt(r.Min.X, r.Max.Y), styles.Strong, layout.Centre([...]string{"Tic", "Tac", "Toe"}[i], cell.X))
	}
	return c.lines(theme)
}
