package board

import (
	"image"
	"math"

	"tictactoe/engine"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// blockMarks are drawn in pixels, with half blocks.
type blockMarks struct {
	side   int     // of a mark, in pixels
	stroke float64 // its thickness
}

func newBlockMarks(cell cellSize) blockMarks {
	side := cell.X - 2*cell.margin()
	if side < 9 { // a thicker stroke would fill so small a mark
		return blockMarks{side, 1}
	}
	return blockMarks{side, float64(side) / 6}
}

// square returns the pixels that a mark takes in the middle of a cell.
func (b blockMarks) square(cell image.Rectangle) image.Rectangle {
	return layout.Centred(image.Pt(b.side, b.side), pixels(cell))
}

// box returns the characters of a cell that its mark takes.
func (b blockMarks) box(cell image.Rectangle) image.Rectangle {
	square := b.square(cell)
	return image.Rect(square.Min.X, square.Min.Y/2, square.Max.X, (square.Max.Y+1)/2)
}

// fill lights the pixels of an area that have ink. They are measured from the
// centre of the mark in a cell.
func (b blockMarks) fill(c canvas, area, cell image.Rectangle, role styles.Role, ink func(x, y float64) bool) {
	corner, radius := b.square(cell).Min, float64(b.side-1)/2
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if ink(float64(x-corner.X)-radius, float64(y-corner.Y)-radius) {
				c.plot(image.Pt(x, y), role)
			}
		}
	}
}

func (b blockMarks) draw(c canvas, cell image.Rectangle, mark engine.Mark, role styles.Role) {
	if b.side == 4 && mark == engine.X { // four pixels would make a blob
		c.write(b.box(cell).Min, role, "▝▚▞▘")
		c.write(b.box(cell).Min.Add(image.Pt(0, 1)), role, "▗▞▚▖")
		return
	}
	ink := b.ring
	if mark == engine.X {
		ink = b.cross
	}
	b.fill(c, b.square(cell), cell, role, ink)
}

// cross is two bars, with their ends cut square once there are pixels enough.
func (b blockMarks) cross(x, y float64) bool {
	x, y = math.Abs(x), math.Abs(y)
	return math.Abs(x-y) <= b.stroke/math.Sqrt2 && x+y <= float64(b.side)-math.Floor(b.stroke)
}

func (b blockMarks) ring(x, y float64) bool {
	outer, distance := float64(b.side)/2, math.Hypot(x, y)
	return outer-b.stroke*0.97 < distance && distance <= outer
}

// strike draws so much, from 0 to 1, of a stroke through a line of cells.
func (b blockMarks) strike(c canvas, first, last image.Rectangle, part float64) {
	span := pixels(last).Min.Sub(pixels(first).Min)
	length := math.Hypot(float64(span.X), float64(span.Y))
	dirX, dirY := float64(span.X)/length, float64(span.Y)/length
	b.fill(c, pixels(first.Union(last)), first, styles.Good, func(x, y float64) bool {
		along, across := x*dirX+y*dirY, x*dirY-y*dirX
		return 0 < along && along < part*length && math.Abs(across) <= b.stroke/2
	})
}
