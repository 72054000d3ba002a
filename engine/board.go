package engine

import (
	"errors"
	"iter"
	"slices"
)

// The reasons for which [Board.Play] refuses a move.
var (
	ErrOffBoard   = errors.New("the cell is off the board")
	ErrOccupied   = errors.New("the cell is occupied")
	ErrGameOver   = errors.New("the game is over")
	ErrWrongBoard = errors.New("the cell is not in a small board that may be played")
)

// A Cell is a place on the board, counted from 0 at the top left.
type Cell struct {
	Row, Col int
}

// A Board is a position under some rules. Equal positions compare equal with
// ==, and the zero Board is the empty 3×3 one.
type Board struct {
	xs, os cellSet

	// The rules are stored less MinSide, which makes the zero value a board.
	rows, cols, inARow uint8
	exact              bool

	result Result
	moves  uint16

	kind  Kind
	trail trail // as much of it as the game's rules need
}

// Exported methods take a Board by value. Unexported ones take a pointer, which
// spares the loops a copy at every step.

// New returns the empty board, or an error that says what the rules allow.
func New(r Rules) (Board, error) {
	if r.InARow == 0 {
		r.InARow = r.usualInARow()
	}
	if err := r.validate(); err != nil {
		return Board{}, err
	}
	return Board{rows: uint8(r.Rows - MinSide), cols: uint8(r.Cols - MinSide), inARow: uint8(r.InARow - MinSide), exact: r.Exact}, nil
}

// Rules returns the board's rules, with InARow filled in.
func (b Board) Rules() Rules { return b.rules() }

func (b *Board) rules() Rules {
	return Rules{Rows: int(b.rows) + MinSide, Cols: int(b.cols) + MinSide, InARow: int(b.inARow) + MinSide, Exact: b.exact}
}

// At returns the mark in a cell. Cells off the board are Empty.
func (b Board) At(c Cell) Mark { return b.at(c) }

// Turn returns the player to move, or who would be if the game were not over.
func (b Board) Turn() Mark {
	if b.moves%2 == 0 {
		return X
	}
	return O
}

// Result tells whether the game has ended, and how.
func (b Board) Result() Result { return b.result }

// Free returns the empty cells, row by row.
func (b Board) Free() []Cell {
	r := b.Rules()
	// In the vanishing game there can be more moves than cells.
	free := slices.Grow([]Cell(nil), max(r.Rows*r.Cols-int(b.moves), 0))
	for c := range r.cells() {
		if b.at(c) == Empty {
			free = append(free, c)
		}
	}
	return free
}

// Legal returns the cells that [Board.Play] accepts, row by row.
func (b Board) Legal() []Cell {
	return slices.DeleteFunc(b.Free(), func(c Cell) bool {
		return b.result != Unfinished || b.kind == Ultimate && b.inWrongBoard(c)
	})
}

// Play returns the board after the player to move has taken the cell. It
// refuses with [ErrGameOver], [ErrOffBoard], [ErrOccupied] or, in [Ultimate],
// [ErrWrongBoard], and then returns the board as it was.
func (b Board) Play(c Cell) (Board, error) {
	switch {
	case b.result != Unfinished:
		return b, ErrGameOver
	case !b.rules().Contains(c):
		return b, ErrOffBoard
	case b.at(c) != Empty:
		return b, ErrOccupied
	case b.kind == Ultimate && b.inWrongBoard(c):
		return b, ErrWrongBoard
	case b.kind == Ultimate:
		b.playUltimate(c)
	case b.kind == Vanishing:
		b.playVanishing(c)
	default:
		b.put(c, b.Turn())
		b.result = b.resultAt(c)
	}
	return b, nil
}

// After is [Board.Play] for moves that are known to be legal, such as those of
// [Board.Legal]. It passes over any move that Play refuses.
func (b Board) After(moves ...Cell) Board {
	for _, c := range moves {
		b, _ = b.Play(c)
	}
	return b
}

func (b *Board) at(c Cell) Mark {
	switch {
	case b.xs.has(c):
		return X
	case b.os.has(c):
		return O
	default:
		return Empty
	}
}

func (b *Board) put(c Cell, m Mark) {
	b.cellsOf(m)[c.Row] |= 1 << c.Col
	b.moves++
}

func (b *Board) cellsOf(m Mark) *cellSet {
	if m == X {
		return &b.xs
	}
	return &b.os
}

// A cellSet has a bit for each column of each row.
type cellSet [MaxSide]uint32

func (s *cellSet) has(c Cell) bool {
	return uint(c.Row) < MaxSide && s[c.Row]>>uint(c.Col)&1 != 0
}

func (r Rules) cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := range r.Rows {
			for col := range r.Cols {
				if !yield(Cell{row, col}) {
					return
				}
			}
		}
	}
}
