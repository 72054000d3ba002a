// Package footer is the lines under the board: the status with its notes, the
// coordinate input and the help line.
package footer

import (
	"image"
	"slices"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Model is what a footer shows. The notes follow the status in this order.
type Model struct {
	Status   layout.Note
	News     []layout.Note // what has just happened
	Preview  layout.Note   // what a move at the cursor would do
	Remarks  []layout.Note // what a player might miss about the position
	Warnings []string      // trouble with files

	Input  string // empty where no move can be typed
	Typing bool   // the input holds text, so no note may take its place
	Keys   []key.Binding

	KeepUncovered bool // a dialog should not cover the notes
}

// View puts notes after the status while they fit. The rest take the place of
// an empty input, and then make the footer taller.
func (m Model) View(theme *styles.Theme, width int) []string {
	notes := slices.Concat(m.News, []layout.Note{m.Preview}, m.Remarks)
	for _, warning := range m.Warnings {
		notes = append(notes, layout.Say(styles.Warning, warning))
	}
	dot := theme.Paint(styles.Muted, layout.Separator)
	fitsAfter := func(line, text string) bool { return line != "" && ansi.StringWidth(line+dot+text) <= width }

	status := m.Status.Paint(theme)
	var below []string
	for _, note := range notes {
		text, last := note.Paint(theme), len(below)-1
		switch {
		case text == "":
		case fitsAfter(status, text):
			status += dot + text
		case last >= 0 && fitsAfter(below[last], text):
			below[last] += dot + text
		default:
			below = append(below, note.Wrap(theme, width)...)
		}
	}
	if m.Typing || len(below) == 0 {
		below = append(below, m.Input)
	}
	return slices.Concat([]string{status}, below, []string{HelpLine(theme, m.Keys, width)})
}

// Top returns the footer's first line in the window. A long note pushes it up.
func (m Model) Top(theme *styles.Theme, l layout.Layout) int {
	return l.Footer.Max.Y - len(m.View(theme, l.Footer.Dx()))
}

// Covers reports whether the footer is drawn at a point of the window.
func (m Model) Covers(theme *styles.Theme, l layout.Layout, at image.Point) bool {
	return at.X >= l.FooterLeft() && at.Y >= m.Top(theme, l)
}

// Draw lays the footer in a frame, over whatever is there.
func (m Model) Draw(f layout.Frame, theme *styles.Theme, l layout.Layout) {
	lines := m.View(theme, l.Footer.Dx())
	top := l.Footer.Max.Y - len(lines)
	f.Wipe(image.Pt(l.FooterLeft(), top), l.Window.Y)
	f.Lay(image.Pt(l.Footer.Min.X, top), lines...)
}

// NewHelp restyles the help bubble, whose own colours would query the terminal.
func NewHelp(theme *styles.Theme) help.Model {
	strong, plain, muted := theme.Style(styles.Strong), theme.Style(styles.Plain), theme.Style(styles.Muted)
	return help.Model{
		ShortSeparator: layout.Separator,
		FullSeparator:  "   ",
		Styles: help.Styles{
			ShortKey: plain, ShortDesc: muted, ShortSeparator: muted,
			FullKey: strong, FullDesc: plain, FullSeparator: plain,
		},
	}
}

// HelpLine names as many of the keys as fit, so the way out should come first.
func HelpLine(theme *styles.Theme, keys []key.Binding, width int) string {
	// The bubble's own limit lets a line overflow, so drop whole keys here.
	for bubble := NewHelp(theme); ; keys = keys[:len(keys)-1] {
		if line := bubble.ShortHelpView(keys); ansi.StringWidth(line) <= max(width, 0) {
			return line
		}
	}
}
