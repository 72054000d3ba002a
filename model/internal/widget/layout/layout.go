// Package layout says where things go in a window, lays styled text there, and
// holds the keys that the screens share.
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
//	0    X │   │       X You        2        Board, and beside it the Aside,
//	    ───┼───┼───    O Computer   1        for the panel, long notes or the result
//	1      │ O │
//
//	Player X to move                         Footer: the status,
//	row col ›                                the input
//	? help · q quit                          and the help line
type Layout struct {
	Window                      image.Point
	Title, Board, Aside, Footer image.Rectangle
	Spare                       int // the free lines above the footer, into which it may grow
}

// A Size is one of the sizes at which a board can be drawn.
type Size struct {
	image.Point
	Drawn bool // its marks are pictures rather than letters
}

// FooterHeight is the footer's usual height.
const FooterHeight = 3

const (
	widestText  = 76
	widestAside = 30
	asideGap    = 2 // at least
)

// NoteRoom is what a layout sets aside for notes, if a smaller board allows it:
// either so many columns beside the board, or so many lines under it.
type NoteRoom struct{ Beside, Under int }

// The room for the notes of a game, and for those of a screen that explains one.
var (
	ShortNotes = NoteRoom{Beside: 18, Under: 1}
	LongNotes  = NoteRoom{Beside: 24, Under: 4}
)

// Smallest is the smallest window in which anything is drawn.
var Smallest = image.Pt(30, 10)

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
func New(window image.Point, sizes []Size, notes NoteRoom) Layout {
	l, narrowAside := Layout{Window: window}, ShortNotes.Beside
	width := textWidth(window)
	if !Fits(Needed(sizes), window) {
		l.Footer = Rect(image.Pt((window.X-width)/2, window.Y-FooterHeight), image.Pt(width, FooterHeight))
		l.Spare = max(l.Footer.Min.Y/2-1, 0) // The upper half says what size is needed.
		return l
	}

	titleHeight := 0
	if window.Y > max(Needed(sizes).Y, Smallest.Y+1) {
		titleHeight = 1
	}
	room := image.Pt(window.X, window.Y-titleHeight-FooterHeight)
	size := largest(sizes, image.Pt(room.X, max(room.Y-notes.Under, sizes[0].Y)))
	// In a window of the usual width, the panel is worth a size of drawn marks.
	if beside := largest(sizes, room.Sub(image.Pt(asideGap+notes.Beside, 0))); beside.Y > size.Y || window.X > widestText && beside.Drawn {
		size = beside
	}
	// In such a window, the widest board also gives up the space after its row labels to keep the panel.
	if size.Y == sizes[0].Y && window.X-size.X < narrowAside && window.X > widestText {
		size = sizes[0]
	}
	if tall := largest(sizes, window.Sub(image.Pt(asideGap+widestAside, titleHeight))); window.Y >= 32 && !size.Drawn && tall.Y > size.Y {
		return sideBySide(window, tall.Point)
	}

	spare := window.X - size.X
	gap := max(asideGap, min((spare-widestAside)/3, 8))
	aside := min(spare-gap, widestAside)
	if narrowAside < aside && aside < widestAside {
		aside = max(aside-2, narrowAside) // keep off the edge of the window
	}
	switch {
	case aside >= narrowAside:
	case spare >= narrowAside && window.X > widestText: // The widest board keeps its aside in the usual window.
		gap, aside = 1, spare-1
	default:
		gap, aside = 0, 0
	}
	content := size.X + gap + aside

	page := Centred(image.Pt(max(width, content), min(window.Y, max(size.Y+8, 24))), image.Rectangle{Max: window})
	l.Title = Rect(page.Min, image.Pt(page.Dx(), titleHeight))
	l.Footer = image.Rect(page.Min.X, page.Max.Y-FooterHeight, page.Max.X, page.Max.Y)
	middle := image.Rect(page.Min.X, l.Title.Max.Y, page.Max.X, l.Footer.Min.Y)
	l.Board = Rect(Centred(image.Pt(content, size.Y), middle).Min, size.Point)
	l.Aside = Rect(image.Pt(l.Board.Max.X+gap, middle.Min.Y), image.Pt(aside, middle.Dy()))
	if titleHeight == 0 && aside > 0 && size.Y > Smallest.Y { // A tall board leaves the title room beside it.
		l.Title = Rect(l.Aside.Min, image.Pt(aside, 1))
		l.Aside.Min.Y += 2
	}
	under := ShortNotes.Under
	if aside < LongNotes.Beside { // All notes will want to be under the board.
		under = LongNotes.Under
	}
	top := max(min(l.Board.Min.Y, middle.Max.Y-size.Y-under), middle.Min.Y)
	l.Board = Rect(image.Pt(l.Board.Min.X, top), size.Point)
	l.Spare = l.Footer.Min.Y - l.Board.Max.Y
	return l
}

// sideBySide gives a big board the window's whole height, and puts the footer
// under the aside.
func sideBySide(window, board image.Point) Layout {
	const footerRoom = 8
	gap := max(asideGap, min((window.X-board.X-widestAside)/3, 4))
	page := Centred(image.Pt(min(window.X, board.X+gap+48), board.Y+1), image.Rectangle{Max: window})
	left := page.Min.X + board.X + gap
	return Layout{
		Window: window,
		Title:  Rect(page.Min, image.Pt(page.Dx(), 1)),
		Board:  Rect(page.Min.Add(image.Pt(0, 1)), board),
		Aside:  image.Rect(left, page.Min.Y+1, left+widestAside, page.Max.Y-footerRoom),
		Footer: image.Rect(left, page.Max.Y-FooterHeight, page.Max.X, page.Max.Y),
		Spare:  footerRoom - FooterHeight,
	}
}

// Panel returns the part of the aside that is level with the grid. It is stretched where the
// grid is too short for a list of moves, and beside a tall one it begins near the middle.
func (l Layout) Panel() image.Rectangle {
	const enough, aboveMiddle = 12, 8
	level := max(l.Board.Min.Y+1, l.Board.Min.Y+l.Board.Dy()/2-aboveMiddle)
	top := max(min(level, l.Aside.Max.Y-enough), l.Board.Min.Y, l.Aside.Min.Y)
	return image.Rect(l.Aside.Min.X, top, l.Aside.Max.X, min(max(l.Board.Max.Y, top+enough), l.Aside.Max.Y))
}
