// Package dialog is the box in which the next game is set up.
package dialog

import (
	"image"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/widget/keymap"
)

// A Model is the dialog. It hands back at once what the player has chosen.
type Model struct {
	Settings match.Settings
	Swapped  bool // an odd number of times

	seat match.Player // in a hosted game, who sees this dialog

	sitting match.State // as it was when the dialog opened
	focus   field
	digits  string       // typed into the field that has the focus
	custom  bool         // rows, columns and the line are set one by one
	classic engine.Rules // to come back to from another game
	touched bool         // the player has turned to the settings
	guarded bool         // against an Enter that was meant for one more move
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
	Games
	Puzzle
	Quit
)

var errUnknownKey = match.Refusal("Press " + keymap.Name(keymap.Yes) + " or " + keymap.Name(keymap.No) + ", or an arrow")

// New returns the dialog, with the settings of the sitting's game.
func New(sitting match.State) Model {
	d := Model{sitting: sitting, Settings: sitting.Game.Local(), classic: presets[0]}
	d.custom = d.Settings.Kind == engine.Classic && !slices.Contains(presets, d.Settings.Rules)
	if sitting.Game.Over() {
		d.focus = noField
	}
	return d
}

// Rematch returns the dialog of a hosted game, for one of its two players. The
// sides change, and only the host has fields.
func Rematch(sitting match.State, seat match.Player) Model {
	d := New(sitting)
	d.seat, d.focus, d.Settings, d.Swapped, d.sitting.Saved = seat, noField, sitting.Game.Swapped(), true, nil
	return d
}

const guardTime = time.Second / 2

// A GuardMsg ends a guard. It is tagged with the revision of the sitting.
type GuardMsg int

// GuardEnter makes Enter do nothing until the end of the game has been seen.
func (d *Model) GuardEnter() tea.Cmd {
	d.guarded = true
	over := GuardMsg(d.sitting.Revision)
	return tea.Tick(guardTime, func(time.Time) tea.Msg { return over })
}

// Update takes a key, a [ClickMsg] or a [GuardMsg]. Its error is for the player.
func (d *Model) Update(msg tea.Msg) (Choice, error) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return d.press(msg)
	case ClickMsg:
		return d.click(msg.Place, msg.At.Sub(msg.Place.Box.Min))
	case GuardMsg:
		d.guarded = d.guarded && int(msg) != d.sitting.Revision
	}
	return Stay, nil
}

// fields returns those that are shown.
func (d *Model) fields() []field {
	fields := []field{playerXField, playerOField, presetField}
	switch d.seat {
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

// TakesDigits reports whether a size has the focus.
func (d *Model) TakesDigits() bool { return presetField <= d.focus && d.focus <= inARowField }

// onEnter returns what Enter does: it never throws away an unfinished game
// unless the player has asked for another kind.
func (d *Model) onEnter() Choice {
	switch saved := d.sitting.Saved; {
	case d.focus == resumeField:
		return Resume
	case d.seat != "" && d.sitting.UnderWay() && d.Settings.Swapped() == d.sitting.Game.Settings:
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

func (d *Model) press(k tea.KeyMsg) (Choice, error) {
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
	case d.seat != "" && key.Matches(k, keymap.Resume, keymap.Games, keymap.Puzzle, keymap.Swap):
		return Stay, match.ErrHosted
	case key.Matches(k, keymap.Resume):
		return Resume, nil
	case key.Matches(k, keymap.Games):
		return Games, nil
	case key.Matches(k, keymap.Puzzle):
		if d.Settings.Kind != engine.Classic {
			return Stay, match.Refusal("Puzzles are for the classic game")
		}
		return Puzzle, nil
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
	err := d.endDigits()
	d.focus, d.touched = f, true
	if step == 0 {
		return err
	}

	players, rules := match.Players(), d.Settings.Rules
	switch d.focus {
	case playerXField:
		d.Settings.X = players[cycle(d.Settings.X.Rank()+step, len(players))]
	case playerOField:
		d.Settings.O = players[cycle(d.Settings.O.Rank()+step, len(players))]
	case presetField:
		d.stepPreset(step)
	case gameField:
		d.chooseGame(notation.Kinds[cycle(int(d.Settings.Kind)+step, len(notation.Kinds))])
	case rowsField:
		return d.resize(rules.Rows + step)
	case colsField:
		return d.resize(rules.Cols + step)
	case inARowField:
		return d.resize(rules.InARow + step)
	}
	return err
}

func cycle(i, n int) int { return (i + n) % n }
