package solver

import (
	"context"
	"sync"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
)

// A team is several solvers at work on one proof. Each goes through all of it,
// and finds in their common table what the others have finished. To keep out of
// their way, it puts off the attacks that they have begun. That changes only the
// order of the moves, so it cannot change a result.
type team struct {
	report Reporter

	mutex sync.Mutex
	begun map[key]bool
}

// A Reporter is told how many of the attacker's first moves are known not to win.
type Reporter func(attacker engine.Mark, ruledOut, moves int)

// sharedPlies is how deep a team divides its work.
const sharedPlies = 4

// SolveTogether is [Solver.Solve] in several goroutines, each of which may spend
// so many nodes, and calls report. Which of the best moves it returns may vary.
func (s *Solver) SolveTogether(ctx context.Context, b engine.Board, goroutines, nodes int, report Reporter) (result engine.Result, move engine.Cell) {
	ctx, stopAll := context.WithCancel(ctx)
	defer stopAll()
	together := &team{report: report, begun: map[key]bool{}}
	var first sync.Once
	var all sync.WaitGroup
	for range goroutines {
		member := &Solver{cells: s.cells, lines: s.lines, symmetries: s.symmetries, table: s.table, team: together}
		all.Go(func() {
			itsResult, itsMove := member.Solve(b, budget.New(ctx, nodes))
			first.Do(func() { result, move = itsResult, itsMove })
			stopAll()
		})
	}
	all.Wait()
	return result, move
}

// nextMove returns the heaviest of the moves that no other solver is at work on,
// if there is one. Only attacks are divided, since a draw needs all of them
// answered, and only one defence.
func (s *Solver) nextMove(p *position, moves set, w *weights, ply int) int {
	if s.team == nil || p.goal != Win || ply > sharedPlies {
		return w.heaviest(moves)
	}
	chosen := w.heaviest(moves)
	for rest := moves; rest != 0; rest &^= 1 << w.heaviest(rest) {
		next := s.after(p, w.heaviest(rest), ply)
		key, _ := s.key(next, survey(next.mine, next.free), survey(next.theirs, next.free), ply+1)
		if _, finished := s.table.find(key); finished {
			return w.heaviest(rest)
		}
		if s.team.begin(key) {
			chosen = w.heaviest(rest)
			break
		}
	}
	if ply <= 1 { // the attacker's first move
		s.team.report(p.turn, p.free.size()-moves.size(), p.free.size())
	}
	return chosen
}

// begin reports whether the caller is the first to work on a position.
func (t *team) begin(k key) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	first := !t.begun[k]
	t.begun[k] = true
	return first
}
