package notation

import (
	"fmt"
	"slices"

	"tictactoe/engine"
)

// A Game is a board and the moves that were played from it.
type Game struct {
	Start engine.Board
	Moves []engine.Cell
}

// Board returns the position at the end.
func (g Game) Board() engine.Board { return g.Start.After(g.Moves...) }

// String returns the game line, such as "3x3/3: b2 a3". The marks of the start
// come first, as moves. A position that no game leads to, such as one with two
// separate lines, stands in place of the moves.
func (g Game) String() string {
	rules := g.Start.Rules()
	line := Title(g.Start) + ":"
	opening, ok := movesTo(g.Start)
	if !ok {
		return line + " " + g.Start.String()
	}
	for _, cell := range append(opening, g.Moves...) {
		line += " " + Style{Letters: true}.On(rules).Cell(cell)
	}
	return line
}

// Title returns a board's rules as a game line begins with them, such as "15x15/5",
// or "15x15/=5" for exactly five.
func Title(b engine.Board) string {
	if b.Kind() != engine.Classic {
		return b.Kind().String()
	}
	r := b.Rules()
	if r.Exact {
		return fmt.Sprintf("%s/=%d", Size(r), r.InARow)
	}
	return fmt.Sprintf("%s/%d", Size(r), r.InARow)
}

// Kinds are the games, in the order in which they are offered.
var Kinds = [...]engine.Kind{engine.Classic, engine.Ultimate, engine.Vanishing}

// ReadKind returns the game that has a name, and whether there is one.
func ReadKind(name string) (engine.Kind, bool) {
	i := slices.IndexFunc(Kinds[:], func(k engine.Kind) bool { return k.String() == name })
	return Kinds[max(i, 0)], i >= 0
}

// movesTo returns moves that lead from the empty board to a position.
func movesTo(board engine.Board) ([]engine.Cell, bool) {
	if board.Kind() != engine.Classic { // whose games begin on the empty board
		return nil, true
	}
	empty, _ := engine.New(board.Rules())
	marked := slices.DeleteFunc(empty.Free(), func(c engine.Cell) bool { return board.At(c) == engine.Empty })
	if board.Result().Winner() == engine.Empty {
		return inTurns(empty, board, marked)
	}
	// The last move must make the line, so each of the winner's marks is tried as that.
	for i, last := range slices.Backward(marked) {
		if board.At(last) != board.Result().Winner() {
			continue
		}
		if moves, ok := inTurns(empty, board, slices.Delete(slices.Clone(marked), i, i+1)); ok {
			return append(moves, last), true
		}
	}
	return nil, false
}

// inTurns puts some marked cells of a position in an order in which they can be played, and
// nobody wins. Under exactly five, that puts off the middle of a longer line.
func inTurns(b, position engine.Board, cells []engine.Cell) (moves []engine.Cell, ok bool) {
	for len(cells) > 0 {
		i := slices.IndexFunc(cells, func(c engine.Cell) bool {
			return position.At(c) == b.Turn() && b.After(c).Result().Winner() == engine.Empty
		})
		if i < 0 {
			return nil, false
		}
		b, moves, cells = b.After(cells[i]), append(moves, cells[i]), slices.Delete(cells, i, i+1)
	}
	return moves, true
}
