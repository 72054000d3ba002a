package menu

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A formView draws the menu: with a picture of the board if all of that fits, and
// otherwise as a list that scrolls.
//
//	╭─ Start a game ───────────────────────────────╮
//	│ ► Opponent ● Friend  ○ Computer  ○ Over SSH  │
//	│   Board    ‹    3×3     ›          X │ O │   │
//	│   You      ‹   Tiger    ›         ───┼───┼───│
//	│   Three in a row wins.               │ X │   │
//	│ ──────────────────────────────────────────── │
//	│   [ Start ]  Learn    Puzzle    Quit         │
//	│              4 of 9   3 days                 │
//	╰──────────────────────────────────────────────╯
type formView struct {
	*Model
	notes frame.MenuNotes
}

const (
	formWidth    = 70
	margin       = 2 // for the pointer
	labelWidth   = 11
	valueWidth   = 12
	pictureWidth = 20
	textWidth    = formWidth - 2*layout.BoxEdge - pictureWidth // which has room for every opponent
	bodyHeight   = 11                                          // at least, which has room for any picture, and so that the buttons seldom move
	logoHeight   = 5                                           // with the line under it
	pageHeight   = 24                                          // of the logo, the menu and the footer, in a taller window
)

// draw puts the menu under the logo and over the footer, which is centred.
func (m *Model) draw(game frame.Model) drawing {
	const leastHeight = 5
	v, window := formView{m, game.MenuNotes}, game.Window
	game.MoveCoachToFooter()
	game.Footer.Status, game.Footer.Remarks = layout.Note{}, nil // They speak of a board that is out of sight.
	if !board.Fits(m.Settings.Empty(), window) {
		game.Footer.Status = layout.Say(styles.Warning, "This board needs a bigger window")
	}
	page := layout.Centred(image.Pt(min(window.X, 76), min(window.Y, pageHeight+2)), image.Rectangle{Max: window})
	foot := game.Footer.View(m.theme, layout.Layout{Footer: image.Rect(page.Min.X, page.Max.Y-1, page.Max.X, page.Max.Y), Spare: page.Dy() - 1 - leastHeight})
	footLines := slices.DeleteFunc(foot.Lines, func(line string) bool { return line == "" && window.Y < pageHeight })
	room := image.Rect(page.Min.X, page.Min.Y, page.Max.X, page.Max.Y-len(footLines))

	width, caption := min(room.Dx(), formWidth), ""
	inside := v.withPicture()
	if size := image.Pt(width-2*layout.BoxEdge, room.Dy()-2); width < formWidth || len(inside.lines) > size.Y {
		inside, caption = v.scrolling(size)
	}
	box := layout.Box(m.theme, width, "Start a game", caption, inside.lines)

	f, corner := layout.NewFrame(window), image.Pt((window.X-width)/2, room.Min.Y) // At the top, a new row moves none above it.
	if spare := room.Dy() - len(box) - logoHeight; spare >= 0 {
		corner.Y = room.Min.Y + logoHeight + min(spare, 1)
		f.LayCentred(corner.Y-logoHeight, board.Logo(m.theme)...)
	}
	f.Lay(corner, box...)
	f.LayCentred(room.Max.Y, footLines...)
	return drawing{f, inside.spotsAt(corner.Add(image.Pt(layout.BoxEdge, 1)))}
}

func (v formView) withPicture() (s sheet) {
	const width = formWidth - 2*layout.BoxEdge
	s.add("")
	for _, r := range v.rows() {
		v.addRow(&s, r, textWidth)
		if r == opponentRow {
			s.add("")
		}
	}
	s.add("")
	s.addSheet(margin, v.descriptionsView(textWidth-margin))
	s.add(make([]string, max(bodyHeight-len(s.lines), 0))...)

	picture := board.Sample(v.theme, v.Settings.Empty())
	top := (len(s.lines) + 1 - len(picture)) / 2
	for i, line := range picture {
		s.lines[top+i] += layout.Spaces(textWidth-ansi.StringWidth(s.lines[top+i])) + layout.Centre(line, pictureWidth)
	}
	s.add(v.theme.Paint(styles.Muted, strings.Repeat("─", width)))
	above := len(s.lines)
	v.addButtons(&s, width)
	if len(s.lines) == above+1 { // The line of the notes stays when there are none, so that nothing moves.
		s.add("")
	}
	return s
}

