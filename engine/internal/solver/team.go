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
	report func(Progress)

	mutex sync.Mutex
	begun map[key]bool
}

// Progress is how far a proof has come with the attacker's first moves.
type Progress struct {
	Player         engine.Mark
	Settled, Moves int
}

// sharedPlies is how deep a team divides its work.
const sharedPlies = 4

// SolveTogether is [Solver.Solve] in several goroutines, each of which may spend
// so many nodes, and calls report. The first to stop, with a proof or for lack of
// nodes, stops them all. Which of the best moves it returns may vary.
func (s *Solver) SolveTogether(ctx context.Context, b engine.Board, goroutines, nodes int, report func(Progress)) (result engine.Result, move engine.Cell) {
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

// nextMove returns the heaviest move. In a team it passes over those that another
// solver is at work on, unless that leaves none. Only attacks are divided, since
// a draw needs all of them answered, but only one defence.
func (s *Solver) nextMove(p *position, moves set, w *weights, ply int) int {
	if s.team == nil || p.goal != Win || ply > sharedPlies {
		return w.heaviest(moves)
	}
	if ply <= 1 { // the attacker's first move
		s.reportProgress(p, moves, ply)
	}
	for rest := moves; rest != 0; {
		cell := w.heaviest(rest)
		if key, finished := s.lookUp(p, cell, ply); finished || s.team.begin(key) {
			return cell
		}
		rest &^= 1 << cell
	}
	return w.heaviest(moves)
}

// reportProgress counts as settled every move but those that are left and unfinished.
func (s *Solver) reportProgress(p *position, left set, ply int) {
	settled := p.free.size()
	for ; left != 0; left = left.rest() {
		if _, finished := s.lookUp(p, left.first(), ply); !finished {
			settled--
		}
	}
	s.team.report(Progress{p.turn, settled, p.free.size()})
}

// lookUp returns the key of the position after a move, and whether the table has it.
func (s *Solver) lookUp(p *position, cell, ply int) (k key, finished bool) {
	next := s.after(p, cell, ply)
	k, _ = s.key(next, survey(next.mine, next.free), survey(next.theirs, next.free), ply+1)
	_, finished = s.table.find(k)
	return k, finished
}

// begin notes that work on a position has begun, and reports whether the caller is the first.
func (t *team) begin(k key) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	first := !t.begun[k]
	t.begun[k] = true
	return first
}
