package model

import (
	"image"

	"tictactoe/engine"
)

// A layout is where things go in a window. Drawing and clicks both follow it.
//
//	Tic-Tac-Toe       3×3, three in a row    title
//
//	     0   1   2
//	0    X │   │       X  human   2          board, and beside it the aside,
//	    ───┼───┼───    O  human   1          which holds the panel or the dialog
//	1      │ O │
//
//	Player X to move                         footer: the status,
//	row col ›                                the entry
//	q quit · ? help                          and the help line
type layout struct {
	rules engine.Rules
	cell  cellSize

	// Whatever does not fit is empty.
	title, board, aside, footer image.Rectangle

	grid image.Point // the corner of the first cell; the board includes the numbers
}

// A cellSize is the inside of a cell, in characters.
type cellSize struct {
	image.Point
	ruled bool // lines run between the cells
}

const (
	footerHeight = 3
	widestText   = 76
	narrowPanel  = 16
	asideGap     = 2 // at least
)

var (
	smallestWindow = image.Pt(dialogWidth, 10)
	smallestCell   = cellSize{Point: image.Pt(3, 1)}
)

func fits(size, room image.Point) bool { return size.X <= room.X && size.Y <= room.Y }

func rectAt(corner, size image.Point) image.Rectangle {
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// centred returns a rectangle of the size in the middle of another.
func centred(size image.Point, in image.Rectangle) image.Rectangle {
	return rectAt(in.Min.Add(in.Size().Sub(size).Div(2)), size)
}

// pitch returns the distance from one cell to the next.
func (s cellSize) pitch() image.Point {
	if s.ruled {
		return s.Add(image.Pt(1, 1))
	}
	return s.Point
}

// drawn reports whether marks are pictures rather than letters.
func (s cellSize) drawn() bool { return s.Y > 1 }

// margin returns the room at each side of a drawn mark.
func (s cellSize) margin() int { return (s.Y + 1) / 3 }

// numbers returns the room that the row and column numbers take.
func (s cellSize) numbers() image.Point {
	if s.drawn() {
		return image.Pt(3, 1)
	}
	return image.Pt(2, 1)
}

func (s cellSize) boardSize(r engine.Rules) image.Point {
	return image.Pt((r.Cols-1)*s.pitch().X, (r.Rows-1)*s.pitch().Y).Add(s.Point).Add(s.numbers())
}

// ruledCell returns a cell that is square in pixels, with its lines.
func ruledCell(height int) cellSize {
	size := cellSize{image.Pt(2*height+1, height), true}
	if height == 2 {
		size.X++ // a mark needs four pixels to be told from the other
	}
	return size
}

// largestCell returns the largest cell with which the board fits the room, or
// else the smallest.
func largestCell(r engine.Rules, room image.Point) cellSize {
	for height := room.Y / r.Rows; height > 0; height-- {
		if size := ruledCell(height); fits(size.boardSize(r), room) {
			return size
		}
	}
	return smallestCell
}

// neededWindow returns the smallest window in which the board can be played.
func neededWindow(r engine.Rules) image.Point {
	size := smallestCell.boardSize(r)
	return image.Pt(max(size.X, smallestWindow.X), max(size.Y+footerHeight, smallestWindow.Y))
}

// textWidth returns the width of the title and the footer.
func textWidth(window image.Point) int {
	return min(max(window.X-4, smallestWindow.X), window.X, widestText)
}

// newLayout gives the board all the room it can use. When room runs out the
// aside goes first, then the title.
func newLayout(window image.Point, r engine.Rules) layout {
	l := layout{rules: r}
	width := textWidth(window)
	if !fits(neededWindow(r), window) {
		l.footer = rectAt(image.Pt((window.X-width)/2, window.Y-footerHeight), image.Pt(width, footerHeight))
		return l
	}

	titleHeight := 0
	if window.Y > max(neededWindow(r).Y, smallestWindow.Y+1) {
		titleHeight = 1
	}
	room := image.Pt(window.X, window.Y-titleHeight-footerHeight)
	l.cell = largestCell(r, room)
	// In a window of the usual width, the panel is worth a size of drawn marks.
	if leaner := largestCell(r, room.Sub(image.Pt(asideGap+narrowPanel, 0))); window.X > widestText && leaner.drawn() {
		l.cell = leaner
	}
	size := l.cell.boardSize(r)

	spare := window.X - size.X
	gap := max(asideGap, min((spare-dialogWidth)/3, 8))
	aside := min(spare-gap, dialogWidth)
	if narrowPanel < aside && aside < dialogWidth {
		aside = max(aside-2, narrowPanel) // keep off the edge of the window
	}
	if aside < narrowPanel {
		gap, aside = 0, 0
	}
	content := size.X + gap + aside

	page := centred(image.Pt(max(width, content), min(window.Y, max(size.Y+8, 24))), image.Rectangle{Max: window})
	l.title = rectAt(page.Min, image.Pt(page.Dx(), titleHeight))
	l.footer = image.Rect(page.Min.X, page.Max.Y-footerHeight, page.Max.X, page.Max.Y)
	middle := image.Rect(page.Min.X, l.title.Max.Y, page.Max.X, l.footer.Min.Y)
	l.board = rectAt(centred(image.Pt(content, size.Y), middle).Min, size)
	l.grid = l.board.Min.Add(l.cell.numbers())
	l.aside = rectAt(image.Pt(l.board.Max.X+gap, middle.Min.Y), image.Pt(aside, middle.Dy()))
	return l
}

// raised returns the layout with the board a line higher. That costs the title,
// or where there is none the column numbers.
func (l layout) raised() layout {
	up := image.Pt(0, -1)
	l.title, l.board, l.grid = image.Rectangle{}, l.board.Add(up), l.grid.Add(up)
	return l
}

// panel returns the part of the aside that is level with the grid, stretched
// where the grid is too short for a list of moves.
func (l layout) panel() image.Rectangle {
	const enough = 12
	top := max(min(l.grid.Y, l.aside.Max.Y-enough), l.board.Min.Y)
	return image.Rect(l.aside.Min.X, top, l.aside.Max.X, min(max(l.board.Max.Y, top+enough), l.aside.Max.Y))
}

// cellRect returns the inside of a cell.
func (l layout) cellRect(c engine.Cell) image.Rectangle {
	pitch := l.cell.pitch()
	return rectAt(l.grid.Add(image.Pt(c.Col*pitch.X, c.Row*pitch.Y)), l.cell.Point)
}

// cellAt returns the cell that has the point inside it.
func (l layout) cellAt(p image.Point) (engine.Cell, bool) {
	if !p.In(l.board) {
		return engine.Cell{}, false
	}
	offset, pitch := p.Sub(l.grid), l.cell.pitch()
	c := engine.Cell{Row: offset.Y / pitch.Y, Col: offset.X / pitch.X}
	return c, l.rules.Contains(c) && p.In(l.cellRect(c))
}
