package dialog

import (
	"fmt"
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// The dialog's sizes are the board, its rows and columns, and the length of a
// line. Each can be stepped or typed.

var presets = []engine.Rules{
	{Rows: 3, Cols: 3, InARow: 3},
	{Rows: 4, Cols: 4, InARow: 4},
	{Rows: 5, Cols: 5, InARow: 4},
	{Rows: 6, Cols: 6, InARow: 4},
	{Rows: 10, Cols: 10, InARow: 5},
	{Rows: 15, Cols: 15, InARow: 5},
	{Rows: 19, Cols: 19, InARow: 5},
}

// stepPreset goes through the presets, and after the last to a custom board.
func (d *Model) stepPreset(step int) {
	d.chooseGame(engine.Classic)
	i := slices.Index(presets, d.Settings.Rules)
	if d.custom || i < 0 {
		i = len(presets)
	}
	i = cycle(i+step, len(presets)+1)
	d.custom = i == len(presets)
	if !d.custom {
		d.Settings.Rules = presets[i]
	}
}

func (d *Model) chooseGame(kind engine.Kind) {
	if d.Settings.Kind == engine.Classic {
		d.classic = d.Settings.Rules
	}
	d.Settings.Kind, d.Settings.Rules = kind, kind.Board().Rules()
	if kind == engine.Classic {
		d.Settings.Rules = d.classic
	}
}

func isNumber(k tea.KeyMsg) bool {
	return k.Type == tea.KeyRunes && !slices.ContainsFunc(k.Runes, func(r rune) bool { return r < '0' || r > '9' })
}

// typeDigits takes a size at once, so that the dialog shows what would be
// played. A number that is too small so far may yet get another digit.
func (d *Model) typeDigits(digits string) error {
	d.digits = digits
	if err := d.applyDigits(); len(digits) > 1 {
		return err
	}
	return nil
}

func (d *Model) applyDigits() error {
	if d.digits == "" {
		return nil
	}
	n, _ := strconv.Atoi(d.digits) // too large a number comes back as the largest, and is refused
	return d.resize(n)
}

// endDigits ends the typing of a size, and refuses one that cannot be.
func (d *Model) endDigits() error {
	err := d.applyDigits()
	d.digits = ""
	return err
}

// resize sets the size that has the focus. The line keeps to the usual length
// for the board until the player chooses another.
func (d *Model) resize(n int) error {
	d.chooseGame(engine.Classic)
	rules := d.Settings.Rules
	most := engine.MaxSide
	if d.focus == inARowField {
		most = max(rules.Rows, rules.Cols)
	}
	if n < engine.MinSide || n > most {
		return match.Refusal(fmt.Sprintf("Choose from %d to %d", engine.MinSide, most))
	}

	wasUsual := rules.InARow == usualLine(rules)
	switch d.focus {
	case presetField:
		rules.Rows, rules.Cols = n, n
	case rowsField:
		rules.Rows = n
	case colsField:
		rules.Cols = n
	default:
		rules.InARow, wasUsual = n, false
	}
	if wasUsual {
		rules.InARow = usualLine(rules)
	}
	rules.InARow = min(rules.InARow, max(rules.Rows, rules.Cols))
	d.Settings.Rules = rules
	d.custom = d.focus != presetField || !slices.Contains(presets, rules)
	return nil
}

func usualLine(r engine.Rules) int {
	board, _ := engine.New(engine.Rules{Rows: r.Rows, Cols: r.Cols}) // the size has been checked
	return board.Rules().InARow
}