// scrolling returns the lines near the focus, and a caption if more can be reached below them.
func (v formView) scrolling(size image.Point) (s sheet, caption string) {
	for _, r := range v.rows() {
		v.addRow(&s, r, size.X)
	}
	focus := v.addButtons(&s, size.X)
	if v.focus != buttonRow {
		focus = slices.Index(v.rows(), v.focus)
	}
	reachable := len(s.lines)
	s.add("")
	s.addSheet(margin, v.descriptionsView(size.X-margin))

	height := min(max(size.Y, 1), len(s.lines))
	top := max(min(focus-height/2, reachable-height), 0)
	if top+height < reachable {
		caption = v.theme.Paint(styles.Muted, layout.KeyName(layout.DownKey)+" more")
	}
	return s.cut(top, height), caption
}

func (v formView) descriptionsView(width int) sheet {
	return sheet{lines: layout.Say(styles.Muted, strings.Join(v.descriptions(), "\n")).Wrap(v.theme, width)}
}

// addButtons returns the line of the lit one.
func (v formView) addButtons(s *sheet, width int) int {
	rows, lit := buttonBar{v.theme, v.buttons(), v.litButton(), v.focus == buttonRow, v.press, v.notes}.inRows(width - margin)
	lit += len(s.lines)
	s.addSheet(margin, rows)
	s.lines[lit] = v.pointer(buttonRow) + s.lines[lit][margin:]
	return lit
}

func (v formView) pointer(r row) string {
	if r == v.focus {
		return v.theme.Paint(styles.Cursor, "► ")
	}
	return layout.Spaces(margin)
}

// onRowClick returns the action of a click that gives a row the focus, and steps its value.
func (v formView) onRowClick(r row, step int) func() Choice {
	return func() Choice { return v.focusAndStep(r, step) }
}

// roles returns those of a row's label and of its value, which is filled if it has the focus.
func (v formView) roles(r row) (label, value styles.Role) {
	if r == v.focus {
		return styles.Cursor, styles.Button
	}
	return styles.Plain, styles.Strong
}

// addOpponents shows every value of the first row.
func (v formView) addOpponents(s *sheet) {
	for each, name := range opponentNames {
		text, step := v.theme.Paint(styles.Plain, " ○ "+name+" "), each-int(v.opponent())
		if _, role := v.roles(opponentRow); step == 0 {
			text = v.theme.Paint(role, " ● "+name+" ")
		}
		s.write(text, v.onRowClick(opponentRow, step))
	}
}

func (v formView) addRow(s *sheet, r row, width int) {
	label, value := v.text(r)
	labelRole, role := v.roles(r)
	s.add("")
	s.write(v.pointer(r)+v.theme.Paint(labelRole, label)+layout.Spaces(labelWidth-margin-len(label)), v.onRowClick(r, 0))
	hint, room := "", width-labelWidth-3
	switch {
	case r == opponentRow && width >= textWidth:
		v.addOpponents(s)
		return
	case r != v.focus:
	case v.typedName != nil:
		s.write("   "+v.typedName.View(min(room, 18)), v.onRowClick(r, 0))
		v.addHint(s, "new name", width)
		return
	case r.isName():
		hint = "or type a name"
	case v.digits != "":
		value = v.digits
	}
	value = layout.Centre(ansi.Truncate(value, room, "…"), valueWidth)
	onValue := v.onRowClick(r, +1)
	if r.isName() { // A click that is meant to begin typing must not choose somebody else.
		onValue = v.onRowClick(r, 0)
	}
	s.write(v.theme.Paint(styles.Muted, " ‹"), v.onRowClick(r, -1))
	s.write(v.theme.Paint(role, value), onValue)
	s.write(v.theme.Paint(styles.Muted, "›"), v.onRowClick(r, +1))
	v.addHint(s, hint, width)
}

// addHint ends the last line with a hint, if that fits.
func (v formView) addHint(s *sheet, hint string, width int) {
	if end := s.end(); hint != "" && end.X+1+len(hint) <= width {
		s.lines[end.Y] += " " + v.theme.Paint(styles.Muted, hint)
	}
}
