// Package layout says where things go in a window, and lays styled text there.
// It is handed sizes, and knows nothing of the game.
package layout

import (
	"image"
	"slices"
)

// A Layout is where things go in a window. Drawing and clicks both follow it.
// Whatever does not fit is empty.
//
//	Tic-Tac-Toe       3×3, three in a row    Title
//
//	     0   1   2
//	0    X │   │       X  human   2          Board, and beside it the Aside,
//	    ───┼───┼───    O  human   1          which holds the panel or the dialog
//	1      │ O │
//
//	Player X to move                         Footer: the status,
//	row col ›                                the entry
//	q quit · ? help                          and the help line
type Layout struct {
	Window                      image.Point
	Title, Board, Aside, Footer image.Rectangle
}

// A Size is one of the sizes at which a board can be drawn.
type Size struct {
	image.Point
	Drawn bool // its marks are pictures rather than letters
}

// DialogWidth is also the width of the widest aside and of the smallest window.
const DialogWidth = 30

// FooterHeight is the footer's usual height.
const FooterHeight = 3

const (
	widestText  = 76
	narrowPanel = 16
	asideGap    = 2 // at least
)

// Smallest is the smallest window in which anything is drawn.
var Smallest = image.Pt(DialogWidth, 10)

// Fits reports whether something of the size fits the room.
func Fits(size, room image.Point) bool { return size.X <= room.X && size.Y <= room.Y }

