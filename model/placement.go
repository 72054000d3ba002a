package model

import (
	"image"
	"slices"

	"tictactoe/engine"
)

// dialogFooter returns the footer of a window that shows no board.
func dialogFooter(window image.Point) image.Rectangle {
	page := centred(image.Pt(textWidth(window), min(window.Y, 26)), image.Rectangle{Max: window})
	return image.Rect(page.Min.X, page.Max.Y-footerHeight, page.Max.X, page.Max.Y)
}

// A placement is where the dialog stands, in what form, and the layout under it.
type placement struct {
	box   image.Rectangle
	form  form
	under layout
}

// placeDialog puts the dialog beside the board if there is room, and otherwise
// clear of the winning line.
func (m *model) placeDialog(l layout) placement {
	alone := !m.match.Started() || l.board.Empty()
	if alone {
		l.footer = dialogFooter(m.window)
	}
	// It may cover all of the footer but the help line, unless there are warnings
	// to be read and room for both.
	room := image.Rect(0, 0, m.window.X, l.footer.Max.Y-1)
	if top := m.footerTop(l); top >= smallestWindow.Y-3 && len(m.warnings) > 0 {
		room.Max.Y = top
	}
	f := m.dialog.form(room.Dy())
	if alone {
		room.Min.Y = max(room.Max.Y-25, 0)
		if f.size().Y+logoHeight <= room.Dy() {
			room.Min.Y += logoHeight
		}
		return placement{centred(f.size(), room), f, l}
	}

	winning := slices.Concat(m.match.Game().Board().Lines()...)
	box, ok := clearPlace(f.size(), room, l, winning)
	if ok || m.dialog.touched {
		return placement{box, f, l}
	}
	if box, ok = clearPlace(folded.size(), room, l, winning); !ok {
		l = l.raised() // the line that this frees, and two of the footer, hold it
		box, _ = clearPlace(folded.size(), room, l, winning)
	}
	return placement{box, folded, l}
}

// clearPlace returns the best place that covers none of the cells, and whether
// there is one.
func clearPlace(size image.Point, room image.Rectangle, l layout, cells []engine.Cell) (image.Rectangle, bool) {
	middle, last := centred(size, l.board).Min, room.Max.Sub(size)
	var corners []image.Point
	if l.aside.Dx() == dialogWidth {
		corners = append(corners, image.Pt(l.aside.Min.X, middle.Y))
	}
	if l.board.Max.Y <= last.Y {
		corners = append(corners, image.Pt(last.X/2, l.board.Max.Y))
	}
	corners = append(corners, image.Pt(last.X, middle.Y), image.Pt(0, middle.Y))
	for y := last.Y; y >= 0; y-- {
		corners = append(corners, image.Pt(last.X/2, y), image.Pt(last.X, y), image.Pt(0, y))
	}

	var places []image.Rectangle
	for _, corner := range corners {
		place := rectAt(image.Pt(corner.X, min(max(corner.Y, 0), last.Y)), size)
		if !slices.ContainsFunc(cells, func(c engine.Cell) bool { return l.cellRect(c).Overlaps(place) }) {
			return place, true
		}
		places = append(places, place)
	}
	return places[0], false
}
