package menu

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// An editor holds the settings while the player changes them. Every value can
// be stepped, and a size can also be typed.
type editor struct {
	Settings match.Settings
	Letters  bool // name the cells of a big board

	seat   match.Player // as in [match.State]
	focus  row
	digits string // typed into the row that has the focus
	custom bool   // rows, columns and the line are set one by one

	names     []people.Name // that a name's row offers, from none on
	naming    bool          // a new one is being typed
	typedName string

	// These are kept to come back to.
	friend      people.Name
	playersWith [len(usualPlayers)][2]match.Player // X and O, as last chosen with each opponent
	customRules engine.Rules
}

func newEditor(state match.State) editor {
	e := editor{Settings: state.Game.Settings, Letters: state.BigLetters, seat: state.Seat, playersWith: usualPlayers}
	e.custom = !slices.Contains(presets, e.board())
	for _, name := range slices.Concat([]people.Name{""}, state.Roster.Names(), []people.Name{e.Settings.XName, e.Settings.OName}) {
		e.addName(name)
	}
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
	square(4, 4), square(5, 4), square(6, 4), square(10, 5), square(15, 5), square(19, 5),
}

func square(side, inARow int) preset {
	return preset{engine.Classic, engine.Rules{Rows: side, Cols: side, InARow: inARow}}
}

func (e *editor) board() preset { return preset{e.Settings.Kind, e.Settings.Rules} }

func (e *editor) againstComputer() bool { return e.opponent() == computer }

// level returns the computer's side, or X's if it has both.
func (e *editor) level() *match.Player {
	if e.Settings.X.IsPerson() {
		return &e.Settings.O
	}
	return &e.Settings.X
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
		level := *e.level()
		sides := [...][2]match.Player{engine.Empty: {level, level}, engine.X: {match.Human, level}, engine.O: {level, match.Human}}
		next := sides[cycle(int(s.LoneHuman())+step, len(sides))]
		s.X, s.O = next[0], next[1]
		*s = s.Named(s.Person(), "")
	case boardRow:
		e.stepBoard(step)
	case rowsRow:
		return e.resize(s.Rules.Rows + step)
	case colsRow:
		return e.resize(s.Rules.Cols + step)
	case inARowRow:
		return e.resize(s.Rules.InARow + step)
	case cellsRow:
		e.Letters = !e.Letters
	case nameRow, secondNameRow:
		e.stepName(step)
	}
	return nil
}

func stepLevel(level *match.Player, step int) {
	levels := slices.DeleteFunc(match.Players(), match.Player.IsPerson)
	*level = levels[cycle(slices.Index(levels, *level)+step, len(levels))]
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

// TakesDigits reports whether a size has the focus.
func (e *editor) TakesDigits() bool { return boardRow <= e.focus && e.focus <= inARowRow }

func isNumber(k tea.KeyMsg) bool {
	return k.Type == tea.KeyRunes && !slices.ContainsFunc(k.Runes, func(r rune) bool { return r < '0' || r > '9' })
}

// typeDigits takes a size at once, so that the menu shows what would be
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
	e.Settings.Kind, e.Settings.Rules = engine.Classic, rules
	e.custom = e.focus != boardRow || !slices.Contains(presets, e.board())
	return nil
}

func usualLine(r engine.Rules) int {
	board, _ := engine.New(engine.Rules{Rows: r.Rows, Cols: r.Cols}) // the size has been checked
	return board.Rules().InARow
}
