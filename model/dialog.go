package model

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// A dialog sets up the next game. It only reads the match, and hands back what
// the player has chosen.
type dialog struct {
	match    *match.Match
	settings match.Settings
	swapped  bool // an odd number of times

	focus   field
	digits  string // typed into the field that has the focus
	touched bool   // the player has turned to the settings
}

// A field is a line of the dialog that can have the focus.
type field int

const (
	noField field = iota - 1 // after a game, when arrows may still be meant for the board
	playerXField
	playerOField
	presetField
	rowsField
	colsField
	inARowField
	resumeField // only while there is a game to resume
)

// A choice is what the player wants of the dialog.
type choice uint8

const (
	stay choice = iota
	swapSides
	startGame
	resumeGame
	hideDialog
	quitGame
)

var presets = []engine.Rules{
	{Rows: 3, Cols: 3, InARow: 3},
	{Rows: 4, Cols: 4, InARow: 4},
	{Rows: 5, Cols: 5, InARow: 4},
	{Rows: 15, Cols: 15, InARow: 5},
}

const errUnknownKey match.Refusal = "Press y or n, or an arrow"

func newDialog(m *match.Match) *dialog {
	d := &dialog{match: m, settings: m.Game().Settings}
	if m.Game().Over() {
		d.focus = noField
	}
	return d
}

func (d *dialog) fields() int {
	if d.match.Shelved() == nil {
		return int(resumeField)
	}
	return int(resumeField) + 1
}

// takesDigits reports whether a size has the focus.
func (d *dialog) takesDigits() bool { return presetField <= d.focus && d.focus <= inARowField }

// onEnter returns what Enter does: it never throws away an unfinished game
// unless the player has asked for another kind.
func (d *dialog) onEnter() choice {
	switch saved := d.match.Shelved(); {
	case d.focus == resumeField:
		return resumeGame
	case d.swapped && d.settings.X == d.settings.O:
		return startGame
	case d.match.UnderWay() && d.settings == d.match.Game().Settings:
		return hideDialog
	case saved != nil && d.settings == saved.Settings:
		return resumeGame
	default:
		return startGame
	}
}

func (d *dialog) onNo() choice {
	if d.match.UnderWay() {
		return hideDialog
	}
	return quitGame
}

func (d *dialog) press(k tea.KeyMsg) (choice, error) {
	atLaunch := !d.match.Started()
	switch step := direction(k); {
	case d.takesDigits() && isNumber(k):
		if len(d.digits) >= 2 { // no size is longer, so this is a new one
			d.digits = ""
		}
		return stay, d.typeDigits(d.digits + strings.Map(match.Narrow, string(k.Runes)))
	case d.takesDigits() && k.Type == tea.KeyBackspace:
		return stay, d.typeDigits(d.digits[:max(len(d.digits)-1, 0)])
	case key.Matches(k, keys.yes) || atLaunch && key.Matches(k, keys.yesDigit):
		return d.confirm(startGame)
	case key.Matches(k, keys.enter):
		return d.confirm(d.onEnter())
	case key.Matches(k, keys.no) || atLaunch && key.Matches(k, keys.noDigit):
		return d.onNo(), nil
	case key.Matches(k, keys.resume):
		return resumeGame, nil
	case key.Matches(k, keys.esc) && !atLaunch:
		return hideDialog, nil
	case key.Matches(k, keys.swap):
		d.settings, d.swapped, d.touched = d.settings.Swapped(), !d.swapped, true
		return swapSides, nil
	case key.Matches(k, keys.tab):
		return stay, d.move(image.Pt(0, 1))
	case k.Type == tea.KeyShiftTab:
		return stay, d.move(image.Pt(0, -1))
	case step != nowhere:
		return stay, d.move(step)
	default:
		return stay, errUnknownKey
	}
}

// confirm lets a choice through, unless a size has been typed that cannot be.
func (d *dialog) confirm(c choice) (choice, error) {
	if err := d.endDigits(); err != nil {
		return stay, err
	}
	return c, nil
}

// move steps the focus up or down, or its value left or right. With no focus, a
// step only gives it to the first field.
func (d *dialog) move(step image.Point) error {
	if d.focus == noField {
		return d.turnTo(playerXField, 0)
	}
	return d.turnTo(d.focus+field(step.Y), step.X)
}

// turnTo gives a field the focus and steps its value.
func (d *dialog) turnTo(f field, step int) error {
	err := d.endDigits()
	d.focus, d.touched = field(cycle(int(f), d.fields())), true
	if step == 0 {
		return err
	}

	players, rules := match.Players(), d.settings.Rules
	switch d.focus {
	case playerXField:
		d.settings.X = players[cycle(d.settings.X.Rank()+step, len(players))]
	case playerOField:
		d.settings.O = players[cycle(d.settings.O.Rank()+step, len(players))]
	case presetField:
		i := slices.Index(presets, rules)
		if i < 0 && step < 0 {
			i = 0
		}
		d.settings.Rules = presets[cycle(i+step, len(presets))]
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
