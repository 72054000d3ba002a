package people

import (
	"slices"
	"testing"
	"time"

	"tictactoe/engine/bot"
)

func TestStreakCountsDaysInARow(t *testing.T) {
	for name, c := range map[string]struct {
		solved []Day
		today  Day
		want   int
	}{
		"nothing solved":   {nil, "2026-12-25", 0},
		"twice in a day":   {[]Day{"2026-12-25", "2026-12-25"}, "2026-12-25", 1},
		"not yet today":    {[]Day{"2026-12-23", "2026-12-24"}, "2026-12-25", 2},
		"yesterday missed": {[]Day{"2026-12-22", "2026-12-23"}, "2026-12-25", 0},
		"begun again":      {[]Day{"2026-12-22", "2026-12-23", "2026-12-25"}, "2026-12-25", 1},
		"into a new year":  {[]Day{"2026-12-31", "2027-01-01"}, "2027-01-01", 2},
		"leap day missed":  {[]Day{"2028-02-28", "2028-03-01"}, "2028-03-01", 1},
		"clock set back":   {[]Day{"2026-12-23", "2026-12-24", "2026-12-20", "2026-12-25"}, "2026-12-25", 3},
	} {
		b := Roster{}
		for _, day := range c.solved {
			b.Add(Entry{Solved: day})
		}
		if p := b.Of(""); p.Streak(c.today) != c.want || p.Puzzles != len(c.solved) {
			t.Errorf("%s: got %d days and %d puzzles", name, p.Streak(c.today), p.Puzzles)
		}
	}
}

func TestDayIsThatOfThePlayersTimeZone(t *testing.T) {
	if got := DayOf(time.Date(2026, 12, 25, 23, 0, 0, 0, time.FixedZone("", -8*60*60))); got != "2026-12-25" {
		t.Errorf("got %s", got)
	}
}

func TestHistoryHoldsTheLatestLevelsOfItsBoard(t *testing.T) {
	b := rosterOf(Entry{Board: "ultimate", Result: "win"})
	var r Rating
	levels := []int{r.Level()}
	for game := range 2 * keptLevels {
		result := []bot.Value{bot.Win, bot.Draw, bot.Loss, bot.Win, bot.Win}[game%5]
		b.Add(Entry{Board: "3x3/3", Result: result.String()})
		r = r.After(result)
		levels = append(levels, r.Level())
		want := levels[max(len(levels)-keptLevels-1, 0):]
		if got := b.Of("").Levels["3x3/3"]; got.Rating != r || !slices.Equal(got.History(), want) {
			t.Fatalf("game %d: got %+v, want %+v and %v", game, got, r, want)
		}
	}
	if got := b.Of("").Levels["ultimate"].History(); !slices.Equal(got, []int{4, 9}) {
		t.Errorf("the other board has %v", got)
	}
}

func TestEntryWithNoResultGivesNoLevel(t *testing.T) {
	if got := rosterOf(Entry{Family: "a", Board: "3x3/3"}).Of("").Levels; len(got) > 0 {
		t.Errorf("got %v", got)
	}
}

func TestLessonsAreDoneOnceAndListedInOrder(t *testing.T) {
	if got := rosterOf(Entry{Lesson: 3}, Entry{Lesson: 1}, Entry{}, Entry{Lesson: 3}).Of("").Lessons; !slices.Equal(got, []int{1, 3}) {
		t.Errorf("got %v", got)
	}
}

func TestEachBoardKeepsItsLatestNextPuzzle(t *testing.T) {
	next := rosterOf(
		Entry{Board: "3x3/3", Next: NextPuzzle{Day: "2026-12-25", Moves: 1}}, Entry{Board: "9x9/5", Next: NextPuzzle{Day: "2026-12-25", Moves: 4}},
		Entry{Board: "3x3/3", Next: NextPuzzle{Day: "2026-12-25", Moves: 2}}, Entry{Board: "3x3/3", Result: "win"},
	).Of("").NextPuzzles
	if next["3x3/3"].Moves != 2 || next["9x9/5"].Moves != 4 {
		t.Errorf("got %v", next)
	}
}

func TestPuzzleCountsOnceADay(t *testing.T) {
	p := rosterOf(
		Entry{Puzzle: "a", Solved: "2026-12-24"}, Entry{Puzzle: "b", Solved: "2026-12-24"}, Entry{Puzzle: "a", Solved: "2026-12-24"},
		Entry{Puzzle: "a", Solved: "2026-12-25"}, Entry{Name: "Tiger", Puzzle: "c", Solved: "2026-12-25"}, Entry{Puzzle: "c", Solved: "2026-12-25"},
	).Of("")
	if p.Puzzles != 4 || !slices.Equal(p.LastPuzzles, []string{"a", "c"}) {
		t.Errorf("got %+v", p)
	}
}
