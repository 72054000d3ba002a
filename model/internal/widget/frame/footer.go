package frame

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Footer is the lines under the board: the status with its notes, the coordinate
// input and the help line. The notes follow the status in this order.
type Footer struct {
	Status   layout.Note
	News     []layout.Note // what has just happened
	Warnings []string      // trouble with files
	Preview  layout.Note   // what a move at the cursor would do
	Remarks  []layout.Note // what a player might miss about the position

	Input string        // empty where no move can be typed
	Keys  []key.Binding // as for [HelpLine]
}

// A FittedFooter is a footer that has been fitted to a layout.
type FittedFooter struct {
	Lines  []string // which end where the layout's footer does
	Top    int      // the line of the window on which they begin
	Beside []string // notes that stand at the bottom of the aside
}

// View puts notes after the status while they fit. The rest go on spare lines,
// or else beside the board, or else in place of the help line. What fits nowhere
// is cut short, since no note may cover the board or the input.
func (m Footer) View(theme *styles.Theme, l layout.Layout) FittedFooter {
	width := l.Footer.Dx()
	lines, rest := m.statusLine(theme, width)
	below, beside := flowNotes(theme, rest, width), notesBeside(theme, rest, l.Aside.Size())
	last := []string{m.Input, HelpLine(theme, m.Keys, width)}
	if m.Input == "" && len(below) > 0 {
		last = last[1:]
	}

	var v FittedFooter
	room := l.Footer.Dy() + l.Spare - len(lines) - len(last)
	withoutHelp := room + 1
	switch {
	case len(below) <= room:
		lines = append(lines, below...)
	case l.Aside.Dx() >= layout.LongNotes.Beside || len(below) > withoutHelp && l.Aside.Dx()*l.Aside.Dy() > width*withoutHelp:
		v.Beside, last = beside, []string{m.Input, last[len(last)-1]}
	case len(below) <= withoutHelp:
		lines, last = append(lines, below...), last[:len(last)-1]
	default: // The first note starts on the status line, to save room.
		status := lines[0]
		rest[0].Text = strings.TrimPrefix(ansi.Strip(status)+layout.Separator, layout.Separator) + rest[0].Text
		lines, last = cutLines(theme, flowNotes(theme, rest, width), image.Pt(width, 1+withoutHelp)), last[:len(last)-1]
		lines[0] = status + ansi.TruncateLeft(lines[0], ansi.StringWidth(status), "")
	}
	v.Lines = slices.Concat(lines, last)
	v.Top = l.Footer.Max.Y - len(v.Lines)
	return v
}

// statusLine returns the status with the notes that fit after it, and the other notes.
func (m Footer) statusLine(theme *styles.Theme, width int) (lines []string, rest []layout.Note) {
	notes := slices.Concat([]layout.Note{m.Status}, m.News)
	for _, warning := range m.Warnings {
		notes = append(notes, layout.Say(styles.Warning, warning))
	}
	var line string
	for _, note := range slices.Concat(notes, []layout.Note{m.Preview}, m.Remarks) {
		if joined := joinNote(theme, line, note); ansi.StringWidth(joined) <= width {
			line = joined
		} else {
			rest = append(rest, note)
		}
	}
	return []string{line}, rest
}

func joinNote(theme *styles.Theme, line string, note layout.Note) string {
	if line == "" || note.Text == "" {
		return line + note.Paint(theme)
	}
	return line + theme.Paint(styles.Muted, layout.Separator) + note.Paint(theme)
}

// flowNotes wraps notes. Each begins a line, unless it fits whole after the one before.
func flowNotes(theme *styles.Theme, notes []layout.Note, width int) (lines []string) {
	for _, note := range notes {
		if last := len(lines) - 1; last >= 0 && ansi.StringWidth(joinNote(theme, lines[last], note)) <= width {
			lines[last] = joinNote(theme, lines[last], note)
		} else {
			lines = append(lines, note.Wrap(theme, width)...)
		}
	}
	return lines
}

// notesBeside fits notes to the room beside the board, in a box if that fits too.
func notesBeside(theme *styles.Theme, notes []layout.Note, room image.Point) []string {
	if len(notes) == 0 || room.X == 0 {
		return nil
	}
	if inner := flowNotes(theme, notes, room.X-2*layout.BoxEdge); room.X >= layout.LongNotes.Beside && len(inner)+2 <= room.Y {
		return layout.Box(theme, room.X, "", "", inner)
	}
	return cutLines(theme, flowNotes(theme, notes, room.X), room)
}

// cutLines ends lines with an ellipsis if there are more than fit the room.
func cutLines(theme *styles.Theme, lines []string, room image.Point) []string {
	if len(lines) > room.Y {
		lines = lines[:room.Y]
		lines[room.Y-1] = ansi.Truncate(lines[room.Y-1], room.X-1, "") + theme.Paint(styles.Muted, "…")
	}
	return lines
}
