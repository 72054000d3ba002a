package model

import (
	"image"
	"strings"

	"tictactoe/engine"
	"tictactoe/styles"
)

func markRole(m engine.Mark) styles.Role {
	if m == engine.X {
		return styles.X
	}
	return styles.O
}

// A pen draws big marks to suit one size of cell.
type pen interface {
	// draw puts a mark in the middle of a cell.
	draw(c canvas, cell image.Rectangle, mark engine.Mark, role styles.Role)

	// strike draws so much, from 0 to 1, of a stroke through a line of cells.
	strike(c canvas, first, last image.Rectangle, part float64)
}

func newPen(theme *styles.Theme, cell cellSize) pen {
	if theme.Glyphs() == styles.ASCII {
		return pencil{rows: cell.Y - 2*(cell.Y/6)}
	}
	return newBrush(cell)
}

// slash returns the character that runs from one cell towards another.
func slash(from, to image.Rectangle) string {
	switch d := to.Min.Sub(from.Min); {
	case d.Y == 0:
		return "═"
	case d.X == 0:
		return "║"
	case d.X*d.Y > 0:
		return "╲"
	default:
		return "╱"
	}
}

// A pencil draws with strokes of ASCII, where there are no half blocks.
//
//	\   /    .-.
//	  X     (   )
//	/   \    '-'
type pencil struct{ rows int }

func (p pencil) draw(c canvas, cell image.Rectangle, mark engine.Mark, role styles.Role) {
	width := 2*p.rows - cell.Dx()%2 // as odd or even as the cell, so that it is centred
	corner := centred(image.Pt(width, p.rows), cell).Min
	for y := range p.rows {
		line := p.ring(y, width)
		if mark == engine.X {
			line = p.cross(y, width)
		}
		c.write(corner.Add(image.Pt(0, y)), role, centre(line, width))
	}
}

func (p pencil) cross(y, width int) string {
	switch fromEdge := min(y, p.rows-1-y); {
	case p.rows == 2:
		return [...]string{`\/`, `/\`}[y]
	case 2*y == p.rows-1:
		return "X"
	case y == fromEdge:
		return `\` + spaces(width-2-4*fromEdge) + `/`
	default:
		return `/` + spaces(width-2-4*fromEdge) + `\`
	}
}

func (p pencil) ring(y, width int) string {
	corner := p.rows / 4 // rows of slashes between the top and the sides
	switch fromEdge := min(y, p.rows-1-y); {
	case p.rows == 2:
		return [...]string{`/""\`, `\__/`}[y]
	case y == 0:
		return "." + strings.Repeat("-", width-4-2*corner) + "."
	case y == p.rows-1:
		return "'" + strings.Repeat("-", width-4-2*corner) + "'"
	case p.rows == 3:
		return "(   )"
	case fromEdge > corner:
		return "|" + spaces(width-2) + "|"
	case y == fromEdge:
		return `/` + spaces(width-2-2*(corner-fromEdge)) + `\`
	default:
		return `\` + spaces(width-2-2*(corner-fromEdge)) + `/`
	}
}

func (p pencil) strike(c canvas, first, last image.Rectangle, part float64) {
	span := last.Min.Sub(first.Min)
	steps := max(span.Y, -span.Y)
	if steps == 0 {
		steps = span.X
	}
	for i := range int(part * float64(steps+1)) {
		if at := middle(first).Add(span.Mul(i).Div(steps)); c.at(at).role != styles.Good || c.at(at).char == ' ' {
			c.write(at, styles.Good, slash(first, last))
		}
	}
}
