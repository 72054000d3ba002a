// Package ultimate is the computer for Ultimate tic-tac-toe: an iteratively
// deepened principal-variation search.
package ultimate

import (
	"math/bits"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/choice"
)

const (
	tableBits    = 18
	movesPerNode = 8
)

type tuning struct{ tempo, free, calm, margin, late, takes, gives, linear, x, y int }

var Tuned = tuning{tempo: 20, free: 54, margin: 30, late: 6, takes: 4000, gives: 4000, linear: 0}

type Search struct {
	tuning
	table   [1 << tableBits]entry
	history [2][81][10]int
	budget  budget.Budget
	tried   int
}

type entry struct {
	key         key
	least, most int16
	depth       int16
	best        move
	exact       bool
}

func New() *Search { return &Search{tuning: Tuned} }

const won, maxGuess, polishNodes = 30000, 10000, 2000

func (s *Search) Best(b engine.Board, cells []engine.Cell, limit budget.Budget) choice.Choice {
	cells, s.budget = slices.Clone(cells), limit
	p, funds := newPosition(b), limit.Left()
	found, exact := s.deepen(&p, cells, 1, choice.Choice{})
	for depth := 2; !exact && !s.budget.Out(); depth++ {
		if found.Proved && s.budget == limit { // spend as much again on a quicker win or a slower loss
			s.budget = limit.Part(max(funds-limit.Left(), polishNodes))
		}
		found, exact = s.deepen(&p, cells, depth, found)
	}
	return found
}

func (s *Search) deepen(p *position, cells []engine.Cell, depth int, last choice.Choice) (choice.Choice, bool) {
	best, exact := -won, true
	for i, c := range cells {
		score, sure := s.try(p, moveAt(c), depth, i, best, won)
		if depth > 1 && s.budget.Out() {
			if i > 0 && !last.Proved && best < -maxGuess {
				last.Cell = c // those before it are known to lose
			}
			if best < -maxGuess {
				return last, false
			}
			exact = false
			break
		}
		if exact = exact && sure; score > best {
			best = score
			copy(cells[1:], cells[:i])
			cells[0] = c
		}
	}
	switch {
	case max(best, -best) > maxGuess:
		return choice.Choice{Cell: cells[0], Score: best, Proved: true, Plies: won - max(best, -best) - p.played}, exact
	case last.Proved: // a proof stands, even if it was not found again
		return last, false
	default:
		return choice.Choice{Cell: cells[0], Score: best, Proved: exact}, exact
	}
}

func (s *Search) try(p *position, m move, depth, rank, alpha, beta int) (int, bool) {
	if s.tried++; s.tried%movesPerNode == 0 {
		s.budget.Spend(1)
	}
	next := *p
	next.put(m, p.turn())
	if smalls[next.big].chances[p.turn()] == certain {
		return won - next.played, true
	}
	if rank > 0 && depth > 0 {
		less := 0
		if depth > 2 && next.big == p.big {
			less = bits.Len(uint(rank)) * bits.Len(uint(depth)) * 2 / s.late
		}
		score, exact := s.search(&next, depth-1-less, -alpha-1, -alpha)
		if -score <= alpha || less == 0 && -score >= beta {
			return -score, exact
		}
	}
	score, exact := s.search(&next, depth-1, -beta, -alpha)
	return -score, exact
}

func (s *Search) search(p *position, depth, alpha, beta int) (int, bool) {
	if p.winsAtOnce() {
		return won - p.played - 1, true
	}
	if quickest := won - p.played - 3; alpha >= quickest {
		return quickest, true
	}
	me := p.turn()
	mine, theirs := p.hope(me), p.hope(1-me)
	if mine == 0 && (theirs == 0 || alpha >= 0) || theirs == 0 && beta <= 0 {
		return 0, true
	}
	look := s.look(p, mine, theirs)
	if beta > -maxGuess && look-max(depth, 0)*s.margin >= beta {
		return look, false
	}
	if depth <= 0 {
		for boards := p.playable; boards != 0; boards &= boards - 1 {
			for rest := smalls[p.boards[boards.first()]].wins[me]; rest != 0 && look < beta; rest &= rest - 1 {
				score, _ := s.try(p, move(9*boards.first()+rest.first()), 0, 0, max(alpha, look), beta)
				look = max(look, score)
			}
		}
		return look, false
	}
	e := &s.table[(p.hash+uint64(p.playable))*golden>>(64-tableBits)]
	first := move(81)
	if e.key == p.key {
		first = e.best
		if e.exact || int(e.depth) >= depth {
			if int(e.least) >= beta {
				return int(e.least), e.exact
			} else if int(e.most) <= alpha {
				return int(e.most), e.exact
			}
		}
	}
	var room [81]int32
	moves := room[:0]
	for boards := p.playable; boards != 0; boards &= boards - 1 {
		small := &smalls[p.boards[boards.first()]]
		for rest := small.free; rest != 0; rest &= rest - 1 {
			place := rest.first()
			m := move(9*boards.first() + place)
			merit := s.history[me][m][0]
			if m == first {
				merit += 1 << 20
			}
			if small.wins[me]>>place&1 != 0 {
				merit += s.takes
			}
			if small.wins[1-me]>>place&1 != 0 {
				merit += s.x
			}
			if p.closed>>place&1 != 0 {
				merit -= s.gives
			} else if smalls[p.boards[place]].wins[1-me] != 0 {
				merit -= s.y
			}
			moves = append(moves, int32(merit<<8|int(m)))
		}
	}
	best, exact := -won, true
	for rank := range moves {
		for i := rank + 1; i < len(moves); i++ {
			moves[rank], moves[i] = max(moves[rank], moves[i]), min(moves[rank], moves[i])
		}
		m := move(moves[rank])
		score, sure := s.try(p, m, depth, rank, max(alpha, best), beta)
		if s.budget.Out() {
			return 0, false
		}
		if exact = exact && sure; score > best {
			best = score
			if score > alpha {
				first = m
			}
		}
		if best >= beta {
			exact = sure
			bonus := min(depth*depth*8, 1024)
			h := &s.history[me][m][0]
			*h += bonus - *h*bonus/4096
			for _, o := range moves[:rank] {
				h := &s.history[me][move(o)][0]
				*h -= bonus + *h*bonus/4096
			}
			break
		}
	}
	*e = entry{p.key, -won, won, int16(depth), first, exact}
	if best > alpha {
		e.least = int16(best)
	}
	if best < beta {
		e.most = int16(best)
	}
	return best, exact
}

func (s *Search) look(p *position, mine, theirs int) int {
	bonus := s.tempo
	if p.playable&(p.playable-1) != 0 {
		bonus += s.free
	}
	return (mine-theirs)>>12 + bonus
}
