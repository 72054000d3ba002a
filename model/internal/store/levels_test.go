package store

import (
	"fmt"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

const classicBoard, oWins = "3x3/3", "00 10 01 11 22 12"

// adaptive starts a game on 3×3 between a person, as X, and the adaptive computer.
func adaptive(m *match.Match, name people.Name) *match.Match {
	must(m.Do(match.Start{Settings: match.Settings{X: match.Human, O: match.Adaptive, XName: name, Rules: match.Classic().Rules}}))
	return m
}

// after returns a newcomer's rating after some results.
func after(results ...bot.Value) (r people.Rating) {
	for _, result := range results {
		r = r.After(result)
	}
	return r
}

func (d folder) roster() people.Roster { return d.open().Roster() }

func (d folder) wantRating(t *testing.T, name people.Name, board string, want people.Rating) {
	t.Helper()
	if got := d.roster().Of(name).Levels[board].Rating; got != want {
		t.Errorf("%q on %s: got %+v, want %+v", name, board, got, want)
	}
}

func TestEveryResultMovesTheLevelAsItThenIsOnDisk(t *testing.T) {
	const win, loss = "00 10 01 11 02 12 03 13 04", "00 10 01 11 02 12 03 13 88 14"
	settings := match.Settings{X: match.Human, O: match.Adaptive, Rules: engine.Rules{Rows: 9, Cols: 9, InARow: 5}}
	for _, last := range []struct {
		moves  string
		result bot.Value
		said   string
	}{{win, bot.Win, "Your level rises to "}, {loss, bot.Loss, "Your level is now "}} {
		d := newFolder(t)
		first, second := window(d.open()), window(d.open())
		must(second.Do(match.Start{Settings: settings}))
		for range 2 {
			must(first.Do(match.Start{Settings: settings}))
			play(first, win)
		}
		want := after(bot.Win, bot.Win, last.result)
		if play(second, last.moves); second.Rated != fmt.Sprint(last.said, want.Level()) {
			t.Errorf("after a %v: %q", last.result, second.Rated)
		}
		d.wantRating(t, "", "9x9/5", want)
		if must(first.Do(match.Start{Settings: settings})); first.Game.Strength != want.Strength() {
			t.Errorf("the first window plays on at strength %v, want %v", first.Game.Strength, want.Strength())
		}
	}
}

func TestGameFinishedInTwoWindowsMovesTheLevelOnce(t *testing.T) {
	for _, ending := range []string{"02", "22 20 02", "22 12"} {
		for _, isInAnArchive := range []bool{false, true} {
			d := newFolder(t)
			play(adaptive(window(d.open()), ""), "00 10 01 11")
			first, second := resumeOrStart(d.open()), resumeOrStart(d.open())
			play(first, "02")
			if isInAnArchive {
				d.archiveGames()
			}
			play(second, ending)
			d.wantRating(t, "", classicBoard, after(bot.Win))
			d.wantCounted(t, 1)
		}
	}
}

func TestWinWithHelpCannotBeWonAgainInAnotherWindow(t *testing.T) {
	d := newFolder(t)
	play(adaptive(window(d.open()), ""), "00 10 01 11")
	first, second := resumeOrStart(d.open()), resumeOrStart(d.open())
	must(first.Do(match.MarkHelped{}))
	play(first, "02")
	play(second, "02")
	d.wantRating(t, "", classicBoard, after())
}

func TestLevelsFromBeforeTheJournalAreWhatLaterResultsMove(t *testing.T) {
	d := sample("v2").copy(t)
	d.wantRating(t, "", classicBoard, after(bot.Win))
	s := d.open()
	play(adaptive(window(s), ""), xWins)
	play(adaptive(window(s), "Tiger"), oWins)
	d.wantRating(t, "", classicBoard, after(bot.Win, bot.Win))
	d.wantRating(t, "Tiger", classicBoard, after(bot.Loss))
	if history := d.roster().Of("").Levels[classicBoard].History(); !slices.Equal(history, []int{9, 13}) {
		t.Errorf("got %v", history)
	}
	wantWarnings(t, s, 0, "")
}
