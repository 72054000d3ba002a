package model

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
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
	dialogWidth = 30
	formWidth   = dialogWidth - 2*boxEdge
	labelWidth  = 12
)

// folded is the form that leaves most of a finished game in view: the result,
// with the buttons in the border. It opens out at a touch.
var folded = form{{kind: resultLine}}

const foldedCaption = "y start" + separator + "n quit" + separator + "↓"

func (f form) size() image.Point { return image.Pt(dialogWidth, len(f)+2) }

// form returns the lines that fit a dialog of the height.
func (d *dialog) form(height int) form {
	f := form{{kind: marginLine}}
	if game := d.match.Game(); game.Over() {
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

func (d *dialog) view(theme *styles.Theme, f form, notice note) []string {
	game := d.match.Game()
	result := game.Board().Result()
	said := theme.Paint(notice.role, notice.text)

	lines := make([]string, len(f))
	for i, line := range f {
		switch line.kind {
		case resultLine:
			lines[i] = theme.Paint(resultRole(result), match.Result(result))
		case outcomeLine:
			lines[i] = game.Outcome()
		case scoreLine:
			lines[i] = theme.Paint(styles.Muted, shortScore(d.match.Score()))
		case fieldLine:
			lines[i] = d.fieldView(theme, line.field)
		case noticeLine:
			lines[i], said = said, ""
		case buttonLine:
			lines[i] = d.buttons(theme)
		}
		lines[i] = centre(lines[i], formWidth)
	}

	caption := theme.Paint(styles.Muted, [...]string{
		startGame:  "Enter starts a game",
		resumeGame: "Enter resumes the game",
		hideDialog: "Enter goes back",
	}[d.onEnter()])
	if len(f) == len(folded) {
		caption = theme.Paint(styles.Plain, foldedCaption)
	}
	return box(theme, dialogWidth, "Start a game", cmp.Or(said, caption), lines)
}

func (d *dialog) buttons(theme *styles.Theme) string {
	yes, no, leave := keys.yes.Help().Key, keys.no.Help().Key, "Quit"
	if !d.match.Started() && !d.takesDigits() {
		yes, no = yes+"/"+keys.yesDigit.Help().Key, no+"/"+keys.noDigit.Help().Key
	}
	if d.onNo() == hideDialog {
		leave = "Back"
	}
	button := func(role styles.Role, name, does string) string {
		return centre(theme.Paint(styles.Muted, "[")+theme.Paint(role, name+" "+does)+theme.Paint(styles.Muted, "]"), formWidth/2)
	}
	return button(styles.Good, yes, "Start") + button(styles.Strong, no, leave)
}

func (d *dialog) fieldView(theme *styles.Theme, f field) string {
	rules := d.settings.Rules
	label := [...]string{"Player X", "Player O", "Board", "Rows", "Columns", "In a row", "Resume"}[f]
	value := [...]string{
		string(d.settings.X), string(d.settings.O), size(rules),
		strconv.Itoa(rules.Rows), strconv.Itoa(rules.Cols), strconv.Itoa(rules.InARow), "",
	}[f]

	pointer, labelRole, valueRole, arrowRole := "  ", styles.Plain, styles.Plain, styles.Muted
	if f == d.focus {
		pointer, labelRole, valueRole, arrowRole = "► ", styles.Cursor, styles.Strong, styles.Cursor
		value = cmp.Or(match.Printable(d.digits, 4), value)
	}
	if f == resumeField {
		saved := d.match.Shelved()
		value = fmt.Sprintf("%s, %s", size(saved.Rules), match.Count(saved.Played(), "move"))
		return spread(theme.Paint(labelRole, pointer+label), theme.Paint(valueRole, value), formWidth)
	}
	return theme.Paint(labelRole, pointer+label) + spaces(labelWidth-2-len(label)) +
		theme.Paint(arrowRole, "‹") + centre(theme.Paint(valueRole, value), formWidth-labelWidth-2) + theme.Paint(arrowRole, "›")
}

// click takes a point counted from the corner of the dialog.
func (d *dialog) click(f form, at image.Point) (choice, error) {
	x, y := at.X-boxEdge, at.Y-1
	switch {
	case len(f) == len(folded):
		return d.clickFolded(at)
	case y < 0 || y >= len(f):
	case f[y].kind == buttonLine && x < formWidth/2:
		return d.confirm(startGame)
	case f[y].kind == buttonLine:
		return d.onNo(), nil
	case f[y].kind != fieldLine:
	case f[y].field == resumeField:
		return resumeGame, nil
	case x < labelWidth-1:
		return stay, d.turnTo(f[y].field, 0)
	case x < labelWidth+3:
		return stay, d.turnTo(f[y].field, -1)
	default:
		return stay, d.turnTo(f[y].field, +1)
	}
	return stay, nil
}

// clickFolded takes the first two parts of the caption as buttons.
func (d *dialog) clickFolded(at image.Point) (choice, error) {
	corner := image.Pt((dialogWidth-ansi.StringWidth(foldedCaption))/2, folded.size().Y-1)
	labels := strings.Split(foldedCaption, separator)
	for i, c := range []choice{startGame, quitGame} {
		if at.In(rectAt(corner, image.Pt(len(labels[i]), 1))) {
			return c, nil
		}
		corner.X += ansi.StringWidth(labels[i] + separator)
	}
	return stay, d.move(nowhere)
}
