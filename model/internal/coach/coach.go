// Package coach finds tips, analyses and reviews, and puts them into sentences
// for both front ends.
package coach

import (
	"cmp"

	"tictactoe/model/internal/match"
)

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
	case !s.Game.CanBeJudged():
		return s.Game.CheckRule()
	case s.Game.Over():
		return match.ErrGameOver
	default:
		return cmp.Or(CheckFair(s), s.CheckTurn())
	}
}
