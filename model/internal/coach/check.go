package coach

import (
	"cmp"
	"context"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/bot"
)

// A move that looks best at a tip's thought often loses to a deeper attack. So the coach
// looks for that attack, as the solve command would, before it calls the move better.
const (
	usualCheck = 22 * bot.Think // a little over three seconds of solve

	// The most that a review spends on them, in whole checks. One that refutes its move ends early.
	checksForTurning = 4
	checksInAll      = 5
)

func (f *Findings) checkEffort() bot.Effort { return cmp.Or(f.CheckEffort, usualCheck) }

// check looks long for a win for the player to move, unless it has done so before.
// It returns the effort that it has spent.
func (f *Findings) check(ctx context.Context, b engine.Board) bot.Effort {
	if !f.needsCheck(b) {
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

func (f *Findings) needsCheck(b engine.Board) bool {
	known := f.get(b)
	return known.Value == bot.Unknown && known.checked == 0 && b.Result() == engine.Unfinished
}

// checkNextBetter checks the best-looking move that is left in place of the one with a number. It
// reports whether that has changed what is known, so that the question must be asked again.
func (r *Review) checkNextBetter(ctx context.Context, number int, mostChecks bot.Effort) (askAgain bool) {
	before := r.Game.At(number - 1).Board()
	r.judge(ctx, number-1, bot.Think)
	v := r.verdicts[number-1]
	if v.Value != bot.Unknown || v.Best == r.Game.Move(number).Cell {
		return false
	}
	next, effort := before.After(v.Best), r.findings.checkEffort()
	if r.findings.needsCheck(next) && r.spent+effort > mostChecks*effort {
		return false
	}
	r.spent += r.findings.check(ctx, next)
	switch value := r.findings.get(next).Value; {
	case ctx.Err() != nil:
		return false
	case value == bot.Win || value == bot.Loss:
		r.chooseAgain(ctx, before, (mostChecks-1)*effort-r.spent)
		return true
	default:
		r.notice(number, func(m *Mistake) { m.Better, m.survived = v.Best, true })
		return false
	}
}

// chooseAgain finds the best of the moves that are not refuted. Once a few have been, the position
// may well be lost, and one long search of all the rest proves that far sooner than a check of each.
func (r *Review) chooseAgain(ctx context.Context, b engine.Board, spare bot.Effort) {
	const few, mostDoublings = 4, 5
	least, refuted := r.findings.checkEffort()/40, len(r.findings.moves(b).byValue(b)[bot.Loss])
	effort := max(least, min(least<<min(max(refuted-few, 0), mostDoublings), spare))
	r.findings.thinkAgain(ctx, b, effort)
	r.spent += effort
}

// checkTurning looks for a better move at the turning point, which moves back
// whenever all are proved to lose. It yields after each that is refuted.
func (r *Review) checkTurning(ctx context.Context, yield func() bool) {
	for r.Turning > 0 && r.checkNextBetter(ctx, r.Turning, checksForTurning) && yield() {
		r.findTurning(ctx)
	}
	if r.Turning == 0 {
		return
	}
	line := r.findings.polishedPlay(ctx, r.Game.At(r.Turning).Board())
	r.notice(r.Turning, func(m *Mistake) { m.BestPlay = line })

	// If all that were tried lose, the game was probably lost a move sooner.
	if earlier := r.Turning - 2; earlier > 0 && !r.suspect(r.Turning).HasBetter() && r.suspect(earlier).fault == noFault {
		r.notice(earlier, func(m *Mistake) { m.fault, m.at = looksWorse, r.Game.Move(earlier+1).Cell })
	}
}

// checkOthers looks for a better move at each other mistake where none is proved, the latest first.
func (r *Review) checkOthers(ctx context.Context) {
	for number := range slices.Backward(r.verdicts) {
		m := r.suspect(number)
		isOnlyMove := m.fault == missedBlock && r.Game.Kind == engine.Classic
		for again := m.fault != noFault && !isOnlyMove && number != r.Turning; again; {
			again = r.checkNextBetter(ctx, number, checksInAll)
		}
	}
}
