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
	padding := ""
	if s.nested && s.cell.grid == ruled { // An outline may run through the labels.
		padding = " "
	}
	for col := range s.rules.Cols {
		c.centre(image.Pt(middle(s.Rect(engine.Cell{Col: col})).X, 0), role[col == s.Cursor.Col], padding+s.Names.Col(col)+padding)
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
		for y := corner.Y; y < g.cells().Max.Y; y++ {
			c.write(image.Pt(g.Rect(engine.Cell{Col: col}).Max.X, y), role, parts[0])
		}
	}
	rule := strings.Join(slices.Repeat([]string{strings.Repeat(parts[1], g.cell.X)}, g.rules.Cols), parts[2])
	for row := range g.rules.Rows - 1 {
		c.write(image.Pt(corner.X, g.Rect(engine.Cell{Row: row}).Max.Y), role, rule)
	}
}

// drawCrossings draws lines through the middles of the cells.
func (g Geometry) drawCrossings(c canvas) {
	first := middle(g.Rect(engine.Cell{}))
	last := middle(g.Rect(engine.Cell{Row: g.rules.Rows - 1, Col: g.rules.Cols - 1}))
	for y := first.Y; y <= last.Y; y++ {
		parts := "│ ││" // the left end, the line, a crossing and the right end
		switch {
		case y == first.Y:
			parts = "┌─┬┐"
		case y == last.Y:
			parts = "└─┴┘"
		case (y-first.Y)%g.cell.pitch().Y == 0:
			parts = "├─┼┤"
		}
		part := strings.Split(parts, "")
		line := strings.Repeat(part[1], g.cell.pitch().X-1)
		c.write(image.Pt(first.X, y), styles.Muted, part[0]+strings.Repeat(line+part[2], g.rules.Cols-2)+line+part[3])
	}
}

// dot returns what a free cell shows where there are no lines. Star points help to count.
func (s drawing) dot(cell engine.Cell) string {
	switch {
	case s.cell.grid != dotted:
		return ""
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

// clearLine takes the grid's level line out of a cell, and off its sides, so that it touches no sign.
func (c canvas) clearLine(cell image.Rectangle) {
	for x := cell.Min.X - 1; x <= cell.Max.X; x++ {
		if g := c.at(image.Pt(x, middle(cell).Y)); strings.ContainsRune("─┌┬┐├┼┤└┴┘", g.char) {
			*g = glyph{}
		}
	}
}
