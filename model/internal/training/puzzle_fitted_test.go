package training

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// An outcome is how a puzzle is left.
type outcome int

const (
	unaided outcome = iota
	tipped
	missed
	passedOver
)

// attempt takes the next puzzle of a series to an outcome.
func attempt(t *testing.T, s Series, o outcome) Exercise {
	e := must(s.Next().Make(t.Context()))
	s.Follow(e)
	return finish(t, s, e, o)
}

func finish(t *testing.T, s Series, e Exercise, o outcome) Exercise {
	play := func(c engine.Cell) {
		if e = must(e.Play(c, Names{})); e.Waiting() {
			e = e.Reply(t.Context())
		}
		s.Follow(e)
	}
	switch o {
	case tipped:
		e, _, _ = e.Hint(Names{})
	case missed:
		play(slices.DeleteFunc(e.Game.Board().Free(), func(c engine.Cell) bool { return c == e.Answer() })[0])
	}
	for o != passedOver && !e.Solved() {
		play(e.Answer())
	}
	return e
}

// usual opens the puzzles on the usual board, as a new run of the program would.
func usual(journal people.Journal, name people.Name) Series {
	return FittedPuzzles(engine.Rules{}, journal, name)
}

func TestLengthFollowsThePerson(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // Its clock gives the day.
		journal := people.NewMemory(nil)
		var lengths []int
		for _, o := range []outcome{unaided, tipped, unaided, unaided, missed, missed, missed, missed, unaided, unaided, passedOver} {
			lengths = append(lengths, attempt(t, usual(journal, "Tiger"), o).Length)
		}
		if want := []int{3, 3, 3, 3, 4, 3, 2, 1, 1, 1, 2}; !slices.Equal(lengths, want) {
			t.Errorf("got %v, want %v", lengths, want)
		}
		if other := attempt(t, usual(journal, ""), passedOver); other.Length != 3 || journal.Roster().Of("tiger").Puzzles != 10 {
			t.Errorf("another person got a puzzle in %d, with %+v", other.Length, journal.Roster())
		}
	})
}

func TestOnlyTheDaysFirstHasTheDate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := usual(people.NewMemory(nil), "")
		for i, want := range [][2]string{
			{"Puzzle of 2000-01-01", "1 day in a row"}, {"Puzzle 2", "1 day in a row"},
			{"Puzzle of 2000-01-02", "2 days in a row"}, {"Puzzle of 2000-01-04", "1 day in a row"},
		} {
			if got := [2]string{attempt(t, s, tipped).Title, s.Remark()}; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
			time.Sleep(time.Duration(i) * 24 * time.Hour)
		}
	})
}

func TestChosenBoardIsUsedIfItHasPuzzles(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		usualRules := engine.Rules{Rows: 5, Cols: 5, InARow: 4}
		for chosen, want := range map[match.Settings]engine.Rules{
			match.Classic(): match.Classic().Rules,
			{Rules: engine.Rules{Rows: 9, Cols: 9, InARow: 5}}:      {Rows: 9, Cols: 9, InARow: 5},
			{Rules: engine.Rules{Rows: 3, Cols: 19, InARow: 19}}:    usualRules,
			{Kind: engine.Vanishing, Rules: engine.Board{}.Rules()}: usualRules,
		} {
			if got := attempt(t, PuzzlesFor(chosen, people.NewMemory(nil)), passedOver).Game.Rules; got != want {
				t.Errorf("%v: got %v", chosen.Rules, got)
			}
		}
	})
}

func TestPuzzleSolvedAfterMidnightDoesNotSkipTheNewDaysFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := usual(people.NewMemory(nil), "")
		e := must(s.Next().Make(t.Context()))
		s.Follow(e)
		time.Sleep(24 * time.Hour)
		finish(t, s, e, unaided)
		if got := attempt(t, s, passedOver).Title; got != "Puzzle of 2000-01-02" {
			t.Errorf("got %q", got)
		}
	})
}

func TestTipIsRememberedWhenThePuzzleIsLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		journal := people.NewMemory(nil)
		attempt(t, usual(journal, ""), unaided)
		s := usual(journal, "")
		helped, _, _ := attempt(t, s, passedOver).Hint(Names{})
		s.Follow(helped)
		attempt(t, usual(journal, ""), unaided)
		if got := attempt(t, usual(journal, ""), passedOver).Length; got != usualMoves {
			t.Errorf("got a puzzle in %d", got)
		}
	})
}

func TestPuzzlesThatAreAskedForAreTheDaysOwnAndAllOfALength(t *testing.T) {
	journal, asked := people.NewMemory(nil), PuzzleRequest{Date: newYear, Moves: 2}
	s := PuzzlesFrom(asked, journal, "")
	for i, title := range []string{"Puzzle of 2027-01-01", "Puzzle 2", "Puzzle 3", "Puzzle 4"} {
		got := attempt(t, s, []outcome{missed, unaided, unaided, passedOver}[i])
		want, err := PuzzleRequest{Date: newYear, Moves: 2, Number: i}.Make(t.Context())
		if err != nil || got.Game.Start() != want.Game.Start() || got.Title != title {
			t.Errorf("got %q, %v", got.Title, got.Game.Start())
		}
	}
	if progress := journal.Roster().Of(""); progress.Puzzles != 3 || progress.NextPuzzles != nil {
		t.Errorf("got %+v", progress)
	}
}

func TestPuzzleCountsOnceADayForEachPerson(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		journal := people.NewMemory(nil)
		for _, name := range []people.Name{"Tiger", "TIGER", ""} {
			attempt(t, PuzzlesFrom(PuzzleRequest{Date: newYear, Moves: 2}, journal, name), unaided)
		}
		if roster := journal.Roster(); roster.Of("Tiger").Puzzles != 1 || roster.Of("").Puzzles != 1 {
			t.Errorf("got %+v", roster)
		}
	})
}
