package board

import (
	"image"
	"slices"

	"tictactoe/engine"
	"tictactoe/model/internal/widget/layout"
)

// A Geometry is where the cells are, counted from the board's corner. Drawing
// and clicks both follow it.
type Geometry struct {
	rules  engine.Rules
	nested bool // it is Ultimate's, with a line between the small boards
	cell   cellSize
	corner image.Point // of the first cell, after the row and column labels
}

// A cellSize is the inside of a cell, in characters.
type cellSize struct {
	image.Point
	gap   int  // to the next cell
	ruled bool // lines run in the gaps; otherwise a free cell shows a dot
}

// ruledCell returns a cell that is square in pixels, with its lines.
func ruledCell(height int) cellSize {
	size := cellSize{image.Pt(2*height+1, height), 1, true}
	if height == 2 {
		size.X++ // a mark needs four pixels to be told from the other
	}
	return size
}

// dottedCell returns the nth size for a big board, where lines would be louder
// than the marks: a letter with room around it, and then pictures.
func dottedCell(n int) cellSize {
	if n == 1 {
		return cellSize{Point: image.Pt(3, 1), gap: 1}
	}
	return cellSize{Point: image.Pt(2*n+3, n+1)}
}

// pitch returns the distance from one cell to the next.
func (s cellSize) pitch() image.Point { return s.Add(image.Pt(s.gap, s.gap)) }

// drawn reports whether marks are pictures rather than letters.
func (s cellSize) drawn() bool { return s.Y > 1 }

// margin returns the room at each side of a drawn mark.
func (s cellSize) margin() int { return (s.Y + 1) / 3 }

// geometries returns the smallest geometry, and then each larger one that fits.
func geometries(b engine.Board, room image.Point) []Geometry {
	r, nested := b.Rules(), b.Kind() == engine.Ultimate
	const mostRuled = 9
	size, letter := ruledCell, cellSize{Point: image.Pt(3, 1)}
	if max(r.Rows, r.Cols) > mostRuled {
		size = dottedCell
	}
	all := []Geometry{{r, nested, letter, image.Pt(2, 1)}}
	for n, g := 1, (Geometry{r, nested, letter, image.Pt(3, 1)}); layout.Fits(g.size(), room); n, g.cell = n+1, size(n) {
		all = append(all, g)
	}
	return all
}

// Sizes returns the sizes at which a board can be drawn, for [layout.New].
func Sizes(b engine.Board, window image.Point) (sizes []layout.Size) {
	for _, g := range geometries(b, window) {
		sizes = append(sizes, layout.Size{Point: g.size(), Drawn: g.cell.drawn()})
	}
	return sizes
}

// Fit returns the largest geometry that fits the room.
func Fit(b engine.Board, room image.Point) Geometry {
	all := geometries(b, room)
	return all[len(all)-1]
}

func (g Geometry) size() image.Point {
	return g.Rect(engine.Cell{Row: g.rules.Rows - 1, Col: g.rules.Cols - 1}).Max
}

// Rect returns the inside of a cell.
func (g Geometry) Rect(c engine.Cell) image.Rectangle {
	pitch := g.cell.pitch()
	at := g.corner.Add(image.Pt(c.Col*pitch.X, c.Row*pitch.Y))
	if g.nested && g.cell.gap == 0 {
		at = at.Add(image.Pt(c.Col/3, c.Row/3))
	}
	return layout.Rect(at, g.cell.Point)
}

// CellAt returns the cell that has the point inside it. On a dotted board, a gap
// belongs to the cell before it.
func (g Geometry) CellAt(p image.Point) (engine.Cell, bool) {
	for i := range g.rules.Rows * g.rules.Cols {
		c := engine.Cell{Row: i / g.rules.Cols, Col: i % g.rules.Cols}
		if r := g.Rect(c); p.In(r) || !g.cell.ruled && p.In(layout.Rect(r.Min, g.cell.pitch())) {
			return c, true
		}
	}
	return NoCell, false
}

// Winning returns the parts of a board that its winning lines take.
func Winning(b engine.Board, room image.Point) (parts []image.Rectangle) {
	g := Fit(b, room)
	for _, cell := range slices.Concat(b.Lines()...) {
		if g.nested {
			parts = append(parts, g.outer().Rect(smallBoard(cell)))
		} else {
			parts = append(parts, g.Rect(cell))
		}
	}
	return parts
}

func middle(cell image.Rectangle) image.Point { return layout.Centred(image.Pt(1, 1), cell).Min }
