// Package dialog is the box in which the next game is set up. After a game it is
// a card with the result. A [Question] is a smaller box with the same buttons.
package dialog

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/gameview"
	"tictactoe/model/internal/widget/keymap"
)

// A Model is the dialog. It hands back at once what the player has chosen.
type Model struct {
	editor
	Swapped bool // the sides have been swapped an odd number of times

	sitting  match.State // as it was when the dialog opened
	features Buttons
	shape    shape
	button   Button // the one with the focus, while that is on the buttons
	guarded  bool   // against an Enter that was meant for one more move
}

// A shape is how much of the dialog is shown. Its keys work in all of them.
type shape uint8

const (
	form   shape = iota // the settings, in place of the board
	card                // the result, beside the finished board
	hidden              // the finished board alone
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
	NameCells // Letters has changed
	Command   // a button stands for the key that [Model.CommandKey] returns
)

var errUnknownKey = match.Refusal("Press " + keymap.Name(keymap.Yes) + " or " + keymap.Name(keymap.No) + ", or an arrow")

// New returns the dialog, with the settings of the sitting's game. In a hosted
// game it offers a rematch with the sides changed, and only the host has rows.
func New(sitting match.State, features Buttons) Model {
	d := Model{editor: newEditor(sitting), sitting: sitting, features: features}
	if sitting.Seat != "" {
		d.Settings, d.Swapped = sitting.Game.Swapped(), true
	}
	if sitting.Game.Over() {
		d.shape = card
	}
	d.focusOnFirst()
	return d
}

// ShowSettings turns the card into the whole dialog. A guest has only the card.
func (d *Model) ShowSettings() {
	if d.seat == match.Guest {
		d.shape = card
	} else if d.shape != form {
		d.shape = form
		d.focusOnFirst()
	}
}

// Hidden reports whether the card has been put away.
func (d *Model) Hidden() bool { return d.shape == hidden }

// Offer changes the game that can be resumed.
func (d *Model) Offer(saved *match.Game) {
	d.sitting.Saved = saved
	d.focusOnFirst()
}

// focusOnFirst passes over the opponent in a hosted game, so that no slip sends the friend away.
func (d *Model) focusOnFirst() {
	d.focus, d.button = d.stops()[0], d.defaultButton()
	if d.focus == opponentRow && d.seat != "" {
		d.focus = boardRow
	}
}

// stops returns the rows that can have the focus, with the buttons last.
func (d *Model) stops() []row {
	if d.shape != form {
		return []row{buttonRow}
	}
	return append(d.rows(), buttonRow)
}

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

// HandleKey takes a key. The game's frame tells how much of the dialog fits.
// The error is for the player.
func (d *Model) HandleKey(k tea.KeyMsg, game gameview.Model) (Choice, error) {
	if d.TakesText(k) {
		if taken, err := d.typeName(k); taken {
			return Stay, err
		}
	}
	atLaunch, isOver := !d.sitting.Started, d.sitting.Game.Over()
	switch _, isArrow := keymap.Direction(k); {
	case d.TakesDigits() && isNumber(k):
		if len(d.digits) >= 2 { // No size is longer, so this is a new one.
			d.digits = ""
		}
		return Stay, d.typeDigits(d.digits + string(k.Runes))
	case d.TakesDigits() && key.Matches(k, keymap.Erase):
		return Stay, d.typeDigits(d.digits[:max(len(d.digits)-1, 0)])
	case key.Matches(k, keymap.Yes) || atLaunch && key.Matches(k, keymap.YesDigit):
		return d.press(startButton)
	case key.Matches(k, keymap.Enter) && d.guarded:
		return Stay, nil
	case key.Matches(k, keymap.Enter):
		return d.press(d.enterButton(draw(d, game).buttons))
	case key.Matches(k, keymap.No, keymap.Esc) && d.sitting.UnderWay():
		return Hide, nil
	case key.Matches(k, keymap.No) || atLaunch && key.Matches(k, keymap.NoDigit):
		return Quit, nil
	case key.Matches(k, keymap.Esc) && isOver:
		d.stepBack()
		return Stay, nil
	case key.Matches(k, keymap.Resume, keymap.Swap) && d.sitting.Seat != "":
		return Stay, match.ErrHosted
	case key.Matches(k, keymap.Resume):
		return Resume, nil
	case key.Matches(k, keymap.Swap):
		d.Settings, d.Swapped = d.Settings.Swapped(), !d.Swapped
		return Swap, nil
	case key.Matches(k, keymap.Play) && isOver:
		return Stay, match.ErrGameOver
	case isArrow || key.Matches(k, keymap.Next, keymap.Back):
		return d.move(k, draw(d, game).buttons)
	default:
		return Stay, errUnknownKey
	}
}

// stepBack goes from the settings to the card, forgetting any change to them,
// and from the card to the finished board.
func (d *Model) stepBack() {
	if d.shape == form {
		guarded := d.guarded
		*d = New(d.sitting, d.features)
		d.guarded = guarded
		return
	}
	d.shape, d.button = hidden, d.defaultButton()
}

// move takes an arrow or a tab. The ends of the buttons stop an arrow, so that a
// stray one cannot come round to Quit.
func (d *Model) move(k tea.KeyMsg, buttons []Button) (Choice, error) {
	if d.shape == hidden {
		d.shape = card
		return Stay, nil
	}
	step, isArrow := keymap.Direction(k)
	if !isArrow {
		step = image.Pt(0, 1)
	}
	if key.Matches(k, keymap.Back) {
		step.Y = -1
	}

	stops := d.stops()
	if d.focus == buttonRow && (!isArrow || step.X != 0 || len(stops) == 1) {
		next := slices.Index(buttons, d.enterButton(buttons)) + step.X + step.Y
		if isArrow || 0 <= next && next < len(buttons) {
			d.button = buttons[min(max(next, 0), len(buttons)-1)]
			return Stay, nil
		}
	}
	switch {
	case isArrow:
		d.button = d.defaultButton()
	case step.Y > 0:
		d.button = buttons[0]
	default:
		d.button = buttons[len(buttons)-1]
	}
	return d.turnTo(stops[cycle(slices.Index(stops, d.focus)+step.Y, len(stops))], step.X)
}

// turnTo gives a row the focus and steps its value.
func (d *Model) turnTo(r row, step int) (Choice, error) {
	if stepsOn := r == d.focus && d.typedName == ""; !stepsOn { // An arrow passes over an empty new name.
		if err := d.leaveName(); err != nil {
			return Stay, err
		}
	}
	refusedDigits := d.endDigits()
	d.focus = r
	if step == 0 {
		return Stay, refusedDigits
	}
	err := cmp.Or(d.stepValue(step), refusedDigits)
	if r == cellsRow {
		d.sitting.BigLetters = d.Letters
		return NameCells, err
	}
	return Stay, err
}

func cycle(i, n int) int { return (i + n) % n }
