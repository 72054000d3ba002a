package search

import (
	"slices"
)

// traits are what the search knows of a pattern.
type traits struct {
	worth  worth
	threat threat
}

// A patternScore is what a pattern adds to the score of its owner's move in
// that cell, and to that of the opponent's.
type patternScore struct{ attack, defend int16 }

// Scales are weights made ready for a search, by pattern. The move scores stand apart,
// so that more of them fit in the processor's cache.
type Scales struct {
	traits     [1 << 16]traits
	moveScores [1 << 16]patternScore
	tempo      sums
}

// Scales weighs every pattern, which takes a few milliseconds.
func (w *Weights) Scales() *Scales {
	sc := &Scales{tempo: pack(w[Tempo].ToMove)}
	for i := range sc.traits {
		p := pattern(i)
		shapes := []shape{p.shape(3), p.shape(2), p.shape(1), p.shape(0)}
		slices.Sort(shapes)
		// Directions do not matter, and the pattern with its shapes in order comes first.
		switch first := pattern(shapes[0])<<12 | pattern(shapes[1])<<8 | pattern(shapes[2])<<4 | pattern(shapes[3]); {
		case shapes[3] > five: // there is no such shape
		case first < p:
			sc.traits[p], sc.moveScores[p] = sc.traits[first], sc.moveScores[first]
		default:
			sc.traits[p], sc.moveScores[p] = w.weigh(p)
		}
	}
	return sc
}

func (w *Weights) weigh(p pattern) (t traits, moveScore patternScore) {
	t.threat = p.threat()
	for _, term := range p.terms() {
		t.worth.toMove += pack(w[term].ToMove)
		t.worth.waiting += pack(w[term].Waiting)
		moveScore.attack += w[term].Attack
		moveScore.defend += w[term].Defend
	}
	return t, moveScore
}
