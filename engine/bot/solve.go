package bot

import (
	"context"
	"math"
	"runtime"
	"sync/atomic"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/solver"
)

// Progress tells how far a long proof has come. It asks whether one player can
// win, and then whether the other can.
type Progress struct {
	Player         engine.Mark // whose win is in question
	Settled, Moves int         // of that player's first moves, those that need no more search, and all
}

// solving counts the calls of Solve that are running.
var solving atomic.Int32

// Solve is [Judge] with no limit but ctx, for a caller who waits for the proof.
//
// A long proof of the classic game, with at most 64 free cells that matter, uses
// every core. Calls that run at once divide the cores among them. Such a proof
// calls report, unless that is nil, from its goroutines as it goes. Which of
// several equally good moves it gives may vary.
func Solve(ctx context.Context, b engine.Board, report func(Progress)) Verdict {
	solving.Add(1)
	defer solving.Add(-1)
	if b.Kind() != engine.Classic || b.Result() != engine.Unfinished {
		return Judge(ctx, b, Unlimited)
	}
	tell := func(p solver.Progress) {
		if report != nil {
			report(Progress(p))
		}
	}
	p := newClassicPlayer(b)
	// The rounds grow. In a long one, each core gets the round's number of nodes.
	solveRound := func(b engine.Board, round budget.Budget) (engine.Result, engine.Cell) {
		if round.Left() < int(Think) {
			return p.solver.Solve(b, round)
		}
		cores := max(1, runtime.GOMAXPROCS(0)/int(solving.Load()))
		return p.solver.SolveTogether(ctx, b, cores, round.Left(), tell)
	}
	return p.judgeWith(solveRound, budget.New(ctx, math.MaxInt))
}
