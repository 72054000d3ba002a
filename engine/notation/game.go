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

	Note string // what the player should be told about the text that it was read from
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

// Title returns a board's rules as a game line begins with them, such as "15x15/5".
func Title(b engine.Board) string {
	if b.Kind() != engine.Classic {
		return b.Kind().String()
	}
	return fmt.Sprintf("%s/%d", Size(b.Rules()), b.Rules().InARow)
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
	rules := board.Rules()
	empty, _ := engine.New(rules)
	moves := make([]engine.Cell, len(empty.Free())-len(board.Free()))
	next := [...]int{engine.X: 0, engine.O: 1}
	for _, cell := range empty.Free() {
		if mark := board.At(cell); mark != engine.Empty {
			moves[next[mark]] = cell
			next[mark] += 2
		}
	}
	// A line must be made by the last move, so each of that side's is tried there.
	for last, i := len(moves)-1, len(moves)-3; i >= 0 && empty.After(moves...) != board; i -= 2 {
		moves[i], moves[last] = moves[last], moves[i]
	}
	return moves, empty.After(moves...) == board
}
