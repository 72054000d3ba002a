package search

import "sync"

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

// traits are what the search knows of a pattern.
type traits struct {
	worth          worth
	attack, defend int16 // what it adds to the promise of its owner's move there, and of the opponent's
	threat         threat
}

type traitTable [1 << 16]traits

// allTraits builds the table when it is first needed.
var allTraits = sync.OnceValue(func() *traitTable {
	table := new(traitTable)
	for i := range table {
		if p := pattern(i); max(p.shape(0), p.shape(1), p.shape(2), p.shape(3)) <= five {
			table[p] = traits{
				worth:  worth(toMoveWeights.weigh(p))<<32 + worth(waitingWeights.weigh(p)),
				attack: attackWeights.weigh(p),
				defend: defendWeights.weigh(p),
				threat: p.threat(),
			}
		}
	}
	return table
})

// A worth is what patterns count for when their owner is to move, in the high
// half, and when waiting, in the low. One addition then sums both.
type worth int64

func (w worth) waiting() Score { return Score(w) }

func (w worth) toMove() Score { return Score((w - worth(w.waiting())) >> 32) }

// estimate guesses the score for the player to move.
func (p *position) estimate() Score {
	guess := (tempo + p.worth[p.turn].toMove() - p.worth[p.turn.other()].waiting()) / partsPerPoint
	return min(max(guess, -maxGuess), maxGuess)
}
