package layout

import (
	"image"
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine/notation"
	"tictactoe/styles"
)

// Separator stands between the parts of a line.
const Separator = " · "

// A Note is a sentence with the part that it plays. The zero Note is silence.
type Note struct {
	Role styles.Role
	Text string
}

// Say returns a note.
func Say(role styles.Role, text string) Note { return Note{role, text} }

// ErrorNote returns the note that shows an error, which may quote any outside text.
func ErrorNote(err error) Note { return Note{styles.Warning, notation.Clean(err.Error())} }

// Paint returns the note as one line.
func (n Note) Paint(theme *styles.Theme) string { return theme.Paint(n.Role, n.Text) }

// Cut is Paint for a line of at most the width, which may then end in an ellipsis.
func (n Note) Cut(theme *styles.Theme, width int) string {
	return ansi.Truncate(n.Paint(theme), width, theme.Paint(n.Role, "…"))
}

var inseparable = regexp.MustCompile(`\b(\d\d?|in) (\d\d?)\b`)

// Wrap paints the note in lines of at most the width. It keeps "1 2" and "in 2" together.
func (n Note) Wrap(theme *styles.Theme, width int) []string {
	const noBreak = "\u00a0"
	lines := strings.Split(ansi.Wrap(inseparable.ReplaceAllString(n.Text, "$1"+noBreak+"$2"), max(width, 1), ""), "\n")
	for i, line := range lines {
		lines[i] = theme.Paint(n.Role, strings.ReplaceAll(line, noBreak, " "))
	}
	return lines
}

var boardSize = regexp.MustCompile(`(\d)x(\d)`)

// Typeset turns the 3x3 of line mode into 3×3.
func Typeset(text string) string { return boardSize.ReplaceAllString(text, "$1×$2") }

// Spaces returns so many spaces, or none.
func Spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Spread puts two texts at the ends of a line, or only the first if they would
// touch.
func Spread(left, right string, width int) string {
	if gap := width - ansi.StringWidth(left) - ansi.StringWidth(right); gap > 0 {
		return left + Spaces(gap) + right
	}
	return left
}

// Centre pads a text on both sides.
func Centre(text string, width int) string {
	pad := width - ansi.StringWidth(text)
	return Spaces(pad/2) + text + Spaces(pad-pad/2)
}

// BoxEdge is the width of a box's border and padding, on each side.
const BoxEdge = 2

// Box puts a border round lines, with a title in its top and a caption in its
// bottom.
func Box(theme *styles.Theme, width int, title, caption string, lines []string) []string {
	inner := make([]string, len(lines))
	for i, line := range lines {
		inner[i] = ansi.Truncate(line, width-2*BoxEdge, "")
	}
	f := Frame{width, strings.Split(theme.Box().Width(width-2).Render(strings.Join(inner, "\n")), "\n")}
	if title != "" {
		title = " " + Say(styles.Strong, title).Cut(theme, width-4) + " "
		f.Lay(image.Pt(min(BoxEdge, max(width-1-ansi.StringWidth(title), 1)), 0), title)
	}
	if caption != "" {
		f.Lay(image.Pt((width-ansi.StringWidth(caption))/2-1, len(f.lines)-1), " "+caption+" ")
	}
	return f.lines
}
