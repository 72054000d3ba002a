package coach

import (
	"context"
	"iter"
	"maps"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
)

// A Review is what has been found so far about the positions of a game.
type Review struct {
	Game    match.Game
	Stage   Stage
	Percent int // of the first stage

	// Leads tell how far X is ahead, from -1 to 1, by the number of moves played.
	Leads []float64

	// Turning is the number of the move by which the loser lost the game, or 0.
	// The loss is proved from that move to the end. Until it is checked, it may move back.
	Turning int

	findings *Findings
	verdicts []bot.Verdict   // by the number of moves played
	noticed  map[int]Mistake // what the verdicts alone do not show, by the number of the move
	deepFrom int             // every unproved position from here on has had a tip's thought
}

// A Stage is how far the work on a review has come.
type Stage uint8

// The stages, in their order.
const (
	Looking         Stage = iota // for the mistakes
	CheckingTurning              // whether the loser had a move that survives
	CheckingOthers               // the same at the other mistakes
	Complete
)

// NewReview returns a review of the moves on the board, with nothing proved yet. That of
// a game which gets no verdict is complete as it is.
func (f *Findings) NewReview(g match.Game) (Review, error) {
	if g.Played() == 0 {
		return Review{}, ErrNoMoves
	}
	positions := g.Played() + 1
	r := Review{Game: g, Leads: make([]float64, positions), findings: f, verdicts: make([]bot.Verdict, positions), deepFrom: positions}
	if !g.CanBeJudged() {
		r.Stage = Complete
	}
	return r, nil
}

// ErrNoMoves refuses a review of a game that has not begun.
const ErrNoMoves match.Refusal = "No moves to review yet"

// reviewRounds gives each position a glance, then spends more on the last few
// that remain unproved, since that is where a proof is within reach.
var reviewRounds = [...]struct {
	effort   bot.Effort
	failures int // the round ends when so many positions have stayed unproved
}{
	{bot.Glance, engine.MaxSide*engine.MaxSide + 1},
	{bot.Think / 8, 10},
	{bot.Think, 3},
}

// Work yields a copy of the review whenever more is known. The last copy is complete. Once
// ctx has ended it yields no more, since a search that was cut short says nothing about the game.
func (r Review) Work(ctx context.Context) iter.Seq[Review] {
	return func(yield func(Review) bool) {
		r.work(ctx, func() bool { return ctx.Err() == nil && yield(r) })
	}
}

// work goes through the stages for as long as show, which it calls when there is news, returns true.
func (r *Review) work(ctx context.Context, show func() bool) {
	if r.Stage == Complete {
		show()
		return
	}
	if !r.provePositions(ctx, show) || !show() {
		return
	}
	r.findTurning(ctx)
	if !show() {
		return
	}
	r.findLines(ctx)
	r.findMissedWins(ctx)

	r.Stage = CheckingTurning
	if !show() || !r.checkTurning(ctx, show) {
		return
	}

	r.Stage = CheckingOthers
	if !show() {
		return
	}
	r.findWorstGuess(ctx)
	r.findBetterMoves(ctx)
	if !show() {
		return
	}
	r.checkOthers(ctx)

	r.Stage = Complete
	show()
}

// Until does the work up to a stage, and returns the review as it then is. The only error is that of ctx.
func (r Review) Until(ctx context.Context, stage Stage) (Review, error) {
	for r := range r.Work(ctx) {
		if r.Stage >= stage {
			return r, nil
		}
	}
	return r, ctx.Err()
}

// provePositions goes from the last position to the first, and shows each. It reports whether it has come to the end.
func (r *Review) provePositions(ctx context.Context, show func() bool) bool {
	r.Stage, r.noticed = Looking, nil
	r.findOversights()
	played := 0
	for i, round := range reviewRounds {
		failures, limit := 0, min(round.failures, len(r.verdicts))
		for played = r.Game.Played(); played >= 0 && failures < limit; played-- {
			if r.verdicts[played].Value != bot.Unknown {
				continue
			}
			r.judge(ctx, played, round.effort)
			if r.verdicts[played].Value == bot.Unknown {
				failures++
			}
			r.Percent = 90 * (i*limit + failures) / (len(reviewRounds) * limit)
			if !show() {
				return false
			}
		}
	}
	r.deepFrom = played + 1
	return true
}

// ReopenedIfOutdated returns the review, which is no longer complete if an analysis has
// since told more about the position after so many moves. Its work can then be done again.
func (r Review) ReopenedIfOutdated(played int) Review {
	own, known := r.verdicts[played], r.findings.get(r.Game.At(played).Board())
	hasOtherGuess := played+1 == r.Turning && known.thought && known.Best != own.Best
	if r.Stage == Complete && r.Game.CanBeJudged() && own.Value == bot.Unknown && (known.Value != bot.Unknown || hasOtherGuess) {
		r.Stage, r.Percent = Looking, 0
	}
	return r
}

