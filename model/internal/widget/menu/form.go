package menu

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine/notation"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A formView draws the whole menu.
//
//	╭─ Start a game ───────────────────────────────╮
//	│ ► Opponent ○ Friend  ● Computer  ○ Over SSH  │
//	│   Level    ‹  adaptive  ›          X │ O │   │
//	│   Board    ‹    3×3     ›         ───┼───┼───│
//	│   Three in a row wins.               │ X │   │
//	│   [ Start ]  Puzzle    Your games    Quit    │
//	╰──────────────────────────────────────────────╯
type formView struct {
	*Model
	theme *styles.Theme
}

// A detail is how much of the menu is shown. Each leaves out more than the one before.
type detail uint8

const (
	everything detail = iota
	noPicture
	noBlankLines
	noDescriptions
	noMiddleButtons
	scrolling // the opponent is one value, and only the rows near the focus are shown
)

const (
	formWidth    = 70
	labelWidth   = 12
	valueWidth   = 12
	pictureWidth = 20
	bodyHeight   = 9  // at least, beside the picture, so that the buttons seldom move
	logoHeight   = 5  // with the line under it
	pageHeight   = 24 // of the logo, the menu and the footer, in a taller window
)

// draw puts the menu under the logo and over the footer, which is centred.
func (v formView) draw(game frame.Model) drawing {
	const leastHeight = 5
	window := game.Window
	game.Footer.Status = layout.Note{} // It speaks of a board that is out of sight.
	if !board.Fits(v.Settings.Empty(), window) {
		game.Footer.Status = layout.Say(styles.Warning, "This board needs a bigger window")
	}
	page := layout.Centred(image.Pt(min(window.X, 76), min(window.Y, pageHeight+2)), image.Rectangle{Max: window})
	foot := game.Footer.View(v.theme, layout.Layout{Footer: image.Rect(page.Min.X, page.Max.Y-1, page.Max.X, page.Max.Y), Spare: page.Dy() - 1 - leastHeight})
	footLines := slices.DeleteFunc(foot.Lines, func(line string) bool { return line == "" && window.Y < pageHeight })
	room := image.Rect(page.Min.X, page.Min.Y, page.Max.X, page.Max.Y-len(footLines))

	size := image.Pt(min(room.Dx(), formWidth), room.Dy())
	level := everything
	content, fits := v.content(level, size)
	for !fits {
		level++
		content, fits = v.content(level, size)
	}
	var caption string
	if rows := v.rows(); len(rows) > 0 && !slices.Contains(content.rows, rows[len(rows)-1]) {
		caption = v.theme.Paint(styles.Muted, layout.KeyName(layout.DownKey)+" more")
	}
	m := drawing{frame: layout.NewFrame(window), buttons: v.buttons(level < noMiddleButtons)}
	m.box = content.bordered(layout.Box(v.theme, size.X, "Start a game", caption, content.lines))

	m.corner = layout.Centred(image.Pt(size.X, len(m.box.lines)), room).Min
	if spare := room.Dy() - len(m.box.lines) - logoHeight; spare >= 0 {
		m.corner.Y = room.Min.Y + logoHeight + min(spare, 1)
		m.frame.LayCentred(m.corner.Y-logoHeight, board.Logo(v.theme)...)
	}
	m.frame.Lay(m.corner, m.box.lines...)
	m.frame.LayCentred(room.Max.Y, footLines...)
	return m
}

