// Package naive is the reference that the tests hold the computer to. It knows
// nothing but the rules, and is slow and plainly right.
package naive

import (
	"math/rand/v2"

	"tictactoe/engine"
)

// Minimax scores positions by trying every move, and remembers them.
type Minimax map[engine.Board]int

// longest is more moves than any game has.
const longest = 1000

// Score returns a number above 0 if the player to move wins, 0 for a draw and
// below 0 for a loss. A quicker win or a slower loss scores more.
func (m Minimax) Score(b engine.Board) int {
	switch b.Result() {
	case engine.Draw:
		return 0
	case engine.XWon, engine.OWon:
		return -longest
	}
	best, ok := m[b]
	if !ok {
		best = -longest
		for _, c := range b.Legal() {
			best = max(best, m.ScoreOf(b, c))
		}
		m[b] = best
	}
	return best
}

// ScoreOf returns the score of a move for the player who makes it.
func (m Minimax) ScoreOf(b engine.Board, c engine.Cell) int {
	switch score := -m.Score(After(b, c)); {
	case score > 0:
		return score - 1
	case score < 0:
		return score + 1
	default:
		return 0
	}
}

// MovesToWin returns how many moves the player needs to win by a move, if it wins.
func (m Minimax) MovesToWin(b engine.Board, c engine.Cell) (moves int, wins bool) {
	score := m.ScoreOf(b, c)
	return (longest - score + 1) / 2, score > 0
}

// After returns the board after the moves, which must be legal.
func After(b engine.Board, moves ...engine.Cell) engine.Board {
	for _, c := range moves {
		var err error
		b, err = b.Play(c)
		if err != nil {
			panic(err)
		}
	}
	return b
}

// Empty returns the empty board for rules that must be valid.
func Empty(rows, cols, inARow int) engine.Board {
	b, err := engine.New(engine.Rules{Rows: rows, Cols: cols, InARow: inARow})
	if err != nil {
		panic(err)
	}
	return b
}

// Parse returns the board of a position that must be valid.
func Parse(position string, inARow int) engine.Board {
	b, err := engine.Parse(position, inARow)
	if err != nil {
		panic(err)
	}
	return b
}

// Wins returns the cells on which the player to move wins at once.
func Wins(b engine.Board) []engine.Cell {
	var wins []engine.Cell
	for _, c := range b.Free() {
		if next, err := b.Play(c); err == nil && next.Result().Winner() != engine.Empty {
			wins = append(wins, c)
		}
	}
	return wins
}

// Unfinished returns every unfinished position that can follow from b, and b.
func Unfinished(b engine.Board) []engine.Board {
	all, seen := []engine.Board{b}, map[engine.Board]bool{}
	for i := 0; i < len(all); i++ {
		for _, c := range all[i].Free() {
			if next := After(all[i], c); next.Result() == engine.Unfinished && !seen[next] {
				all, seen[next] = append(all, next), true
			}
		}
	}
	return all
}

// Sample plays at random from b until so many cells are free, and returns a
// position in which the player to move has no win in one. There must be one.
func Sample(b engine.Board, free int, rng *rand.Rand) engine.Board {
	for {
		if sample, ok := wander(b, free, rng); ok {
			return sample
		}
	}
}

func wander(b engine.Board, free int, rng *rand.Rand) (engine.Board, bool) {
	cells := b.Free()
	if len(cells) <= free {
		return b, true
	}
	for _, i := range rng.Perm(len(cells)) {
		if next := After(b, cells[i]); len(Wins(next)) == 0 {
			return wander(next, free, rng)
		}
	}
	return b, false
}
