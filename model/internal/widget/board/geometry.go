package board

import (
	"image"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/layout"
)

// A Geometry is where the cells are, counted from the board's corner. Drawing
// and clicks both follow it.
type Geometry struct {
	rules  engine.Rules
	nested bool // it is Ultimate's, with a line between the small boards
	cell   cellSize
	corner image.Point // of the first cell, after the row and column labels
	rim    image.Point // the room after the last cell, for Ultimate's outlines
}

// A cellSize is the inside of a cell, in characters.
type cellSize struct {
	image.Point
	gap  image.Point // to the next cell
	grid gridStyle
}

// A gridStyle is how the places of the free cells are shown.
type gridStyle uint8

const (
	dotted  gridStyle = iota // each has a dot
	ruled                    // lines run between them
	crossed                  // lines run through them, as on a go board
)

// ruledCell returns a cell that is square in pixels, with its lines.
func ruledCell(height int) cellSize {
	return cellSize{image.Pt(2*height+1, height), image.Pt(1, 1), ruled}
}

// bigBoardCell returns the nth size for a big board. Filled letters are easier
// to take in there than small pictures.
func bigBoardCell(n int) cellSize {
	letters := [...]cellSize{
		{image.Pt(3, 1), image.Pt(1, 1), crossed},
		{image.Pt(3, 1), image.Pt(2, 1), crossed},
		{image.Pt(5, 3), image.Pt(1, 0), crossed},
	}
	if n <= len(letters) {
		return letters[n-1]
	}
	return ruledCell(n - 1)
}

// pitch returns the distance from one cell to the next.
func (s cellSize) pitch() image.Point { return s.Add(s.gap) }

// drawn reports whether marks are pictures rather than letters.
func (s cellSize) drawn() bool { return s.Y > 1 && s.grid == ruled }

// These heights are in lines.
const (
	roomyHeight  = 4  // of the smallest cell with room for a word under its mark
	tallestBoard = 38 // A taller one would push the rest of the screen apart.
)

// HasWords reports whether a cell has room for a short word.
func (g Geometry) HasWords() bool { return g.cell.X >= len("draws") }

// IsRoomy reports whether a cell has room for every sign in words.
func (g Geometry) IsRoomy() bool { return g.cell.Y >= roomyHeight }

// geometries returns the smallest geometry, and then each larger one that fits.
func geometries(b engine.Board, room image.Point) []Geometry {
	g := Geometry{rules: b.Rules(), nested: b.Kind() == engine.Ultimate, cell: cellSize{Point: image.Pt(3, 1)}, corner: image.Pt(2, 1)}
	all := []Geometry{g}
	g.corner.X++ // a space after the row labels
	rims, nthCell := []image.Point{{}}, ruledCell
	switch {
	case g.nested: // An outline does without a line of its own at the bottom, before the cells shrink.
		rims = []image.Point{{X: 1}, {X: 1, Y: 1}}
	case match.IsBig(g.rules):
		nthCell = bigBoardCell
	}
	for n := 1; ; n++ {
		for _, g.rim = range rims {
			hasLines := all[len(all)-1].cell.grid != dotted
			if !layout.Fits(g.size(), room) || hasLines && g.size().Y > tallestBoard {
				return all
			}
			all = append(all, g)
		}
		g.cell = nthCell(n)
	}
}

// Sizes returns the sizes at which a board can be drawn, for [layout.New].
func Sizes(b engine.Board, window image.Point) (sizes []layout.Size) {
	for _, g := range geometries(b, window) {
		sizes = append(sizes, layout.Size{Point: g.size(), Drawn: g.cell.drawn()})
	}
	return sizes
}

// Fits reports whether a game on the board can be shown in the window.
func Fits(b engine.Board, window image.Point) bool {
	return layout.Fits(layout.Needed(Sizes(b, image.Point{})), window)
}

// Fit returns the largest geometry that fits the room.
func Fit(b engine.Board, room image.Point) Geometry {
	all := geometries(b, room)
	return all[len(all)-1]
}

// cells returns the rectangle that holds all the cells.
func (g Geometry) cells() image.Rectangle {
	return image.Rectangle{Min: g.corner, Max: g.Rect(engine.Cell{Row: g.rules.Rows - 1, Col: g.rules.Cols - 1}).Max}
}

func (g Geometry) size() image.Point { return g.cells().Max.Add(g.rim) }

// Rect returns the inside of a cell.
func (g Geometry) Rect(c engine.Cell) image.Rectangle {
	pitch := g.cell.pitch()
	at := g.corner.Add(image.Pt(c.Col*pitch.X, c.Row*pitch.Y))
	if g.nested && g.cell.grid == dotted {
		at = at.Add(image.Pt(c.Col/3, c.Row/3))
	}
	return layout.Rect(at, g.cell.Point)
}

// CellAt returns the cell that has the point inside it. A gap with no line in it
// belongs to the nearest cell.
func (g Geometry) CellAt(p image.Point) (engine.Cell, bool) {
	for i := range g.rules.Rows * g.rules.Cols {
		c := engine.Cell{Row: i / g.rules.Cols, Col: i % g.rules.Cols}
		if r := g.Rect(c); p.In(r) || g.cell.grid == crossed && p.In(layout.Rect(r.Min.Sub(g.cell.gap.Div(2)), g.cell.pitch())) {
			return c, true
		}
	}
	return NoCell, false
}

func middle(cell image.Rectangle) image.Point { return layout.Centred(image.Pt(1, 1), cell).Min }
