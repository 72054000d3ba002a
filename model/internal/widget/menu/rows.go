package menu

import (
	"cmp"
	"strconv"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/layout"
)

// A row is a line of the menu that can have the focus.
type row int

const (
	opponentRow row = iota
	levelRow        // X's, when two computers play
	boardRow
	rowsRow // these three only on a custom board
	colsRow
	inARowRow
	ruleRow
	sideRow
	secondLevelRow // O's, when two computers play
	cellsRow
	youRow
	friendRow
	buttonRow
)

func (r row) isSize() bool { return boardRow <= r && r <= inARowRow }

func (r row) isName() bool { return r == youRow || r == friendRow }

// rows returns the settings that apply. A guest chooses none.
func (e *editor) rows() (rows []row) {
	add := func(applies bool, more ...row) {
		if applies && e.state.Seat != match.Guest {
			rows = append(rows, more...)
		}
	}
	add(true, opponentRow)
	add(e.opponent() == computer, levelRow)
	add(true, boardRow)
	add(e.custom, rowsRow, colsRow, inARowRow)
	add(e.board() == tournamentBoard || e.Settings.Rules.Exact || e.focus == ruleRow, ruleRow)
	add(e.opponent() == computer, sideRow)
	add(e.Settings.Watched(), secondLevelRow)
	add(match.IsBig(e.Settings.Rules), cellsRow)
	add(true, youRow)
	add(e.Settings.TwoHumans(), friendRow)
	return rows
}

// text returns the label and the value of a row.
func (e *editor) text(r row) (label, value string) {
	switch s := e.Settings; {
	case r == opponentRow:
		return "Opponent", opponentNames[e.opponent()]
	case r == levelRow && s.Watched():
		return "Level X", string(s.X)
	case r == levelRow:
		return "Level", string(*e.level())
	case r == secondLevelRow:
		return "Level O", string(s.O)
	case r == boardRow && s.Kind == engine.Classic && e.custom:
		return "Board", "custom"
	case r == boardRow:
		return "Board", layout.Typeset(match.SizeOrGame(s.Empty()))
	case r == rowsRow:
		return "Rows", strconv.Itoa(s.Rules.Rows)
	case r == colsRow:
		return "Columns", strconv.Itoa(s.Rules.Cols)
	case r == inARowRow:
		return "In a row", strconv.Itoa(s.Rules.InARow)
	case r == ruleRow && s.Rules.Exact:
		return "Rule", "exactly five"
	case r == ruleRow:
		return "Rule", "five or more"
	case r == sideRow:
		return "You play", sideNames[e.side()]
	case r == youRow && !s.TwoHumans():
		return "You", cmp.Or(string(s.Person()), "no name")
	case r == youRow:
		return "You", s.Sides("")[0].Name
	case r == friendRow:
		return "Friend", s.Sides("")[1].Name
	case e.state.BigLetters:
		return "Cells", "letters"
	default:
		return "Cells", "numbers"
	}
}
