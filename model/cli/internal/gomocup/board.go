package gomocup

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/notation"
)

const inARow = 5

// An owner is whose a stone is, by the protocol's numbers.
type owner int

const (
	nobody owner = iota
	ours
	theirs
)

// A board is the stones as the manager gives them: in any order, and with no
// word of who began.
type board struct {
	rules  engine.Rules
	stones map[engine.Cell]owner
}

func newBoard(width, height int) (board, error) {
	if min(width, height) < inARow || max(width, height) > engine.MaxSide {
		return board{}, fmt.Errorf("unsupported size %dx%d: each side must be from %d to %d", width, height, inARow, engine.MaxSide)
	}
	return board{rules: engine.Rules{Rows: height, Cols: width}}.emptied(), nil
}

func (b board) emptied() board { return board{b.rules, map[engine.Cell]owner{}} }

func (b board) copied() board { return board{b.rules, maps.Clone(b.stones)} }

func (b board) checkStarted() error {
	if b.rules.Rows == 0 {
		return errors.New("there is no board: send START first")
	}
	return nil
}

// cell reads "x,y".
func (b board) cell(text string) (engine.Cell, error) {
	if err := b.checkStarted(); err != nil {
		return engine.Cell{}, err
	}
	xy, ok := numbers(text, 2)
	if !ok {
		return engine.Cell{}, fmt.Errorf(`"%s" is not a move: give x,y, as in 2,3`, notation.Printable(text, echoLength))
	}
	c := engine.Cell{Row: xy[1], Col: xy[0]}
	if !b.rules.Contains(c) {
		return c, fmt.Errorf("%s is off the board", name(c))
	}
	return c, nil
}

func (b board) put(text string, o owner) error {
	c, err := b.cell(text)
	if err != nil {
		return err
	}
	if b.stones[c] != nobody {
		return fmt.Errorf("%s is taken", name(c))
	}
	b.stones[c] = o
	return nil
}

// putOwned reads "x,y,owner".
func (b board) putOwned(line string) error {
	parts, ok := numbers(line, 3)
	if !ok || owner(parts[2]) != ours && owner(parts[2]) != theirs {
		return fmt.Errorf(`"%s" is not a stone: give x,y,1 for the brain's or x,y,2 for the opponent's`, notation.Printable(line, echoLength))
	}
	return b.put(line[:strings.LastIndex(line, ",")], owner(parts[2]))
}

func (b board) takeBack(text string) error {
	c, err := b.cell(text)
	if err != nil {
		return err
	}
	if b.stones[c] == nobody {
		return fmt.Errorf("%s has no stone to take back", name(c))
	}
	delete(b.stones, c)
	return nil
}

// position returns the board with the brain to move. The counts tell who began.
func (b board) position(exact bool) (engine.Board, error) {
	if err := b.checkStarted(); err != nil {
		return engine.Board{}, err
	}
	var count [theirs + 1]int
	for _, o := range b.stones {
		count[o]++
	}
	marks := [...]string{nobody: ".", ours: "X", theirs: "O"}
	switch count[theirs] - count[ours] {
	case 0:
	case 1:
		marks[ours], marks[theirs] = "O", "X"
	default:
		return engine.Board{}, fmt.Errorf("it is not the brain's turn: its stones number %d, and the opponent's %d", count[ours], count[theirs])
	}
	rows := make([]string, b.rules.Rows)
	for row := range rows {
		for col := range b.rules.Cols {
			rows[row] += marks[b.stones[engine.Cell{Row: row, Col: col}]]
		}
	}
	position, err := engine.Rules{InARow: inARow, Exact: exact}.Parse(strings.Join(rows, "/"))
	if err != nil { // The size and the counts are right, so the brain must have five in a row already.
		err = engine.ErrGameOver
	}
	return position, err
}
