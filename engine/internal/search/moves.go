package search

import "math"

// A move is a spot and how good it looks before any search.
type move struct {
	at      spot
	promise int16
}

func (p *position) move(g *grid, at spot) move {
	both := &p.patterns[at]
	return move{at, g.patterns[both[p.turn]].attack + g.patterns[both[p.turn.other()]].defend}
}

// moves appends moves among which is a best one, given that nobody can win at
// once. There may be none: see [position.answers], and a full board.
func (p *position) moves(g *grid, moves []move) []move {
	if !p.theirs(fork).empty() {
		answers := p.answers(g)
		for at := range answers.all() {
			moves = append(moves, p.move(g, at))
		}
		return moves
	}
	for at, both := range p.patterns[:g.spots()] {
		// A cell in no open line is no better than a pass, and an extra mark
		// never harms its owner.
		if both != [2]pattern{} {
			moves = append(moves, p.move(g, spot(at)))
		}
	}
	return moves
}

// answers returns the moves that may meet the opponent's forks. A fork wins
// unless it is spoiled, or put off by a four that must be blocked.
func (p *position) answers(g *grid) set {
	var missed, answers set
	for at := range p.theirs(fork).all() {
		for i, word := range p.spoilers(g, at) {
			missed[i] |= ^word
		}
	}
	for i := range answers {
		answers[i] = ^missed[i] | p.mine(plainFour)[i] | p.mine(leadingFour)[i]
	}
	return answers
}

// favour makes the move on a spot the most promising.
func favour(moves []move, at spot) {
	for i := range moves {
		if moves[i].at == at {
			moves[i].promise = math.MaxInt16
			return
		}
	}
}

// pick brings the most promising move to the front. Most searches end after
// a few moves, so this beats a sort.
func pick(moves []move) {
	best, most := 0, moves[0].promise
	for i, m := range moves {
		if m.promise > most {
			best, most = i, m.promise
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
}
