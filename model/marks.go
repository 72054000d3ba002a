package model

import (
	"image"
	"math"

	"tictactoe/engine"
	"tictactoe/styles"
)

func markRole(m engine.Mark) styles.Role {
	if m == engine.X {
		return styles.X
	}
	return styles.O
}

// A pen draws marks to suit one size of cell.
type pen struct {
	side   int     // of a mark, in pixels
	stroke float64 // its thickness
}

func newPen(cellHeight int) pen {
	margin := cellHeight / 4
	side := 2 * (cellHeight - margin)
	return pen{side, max(1, math.Round(float64(side)/6.5))}
}

// draw puts a mark in the middle of a cell.
func (p pen) draw(c canvas, cell image.Rectangle, mark engine.Mark, role styles.Role) {
	corner := centred(image.Pt(p.side, p.side), pixels(cell)).Min
	radius := float64(p.side) / 2
	for y := range p.side {
		for x := range p.side {
			if p.covers(mark, math.Abs(float64(x)+0.5-radius), math.Abs(float64(y)+0.5-radius)) {
				c.plot(corner.Add(image.Pt(x, y)), role)
			}
		}
	}
}

// covers reports whether a mark has ink so far from its centre.
func (p pen) covers(mark engine.Mark, dx, dy float64) bool {
	radius := float64(p.side) / 2
	if mark == engine.X { // two bars, with their ends cut square
		return math.Abs(dx-dy) < p.stroke && dx+dy <= 2*radius-p.stroke
	}
	distance := math.Hypot(dx, dy)
	return radius-p.stroke < distance && distance <= radius
}

// strike draws so much of a stroke through two cells and all between them.
func (p pen) strike(c canvas, first, last image.Rectangle, part float64) {
	middle := func(r image.Rectangle) (x, y float64) {
		r = pixels(r)
		return float64(r.Min.X+r.Max.X) / 2, float64(r.Min.Y+r.Max.Y) / 2
	}
	x0, y0 := middle(first)
	x1, y1 := middle(last)
	length := math.Hypot(x1-x0, y1-y0)
	dirX, dirY := (x1-x0)/length, (y1-y0)/length
	overshoot := float64(first.Dy()) / max(math.Abs(dirX), math.Abs(dirY)) // to the edge of the cell
	reach := part*(length+2*overshoot) - overshoot

	area := pixels(first.Union(last))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			dx, dy := float64(x)+0.5-x0, float64(y)+0.5-y0
			along, across := dx*dirX+dy*dirY, dx*dirY-dy*dirX
			if -overshoot < along && along < reach && math.Abs(across) <= max(p.stroke/2, 0.7) {
				c.plot(image.Pt(x, y), styles.Good)
			}
		}
	}
}
