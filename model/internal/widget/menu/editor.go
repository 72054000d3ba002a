package menu

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/input"
	"tictactoe/styles"
)

// An editor holds the settings while the player changes them. Every value can
// be stepped, and a size or a name can also be typed.
type editor struct {
	Settings match.Settings

	theme     *styles.Theme
	state     match.State
	focus     row
	digits    string      // typed into the size that has the focus
	typedName *input.Name // nil unless a new name is being typed
	custom    bool        // rows, columns and the line are set one by one

	// These are kept to come back to.
	playersWith [len(usualPlayers)]match.Settings // as last chosen with each opponent
	customRules engine.Rules
}

func newEditor(theme *styles.Theme, state match.State, settings match.Settings) editor {
	e := editor{Settings: settings, theme: theme, state: state, playersWith: usualPlayers}
	e.custom = !slices.Contains(presets, e.board())
	return e
}

// A preset is one of the values of the board's row.
type preset struct {
	kind  engine.Kind
	rules engine.Rules
}

var presets = []preset{
	square(3, 3),
	{engine.Ultimate, engine.Ultimate.Board().Rules()},
	{engine.Vanishing, engine.Vanishing.Board().Rules()},
	square(4, 4), square(5, 4), square(6, 4), square(10, 5), tournamentBoard, square(19, 5),
}

// tournamentBoard is the one on which exactly five is offered.
var tournamentBoard = square(15, 5)

func square(side, inARow int) preset {
	return preset{engine.Classic, engine.Rules{Rows: side, Cols: side, InARow: inARow}}
}

// board leaves out the rule, which has a row of its own.
func (e *editor) board() preset {
	rules := e.Settings.Rules
	rules.Exact = false
	return preset{e.Settings.Kind, rules}
}

// stepValue steps the value that has the focus, by 1 or -1.
func (e *editor) stepValue(step int) error {
	switch s := &e.Settings; e.focus {
	case opponentRow:
		e.stepOpponent(step)
	case levelRow:
		stepLevel(e.level(), step)
	case secondLevelRow:
		stepLevel(&s.O, step)
	case sideRow:
		e.stepSide(step)
	case boardRow:
		e.stepBoard(step)
	case rowsRow:
		return e.resize(s.Rules.Rows + step)
	case colsRow:
		return e.resize(s.Rules.Cols + step)
	case inARowRow:
		return e.resize(s.Rules.InARow + step)
	case ruleRow:
		s.Rules.Exact = !s.Rules.Exact
	case youRow, friendRow:
		e.stepName(step)
	}
	return nil
}

// stepBoard goes through the presets, and after the last to a custom board.
func (e *editor) stepBoard(step int) {
	i := slices.Index(presets, e.board())
	if e.custom {
		i, e.customRules = len(presets), e.Settings.Rules
	}
	i = cycle(i+step, len(presets)+1)
	e.custom = i == len(presets)
	if e.custom {
		e.Settings.Rules = cmp.Or(e.customRules, e.Settings.Rules) // Both its neighbours are classic.
	} else {
		e.Settings.Kind, e.Settings.Rules = presets[i].kind, presets[i].rules
	}
}

func isDigit(k tea.KeyMsg) bool {
	return k.Type == tea.KeyRunes && !k.Paste && '0' <= k.Runes[0] && k.Runes[0] <= '9'
}

// typeSize takes a digit or a backspace, and the size at once, so that the menu shows
// what would be played. A number that is too small so far may yet get another digit.
func (e *editor) typeSize(k tea.KeyMsg) error {
	switch {
	case !isDigit(k):
		e.digits = e.digits[:max(len(e.digits)-1, 0)]
	case len(e.digits) == 2: // No size is longer, so this is a new one.
		e.digits = string(k.Runes)
	default:
		e.digits += string(k.Runes)
	}
	err := e.applyDigits()
	if len(e.digits) > 1 {
		return err
	}
	return nil
}

func (e *editor) applyDigits() error {
	if e.digits == "" {
		return nil
	}
	n, _ := strconv.Atoi(e.digits) // They are one or two digits.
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
	rules := e.Settings.Rules
	if e.Settings.Kind != engine.Classic {
		rules = presets[0].rules
	}
	most := engine.MaxSide
	if e.focus == inARowRow {
		most = max(rules.Rows, rules.Cols)
	}
	if n < engine.MinSide || n > most {
		return match.Refusal(fmt.Sprintf("Choose from %d to %d", engine.MinSide, most))
	}

	wasUsual := rules.InARow == usualLine(rules)
	switch e.focus {
	case boardRow:
		rules.Rows, rules.Cols = n, n
	case rowsRow:
		rules.Rows = n
	case colsRow:
		rules.Cols = n
	default:
		rules.InARow, wasUsual = n, false
	}
	if wasUsual {
		rules.InARow = usualLine(rules)
	}
	rules.InARow = min(rules.InARow, max(rules.Rows, rules.Cols))
	rules.Exact = rules.Exact && rules.InARow == engine.ExactInARow
	e.Settings.Kind, e.Settings.Rules = engine.Classic, rules
	e.custom = e.focus != boardRow || !slices.Contains(presets, e.board())
	return nil
}

func usualLine(r engine.Rules) int {
	board, _ := engine.New(engine.Rules{Rows: r.Rows, Cols: r.Cols}) // the size has been checked
	return board.Rules().InARow
}
