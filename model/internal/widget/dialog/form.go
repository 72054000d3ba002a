package dialog

import (
	"cmp"
	"image"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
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
	field field // of a fieldLine or an aboutLine
	side  int   // of a scoreLine: X, O or the draws
}

type lineKind uint8

// The kinds of line, in the order in which they give way to a lack of room.
const (
	marginLine lineKind = iota
	blankLine
	aboutLine
	scoreLine
	levelLine
	outcomeLine
	noticeLine
	fieldLine
	resultLine
	buttonLine
)

const (
	formWidth  = layout.DialogWidth - 2*layout.BoxEdge
	labelWidth = 12
	scoreWidth = 16
)

// folded is the form that leaves a finished game in view: the result on one line,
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
		if d.sitting.Rated != "" {
			f = append(f, formLine{kind: levelLine})
		}
		f = append(f, formLine{kind: scoreLine}, formLine{kind: scoreLine, side: 1}, formLine{kind: scoreLine, side: 2}, formLine{kind: blankLine})
	}
	for _, field := range d.fields() {
		if field == presetField && !d.isRematch() || field == resumeField {
			f = append(f, formLine{kind: blankLine})
		}
		f = append(f, formLine{kind: fieldLine, field: field})
		if field == playerOField || field == gameField {
			f = append(f, formLine{kind: aboutLine, field: field})
		}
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
		if f[i].kind == scoreLine { // a part of the score would mislead
			f = slices.DeleteFunc(f, func(l formLine) bool { return l.kind == scoreLine })
		} else {
			f = slices.Delete(f, i, i+1)
		}
	}
	return f
}
