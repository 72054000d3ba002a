package coach

import (
	"context"
	"iter"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/deadline"
	"tictactoe/model/internal/match"
)

// A Review is what has been found so far about the positions of a game.
type Review struct {
	Game    match.Game
	Percent int // of the work; 100 when the review is complete

	// Leads tell how far X is ahead, from -1 to 1, by the number of moves played.
	Leads []float64

	// Turning is where the loser lost the game, if that has been found.
	Turning *Turning

	verdicts []bot.Verdict // by the number of moves played
	oneMove  []Mistake     // what needs no search to see, by the same
	deepFrom int           // every unproved position from here on has had a tip's thought
}

// A Turning is the last move at which the loser had a real choice.
type Turning struct {
	match.Move
	Better engine.Cell
	Proved bool    // both that the move loses, and that Better does not
	Reply  bot.Tip // what the move allowed
}

// NewReview returns a review of the moves on the board, with nothing proved yet.
func NewReview(g match.Game) (Review, error) {
	if g.Played() == 0 {
		return Review{}, match.Refusal("No moves to review yet")
	}
	positions := g.Played() + 1
	return Review{Game: g, Leads: make([]float64, positions), verdicts: make([]bot.Verdict, positions), deepFrom: positions}, nil
}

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

// Work proves positions from the last to the first, and yields a copy of the
// review after each. The last copy is complete, also when ctx cuts it short.
func (r Review) Work(ctx context.Context) iter.Seq[Review] {
	return func(yield func(Review) bool) {
		ctx, cancel := deadline.WithRunningTime(ctx, thinkingTime)
		defer cancel()
		r.oneMove = oneMoveMistakes(r.Game)
		played := 0
		for i, round := range reviewRounds {
			failures, limit := 0, min(round.failures, len(r.verdicts))
			for played = r.Game.Played(); played >= 0 && failures < limit && ctx.Err() == nil; played-- {
				if r.verdicts[played].Value != bot.Unknown {
					continue
				}
				r.judge(ctx, played, round.effort)
				if r.verdicts[played].Value == bot.Unknown {
					failures++
				}
				r.Percent = 90 * (i*limit + failures) / (len(reviewRounds) * limit)
				if !yield(r) {
					return
				}
			}
		}
		r.findTurning(ctx)
		if ctx.Err() == nil {
			r.deepFrom = played + 1
		}
		r.Percent = 100
		yield(r)
	}
}

func (r *Review) judge(ctx context.Context, played int, effort bot.Effort) {
	b := r.Game.At(played).Board()
	if played < r.Game.Played() && r.verdicts[played+1].Value == bot.Loss { // the game itself is the proof
		r.set(played, bot.Verdict{Value: bot.Win, Best: r.Game.Move(played + 1).Cell}, 0)
		return
	}
	verdict, lead := bot.Judge(ctx, b, effort), r.Leads[played]*forX(b)
	if verdict.Value == bot.Unknown && effort == bot.Glance {
		_, lead = bot.Estimate(ctx, b, b.Legal(), 2*bot.Glance)
	}
	r.set(played, verdict, lead)
}

// set notes a verdict, and the mover's lead if that is not proved. It leaves
// earlier copies of the review alone.
func (r *Review) set(played int, v bot.Verdict, lead float64) {
	r.verdicts, r.Leads = slices.Clone(r.verdicts), slices.Clone(r.Leads)
	r.verdicts[played] = v
	r.Leads[played] = forX(r.Game.At(played).Board()) * [...]float64{bot.Unknown: lead, bot.Loss: -1, bot.Draw: 0, bot.Win: 1}[v.Value]
}

// forX turns the mover's lead into X's, and back.
func forX(b engine.Board) float64 { return [...]float64{engine.X: 1, engine.O: -1}[b.Turn()] }

// Complete reports whether the work has ended.
func (r Review) Complete() bool { return r.Percent == 100 }

// findTurning goes back through the loser's moves to the last one that had a
// better. Past the proofs, that is the first whose position does not look lost.
func (r *Review) findTurning(ctx context.Context) {
	const looksLost, mostTries = -0.6, 4
	if r.Game.Result().Winner() == engine.Empty {
		return
	}
	tries := 0
	for played := r.Game.Played() - 2; played >= 0 && tries < mostTries && ctx.Err() == nil; played -= 2 {
		b, move, v := r.Game.At(played).Board(), r.Game.Move(played+1), r.verdicts[played]
		loses := r.verdicts[played+1].Value == bot.Win
		if v.Value == bot.Loss {
			continue
		}
		if v.Value != bot.Unknown && loses {
			r.Turning = &Turning{Move: move, Better: v.Best, Proved: true}
			break
		}
		better, lead := bot.Estimate(ctx, b, without(b.Legal(), move.Cell), bot.Think/2)
		if lead == -1 { // there was no other move
			if loses {
				r.set(played, bot.Verdict{Value: bot.Loss, Best: move.Cell}, 0)
				if played > 0 {
					r.judge(ctx, played-1, 0)
				}
			}
			continue
		}
		tries++
		if lead > r.Leads[played+1]*forX(b) || r.Turning == nil {
			r.Turning = &Turning{Move: move, Better: better}
			if lead > looksLost {
				break
			}
		}
	}
	if t := r.Turning; t != nil {
		t.Reply = Advise(ctx, r.Game.At(t.Number).Board())
		if t.Reply.Value == bot.Win {
			r.set(t.Number, bot.Verdict{Value: bot.Win, Best: t.Reply.Cell}, 0)
		}
	}
}
