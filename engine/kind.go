package engine

import "fmt"

// A Kind is which game is played on a board.
type Kind uint8

// The games.
const (
	Classic   Kind = iota
	Ultimate       // nine small boards in one 9×9 grid; a move's place in its board is the board of the next
	Vanishing      // 3×3; a player's fourth mark removes their oldest, and 50 moves with no line are a draw
)

// String returns "classic", "ultimate" or "vanishing".
func (k Kind) String() string {
	if k > Vanishing {
		return fmt.Sprintf("Kind(%d)", uint8(k))
	}
	return [...]string{"classic", "ultimate", "vanishing"}[k]
}

// Board returns the game's empty board, which is 3×3 but for Ultimate.
func (k Kind) Board() Board {
	if k == Ultimate {
		return Board{kind: k, rows: 9 - MinSide, cols: 9 - MinSide}
	}
	return Board{kind: k}
}

// Kind returns the game that is played on the board.
func (b Board) Kind() Kind { return b.kind }

// A trail holds the last few cells played, the latest first.
type trail [2 * keptMarks]struct{ row, col uint8 }

func (t *trail) cell(age int) Cell { return Cell{int(t[age].row), int(t[age].col)} }

// add records a cell, and forgets all but the last so many.
func (t *trail) add(c Cell, keep int) {
	copy(t[1:keep], t[:])
	t[0].row, t[0].col = uint8(c.Row), uint8(c.Col)
}