// Rect returns the rectangle with that corner and size.
func Rect(corner, size image.Point) image.Rectangle {
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// Centred returns a rectangle of the size in the middle of another.
func Centred(size image.Point, in image.Rectangle) image.Rectangle {
	return Rect(in.Min.Add(in.Size().Sub(size).Div(2)), size)
}

// Needed returns the smallest window for a board of these sizes.
func Needed(sizes []Size) image.Point {
	return image.Pt(max(sizes[0].X, Smallest.X), max(sizes[0].Y+FooterHeight, Smallest.Y))
}

// largest returns the last of the sizes that fits the room, or else the first.
func largest(sizes []Size, room image.Point) Size {
	for _, size := range slices.Backward(sizes) {
		if Fits(size.Point, room) {
			return size
		}
	}
	return sizes[0]
}

// textWidth returns the width of the title and the footer.
func textWidth(window image.Point) int {
	return min(max(window.X-4, Smallest.X), window.X, widestText)
}

// New gives a board the largest of its sizes, which go from small to large.
// When room runs out the aside goes first, then the title.
func New(window image.Point, sizes []Size) Layout {
	l := Layout{Window: window}
	width := textWidth(window)
	if !Fits(Needed(sizes), window) {
		l.Footer = Rect(image.Pt((window.X-width)/2, window.Y-FooterHeight), image.Pt(width, FooterHeight))
		return l
	}

	titleHeight := 0
	if window.Y > max(Needed(sizes).Y, Smallest.Y+1) {
		titleHeight = 1
	}
	room := image.Pt(window.X, window.Y-titleHeight-FooterHeight)
	size := largest(sizes, room)
	if tall := largest(sizes, window.Sub(image.Pt(asideGap+DialogWidth, titleHeight))); window.Y >= 32 && !size.Drawn && tall.Y > size.Y {
		return sideBySide(window, tall.Point)
	}
	// In a window of the usual width, the panel is worth a size of drawn marks.
	if leaner := largest(sizes, room.Sub(image.Pt(asideGap+narrowPanel, 0))); window.X > widestText && leaner.Drawn {
		size = leaner
	}

	spare := window.X - size.X
	gap := max(asideGap, min((spare-DialogWidth)/3, 8))
	aside := min(spare-gap, DialogWidth)
	if narrowPanel < aside && aside < DialogWidth {
		aside = max(aside-2, narrowPanel) // keep off the edge of the window
	}
	if aside < narrowPanel {
		gap, aside = 0, 0
	}
	content := size.X + gap + aside

	page := Centred(image.Pt(max(width, content), min(window.Y, max(size.Y+8, 24))), image.Rectangle{Max: window})
	l.Title = Rect(page.Min, image.Pt(page.Dx(), titleHeight))
	l.Footer = image.Rect(page.Min.X, page.Max.Y-FooterHeight, page.Max.X, page.Max.Y)
	middle := image.Rect(page.Min.X, l.Title.Max.Y, page.Max.X, l.Footer.Min.Y)
	l.Board = Rect(Centred(image.Pt(content, size.Y), middle).Min, size.Point)
	l.Aside = Rect(image.Pt(l.Board.Max.X+gap, middle.Min.Y), image.Pt(aside, middle.Dy()))
	return l
}

// sideBySide gives a big board the window's whole height, and puts the footer
// under the aside.
func sideBySide(window, board image.Point) Layout {
	const footerRoom = 8
	gap := max(asideGap, min((window.X-board.X-DialogWidth)/3, 4))
	page := Centred(image.Pt(min(window.X, board.X+gap+48), board.Y+1), image.Rectangle{Max: window})
	left := page.Min.X + board.X + gap
	return Layout{
		Window: window,
		Title:  Rect(page.Min, image.Pt(page.Dx(), 1)),
		Board:  Rect(page.Min.Add(image.Pt(0, 1)), board),
		Aside:  image.Rect(left, page.Min.Y+1, left+DialogWidth, page.Max.Y-footerRoom),
		Footer: image.Rect(left, page.Max.Y-FooterHeight, page.Max.X, page.Max.Y),
	}
}

// FooterLeft returns the first column of what the footer covers: its whole
// lines, unless it stands beside the board.
func (l Layout) FooterLeft() int {
	if l.Footer.Min.Y < l.Board.Max.Y {
		return l.Footer.Min.X
	}
	return 0
}

// NoBoard returns the layout of a window that has only a footer.
func NoBoard(window image.Point) Layout {
	page := Centred(image.Pt(textWidth(window), min(window.Y, 26)), image.Rectangle{Max: window})
	return Layout{Window: window, Footer: image.Rect(page.Min.X, page.Max.Y-FooterHeight, page.Max.X, page.Max.Y)}
}

// Raised returns the layout with the board a line higher. That costs the title,
// or where there is none the column numbers.
func (l Layout) Raised() Layout {
	l.Title, l.Board = image.Rectangle{}, l.Board.Sub(image.Pt(0, 1))
	return l
}

// Panel returns the part of the aside that is level with the grid, stretched
// where the grid is too short for a list of moves.
func (l Layout) Panel() image.Rectangle {
	const enough = 12
	top := max(min(l.Board.Min.Y+1, l.Aside.Max.Y-enough), l.Board.Min.Y)
	return image.Rect(l.Aside.Min.X, top, l.Aside.Max.X, min(max(l.Board.Max.Y, top+enough), l.Aside.Max.Y))
}

// Overlay returns the best place in the room for a box that is to cover none of
// some parts of the board, and whether there is such a place. The parts are
// counted from the board's corner.
func (l Layout) Overlay(size image.Point, room image.Rectangle, parts []image.Rectangle) (image.Rectangle, bool) {
	middle, last := Centred(size, l.Board).Min, room.Max.Sub(size)
	var corners []image.Point
	if l.Aside.Dx() >= size.X {
		corners = append(corners, image.Pt(l.Aside.Min.X, middle.Y))
	}
	if l.Board.Max.Y <= last.Y {
		corners = append(corners, image.Pt(last.X/2, l.Board.Max.Y))
	}
	corners = append(corners, image.Pt(last.X, middle.Y), image.Pt(0, middle.Y))
	for y := last.Y; y >= 0; y-- {
		corners = append(corners, image.Pt(last.X/2, y), image.Pt(last.X, y), image.Pt(0, y))
	}

	placeAt := func(corner image.Point) image.Rectangle {
		return Rect(image.Pt(corner.X, min(max(corner.Y, 0), last.Y)), size)
	}
	for _, corner := range corners {
		if place := placeAt(corner); !slices.ContainsFunc(parts, place.Sub(l.Board.Min).Overlaps) {
			return place, true
		}
	}
	return placeAt(corners[0]), false
}
