// Package styles holds the look of the game: lipgloss styles named by role, and
// the glyphs that stand in for Unicode where a terminal lacks it.
//
// The game keeps the terminal's own foreground and background, and adds only
// colours that read on light and dark, so it never has to ask which it is on.
package styles

import (
	"io"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// A Role is the part that some text plays on the screen.
type Role uint8

// The roles.
const (
	Plain   Role = iota // ordinary text
	Strong              // titles, keys and the status
	Muted               // the grid, and whatever is there to be glanced at
	X                   // X's marks
	O                   // O's marks
	Cursor              // the cursor, and the focus in the menu
	Good                // a tip, a cell that wins
	Warning             // a refusal, a mistake, a cell that loses
	XFilled             // X's winning line, and its marks where they are letters
	OFilled             // the same for O
	XFaint              // X's mark that vanishes next
	OFaint              // the same for O
	Button              // the button that Enter presses
	Badge               // the sign on a mistake
	roles
)

// Colors tells how much colour a theme may use.
type Colors uint8

// The amounts of colour.
const (
	Bare       Colors = iota // no escape codes at all
	Monochrome               // bold, faint and reverse
	Colors16
	Colors256
)

// palette gives each coloured role a mid-tone of the 256 colours, which has a
// contrast of 3.8 or more on white and on black, and the nearest of the 16.
var palette = [roles]lipgloss.CompleteColor{
	Muted:   {ANSI256: "244"},
	X:       {ANSI256: "197", ANSI: "9"},
	O:       {ANSI256: "32", ANSI: "12"},
	Cursor:  {ANSI256: "98", ANSI: "5"},
	Good:    {ANSI256: "28", ANSI: "2"},
	Warning: {ANSI256: "130", ANSI: "1"},
	XFilled: {ANSI256: "197", ANSI: "9"},
	OFilled: {ANSI256: "32", ANSI: "12"},
	XFaint:  {ANSI256: "132", ANSI: "1"},
	OFaint:  {ANSI256: "66", ANSI: "4"},
	Button:  {ANSI256: "98", ANSI: "5"},
	Badge:   {ANSI256: "130", ANSI: "1"},
}

// A Theme is the style of every role on one terminal.
type Theme struct {
	styles [roles]lipgloss.Style
	codes  [roles]struct{ on, off string }
	colors Colors
	glyphs Glyphs
	spell  func(string) string
}

// New returns the theme for what a terminal can show.
func New(colors Colors, glyphs Glyphs) *Theme {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile([...]termenv.Profile{termenv.Ascii, termenv.ANSI, termenv.ANSI, termenv.ANSI256}[colors])

	t := &Theme{colors: colors, glyphs: glyphs, spell: glyphs.speller()}
	for role := range roles {
		isGrey := role == OFilled && colors == Monochrome // Two filled letters would look alike.
		isQuiet := role == Muted || role == XFaint || role == OFaint || isGrey
		style := renderer.NewStyle().
			Bold(role != Plain && !isQuiet).
			Faint(isQuiet && colors != Colors256).
			Reverse(role == XFilled || role == OFilled || role == Button || role == Badge)
		if color := palette[role]; colors == Colors256 && color.ANSI256 != "" || colors == Colors16 && color.ANSI != "" {
			style = style.Foreground(color)
		}
		t.codes[role].on, t.codes[role].off, _ = strings.Cut(style.Render("|"), "|")
		t.styles[role] = style.Transform(t.spell)
	}
	return t
}

// Colors returns how much colour the theme uses.
func (t *Theme) Colors() Colors { return t.colors }

// Glyphs returns the characters that the theme keeps to.
func (t *Theme) Glyphs() Glyphs { return t.glyphs }

// Style returns a role's style, which also puts text in the theme's glyphs.
func (t *Theme) Style(role Role) lipgloss.Style { return t.styles[role] }

// Paint renders one line as the role's style does, but fast enough to be called
// for every cell of a big board.
func (t *Theme) Paint(role Role, text string) string {
	if text == "" {
		return ""
	}
	return t.codes[role].on + t.spell(text) + t.codes[role].off
}

// Box returns the style of a bordered box.
func (t *Theme) Box() lipgloss.Style {
	border := lipgloss.Border{
		TopLeft: t.spell("╭"), Top: t.spell("─"), TopRight: t.spell("╮"),
		Left: t.spell("│"), Right: t.spell("│"),
		BottomLeft: t.spell("╰"), Bottom: t.spell("─"), BottomRight: t.spell("╯"),
	}
	return t.styles[Plain].UnsetTransform().Border(border).BorderForeground(t.styles[Muted].GetForeground()).Padding(0, 1)
}
