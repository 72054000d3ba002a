package board

import (
	"image"
	"math"

	"tictactoe/engine"
	"tictactoe/styles"
)

// GraphHeight is the number of lines in a [Graph].
const GraphHeight = 5

// Graph draws who was ahead after each move, from 1 for X down to -1 for O, and
// points at one of the moves.
//
//	X    ▄ ██
//	   ▄██▄██
//	  ────●──
//	   ▀
//	O
func Graph(theme *styles.Theme, leads []float64, at, width int) []string {
	const axis, left = GraphHeight / 2, 2
	c := newCanvas(image.Pt(width, GraphHeight))
	c.write(image.Pt(0, 0), styles.X, engine.X.String())
	c.write(image.Pt(0, GraphHeight-1), styles.O, engine.O.String())
	columns := min(width-left, 2*len(leads))
	pointer := at * columns / len(leads)
	for x := range columns {
		lead, role, sign := leads[((x+1)*len(leads)-1)/columns], styles.Muted, "─"
		if x == pointer {
			lead, role, sign = leads[at], styles.Cursor, "●"
		}
		c.write(image.Pt(left+x, axis), role, sign)
		for y := range int(math.Round(2 * axis * math.Abs(lead))) {
			if lead > 0 {
				c.plot(image.Pt(left+x, 2*axis-1-y), styles.X)
			} else {
				c.plot(image.Pt(left+x, 2*axis+2+y), styles.O)
			}
		}
	}
	return c.lines(theme)
}
