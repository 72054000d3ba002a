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
	oldest, vanishes := match.Vanishes(s.Position)
	isFaint := vanishes && cell == oldest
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
	case s.isHollow(mark):
		c.centre(middle(r), role, "(O)")
	case s.cell.grid == dotted: // Whole cells would run into each other.
		flank(c, r, r.Min.Y, role, "▐", "▌")
		c.write(middle(r), filledRoles[mark], letter)
	default:
		s.fill(c, r, mark)
	}
}

// isHollow is true of O where there is no colour, since two filled letters would
// then look alike.
func (s drawing) isHollow(mark engine.Mark) bool {
	return mark == engine.O && s.theme.Colors() < styles.Colors16
}

// fill colours a cell, and leaves what is drawn there as a hole in the colour.
func (s drawing) fill(c canvas, cell image.Rectangle, mark engine.Mark) {
	above, below := 0, 0 // the lines that are filled by half, if any
	switch {
	case s.cell.grid == crossed && cell.Dy() == 3: // That makes the cell a square.
		cell.Min.Y, cell.Max.Y = cell.Min.Y+1, cell.Max.Y-1
		above, below = 1, 1
	case margin(cell.Dy()) == 1: // The hole would reach the top of the cell.
		above = 1
	}
	if s.theme.Glyphs() == styles.ASCII { // It has no half blocks.
		above, below = 0, 0
	}
	for y := cell.Min.Y - above; y < cell.Max.Y+below; y++ {
		for x := cell.Min.X; x < cell.Max.X; x++ {
			switch g := c.at(image.Pt(x, y)); {
			case y < cell.Min.Y && (y > 0 || g.char <= ' '): // A column's label stays.
				*g = glyph{'▄', Role(mark)}
			case y >= cell.Max.Y:
				*g = glyph{'▀', Role(mark)}
			default:
				g.role = filledRoles[mark]
			}
		}
	}
}

// arrowRole returns the role of the arrows at the last move, which stand on any fill.
func (s drawing) arrowRole(cell engine.Cell) styles.Role {
	mark := s.Position.At(cell)
	if s.cell.drawn() || s.isHollow(mark) {
		return Role(mark)
	}
	return filledRoles[mark]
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
