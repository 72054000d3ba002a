package search

import (
	"math"
	"slices"
)

// shortList is the range of move scores that a queue sorts at a time. Most
// searches end after a few moves, so sorting them all would be a waste.
const shortList = 250

// A queue hands out a position's moves: the favourite, if there is one, and then
// the others, the highest score first.
type queue struct {
	favourite spot
	tried     int

	moves  []move // listed only once the favourite has failed, which it often does not
	sorted int    // how many at the end of moves are ready to go, last first
	most   int    // the greatest move score so far
}

// startQueue begins the queue at ply.
func (s *Search) startQueue(ply int, favourite spot) {
	f := s.frames[ply]
	if favourite != nowhere && f.position.patterns[favourite] == 0 { // It is from another position with the same hash.
		favourite = nowhere
	}
	f.queue = queue{favourite: favourite, moves: f.queue.moves[:0], most: math.MinInt}
}

// nextMove returns the next spot at ply, or nowhere, and its lag: how much less
// it scores than the best so far.
func (s *Search) nextMove(ply int) (at spot, lag int) {
	f := s.frames[ply]
	q := &f.queue
	q.tried++
	switch {
	case q.tried == 1 && q.favourite != nowhere:
		q.most = f.position.move(&s.grid, q.favourite).score()
		return q.favourite, 0
	case q.tried == 1 || q.tried == 2 && q.favourite != nowhere:
		q.sort(s.list(ply))
	}
	for len(q.moves) > 0 {
		if m := q.pop(); m.spot() != q.favourite {
			q.most = max(q.most, m.score())
			return m.spot(), q.most - m.score()
		}
	}
	return nowhere, 0
}

// list fills the queue at ply, adds to each move's score what the search has
// learnt, and returns the best move.
func (s *Search) list(ply int) (best move) {
	f := s.frames[ply]
	moves, mine, reply := f.position.moves(&s.grid, f.queue.moves), s.experience[f.position.turn], s.afterLast(f).reply
	s.budget.Spend(1 + len(moves)/128)
	// The mover's last mark is not known at ply 1, and the opponent's stands in.
	near := s.grid.nearness(s.frames[max(ply-1, 1)].last)[:len(mine)]
	history, nearStep := s.History, s.Near/nearest
	best = math.MinInt32
	for i, m := range moves {
		at := m.spot()
		gain := mine[at].history.of(history) + int(near[at])*nearStep
		if at == reply {
			gain += s.Reply
		}
		m += move(gain) << 16
		moves[i], best = m, max(best, m)
	}
	f.queue.moves = moves
	return best
}

// sort brings the best move, and those within a short list of it, to the end.
func (q *queue) sort(best move) {
	moves := q.moves
	least, rest := best-shortList<<16, len(moves)
	for i := rest - 1; i >= 0; i-- {
		if moves[i] >= least {
			rest--
			moves[i], moves[rest] = moves[rest], moves[i]
		}
	}
	slices.Sort(moves[rest:])
	q.sorted = len(moves) - rest
}

func (q *queue) pop() move {
	if q.sorted == 0 {
		q.sort(slices.Max(q.moves))
	}
	last := len(q.moves) - 1
	m := q.moves[last]
	q.moves, q.sorted = q.moves[:last], q.sorted-1
	return m
}