// IsDecided reports whether the position after so many moves is a proved win for
// either side, which has yet to be played out.
func (r Review) IsDecided(played int) bool {
	value := r.verdicts[played].Value
	return (value == bot.Win || value == bot.Loss) && r.Game.At(played).Board().Result() == engine.Unfinished
}

func (r *Review) judge(ctx context.Context, played int, effort bot.Effort) {
	b := r.Game.At(played).Board()
	if played < r.Game.Played() && r.verdicts[played+1].Value == bot.Loss { // The game itself is the proof.
		r.findings.prove(b, bot.Verdict{Value: bot.Win, Best: r.Game.Move(played + 1).Cell}, true)
	}
	verdict, lead := r.findings.get(b).Verdict, r.Leads[played]*forX(b)
	switch {
	case verdict.Value != bot.Unknown:
	case effort == bot.Think:
		verdict = r.findings.think(ctx, b)
	default:
		verdict = bot.Judge(ctx, b, effort)
		r.findings.prove(b, verdict, false)
	}
	if verdict.Value == bot.Unknown && effort == bot.Glance {
		_, lead = bot.Estimate(ctx, b, b.Legal(), 2*bot.Glance)
	}

	// Earlier copies of the review are left alone.
	r.verdicts, r.Leads = slices.Clone(r.verdicts), slices.Clone(r.Leads)
	r.verdicts[played] = verdict
	r.Leads[played] = forX(b) * [...]float64{bot.Unknown: lead, bot.Loss: -1, bot.Draw: 0, bot.Win: 1}[verdict.Value]
}

// forX turns the mover's lead into X's, and back.
func forX(b engine.Board) float64 { return [...]float64{engine.X: 1, engine.O: -1}[b.Turn()] }

// notice adds to what is known of a move, and leaves earlier copies of the review alone.
func (r *Review) notice(number int, change func(*Mistake)) {
	m, all := r.noticed[number], map[int]Mistake{}
	change(&m)
	maps.Copy(all, r.noticed)
	all[number], r.noticed = m, all
}

// findTurning goes back through the loser's moves, to the last one before which
// the game is not proved lost.
func (r *Review) findTurning(ctx context.Context) {
	r.Turning = 0
	loser, last := r.Game.Result().Winner().Opponent(), r.Game.Played()
	if r.Game.IsLostWithoutALine() {
		r.judge(ctx, last, bot.Think)
	}
	if loser == engine.Empty || r.endedTooSoon() {
		return
	}
	if r.Game.Move(last).Mark != loser {
		last--
	}
	for played := last - 1; played >= 0; played -= 2 {
		r.judge(ctx, played+1, bot.Think)
		r.judge(ctx, played, bot.Think)
		if ctx.Err() != nil {
			return
		}
		if r.verdicts[played].Value != bot.Loss {
			r.Turning = played + 1
			return
		}
	}
}

// endedTooSoon reports whether a player has resigned or otherwise lost a game that is not proved lost.
func (r Review) endedTooSoon() bool {
	last := r.Game.Played()
	return r.Game.IsLostWithoutALine() && (!r.IsDecided(last) || r.leader(last) != r.Game.Result().Winner())
}

// findLines finds the wins that the last few losing mistakes allowed, the latest first.
func (r *Review) findLines(ctx context.Context) {
	const most = 4
	losing := slices.DeleteFunc(r.Mistakes(), func(m Mistake) bool { return m.after != bot.Loss || m.before == bot.Loss })
	for _, m := range slices.Backward(losing[max(len(losing)-most, 0):]) {
		line := r.findings.BestPlay(ctx, r.Game.At(m.Number).Board())
		r.notice(m.Number, func(m *Mistake) { m.BestPlay = line })
	}
}

// findBetterMoves has the last mistakes name the move that a tip would, where that is proved.
func (r *Review) findBetterMoves(ctx context.Context) {
	const most = 8
	mistakes := slices.DeleteFunc(r.Mistakes(), func(m Mistake) bool {
		return m.before == bot.Loss || m.before == bot.Unknown || m.moves == 1
	})
	for _, m := range mistakes[max(len(mistakes)-most, 0):] {
		tip := r.findings.Tip(ctx, r.Game.At(m.Number-1).Board())
		if tip.Cell != m.Cell && ctx.Err() == nil && (m.moves == 0 || tip.BestPlay.WinsIn == m.moves) {
			r.notice(m.Number, func(noticed *Mistake) { noticed.Better, noticed.isTip = tip.Cell, true })
		}
	}
}
