package match

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/bot"
)

// A Review is what has been proved so far about the positions of a game.
type Review struct {
	Game    Game
	Percent int // of the work; 100 when the review is complete

	verdicts []bot.Verdict // by the number of moves played
}

// A Mistake is a move that is proved to have changed the result.
type Mistake struct {
	Move
	Before, After bot.Value   // for the player who made it
	Better        engine.Cell // would have kept the result
}

// Review returns a review of the moves on the board, with nothing proved yet.
func (m *Match) Review() (Review, error) {
	if m.game.played == 0 {
		return Review{}, errNothingToReview
	}
	return Review{Game: m.game, verdicts: make([]bot.Verdict, m.game.played+1)}, nil
}

// reviewRounds gives each position a glance, then spends more on the last few
// that remain unproved, since that is where a proof is within reach.
var reviewRounds = [...]struct {
	effort   bot.Effort
	failures int // the round ends when so many positions have stayed unproved
}{
	{bot.Glance, engine.MaxSide*engine.MaxSide + 1},
	{bot.Think / 8, 16},
	{bot.Think, 4},
}

// Work proves positions from the last to the first, and yields a copy of the
// review after each. The last copy is complete, also when ctx cuts it short.
func (r Review) Work(ctx context.Context) iter.Seq[Review] {
	return func(yield func(Review) bool) {
		for i, round := range reviewRounds {
			failures, limit := 0, min(round.failures, len(r.verdicts))
			for played := r.Game.played; played >= 0 && failures < limit && ctx.Err() == nil; played-- {
				if r.verdicts[played].Value != bot.Unknown {
					continue
				}
				r.verdicts = slices.Clone(r.verdicts)
				r.verdicts[played] = r.judge(ctx, played, round.effort)
				if r.verdicts[played].Value == bot.Unknown {
					failures++
				}
				r.Percent = 99 * (i*limit + failures) / (len(reviewRounds) * limit)
				if !yield(r) {
					return
				}
			}
		}
		r.Percent = 100
		yield(r)
	}
}

func (r Review) judge(ctx context.Context, played int, effort bot.Effort) bot.Verdict {
	if played < r.Game.played && r.verdicts[played+1].Value == bot.Loss {
		return bot.Verdict{Value: bot.Win, Best: r.Game.trail[played]} // the game itself is the proof
	}
	return bot.Judge(ctx, r.Game.At(played).board, effort)
}

// Complete reports whether the work has ended.
func (r Review) Complete() bool { return r.Percent == 100 }

// Mistakes returns the proved mistakes, in the order of the game.
func (r Review) Mistakes() []Mistake {
	var mistakes []Mistake
	for number := 1; number < len(r.verdicts); number++ {
		before, after := r.verdicts[number-1], forOpponent(r.verdicts[number].Value)
		if after != bot.Unknown && after < before.Value {
			mistakes = append(mistakes, Mistake{r.Game.Move(number), before.Value, after, before.Best})
		}
	}
	return mistakes
}

func forOpponent(v bot.Value) bot.Value {
	return [...]bot.Value{bot.Loss: bot.Win, bot.Draw: bot.Draw, bot.Win: bot.Loss}[v]
}

// Mistake says what a mistake cost, and what would have been better.
func (n Notation) Mistake(m Mistake) string {
	kept := "held the draw"
	if m.Before == bot.Win {
		kept = "kept the win"
	}
	return fmt.Sprintf("Move %d, %s, turned a %v into a %v; %s %s", m.Number, n.Move(m.Move), m.Before, m.After, n.Cell(m.Better), kept)
}

// Conclusion says how far the review could see. When it saw everything, it is
// "No mistakes", or empty since the mistakes speak for themselves.
func (r Review) Conclusion() string {
	first := len(r.verdicts) // of the unbroken run of proved positions at the end
	for first > 0 && r.verdicts[first-1].Value != bot.Unknown {
		first--
	}
	switch {
	case first == 0 && len(r.Mistakes()) == 0:
		return "No mistakes"
	case first == 0:
		return ""
	case first == len(r.verdicts):
		return "Could not see to the end: the last position is not proved"
	}
	state := "it was a draw"
	switch turn := r.Game.At(first).board.Turn(); r.verdicts[first].Value {
	case bot.Win:
		state = turn.String() + " had a win"
	case bot.Loss:
		state = turn.Opponent().String() + " had a win"
	}
	return fmt.Sprintf("Proved only from move %d on, after which %s", first, state)
}
