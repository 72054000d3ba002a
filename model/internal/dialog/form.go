package dialog

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/board"
	"tictactoe/model/internal/keymap"
	"tictactoe/model/internal/layout"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/styles"
)

// A form is the lines of the dialog that fit some height. Drawing and clicks
// both follow it.
//
//	╭─ Start a game ─────────────╮
//	│ ► Player X   ‹   human   › │
//	│   Player O   ‹   expert  › │
//	│                            │
//	│ [ y Start ]   [ n Quit ]   │
//	╰─── Enter starts a game ────╯
type form []formLine

type formLine struct {
	kind  lineKind
	field field // of a fieldLine
}

type lineKind uint8

// The kinds of line, in the order in which they give way to a lack of room.
const (
	marginLine lineKind = iota
	blankLine
	scoreLine
	outcomeLine
	noticeLine
	fieldLine
	resultLine
	buttonLine
)

const (
	formWidth  = layout.DialogWidth - 2*layout.BoxEdge
	labelWidth = 12
)

// folded is the form that leaves most of a finished game in view: the result,
// with the buttons in the border. It opens out at a touch.
var folded = form{{kind: resultLine}}

// foldedButtons stand in its bottom border, before the key that opens it out.
var foldedButtons = [...]struct {
	key.Binding
	choice Choice
}{{keymap.Yes, Start}, {keymap.No, Quit}}

// foldedCaption returns that border's text, and where in it each button ends.
func foldedCaption() (caption string, ends []int) {
	for _, button := range foldedButtons {
		caption += button.Help().Key + " " + button.Help().Desc
		ends = append(ends, ansi.StringWidth(caption))
		caption += layout.Separator
	}
	return caption + keymap.Name(keymap.Down), ends
}

func (f form) size() image.Point { return image.Pt(layout.DialogWidth, len(f)+2) }

// form returns the lines that fit a dialog of the height.
func (d *Model) form(height int) form {
	f := form{{kind: marginLine}}
	if game := d.sitting.Game; game.Over() {
		f = append(f, formLine{kind: resultLine})
		if game.Outcome() != "" {
			f = append(f, formLine{kind: outcomeLine})
		}
		f = append(f, formLine{kind: scoreLine}, formLine{kind: blankLine})
	}
	for i := range field(d.fields()) {
		if i == presetField || i == resumeField {
			f = append(f, formLine{kind: blankLine})
		}
		f = append(f, formLine{fieldLine, i})
	}
	f = append(f, formLine{kind: noticeLine}, formLine{kind: buttonLine}, formLine{kind: marginLine})

	// Of the fields, those far from the focus go first, but never Resume.
	distance := func(l formLine) field {
		if l.field == resumeField {
			return 0
		}
		return max(l.field-d.focus, d.focus-l.field)
	}
	for f.size().Y > height && len(f) > 2 {
		i := slices.Index(f, slices.MinFunc(f, func(a, b formLine) int {
			return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(distance(b), distance(a)))
		}))
		f = slices.Delete(f, i, i+1)
	}
	return f
}

// Shows reports whether the dialog has room for a notice.
func Shows(notice layout.Note) bool { return ansi.StringWidth(notice.Text) <= formWidth }

// View draws the dialog for its place, with the answer to the last key.
func (d *Model) View(theme *styles.Theme, place Place, notice layout.Note) []string {
	f, game := place.form, d.sitting.Game
	result := game.Result()
	var said string
	if Shows(notice) {
		said = notice.Paint(theme)
	}

	lines := make([]string, len(f))
	for i, line := range f {
		switch line.kind {
		case resultLine:
			lines[i] = theme.Paint(board.Role(result.Winner()), match.Result(result))
		case outcomeLine:
			lines[i] = game.Outcome()
		case scoreLine:
			lines[i] = theme.Paint(styles.Muted, d.sitting.Score.Short())
		case fieldLine:
			lines[i] = d.fieldView(theme, line.field)
		case noticeLine:
			lines[i], said = said, ""
		case buttonLine:
			lines[i] = d.buttons(theme)
		}
		lines[i] = layout.Centre(lines[i], formWidth)
	}

	caption := theme.Paint(styles.Muted, keymap.Name(keymap.Enter)+[...]string{
		Start:  " starts a game",
		Resume: " resumes the game",
		Hide:   " goes back",
	}[d.onEnter()])
	if len(f) == len(folded) {
		caption, _ = foldedCaption()
		caption = theme.Paint(styles.Plain, caption)
	}
	return layout.Box(theme, layout.DialogWidth, "Start a game", cmp.Or(said, caption), lines)
}

func (d *Model) buttons(theme *styles.Theme) string {
	yes, no, leave := keymap.Yes.Help().Key, keymap.No.Help().Key, "Quit"
	if !d.sitting.Started && !d.TakesDigits() {
		yes, no = yes+"/"+keymap.YesDigit.Help().Key, no+"/"+keymap.NoDigit.Help().Key
	}
	if d.onNo() == Hide {
		leave = "Back"
	}
	button := func(role styles.Role, name, does string) string {
		return layout.Centre(theme.Paint(styles.Muted, "[")+theme.Paint(role, name+" "+does)+theme.Paint(styles.Muted, "]"), formWidth/2)
	}
	return button(styles.Good, yes, "Start") + button(styles.Strong, no, leave)
}

func (d *Model) fieldView(theme *styles.Theme, f field) string {
	rules := d.Settings.Rules
	label := [...]string{"Player X", "Player O", "Board", "Rows", "Columns", "In a row", "Resume"}[f]
	value := [...]string{
		string(d.Settings.X), string(d.Settings.O), layout.Typeset(notation.Size(rules)),
		strconv.Itoa(rules.Rows), strconv.Itoa(rules.Cols), strconv.Itoa(rules.InARow), "",
	}[f]

	pointer, labelRole, valueRole, arrowRole := "  ", styles.Plain, styles.Plain, styles.Muted
	if f == d.focus {
		pointer, labelRole, valueRole, arrowRole = "► ", styles.Cursor, styles.Strong, styles.Cursor
		value = cmp.Or(notation.Printable(d.digits, 4), value)
	}
	if f == resumeField {
		saved := d.sitting.Saved
		value = fmt.Sprintf("%s, %s", layout.Typeset(notation.Size(saved.Rules)), match.Count(saved.Played(), "move"))
		return layout.Spread(theme.Paint(labelRole, pointer+label), theme.Paint(valueRole, value), formWidth)
	}
	return theme.Paint(labelRole, pointer+label) + layout.Spaces(labelWidth-2-len(label)) +
		theme.Paint(arrowRole, "‹") + layout.Centre(theme.Paint(valueRole, value), formWidth-labelWidth-2) + theme.Paint(arrowRole, "›")
}
