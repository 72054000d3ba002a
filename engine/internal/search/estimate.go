package search

// An estimate is made of three sums of weights. The base always counts, but a
// bonus only above zero, and a penalty only below. So a threat can matter much in one
// position and not at all in another, which no single sum could say.
const (
	Base = iota
	Bonus
	Penalty
	Sums
)

// bySum is a weight in each of the sums.
type bySum = [Sums]int16

// sums are the three in one word, so that one addition does them all.
type sums int64

const sumBits = 21

func pack(w bySum) sums {
	return sums(w[Base]) + sums(w[Bonus])<<sumBits + sums(w[Penalty])<<(2*sumBits)
}

// cut returns the first sum, and the others.
func (s sums) cut() (first Score, rest sums) {
	low := s << (64 - sumBits) >> (64 - sumBits)
	return Score(low), (s - low) >> sumBits
}

// A worth is what patterns count for when their owner is to move, and when waiting.
type worth struct{ toMove, waiting sums }

// estimate guesses the score for the player to move.
func (p *position) estimate(g *grid) Score {
	base, rest := (g.tempo + p.worth[p.turn].toMove - p.worth[p.turn.other()].waiting).cut()
	bonus, penalty := rest.cut()
	return (base + max(bonus, 0) + min(Score(penalty), 0)) / PartsPerPoint
}
