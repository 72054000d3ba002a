// Package coach finds tips, analyses and reviews, and puts them into sentences
// for both front ends.
package coach

import (
	"cmp"
	"context"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/deadline"
	"tictactoe/model/internal/match"
)

// thinkingTime is the deadline for a tip, an analysis or a review. Thinking
// stops by itself well before, unless the machine is very slow.
const thinkingTime = 9 * time.Second

// An Explainer words what the coach has found, with the player's names for cells.
type Explainer struct{ match.Names }

// Explain returns the explainer that uses the names.
func Explain(n match.Names) Explainer { return Explainer{n} }

// CheckFair refuses the coach while a game against a player elsewhere goes on.
func CheckFair(s match.State) error {
	if s.Seat != "" && !s.Game.Over() {
		return match.Refusal("No coach until the end")
	}
	return nil
}

// CheckAdvice returns the reason why there is no move to advise on, or nil.
func CheckAdvice(s match.State) error {
	switch {
	case !s.Started:
		return match.Refusal("Start a game first")
	case s.Game.Over():
		return match.ErrGameOver
	default:
		return cmp.Or(CheckFair(s), s.CheckTurn())
	}
}

// Advise returns the tip for an unfinished position.
func Advise(ctx context.Context, b engine.Board) bot.Tip {
	ctx, cancel := deadline.WithRunningTime(ctx, thinkingTime)
	defer cancel()
	tip, _ := bot.Advise(ctx, b) // It fails only on a finished game.
	return tip
}

// BestPlay returns the moves that end a won or lost position, or nil.
func BestPlay(ctx context.Context, b engine.Board) []engine.Cell {
	ctx, cancel := deadline.WithRunningTime(ctx, thinkingTime)
	defer cancel()
	return bot.Line(ctx, b, 4*bot.Think)
}
