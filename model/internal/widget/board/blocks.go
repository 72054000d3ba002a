package board

import (
	"image"
	"math"

	"tictactoe/engine"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// margin returns the room at each side of a picture, in a cell of so many lines.
func margin(lines int) int { return (lines + 2) / 3 }

// drawInBlocks draws a mark in pixels, with half blocks. Its side is odd, so
// that an X has one pixel at its centre.
func drawInBlocks(c canvas, cell image.Rectangle, mark engine.Mark, role styles.Role) {
	side := 2*(cell.Dy()-margin(cell.Dy())) + 1
	corner := layout.Centred(image.Pt(side, side), pixels(cell)).Min
	if side == 3 && mark == engine.O { // Whole pixels would make a square.
		c.write(image.Pt(corner.X, cell.Min.Y), role, "▞▀▚")
		c.write(image.Pt(corner.X, cell.Min.Y+1), role, "▝▀▘")
		return
	}
	hasInk := inRing
	if mark == engine.X {
		hasInk = inCross
	}
	radius := float64(side) / 2
	for y := range side {
		for x := range side {
			if hasInk(math.Abs(float64(x-side/2)), math.Abs(float64(y-side/2)), radius, stroke(side)) {
				c.plot(corner.Add(image.Pt(x, y)), role)
			}
		}
	}
}

// stroke returns the thickness of a mark's line, in whole pixels. With a part of
// one, single pixels would stand out of a ring like the teeth of a cog.
func stroke(side int) float64 { return float64(max((side+3)/7, 1)) }

// inCross reports whether a pixel, counted from the centre, is on the bars of an X.
func inCross(x, y, radius, stroke float64) bool {
	halfWidth := math.Floor(stroke * math.Sqrt2 / 2)
	return math.Abs(x-y) <= halfWidth && x+y < 2*radius-halfWidth
}

// inRing is the same for an O.
func inRing(x, y, radius, stroke float64) bool {
	distance := math.Hypot(x, y)
	return radius-stroke < distance && distance < radius
}
