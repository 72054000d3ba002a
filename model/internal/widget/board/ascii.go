package board

import (
	"image"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// asciiMarks are drawn with strokes of ASCII, where there are no half blocks.
//
//	\   /    .-.
//	  X     |   |
//	/   \    '-'
type asciiMarks struct{ rows int }

func drawInASCII(c canvas, cell image.Rectangle, mark engine.Mark, role styles.Role) {
	a := asciiMarks{rows: max(cell.Dy()-margin(cell.Dy()), min(cell.Dy(), 3))}
	width := 2*a.rows - cell.Dx()%2 // as odd or even as the cell, so that it is centred
	corner := layout.Centred(image.Pt(width, a.rows), cell).Min
	for y := range a.rows {
		line := a.ring(y, width)
		if mark == engine.X {
			line = a.cross(y, width)
		}
		c.write(corner.Add(image.Pt(0, y)), role, layout.Centre(line, width))
	}
}

func (a asciiMarks) cross(y, width int) string {
	switch fromEdge := min(y, a.rows-1-y); {
	case a.rows == 2:
		return [...]string{`\/`, `/\`}[y]
	case 2*y == a.rows-1:
		return "X"
	case y == fromEdge:
		return `\` + layout.Spaces(width-2-4*fromEdge) + `/`
	default:
		return `/` + layout.Spaces(width-2-4*fromEdge) + `\`
	}
}

func (a asciiMarks) ring(y, width int) string {
	corner := a.rows / 4 // rows of slashes between the top and the sides
	switch fromEdge := min(y, a.rows-1-y); {
	case a.rows == 2:
		return [...]string{`/"\`, `\_/`}[y]
	case y == 0:
		return "." + strings.Repeat("-", width-4-2*corner) + "."
	case y == a.rows-1:
		return "'" + strings.Repeat("-", width-4-2*corner) + "'"
	case fromEdge > corner:
		return "|" + layout.Spaces(width-2) + "|"
	case y == fromEdge:
		return `/` + layout.Spaces(width-2-2*(corner-fromEdge)) + `\`
	default:
		return `\` + layout.Spaces(width-2-2*(corner-fromEdge)) + `/`
	}
}
