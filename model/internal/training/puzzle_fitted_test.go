package training

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/engine"
	"tictactoe/model/internal/coach"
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
		if e = must(e.Play(c, coach.Explainer{})); e.Waiting() {
			e = e.Reply(t.Context())
		}
		s.Follow(e)
	}
	switch o {
	case tipped:
		e, _, _ = e.Hint(coach.Explainer{})
	case missed:
		for _, c := range e.Game.Board().Free() {
			if c != e.Answer() && !e.Missed { // Some may win too.
				play(c)
			}
		}
	}
	for o != passedOver && !e.Solved() {
		play(e.Answer())
	}
	return e
}

func daysInARow(s Series) string {
	reward, _ := s.Reward()
	return reward.Sentences[1]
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
			if got := [2]string{attempt(t, s, tipped).Title, daysInARow(s)}; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
			time.Sleep(time.Duration(i) * 24 * time.Hour)
		}
	})
}

func TestChosenBoardIsUsedIfItIsNotSmallAndHasPuzzles(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		usualRules := engine.Rules{Rows: 5, Cols: 5, InARow: 4}
		for chosen, want := range map[match.Settings]engine.Rules{
			match.Classic(): usualRules,
			{Rules: engine.Rules{Rows: 4, Cols: 9, InARow: 4}}:              usualRules,
			{Rules: engine.Rules{Rows: 9, Cols: 9, InARow: 5}}:              {Rows: 9, Cols: 9, InARow: 5},
			{Rules: engine.Rules{Rows: 9, Cols: 9, InARow: 5, Exact: true}}: {Rows: 9, Cols: 9, InARow: 5},
			{Rules: engine.Rules{Rows: 5, Cols: 19, InARow: 19}}:            usualRules,
			{Kind: engine.Vanishing, Rules: engine.Board{}.Rules()}:         usualRules,
		} {
			if got := attempt(t, PuzzlesFor(chosen, people.NewMemory(nil)), passedOver).Game.Rules; got != want {
				t.Errorf("%v: got %v", chosen.Rules, got)
			}
		}
	})
}

func TestPuzzleSolvedAfterMidnightCountsForItsOwnDay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := usual(people.NewMemory(nil), "")
		attempt(t, s, unaided)
		time.Sleep(48*time.Hour - time.Minute)
		e := attempt(t, s, passedOver)
		time.Sleep(2 * time.Minute)
		finish(t, s, e, unaided)
		if reward, _ := s.Reward(); !slices.Equal(reward.Sentences, []string{"2 puzzles solved", "2 days in a row"}) {
			t.Errorf("got %q", reward.Sentences)
		}
		if got := attempt(t, s, unaided).Title; got != "Puzzle of 2000-01-03" || daysInARow(s) != "3 days in a row" {
			t.Errorf("got %q, %q", got, daysInARow(s))
		}
	})
}

func TestDaysPuzzleIsTheSameForEveryoneAndWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		journal := people.NewMemory(nil)
		attempt(t, usual(journal, "Newt"), missed)
		for range 2 {
			attempt(t, usual(journal, "Tiger"), unaided)
		}
		time.Sleep(24 * time.Hour)
		daily := must(PuzzleRequest{Date: time.Now()}.Make(t.Context()))
		for name, next := range map[people.Name]int{"Newt": 2, "Tiger": 4, "": 3} {
			s := usual(journal, name)
			helped, _, _ := attempt(t, s, passedOver).Hint(coach.Explainer{})
			s.Follow(helped)
			s = usual(journal, name)
			if got := attempt(t, s, passedOver); got.Game.Start() != daily.Game.Start() || got.Title != daily.Title {
				t.Errorf("%q got %s, %v", name, got.Title, got.Game.Start())
			}
			attempt(t, s, passedOver) // That skips it.
			if got := attempt(t, usual(journal, name), passedOver); got.Title != "Puzzle 2" || got.Length != next {
				t.Errorf("%q then got %s, in %d", name, got.Title, got.Length)
			}
		}
	})
}

func TestDaysPuzzleThatWasSolvedByItsDateIsNotSetAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		journal := people.NewMemory(nil)
		attempt(t, PuzzlesFrom(PuzzleRequest{Date: time.Now()}, journal, ""), unaided)
		if got := attempt(t, usual(journal, ""), passedOver).Title; got != "Puzzle 2" {
			t.Errorf("got %q", got)
		}
	})
}

// images returns a position on 3×3 as it looks from every side, and in a mirror.
func images(b engine.Board) (all []string) {
	cells := strings.ReplaceAll(b.String(), "/", "")
	for _, order := range []string{"012345678", "210543876", "678345012", "876543210", "036147258", "630741852", "258147036", "852741630"} {
		all = append(all, strings.Map(func(place rune) rune { return rune(cells[place-'0']) }, order))
	}
	return all
}

// 3×3 has so few puzzles that they would soon come again.
func TestNoPuzzleComesTwiceInADayEvenInAMirror(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		journal, rules := people.NewMemory(nil), engine.Board{}.Rules()
		asked := PuzzlesFrom(PuzzleRequest{Date: newYear, Rules: rules, Moves: 1}, people.NewMemory(nil), "")
		for _, series := range []func() Series{func() Series { return FittedPuzzles(rules, journal, "") }, func() Series { return asked }} {
			var seen []string
			for range 6 {
				start := attempt(t, series(), tipped).Game.Start()
				if slices.Contains(seen, images(start)[0]) {
					t.Fatalf("%v has come before", start)
				}
				seen = append(seen, images(start)...)
			}
		}
	})
}

func TestMoveThatWinsMoreSlowlyCostsNothing(t *testing.T) {
	e := play(t, must(PuzzleRequest{Date: time.Date(2026, 12, 2, 0, 0, 0, 0, time.UTC)}.Make(t.Context())), 1, 1)
	if got := e.Status(coach.Explainer{}); got != "Yes, that wins too, but you can win in 3" || e.Missed || e.Game.Played() != 1 || e.Retry().Game.Played() != 0 {
		t.Errorf("got %q, after %s", got, e.Game.GameText())
	}
}

func TestTipIsRememberedWhenThePuzzleIsLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		journal := people.NewMemory(nil)
		attempt(t, usual(journal, ""), unaided)
		s := usual(journal, "")
		helped, _, _ := attempt(t, s, passedOver).Hint(coach.Explainer{})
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
