package dialog

import (
	"fmt"
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
)

// An editor holds the settings while the player changes them. Every value can
// be stepped, and a size can also be typed.
type editor struct {
	Settings match.Settings

	focus   field
	digits  string       // typed into the field that has the focus
	custom  bool         // rows, columns and the line are set one by one
	classic engine.Rules // to come back to from another game
}

var presets = []engine.Rules{
	{Rows: 3, Cols: 3, InARow: 3},
	{Rows: 4, Cols: 4, InARow: 4},
	{Rows: 5, Cols: 5, InARow: 4},
	{Rows: 6, Cols: 6, InARow: 4},
	{Rows: 10, Cols: 10, InARow: 5},
	{Rows: 15, Cols: 15, InARow: 5},
	{Rows: 19, Cols: 19, InARow: 5},
}

// stepValue steps the value that has the focus, by 1 or -1.
func (e *editor) stepValue(step int) error {
	players, rules := match.Players(), e.Settings.Rules
	switch e.focus {
	case playerXField:
		e.Settings.X = players[cycle(e.Settings.X.Rank()+step, len(players))]
	case playerOField:
		e.Settings.O = players[cycle(e.Settings.O.Rank()+step, len(players))]
	case presetField:
		e.stepPreset(step)
	case gameField:
		e.chooseGame(notation.Kinds[cycle(int(e.Settings.Kind)+step, len(notation.Kinds))])
	case rowsField:
		return e.resize(rules.Rows + step)
	case colsField:
		return e.resize(rules.Cols + step)
	case inARowField:
		return e.resize(rules.InARow + step)
	}
	return nil
}

// stepPreset goes through the presets, and after the last to a custom board.
func (e *editor) stepPreset(step int) {
	e.chooseGame(engine.Classic)
	i := slices.Index(presets, e.Settings.Rules)
	if e.custom || i < 0 {
		i = len(presets)
	}
	i = cycle(i+step, len(presets)+1)
	e.custom = i == len(presets)
	if !e.custom {
		e.Settings.Rules = presets[i]
	}
}

func (e *editor) chooseGame(kind engine.Kind) {
	if e.Settings.Kind == engine.Classic {
		e.classic = e.Settings.Rules
	}
	e.Settings.Kind, e.Settings.Rules = kind, kind.Board().Rules()
	if kind == engine.Classic {
		e.Settings.Rules = e.classic
	}
}

// TakesDigits reports whether a size has the focus.
func (e *editor) TakesDigits() bool { return presetField <= e.focus && e.focus <= inARowField }

func isNumber(k tea.KeyMsg) bool {
	return k.Type == tea.KeyRunes && !slices.ContainsFunc(k.Runes, func(r rune) bool { return r < '0' || r > '9' })
}

// typeDigits takes a size at once, so that the dialog shows what would be
// played. A number that is too small so far may yet get another digit.
func (e *editor) typeDigits(digits string) error {
	e.digits = digits
	err := e.applyDigits()
	if len(digits) > 1 {
		return err
	}
	return nil
}

func (e *editor) applyDigits() error {
	if e.digits == "" {
		return nil
	}
	n, _ := strconv.Atoi(e.digits) // too large a number comes back as the largest, and is refused
	return e.resize(n)
}

// endDigits ends the typing of a size, and refuses one that cannot be.
func (e *editor) endDigits() error {
	err := e.applyDigits()
	e.digits = ""
	return err
}

// resize sets the size that has the focus. The line keeps to the usual length
// for the board until the player chooses another.
func (e *editor) resize(n int) error {
	e.chooseGame(engine.Classic)
	rules := e.Settings.Rules
	most := engine.MaxSide
	if e.focus == inARowField {
		most = max(rules.Rows, rules.Cols)
	}
	if n < engine.MinSide || n > most {
		return match.Refusal(fmt.Sprintf("Choose from %d to %d", engine.MinSide, most))
	}

	wasUsual := rules.InARow == usualLine(rules)
	switch e.focus {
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
	e.Settings.Rules = rules
	e.custom = e.focus != presetField || !slices.Contains(presets, rules)
	return nil
}

func usualLine(r engine.Rules) int {
	board, _ := engine.New(engine.Rules{Rows: r.Rows, Cols: r.Cols}) // the size has been checked
	return board.Rules().InARow
}
