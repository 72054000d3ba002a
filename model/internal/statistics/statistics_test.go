package statistics

import (
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

func square(side int) engine.Rules { return engine.Rules{Rows: side, Cols: side} }

func TestStatsAreTheHumans(t *testing.T) {
	asX := match.Settings{X: match.Human, O: "hard", Rules: square(3)}
	var stats Stats
	stats.Add(asX, engine.XWon)
	stats.Add(asX.Swapped(), engine.OWon)
	stats.Add(match.Settings{X: match.Human, O: match.Human, Rules: square(4)}, engine.OWon)
	stats.Add(asX, engine.Draw)
	stats.Add(asX.Swapped(), engine.XWon)
	stats.Add(asX, engine.XWon)
	stats.Add(match.Settings{X: "easy", O: match.Human, Rules: square(3)}, engine.Draw)
	want := []Tally{
		{Rules: square(3), Opponent: "easy", Draws: 1},
		{Rules: square(3), Opponent: "hard", Wins: 3, Draws: 1, Losses: 1, Streak: 1, BestStreak: 2},
		{Rules: square(4), Opponent: match.Human, Losses: 1},
	}
	if stats.Games != 7 || !slices.Equal(stats.Tallies, want) {
		t.Errorf("got %+v", stats)
	}
}
