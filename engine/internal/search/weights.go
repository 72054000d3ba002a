package search

import "sync"

// pairWeights give a number to each pair of shapes that cross in a cell, the
// greater shape's row first. A pattern weighs the sum of its six pairs.
type pairWeights [five][five]int16

var (
	toMoveWeights  = prior([five]int16{0, 0, 0, 1, 3, 3, 8, 8, 30}, 8)
	waitingWeights = prior([five]int16{0, 0, 0, 1, 2, 2, 5, 5, 10}, 8)
	attackWeights  = prior([five]int16{0, 0, 1, 3, 8, 7, 20, 14, 100}, 20)
	defendWeights  = prior([five]int16{0, 0, 1, 2, 5, 4, 13, 10, 50}, 20)
)

func prior(v [five]int16, d int16) (w pairWeights) {
	for i := range v {
		for j := range v {
			w[i][j] = v[i] + v[j] + v[i]*v[j]*2/d
		}
	}
	return w
}

func (w *pairWeights) weigh(p pattern) int16 {
	var sum int16
	for i := range directions {
		for j := range i {
			a, b := min(p.shape(i), openFour), min(p.shape(j), openFour)
			sum += w[max(a, b)][min(a, b)]
		}
	}
	return sum
}

// A patternTable holds what the search knows of each pattern.
type patternTable [1 << 16]struct {
	toMove, waiting int16
	attack, defend  int16
	threat          threat
}

var patterns = sync.OnceValue(func() *patternTable {
	table := new(patternTable)
	for i := range table {
		p := pattern(i)
		if max(p.shape(0), p.shape(1), p.shape(2), p.shape(3)) > five {
			continue
		}
		table[p].toMove, table[p].waiting = toMoveWeights.weigh(p), waitingWeights.weigh(p)
		table[p].attack, table[p].defend = attackWeights.weigh(p), defendWeights.weigh(p)
		table[p].threat = p.threat()
	}
	return table
})

// A worth is the sum of a player's patterns, with the move and without it.
type worth struct{ toMove, waiting int32 }

// estimate guesses the score for the player to move.
func (p *position) estimate() Score {
	guess := Score(p.worth[p.turn].toMove - p.worth[p.turn.other()].waiting)
	return min(max(guess, -maxGuess), maxGuess)
}
