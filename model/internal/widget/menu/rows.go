package menu

import (
	"cmp"
	"strconv"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/layout"
)

// A row is a line of the menu that can have the focus.
type row int

const (
	noRow row = iota
	opponentRow
	levelRow // X's, when two computers play
	boardRow
	rowsRow // these three only on a custom board
	colsRow
	inARowRow
	sideRow
	secondLevelRow // O's, when two computers play
	cellsRow
	nameRow       // X's, when two people play
	secondNameRow // O's
	buttonRow
)

// rows returns the settings that apply.
func (e *editor) rows() (rows []row) {
	add := func(applies bool, more ...row) {
		if applies && e.seat != match.Guest {
			rows = append(rows, more...)
		}
	}
	add(true, opponentRow)
	add(e.againstComputer(), levelRow)
	add(true, boardRow)
	add(e.custom, rowsRow, colsRow, inARowRow)
	add(e.againstComputer(), sideRow)
	add(e.Settings.Watched(), secondLevelRow)
	add(match.IsBig(e.Settings.Rules), cellsRow)
	add(!e.Settings.Watched(), nameRow)
	add(e.hasTwoNames(), secondNameRow)
	return rows
}

// hasTwoNames reports whether each side has a row for its name. Until somebody gives one, one row is enough.
func (e *editor) hasTwoNames() bool {
	return e.Settings.TwoHumans() && (e.Settings.Person() != "" || e.focus == secondNameRow)
}

const noName = "no name"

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
	case r == boardRow && s.Kind != engine.Classic:
		return "Board", match.BoardName(s.Empty())
	case r == boardRow && e.custom:
		return "Board", "custom"
	case r == boardRow:
		return "Board", layout.Typeset(notation.Size(s.Rules))
	case r == rowsRow:
		return "Rows", strconv.Itoa(s.Rules.Rows)
	case r == colsRow:
		return "Columns", strconv.Itoa(s.Rules.Cols)
	case r == inARowRow:
		return "In a row", strconv.Itoa(s.Rules.InARow)
	case r == sideRow:
		return "You play", [...]string{engine.X: "X, first", engine.O: "O, second", engine.Empty: "watch"}[s.LoneHuman()]
	case r == secondNameRow:
		return "Name of O", cmp.Or(string(s.OName), noName)
	case r == nameRow && e.hasTwoNames():
		return "Name of X", cmp.Or(string(s.XName), noName)
	case r == nameRow:
		return "Name", cmp.Or(string(s.Person()), noName)
	case e.Letters:
		return "Cells", "letters"
	default:
		return "Cells", "numbers"
	}
}
