// Package vanishing is the computer for vanishing tic-tac-toe: a table of how
// every position ends, worked out backward from the won ones.
package vanishing

import (
	"math"
	"slices"
	"sync"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/search"
)

// digits is a magic square: three cells make a line if they add up to 15.
var digits = [3][3]state{{2, 7, 6}, {9, 5, 1}, {4, 3, 8}}

// A state has a decimal digit for each mark on the board, the latest last.
type state int32

const states = 1_000_000

func (s state) after(digit state) state { return (10*s + digit) % states }

func (s state) hasLine() bool { return s >= 10_000 && s%10+s/100%10+s/10_000%10 == 15 }

// appendNext appends the states that one move leads to.
func (s state) appendNext(list []state) []state {
	var taken [10]bool
	for rest := s; rest > 0; rest /= 10 {
		taken[rest%10] = true
	}
	for digit := state(1); digit <= 9; digit++ {
		if !taken[digit] {
			list = append(list, s.after(digit))
		}
	}
	return list
}

// A table tells how many moves the game takes with no limit, counting the one
// that led to a state: odd if that move wins, even if it loses, 0 if it draws.
type table [states]uint8

var solved = sync.OnceValue(solve)

func solve() *table {
	t, open := new(table), []state{0}
	for i := 0; open[i] < states/10; i++ {
		open = open[i].appendNext(open)
	}
	for plies, before := uint8(1), 0; len(open) != before; plies++ {
		before = len(open)
		open = slices.DeleteFunc(open, func(s state) bool {
			if wins, losses, all := t.replies(s, int(plies)-1); s.hasLine() || wins > 0 || losses == all {
				t[s] = plies
			}
			return t[s] != 0
		})
	}
	return t
}

// replies counts the moves from a state that win or lose within so many plies.
func (t *table) replies(s state, within int) (wins, losses, all int) {
	for _, next := range s.appendNext(make([]state, 0, 9)) {
		all++
		if t[next] != 0 && int(t[next]) <= within {
			wins += int(t[next] % 2)
			losses += int(1 - t[next]%2)
		}
	}
	return wins, losses, all
}

// Best returns the best of some legal moves, proved whatever the budget: the
// quickest win, the draw with the most losing replies, or the slowest loss.
// Between equals it takes the first.
func Best(b engine.Board, cells []engine.Cell, _ budget.Budget) search.Evaluation {
	best := bestInSight(b, cells, b.MovesLeft())
	if !best.Proved {
		best.Score, best.Proved = 0, true
	}
	return best
}

// Guess is Best for a player who sees further with more nodes: two moves ahead
// with none, seven with 3,000, and to the end with 15,000.
func Guess(b engine.Board, cells []engine.Cell, limit budget.Budget) search.Evaluation {
	return bestInSight(b, cells, min(max(2, int(math.Sqrt(float64(limit.Left())))/7), b.MovesLeft()))
}

// won is more than any count of moves or of replies.
const won = 1_000

func bestInSight(b engine.Board, cells []engine.Cell, sight int) search.Evaluation {
	var now state
	mine, theirs := b.Vanishes(b.Turn()), b.Vanishes(b.Turn().Opponent())
	for age := len(mine) + len(theirs) - 1; age >= 0; age-- {
		marks := [2][]engine.Cell{theirs, mine}[age%2]
		c := marks[len(marks)-1-age/2]
		now = now.after(digits[c.Row][c.Col])
	}
	t, best := solved(), search.Evaluation{Score: -won}
	for _, c := range cells {
		next := now.after(digits[c.Row][c.Col])
		_, traps, _ := t.replies(next, min(sight, b.MovesLeft()-1))
		this := search.Evaluation{Cell: c, Score: traps}
		if plies := int(t[next]); plies != 0 && plies <= sight {
			this = search.Evaluation{Cell: c, Score: [2]int{plies - won, won - plies}[plies%2], Proved: true, Plies: plies}
		}
		if this.Score > best.Score {
			best = this
		}
	}
	return best
}
