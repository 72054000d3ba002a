package model

import (
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/styles"
)

// A frame is styled lines on which blocks are laid, one over another. Nothing
// can make it larger than it was made.
type frame struct {
	width int
	lines []string
}

func newFrame(size image.Point) frame { return frame{size.X, make([]string, size.Y)} }

// lay puts a block with its corner at a point, over whatever is there.
func (f frame) lay(at image.Point, block ...string) {
	for i, text := range block {
		y := at.Y + i
		if y < 0 || y >= len(f.lines) || text == "" {
			continue
		}
		text = ansi.Truncate(text, f.width-at.X, "")
		under, end := f.lines[y], at.X+ansi.StringWidth(text)
		switch width := ansi.StringWidth(under); {
		case width <= at.X:
			f.lines[y] = under + spaces(at.X-width) + text
		case width <= end:
			f.lines[y] = ansi.Truncate(under, at.X, "") + text
		default:
			f.lines[y] = ansi.Truncate(under, at.X, "") + text + ansi.TruncateLeft(under, end, "")
		}
	}
}

// wipe clears the lines from one up to, but not including, another.
func (f frame) wipe(from, to int) {
	for y := max(from, 0); y < min(to, len(f.lines)); y++ {
		f.lines[y] = ""
	}
}

func (f frame) String() string {
	for y, line := range f.lines {
		f.lines[y] = strings.TrimRight(line, " ")
	}
	return strings.Join(f.lines, "\n")
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// spread puts two texts at the ends of a line, or only the first if they would
// touch.
func spread(left, right string, width int) string {
	if gap := width - ansi.StringWidth(left) - ansi.StringWidth(right); gap > 0 {
		return left + spaces(gap) + right
	}
	return left
}

// centre pads a text on both sides.
func centre(text string, width int) string {
	pad := width - ansi.StringWidth(text)
	return spaces(pad/2) + text + spaces(pad-pad/2)
}

// wrap paints a text in lines of at most the width.
func wrap(theme *styles.Theme, role styles.Role, text string, width int) []string {
	lines := strings.Split(ansi.Wrap(text, max(width, 1), ""), "\n")
	for i, line := range lines {
		lines[i] = theme.Paint(role, line)
	}
	return lines
}

// boxEdge is the width of a box's border and padding, on each side.
const boxEdge = 2

// box puts a border round lines, with a title in its top and a caption in its
// bottom.
func box(theme *styles.Theme, width int, title, caption string, lines []string) []string {
	inner := make([]string, len(lines))
	for i, line := range lines {
		inner[i] = ansi.Truncate(line, width-2*boxEdge, "")
	}
	f := frame{width, strings.Split(theme.Box().Width(width-2).Render(strings.Join(inner, "\n")), "\n")}
	f.lay(image.Pt(boxEdge, 0), " "+theme.Paint(styles.Strong, title)+" ")
	if caption != "" {
		f.lay(image.Pt((width-ansi.StringWidth(caption))/2-1, len(f.lines)-1), " "+caption+" ")
	}
	return f.lines
}
