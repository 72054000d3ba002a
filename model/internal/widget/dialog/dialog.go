// Package dialog is the box in which the next game is set up.
package dialog

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/keymap"
)

// A Model is the dialog. It hands back at once what the player has chosen.
type Model struct {
	editor
	Swapped bool // the sides have been swapped an odd number of times

	sitting match.State // as it was when the dialog opened
	touched bool        // the player has turned to the settings
	guarded bool        // against an Enter that was meant for one more move
}

// A field is a line of the dialog that can have the focus.
type field int

const (
	noField field = iota - 1 // after a game, when arrows may still be meant for the board
	playerXField
	playerOField
	presetField
	rowsField // these three only on a custom board
	colsField
	inARowField
	gameField
	resumeField // only while there is a game to resume
)

// A Choice is what the player wants of the dialog.
type Choice uint8

// The choices.
const (
	Stay Choice = iota
	Swap
	Start
	Resume
	Hide
	Quit
)

var errUnknownKey = match.Refusal("Press " + keymap.Name(keymap.Yes) + " or " + keymap.Name(keymap.No) + ", or an arrow")

// New returns the dialog, with the settings of the sitting's game. In a hosted
// game it offers a rematch with the sides changed, and only the host has fields.
func New(sitting match.State) Model {
	d := Model{editor: editor{Settings: sitting.Game.Local(), classic: presets[0]}, sitting: sitting}
	d.custom = d.Settings.Kind == engine.Classic && !slices.Contains(presets, d.Settings.Rules)
	if sitting.Game.Over() || d.isRematch() {
		d.focus = noField
	}
	if d.isRematch() {
		d.Settings, d.Swapped = sitting.Game.Swapped(), true
	}
	return d
}

func (d *Model) isRematch() bool { return d.sitting.Seat != "" }

const guardTime = time.Second / 2

// An AllowEnterMsg ends [Model.IgnoreEnterBriefly]. It is tagged with the revision of the sitting.
type AllowEnterMsg int

// IgnoreEnterBriefly makes Enter do nothing until the end of the game has been seen.
func (d *Model) IgnoreEnterBriefly() tea.Cmd {
	d.guarded = true
	over := AllowEnterMsg(d.sitting.Revision)
	return tea.Tick(guardTime, func(time.Time) tea.Msg { return over })
}

// AllowEnter lets Enter work again, unless the message is about an earlier game.
func (d *Model) AllowEnter(msg AllowEnterMsg) {
	if int(msg) == d.sitting.Revision {
		d.guarded = false
	}
}

// Update takes a key or a [ClickMsg]. Its error is for the player.
func (d *Model) Update(msg tea.Msg) (Choice, error) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return d.handleKey(msg)
	case ClickMsg:
		return d.click(msg.Place, msg.At.Sub(msg.Place.Box.Min))
	}
	return Stay, nil
}

// fields returns those that are shown.
func (d *Model) fields() []field {
	fields := []field{playerXField, playerOField, presetField}
	switch d.sitting.Seat {
	case match.Guest:
		return nil
	case match.Human:
		fields = []field{presetField}
	}
	if d.custom && d.Settings.Kind == engine.Classic {
		fields = append(fields, rowsField, colsField, inARowField)
	}
	fields = append(fields, gameField)
	if d.sitting.Saved != nil {
		fields = append(fields, resumeField)
	}
	return fields
}

// onEnter returns what Enter does: it never throws away an unfinished game
// unless the player has asked for another kind.
func (d *Model) onEnter() Choice {
	switch saved := d.sitting.Saved; {
	case d.focus == resumeField:
		return Resume
	case d.isRematch() && d.sitting.UnderWay() && d.Settings.Swapped() == d.sitting.Game.Settings:
		return Hide
	case d.Swapped && d.Settings.X == d.Settings.O:
		return Start
	case d.sitting.UnderWay() && d.Settings == d.sitting.Game.Local():
		return Hide
	case saved != nil && !d.sitting.Game.Over() && d.Settings == saved.Local():
		return Resume
	default:
		return Start
	}
}

func (d *Model) onNo() Choice {
	if d.sitting.UnderWay() {
		return Hide
	}
	return Quit
}

func (d *Model) handleKey(k tea.KeyMsg) (Choice, error) {
	atLaunch := !d.sitting.Started
	switch step, isArrow := keymap.Direction(k); {
	case d.TakesDigits() && isNumber(k):
		if len(d.digits) >= 2 { // no size is longer, so this is a new one
			d.digits = ""
		}
		return Stay, d.typeDigits(d.digits + string(k.Runes))
	case d.TakesDigits() && key.Matches(k, keymap.Erase):
		return Stay, d.typeDigits(d.digits[:max(len(d.digits)-1, 0)])
	case key.Matches(k, keymap.Yes) || atLaunch && key.Matches(k, keymap.YesDigit):
		return d.confirm(Start)
	case key.Matches(k, keymap.Enter) && d.guarded:
		return Stay, nil
	case key.Matches(k, keymap.Enter):
		return d.confirm(d.onEnter())
	case key.Matches(k, keymap.No) || atLaunch && key.Matches(k, keymap.NoDigit):
		return d.onNo(), nil
	case d.isRematch() && key.Matches(k, keymap.Resume, keymap.Swap):
		return Stay, match.ErrHosted
	case key.Matches(k, keymap.Resume):
		return Resume, nil
	case key.Matches(k, keymap.Esc) && !atLaunch:
		return Hide, nil
	case key.Matches(k, keymap.Swap):
		d.Settings, d.Swapped, d.touched = d.Settings.Swapped(), !d.Swapped, true
		return Swap, nil
	case key.Matches(k, keymap.Next):
		return Stay, d.move(image.Pt(0, 1))
	case key.Matches(k, keymap.Back):
		return Stay, d.move(image.Pt(0, -1))
	case isArrow:
		return Stay, d.move(step)
	default:
		return Stay, errUnknownKey
	}
}

// confirm lets a choice through, unless a size has been typed that cannot be.
func (d *Model) confirm(c Choice) (Choice, error) {
	if err := d.endDigits(); err != nil {
		return Stay, err
	}
	return c, nil
}

// move steps the focus up or down, or its value left or right. With no focus, a
// step only gives it to the first field.
func (d *Model) move(step image.Point) error {
	fields := d.fields()
	if len(fields) == 0 {
		d.touched = true
		return match.Refusal("The host sets the rules")
	}
	if d.focus == noField {
		return d.turnTo(fields[0], 0)
	}
	return d.turnTo(fields[cycle(slices.Index(fields, d.focus)+step.Y, len(fields))], step.X)
}

// turnTo gives a field the focus and steps its value.
func (d *Model) turnTo(f field, step int) error {
	refusedDigits := d.endDigits()
	d.focus, d.touched = f, true
	if step == 0 {
		return refusedDigits
	}
	return cmp.Or(d.stepValue(step), refusedDigits)
}

func cycle(i, n int) int { return (i + n) % n }
