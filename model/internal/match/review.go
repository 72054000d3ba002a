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
	thorough bool          // every position has had all its thought
}

// A Mistake is a move that changed the result, or that may have.
type Mistake struct {
	Move
	Before, After bot.Value   // for the player who made it
	Better        engine.Cell // the best move found instead
}

// Doubtful reports whether only one side of the move is proved: the win before
// it, or the loss after it. On a big board that is often all there is to learn.
func (m Mistake) Doubtful() bool {
	return m.Before == bot.Win && m.After == bot.Unknown || m.Before == bot.Unknown && m.After == bot.Loss
}

// Review returns a review of the moves on the board, with nothing proved yet.
func (g Game) Review() (Review, error) {
	if g.played == 0 {
		return Review{}, errNothingToReview
	}
	return Review{Game: g, verdicts: make([]bot.Verdict, g.played+1)}, nil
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
		ctx, cancel := withRunningTime(ctx, coachTime)
		defer cancel()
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
		r.Percent, r.thorough = 100, ctx.Err() == nil
		yield(r)
	}
}

func (r Review) judge(ctx context.Context, played int, effort bot.Effort) bot.Verdict {
	if played < r.Game.played && r.verdicts[played+1].Value == bot.Loss {
		return bot.Verdict{Value: bot.Win, Best: r.Game.moves[played]} // the game itself is the proof
	}
	return bot.Judge(ctx, r.Game.At(played).board, effort)
}

// Complete reports whether the work has ended.
func (r Review) Complete() bool { return r.Percent == 100 }

// Mistakes returns the proved mistakes and, once no more can be proved, the
// doubtful ones, in the order of the game.
func (r Review) Mistakes() []Mistake {
	var mistakes []Mistake
	for number := 1; number < len(r.verdicts); number++ {
		before := r.verdicts[number-1]
		m := Mistake{r.Game.Move(number), before.Value, forOpponent(r.verdicts[number].Value), before.Best}
		if m.After != bot.Unknown && m.After < m.Before || r.thorough && m.Doubtful() && m.Better != m.Cell {
			mistakes = append(mistakes, m)
		}
	}
	return mistakes
}

func forOpponent(v bot.Value) bot.Value {
	return [...]bot.Value{bot.Loss: bot.Win, bot.Draw: bot.Draw, bot.Win: bot.Loss}[v]
}

// Mistake says what a mistake cost, and what would have been better.
func (n Names) Mistake(m Mistake) string {
	move, better := fmt.Sprintf("%d, %s", m.Number, n.Move(m.Move)), n.Cell(m.Better)
	switch {
	case m.Before == bot.Unknown:
		return fmt.Sprintf("Doubtful: move %s, loses; %s looks better, but is not proved", move, better)
	case m.After == bot.Unknown:
		return fmt.Sprintf("Doubtful: move %s, is not proved to win; %s wins by force", move, better)
	case m.Before == bot.Win:
		return fmt.Sprintf("Move %s, turned a win into a %v; %s kept the win", move, m.After, better)
	default:
		return fmt.Sprintf("Move %s, turned a draw into a loss; %s held the draw", move, better)
	}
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
	return fmt.Sprintf("Proved only after move %d, when %s", first, state)
}
