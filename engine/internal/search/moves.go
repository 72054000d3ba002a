package search

import (
	"math"
	"slices"
)

// A move is a spot, and above it how promising it looks before any search.
// Moves so compare by their promise.
type move int32

func (m move) spot() spot { return spot(m) }

func (m move) promise() int { return int(m >> 16) }

func (p *position) move(g *grid, at spot) move {
	both := p.patterns[at]
	return move(g.traits[both.of(p.turn)].attack+g.traits[both.of(p.turn.other())].defend)<<16 | move(at)
}

// moves appends moves among which is a best one, given that nobody can win at
// once. There are none if no line is open, or if nothing meets a fork.
func (p *position) moves(g *grid, moves []move) []move {
	if !p.theirs(fork).empty() {
		answers := p.answers(g)
		for at := range answers.all() {
			moves = append(moves, p.move(g, at))
		}
		return moves
	}
	for at, both := range p.patterns {
		// A cell in no open line is no better than a pass, and an extra mark
		// never harms its owner.
		if both != 0 {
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

// shortList is the range of promise that a queue sorts at a time. Most
// searches end after a few moves, so sorting them all would be a waste.
const shortList = 250

// A queue hands out a position's moves, the most promising first.
type queue struct {
	moves  []move
	sorted int // how many at the end of moves are ready to go, last first
	most   int // the greatest promise so far
}

// order starts the queue at ply, with the favourite first if that is among the moves.
func (s *Search) order(ply int, favourite spot) *queue {
	f := s.frames[ply]
	q, mine, reply := &f.queue, s.experience[f.position.turn], s.afterLast(f).reply
	*q = queue{moves: f.position.moves(&s.grid, q.moves[:0]), most: math.MinInt}
	// The mover's last mark is not known at ply 1, and the opponent's stands in.
	near, first := s.grid.nearness(s.frames[max(ply-1, 1)].last), -1
	for i, m := range q.moves {
		at := m.spot()
		gain := mine[at].history.of(s.History) + int(near[at])*s.Near/nearest
		switch at {
		case favourite:
			first = i
			continue
		case reply:
			gain += s.Reply
		}
		q.moves[i] += move(gain) << 16
	}
	if last := len(q.moves) - 1; first >= 0 {
		q.moves[first], q.moves[last], q.sorted = q.moves[last], q.moves[first], 1
	}
	return q
}

// pop returns the next spot, or nowhere, and its lag: how much less it
// promises than the best so far.
func (q *queue) pop() (at spot, lag int) {
	if len(q.moves) == 0 {
		return nowhere, 0
	}
	if q.sorted == 0 {
		least, rest := slices.Max(q.moves)-shortList<<16, len(q.moves)
		for i := rest - 1; i >= 0; i-- {
			if q.moves[i] >= least {
				rest--
				q.moves[i], q.moves[rest] = q.moves[rest], q.moves[i]
			}
		}
		slices.Sort(q.moves[rest:])
		q.sorted = len(q.moves) - rest
	}
	m := q.moves[len(q.moves)-1]
	q.moves, q.sorted, q.most = q.moves[:len(q.moves)-1], q.sorted-1, max(q.most, m.promise())
	return m.spot(), q.most - m.promise()
}
