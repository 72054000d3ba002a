package coach

import (
	"cmp"
	"context"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/threat"
)

// A move that looks best at a tip's thought often loses to a deeper attack. So before the
// coach calls a move better, it checks it: it looks for that attack, as the solve command would.
const (
	usualCheck = 22 * bot.Think // a little over three seconds of solve

	// The most effort that a review spends on checks, counted in whole ones. A check
	// that refutes its move ends early, so there may be many more.
	checksForTurning = 4
	checksInAll      = 5
)

func (f *Findings) checkEffort() bot.Effort { return cmp.Or(f.CheckEffort, usualCheck) }

// check looks long for a win for the player to move, unless it has done so before.
// It returns the effort that it has spent.
func (f *Findings) check(ctx context.Context, b engine.Board) bot.Effort {
	if known := f.get(b); known.Value != bot.Unknown || known.checked > 0 || b.Result() != engine.Unfinished {
		return 0
	}
	v, spent := bot.Probe(ctx, b, f.checkEffort())
	if ctx.Err() != nil {
		return 0
	}
	f.update(b, func(known *finding) {
		if known.Value == bot.Unknown {
			known.Verdict, known.thought, known.checked = v, true, max(spent, 1)
		}
	})
	return spent
}

// survives reports whether a move is proved not to lose, or has come through a check.
func (f *Findings) survives(b engine.Board, move engine.Cell) bool {
	next := b.After(move)
	known := f.get(next)
	return next.Result() != engine.Unfinished || known.Value != bot.Win && (known.Value != bot.Unknown || known.checked > 0)
}

// checkBest checks the best-looking move that is not refuted yet, if that can be done with the effort
// that is left. It reports whether it has refuted the move or proved it, and so should be called again.
func (f *Findings) checkBest(ctx context.Context, b engine.Board, left bot.Effort) (again bool) {
	v := f.think(ctx, b)
	if v.Value != bot.Unknown || f.survives(b, v.Best) || left < f.checkEffort() {
		return false
	}
	spent := f.check(ctx, b.After(v.Best))
	again = ctx.Err() == nil && f.get(b.After(v.Best)).Value != bot.Unknown
	if again {
		effort := f.effortToChooseAgain(b, left-spent-f.checkEffort())
		f.thinkAgain(ctx, b, effort)
		spent += effort
	} else {
		f.replaceSpareFour(ctx, b, v.Best)
	}
	f.update(b, func(known *finding) { known.spentOnMoves += spent })
	return again
}

// replaceSpareFour follows the check that a move has survived. A spare four only puts the danger off, and
// does not show how to meet it. So the move that would come after it takes its place, if that survives too.
func (f *Findings) replaceSpareFour(ctx context.Context, b engine.Board, move engine.Cell) {
	if b.Kind() != engine.Classic {
		return
	}
	quiet, ok := f.pastFours(ctx, b, move)
	if !ok || quiet == move {
		return
	}
	f.check(ctx, b.After(quiet))
	hasSurvived := f.survives(b, quiet)
	f.update(b, func(known *finding) {
		if hasSurvived && known.Value == bot.Unknown {
			known.Best = quiet
		}
	})
}

// pastFours plays a move for as long as it is a four: the four, its block, and then the move that looks best.
// It returns the first move that is no four, or false if the fours lead to a proof or a block makes a threat.
func (f *Findings) pastFours(ctx context.Context, b engine.Board, move engine.Cell) (engine.Cell, bool) {
	blocks := threat.MadeBy(b, move).Wins()
	if len(blocks) == 0 {
		return move, true
	}
	b = b.After(move, blocks[0])
	if b.Result() != engine.Unfinished || len(threat.Of(b, b.Turn().Opponent()).Wins()) > 0 {
		return move, false
	}
	v := f.think(ctx, b)
	if v.Value != bot.Unknown {
		return move, false
	}
	return f.pastFours(ctx, b, v.Best)
}

// effortToChooseAgain is about half a tip's thought at first. Once a few moves have been refuted it
// doubles with each, up to nearly a check or what can be spared: the position may well be lost,
// and one long search of all the other moves proves that far sooner than a check of each.
func (f *Findings) effortToChooseAgain(b engine.Board, spare bot.Effort) bot.Effort {
	const few, mostDoublings = 4, 5
	least, refuted := f.checkEffort()/40, len(f.moves(b).ByValue(b)[bot.Loss])
	return max(least, min(least<<min(max(refuted-few, 0), mostDoublings), spare))
}

// checkBetter calls checkBest before the move with a number, and notes a move that survives. It may
// spend the effort of so many checks, less what that move and all later ones have had.
func (r *Review) checkBetter(ctx context.Context, number, checks int) (again bool) {
	before, left := r.Game.At(number-1).Board(), bot.Effort(checks)*r.findings.checkEffort()
	for later, b := number, before; later <= r.Game.Played(); later++ {
		left, b = left-r.findings.get(b).spentOnMoves, b.After(r.Game.Move(later).Cell)
	}
	if number == r.Turning && r.findings.get(before).spentOnMoves == 0 { // A turning point always gets one check.
		left = max(left, r.findings.checkEffort())
	}
	if r.findings.think(ctx, before).Best == r.Game.Move(number).Cell {
		left = 0
	}

	again = r.findings.checkBest(ctx, before, left)
	r.judge(ctx, number-1, bot.Think)
	if v := r.verdicts[number-1]; v.Value == bot.Unknown && v.Best != r.Game.Move(number).Cell && r.findings.survives(before, v.Best) {
		r.notice(number, func(m *Mistake) { m.Better, m.survived = v.Best, true })
	}
	return again
}

// checkTurning looks for a better move at the turning point, which moves back
// whenever all are proved to lose. It shows each step, and reports whether it has come to the end.
func (r *Review) checkTurning(ctx context.Context, show func() bool) bool {
	for r.Turning > 0 && r.checkBetter(ctx, r.Turning, checksForTurning) {
		r.findTurning(ctx)
		if !show() {
			return false
		}
	}
	if r.Turning == 0 {
		return true
	}
	play := r.findings.quickestPlay(ctx, r.Game.At(r.Turning).Board())
	r.notice(r.Turning, func(m *Mistake) { m.BestPlay = play })

	// If all that were tried lose, the game was probably lost a move sooner.
	if earlier := r.Turning - 2; earlier > 0 && !r.candidateMistake(r.Turning).HasBetter() && r.candidateMistake(earlier).fault == noFault {
		r.notice(earlier, func(m *Mistake) { m.fault, m.at = looksWorse, r.Game.Move(earlier+1).Cell })
	}
	return true
}

// checkOthers looks for a better move at each other mistake where none is proved, the latest first.
func (r *Review) checkOthers(ctx context.Context) {
	for number := range slices.Backward(r.verdicts) {
		m := r.candidateMistake(number)
		isOnlyMove := m.fault == missedBlock && r.Game.Kind == engine.Classic
		for again := m.fault != noFault && !isOnlyMove && number != r.Turning; again; {
			again = r.checkBetter(ctx, number, checksInAll)
		}
	}
}
