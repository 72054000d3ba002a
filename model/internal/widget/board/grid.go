package board

import (
	"image"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/styles"
)

// drawLabels names the rows and columns, with the cursor's own in its colour.
func (s drawing) drawLabels(c canvas) {
	role := map[bool]styles.Role{true: styles.Cursor, false: styles.Muted}
	for col := range s.rules.Cols {
		label, cell := s.Names.Col(col), s.Rect(engine.Cell{Col: col})
		// Where labels would run together, the odd ones give way.
		if crowded := s.cell.pitch().X == 3 && len(label) > 1; crowded && col != s.Cursor.Col && label[1]%2 == 1 {
			label = "·"
		}
		c.centre(image.Pt(middle(cell).X, 0), role[col == s.Cursor.Col], label)
	}
	for row := range s.rules.Rows {
		label := s.Names.Row(row)
		c.write(image.Pt(2-len(label), middle(s.Rect(engine.Cell{Row: row})).Y), role[row == s.Cursor.Row], label)
	}
}

// drawRules draws the lines between the cells, given an upright, a level and a cross.
func (g Geometry) drawRules(c canvas, role styles.Role, glyphs string) {
	parts, corner := strings.Split(glyphs, ""), g.corner
	for col := range g.rules.Cols - 1 {
		for y := corner.Y; y < g.size().Y; y++ {
			c.write(image.Pt(g.Rect(engine.Cell{Col: col}).Max.X, y), role, parts[0])
		}
	}
	rule := strings.Join(slices.Repeat([]string{strings.Repeat(parts[1], g.cell.X)}, g.rules.Cols), parts[2])
	for row := range g.rules.Rows - 1 {
		c.write(image.Pt(corner.X, g.Rect(engine.Cell{Row: row}).Max.Y), role, rule)
	}
}

// dot returns what a free cell shows where there are no lines. The cursor's row
// and column lead the eye to their labels, and star points help to count.
func (s drawing) dot(cell engine.Cell) string {
	switch {
	case cell == s.Cursor:
		return "·"
	case cell.Row == s.Cursor.Row:
		return "╌"
	case cell.Col == s.Cursor.Col:
		return "╎"
	case isStar(cell.Row, s.rules.Rows) && isStar(cell.Col, s.rules.Cols):
		return "+"
	default:
		return "·"
	}
}

// isStar reports whether a row or a column has star points, as on a go board.
func isStar(index, side int) bool {
	fromEdge := min(index, side-1-index)
	return side >= 9 && (fromEdge == min(side/4, 3) || side >= 13 && 2*index+1 == side)
}
