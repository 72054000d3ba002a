package layout

import (
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A Frame is styled lines on which blocks are laid, one over another. Nothing
// can make it larger than it was made.
type Frame struct {
	width int
	lines []string
}

// NewFrame returns a blank frame.
func NewFrame(size image.Point) Frame { return Frame{size.X, make([]string, size.Y)} }

// Lay puts a block with its corner at a point, over whatever is there.
func (f Frame) Lay(at image.Point, block ...string) {
	for i, text := range block {
		y := at.Y + i
		if y < 0 || y >= len(f.lines) || text == "" {
			continue
		}
		text = ansi.Truncate(text, f.width-at.X, "")
		under, end := f.lines[y], at.X+ansi.StringWidth(text)
		switch width := ansi.StringWidth(under); {
		case width <= at.X:
			f.lines[y] = under + Spaces(at.X-width) + text
		case width <= end:
			f.lines[y] = ansi.Truncate(under, at.X, "") + text
		default:
			f.lines[y] = ansi.Truncate(under, at.X, "") + text + ansi.TruncateLeft(under, end, "")
		}
	}
}

// LayCentred puts lines from one down, each in the middle of the frame.
func (f Frame) LayCentred(top int, lines ...string) {
	for i, line := range lines {
		f.Lay(image.Pt(0, top+i), Centre(line, f.width))
	}
}

func (f Frame) String() string {
	for y, line := range f.lines {
		f.lines[y] = strings.TrimRight(line, " ")
	}
	return strings.Join(f.lines, "\n")
}
