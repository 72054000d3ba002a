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

// A Solution is what [Solve] makes of a position.
type Solution struct {
	Verdict
	Nodes int64 // the work that it took, on all cores

	// TooManyCells reports that the value is Unknown, and that too many cells are free to
	// prove a draw. More time may still find a win or a loss.
	TooManyCells bool
}

// solving counts the calls of Solve that are running.
var solving atomic.Int32

// Solve is [Judge] with no limit but ctx, for a caller who waits for the proof.
//
// A long proof of the classic game under its usual rule, with at most 128 free cells that
// matter, uses every core. Calls that run at once divide the cores among them. Such a
// proof calls report, unless that is nil, from its goroutines as it goes. Which of
// several equally good moves it gives may vary.
func Solve(ctx context.Context, b engine.Board, report func(Progress)) Solution {
	solving.Add(1)
	defer solving.Add(-1)
	if b.Result() != engine.Unfinished {
		return Solution{Verdict: Judge(ctx, b, Unlimited)}
	}
	limit := budget.New(ctx, math.MaxInt)
	if other := newVariant(b); other != nil {
		verdict := other.judge(limit)
		return Solution{Verdict: verdict, Nodes: limit.Spent()}
	}
	tell := func(p solver.Progress) {
		if report != nil {
			report(Progress(p))
		}
	}
	p := newClassicPlayer(b)
	p.useFullSolver()
	// The rounds grow. In a long one, each core gets the round's number of nodes.
	solveRound := func(b engine.Board, round budget.Budget) (engine.Result, engine.Cell) {
		if round.Left() < int(Think) {
			return p.solver.Solve(b, round)
		}
		cores := max(1, runtime.GOMAXPROCS(0)/int(solving.Load()))
		return p.solver.SolveTogether(ctx, b, cores, round, tell)
	}
	verdict := p.judgeWith(solveRound, limit)
	canProveDraw := p.solver != nil || p.isExactEndgame()
	return Solution{Verdict: verdict, Nodes: limit.Spent(), TooManyCells: verdict.Value == Unknown && !canProveDraw}
}
