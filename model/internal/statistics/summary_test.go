package statistics

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

func TestSummaryHasARowForEachBoardAndFriend(t *testing.T) {
	roster, stats := people.Roster{}, Stats{Name: "Tiger"}
	roster.Add(people.Entry{Name: "Tiger", Board: "9x9/5", Result: "win", Lesson: 2, Solved: "2026-12-25"})
	play := func(opponent match.Player, name people.Name, rules engine.Rules, result engine.Result) {
		stats.Add(match.Settings{X: match.Human, XName: "Tiger", O: opponent, OName: name, Rules: rules}, result)
	}
	play("easy", "", square(3), engine.XWon)
	play("hard", "", square(3), engine.Draw)
	play("hard", "", engine.Rules{Rows: 4, Cols: 4, InARow: 3}, engine.OWon)
	play(match.Human, "Newt", square(3), engine.OWon)
	play(match.Human, "newt", square(4), engine.Draw)
	play(match.Human, "", square(3), engine.XWon)
	play(match.Guest, "", square(3), engine.OWon)
	want := []string{
		"Lessons done: 1 of 9",
		"Puzzles solved: 1 (1 day in a row)",
		"Against the computer on 3x3: won 1, drew 1, lost 0",
		"Against the computer on 4x4, three in a row: won 0, drew 0, lost 1",
		"Against the computer on 9x9: won 0, drew 0, lost 0. Level 9 of 20",
		"Unbeaten on 3x3 for 2 games.",
		"Against Newt: won 0, drew 1, lost 1. Newt leads Tiger 1–0",
		"Against friends with no name: won 1, drew 0, lost 0",
		"Against friends over SSH: won 0, drew 0, lost 1",
		"7 finished games",
	}
	if got := stats.Summary(roster, "2026-12-26"); !slices.Equal(got.Sentences(), want) || got.Title != "Tiger's progress" {
		t.Errorf("got %s\n%s", got.Title, strings.Join(got.Sentences(), "\n"))
	}
}

func TestLongRunUnbeatenSuggestsABiggerGame(t *testing.T) {
	var stats Stats
	asO := match.Settings{X: "expert", O: match.Human, Rules: square(3)}
	stats.Add(asO, engine.Draw)
	stats.Add(asO, engine.XWon)
	for games := range 11 {
		want := map[int]string{0: "", 9: "Unbeaten on 3x3 for 9 games.", 10: "Unbeaten on 3x3 for 10 games. Ready for Ultimate?"}
		if want, isChecked := want[games]; isChecked && stats.Summary(nil, "").Unbeaten != want {
			t.Errorf("got %q, want %q", stats.Summary(nil, "").Unbeaten, want)
		}
		stats.Add(asO, engine.Draw)
	}
}
