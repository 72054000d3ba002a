package search

import (
	"math/bits"
	"slices"
)

// A move is a spot, and above it its move score, which is how good it looks before any search.
// Moves so compare by their score.
type move int32

func (m move) spot() spot { return spot(m) }

func (m move) score() int { return int(m >> 16) }

func (p *position) move(g *grid, at spot) move {
	both := p.patterns[at]
	return move(g.moveScores[both.of(p.turn)].attack+g.moveScores[both.of(p.turn.other())].defend)<<16 | move(at)
}

// moves returns moves among which is a best one, given that nobody can win at
// once. There are none if no line is open, or if nothing meets a fork. It reuses
// the room of an old list.
func (p *position) moves(g *grid, old []move) []move {
	moves := old[:0]
	if !p.theirs(fork).empty() {
		answers := p.answers(g)
		for at := range answers.all() {
			moves = append(moves, p.move(g, at))
		}
		return moves
	}
	// This is p.move for every spot, written out because the search spends much time here.
	moveScores, turn := &g.moveScores, 16*int(p.turn)
	moves, n := slices.Grow(moves, len(p.patterns))[:len(p.patterns)], 0
	for at, both := range p.patterns {
		mineFirst := patterns(bits.RotateLeft32(uint32(both), turn))
		moves[n] = move(moveScores[mineFirst.of(0)].attack+moveScores[mineFirst.of(1)].defend)<<16 | move(at)
		// A cell in no open line is no better than a pass. Under the usual rule
		// a pass is never best, since an extra mark never harms its owner.
		if both != 0 {
			n++
		}
	}
	if g.Exact && n > 0 {
		return p.addPasses(moves[:n])
	}
	return moves[:n]
}

// passScore is less than any other move's, so that a pass is tried only if all else loses.
const passScore = -10_000

// addPasses adds the free cells that are in no open line. Under exactly five, any
// other move may spoil a line of the mover's own.
func (p *position) addPasses(moves []move) []move {
	for i, both := range p.patterns {
		if at := spot(i); both == 0 && !p.held[0].has(at) && !p.held[1].has(at) {
			moves = append(moves, passScore<<16|move(at))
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
