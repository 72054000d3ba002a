package search

import (
	"slices"
)

// traits are what the search knows of a pattern.
type traits struct {
	worth          worth
	attack, defend int16 // what it adds to the promise of its owner's move there, and of the opponent's
	threat         threat
}

type traitTable [1 << 16]traits

// Scales are weights made ready for a search.
type Scales struct {
	traits traitTable
	tempo  sums
}

// Scales weighs every pattern, which takes a few milliseconds.
func (w *Weights) Scales() *Scales {
	sc := &Scales{tempo: pack(w[Tempo].ToMove)}
	table := &sc.traits
	for i := range table {
		p := pattern(i)
		shapes := []shape{p.shape(3), p.shape(2), p.shape(1), p.shape(0)}
		slices.Sort(shapes)
		// Directions do not matter, and the pattern with its shapes in order comes first.
		switch first := pattern(shapes[0])<<12 | pattern(shapes[1])<<8 | pattern(shapes[2])<<4 | pattern(shapes[3]); {
		case shapes[3] > five: // there is no such shape
		case first < p:
			table[p] = table[first]
		default:
			table[p] = w.traits(p)
		}
	}
	return sc
}

func (w *Weights) traits(p pattern) traits {
	t := traits{threat: p.threat()}
	for _, term := range p.terms() {
		t.worth.toMove += pack(w[term].ToMove)
		t.worth.waiting += pack(w[term].Waiting)
		t.attack += w[term].Attack
		t.defend += w[term].Defend
	}
	return t
}