// content returns the inside of the menu, and whether it fits a box of the size.
func (v formView) content(level detail, size image.Point) (b box, fits bool) {
	width, height := size.X-2*layout.BoxEdge, size.Y-2
	textWidth := width
	if level == everything {
		textWidth -= pictureWidth
	}
	blankLine := func() {
		if level < noBlankLines && (len(b.lines) == 0 || b.lines[len(b.lines)-1] != "") {
			b.add(noRow, "")
		}
	}
	buttons := v.buttons(level < noMiddleButtons)
	buttonLines := buttonLines(v.theme, buttons, v.enterButton(buttons), width-2)

	rows := v.rows()
	if shown := max(height-len(buttonLines), 1); level == scrolling && len(rows) > shown {
		focus := slices.Index(v.stops(), v.focus)
		rows = rows[min(max(focus-shown/2, 0), len(rows)-shown):][:shown]
	}
	blankLine()
	for _, r := range rows {
		b.add(r, strings.Split(v.rowView(r, level, textWidth), "\n")...)
		if r == opponentRow {
			blankLine()
		}
	}
	blankLine()
	if level < noDescriptions {
		for _, line := range layout.Say(styles.Muted, strings.Join(v.descriptions(), "\n")).Wrap(v.theme, textWidth-2) {
			b.add(noRow, "  "+line)
		}
	}
	fits = lipgloss.Width(strings.Join(b.lines, "\n")) <= textWidth
	if level == everything {
		b = v.withPicture(b, textWidth)
	}

	blankLine()
	for i, line := range buttonLines {
		b.add(buttonRow, v.pointer(v.focus == buttonRow && i == 0)+line)
	}
	blankLine()
	return b, fits && len(b.lines) <= height && (level != everything || size.X == formWidth) || level == scrolling
}

// withPicture puts a picture of the chosen board beside the lines, under the first.
func (v formView) withPicture(b box, textWidth int) box {
	picture := board.Sample(v.theme, v.Settings.Empty())
	for len(b.lines) <= max(bodyHeight, len(picture)) {
		b.add(noRow, "")
	}
	text := lipgloss.PlaceHorizontal(textWidth, lipgloss.Left, strings.Join(b.lines[1:], "\n"))
	placed := lipgloss.Place(pictureWidth, len(b.lines)-1, lipgloss.Center, lipgloss.Center, strings.Join(picture, "\n"))
	copy(b.lines[1:], strings.Split(lipgloss.JoinHorizontal(lipgloss.Top, text, placed), "\n"))
	return b
}

func (v formView) pointer(hasFocus bool) string {
	if hasFocus {
		return v.theme.Paint(styles.Cursor, "► ")
	}
	return "  "
}

func (v formView) rowView(r row, level detail, width int) string {
	label, value := v.text(r)
	labelRole, arrowRole := styles.Plain, styles.Muted
	if r == v.focus {
		labelRole, arrowRole = styles.Cursor, styles.Cursor
		value = cmp.Or(notation.Printable(v.digits, 4), value)
	}
	line := v.pointer(r == v.focus) + v.theme.Paint(labelRole, label) + layout.Spaces(labelWidth-2-len(label))
	room := width - labelWidth - 2
	if r == v.focus && v.naming { // The end of a long name stays in view.
		typed := v.theme.Paint(styles.Strong, v.typedName) + v.theme.Paint(styles.Cursor, "_")
		typed = ansi.TruncateLeft(typed, ansi.StringWidth(typed)-room+1, "")
		if v.typedName == "" {
			typed += v.theme.Paint(styles.Muted, " new name")
		}
		return line + "  " + typed
	}
	if r != opponentRow || level == scrolling {
		return line + v.theme.Paint(arrowRole, "‹") + layout.Centre(layout.Say(styles.Strong, value).Cut(v.theme, room), valueWidth) + v.theme.Paint(arrowRole, "›")
	}
	choices := v.opponentsView()
	if ansi.StringWidth(line+choices) > width {
		return line + "\n  " + choices
	}
	return line + choices
}

func (v formView) opponentsView() string {
	var choices []string
	for each, name := range opponentNames {
		if opponent(each) == v.opponent() {
			choices = append(choices, v.theme.Paint(styles.Cursor, "● "+name))
		} else {
			choices = append(choices, v.theme.Paint(styles.Plain, "○ "+name))
		}
	}
	return strings.Join(choices, "  ")
}
