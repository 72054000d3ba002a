package search

import (
	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
)

// A Term is something that has a weight: a shape, two shapes that cross in a
// cell, a threat, or having the move.
type Term uint8

// The terms go by their greater shape, and the threats come last.
const (
	Tempo       Term = 0
	FirstMarked      = Term(two * (two + 1) / 2) // the shapes before it need no mark, only room
	firstThreat      = Term(five * (five + 1) / 2)
	Terms            = firstThreat + Term(win-doubleThree)
)

// pair returns the term for two shapes, or for one alone if the other is dead.
func pair(a, b shape) Term { return Term(max(a, b)*(max(a, b)+1)/2 + min(a, b)) }

func (p pattern) terms() []Term {
	terms := make([]Term, 0, 11)
	for i := range directions {
		a := min(p.shape(i), openFour)
		if a == dead {
			continue
		}
		terms = append(terms, pair(a, dead))
		for j := range i {
			if b := min(p.shape(j), openFour); b != dead {
				terms = append(terms, pair(a, b))
			}
		}
	}
	if t := min(p.threat(), fork); t != quiet {
		terms = append(terms, firstThreat+Term(t-doubleThree))
	}
	return terms
}

func (t Term) String() string {
	shapes := [five]string{"", "one", "open one", "wide one", "two", "open two", "wide two", "three", "open three", "wide three", "four", "open four"}
	switch {
	case t == Tempo:
		return "having the move"
	case t >= firstThreat:
		return [...]string{"double three", "plain four", "leading four", "fork"}[t-firstThreat]
	}
	greater := openFour
	for t < pair(greater, dead) {
		greater--
	}
	if lesser := t - pair(greater, dead); lesser > 0 {
		return shapes[greater] + " across " + shapes[lesser]
	}
	return shapes[greater]
}

// Weights say what each term counts for, each time that it occurs.
//
// Each sum of an estimate is the terms of the player to move, on the whole board,
// less those of the player who waits. A move's score is the terms in its cell:
// what it makes for the mover, plus what it takes from the opponent.
type Weights [Terms]struct {
	ToMove, Waiting bySum
	Attack, Defend  int16
}

// The scales of the weights.
const (
	PartsPerPoint    = 8   // an estimate's weights are in parts of a point of score
	PointsPerOdds    = 200 // so much more score makes the odds of a win e times as good
	MoveScorePerOdds = 100 // so much more move score makes a move e times as likely to be best
)

// Terms returns the terms in a cell, of the player to move and of the opponent.
func (s *Search) Terms(b engine.Board, c engine.Cell) (mine, theirs []Term) {
	p := s.root(b)
	both := p.patterns[s.grid.spot(c)]
	return both.of(p.turn).terms(), both.of(p.turn.other()).terms()
}

// Options returns the moves that the search would weigh. There are none if
// threats decide the move or the game, since no weight matters then.
func (s *Search) Options(b engine.Board, limit budget.Budget) (cells []engine.Cell) {
	p := s.root(b)
	s.budget = limit
	if score, block := p.decided(0); score != 0 || block != nowhere || s.byFours(0, leadingFour).Won() {
		return nil
	}
	for _, m := range p.moves(&s.grid, nil) {
		cells = append(cells, s.grid.cell(m.spot()))
	}
	return cells
}
