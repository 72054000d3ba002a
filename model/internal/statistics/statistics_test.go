package statistics

import (
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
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

func TestExactlyFiveHasItsOwnTallyAndLevel(t *testing.T) {
	usual := match.Settings{X: match.Human, O: "hard", Rules: engine.Rules{Rows: 15, Cols: 15, InARow: 5}}
	exact := usual
	exact.Rules.Exact = true
	var stats Stats
	stats.Add(exact, engine.OWon)
	stats.Add(usual, engine.Draw)
	if want := []Tally{{Rules: usual.Rules, Opponent: "hard", Draws: 1}, {Rules: exact.Rules, Opponent: "hard", Losses: 1}}; !slices.Equal(stats.Tallies, want) {
		t.Errorf("got %+v", stats.Tallies)
	}
	levels := Levels(people.Progress{Levels: map[string]people.Level{exact.Title(): {}, usual.Title(): {}}})
	if len(levels) != 2 || levels[0].Board != usual.Empty() || levels[1].Board != exact.Empty() {
		t.Errorf("got %+v", levels)
	}
}
