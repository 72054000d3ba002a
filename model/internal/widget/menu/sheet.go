package menu

import (
	"image"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/widget/layout"
)

// A sheet is lines of text, with what a click on each part of them does.
type sheet struct {
	lines []string
	spots []spot
}

type spot struct {
	area    image.Rectangle
	onClick func() Choice
}

func (s *sheet) add(lines ...string) { s.lines = append(s.lines, lines...) }

// end returns the point after the last line's text.
func (s *sheet) end() image.Point {
	last := len(s.lines) - 1
	return image.Pt(ansi.StringWidth(s.lines[last]), last)
}

// write adds a text that can be clicked to the last line.
func (s *sheet) write(text string, onClick func() Choice) {
	s.spots = append(s.spots, spot{layout.Rect(s.end(), image.Pt(ansi.StringWidth(text), 1)), onClick})
	s.lines[len(s.lines)-1] += text
}

// addSheet puts another sheet under this one, with a margin before each of its lines.
func (s *sheet) addSheet(margin int, other sheet) {
	s.spots = append(s.spots, other.spotsAt(image.Pt(margin, len(s.lines)))...)
	for _, line := range other.lines {
		s.add(layout.Spaces(margin) + line)
	}
}

// cut returns so many lines, from one on.
func (s *sheet) cut(top, height int) sheet {
	part := sheet{s.lines[top:][:height], s.spotsAt(image.Pt(0, -top))}
	part.spots = slices.DeleteFunc(part.spots, func(each spot) bool { return each.area.Min.Y < 0 || each.area.Min.Y >= height })
	return part
}

// spotsAt returns the spots of the sheet if it has its corner at a point.
func (s *sheet) spotsAt(corner image.Point) (spots []spot) {
	for _, each := range s.spots {
		spots = append(spots, spot{each.area.Add(corner), each.onClick})
	}
	return spots
}

// A drawing is a whole frame, with the spots in it.
type drawing struct {
	frame layout.Frame
	spots []spot
}

func (d drawing) click(at image.Point) Choice {
	for _, each := range d.spots {
		if at.In(each.area) {
			return each.onClick()
		}
	}
	return Choice{}
}
