package store

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine/bot"
	"tictactoe/model/internal/people"
)

const journalSample folder = "../../../testdata/state-v2-journal"

func TestSampleWithNamesOpensAndIsWhatIsWritten(t *testing.T) {
	d := journalSample.copy(t)
	s := d.open()
	if settings, saved := s.Last(); settings.XName != "小猫" || saved == nil || saved.GameText() != "3x3/3: b2 a3" {
		t.Errorf("got %+v and %+v", settings, saved)
	}
	d.wantList(t, "3x3/3: b2 a3", xWon, xWon, "3x3/3: a3 a2 b3 b2 c1 c2", xWon, xWon)
	for name, want := range map[people.Name]int{"": 4, "Tiger": 3, "小猫": 2} {
		if got := must(s.Stats(t.Context(), name)).Games; got != want {
			t.Errorf("%q has %d games, want %d", name, got, want)
		}
	}
	for _, game := range games(s) {
		f := recordFile
		if !game.Over() {
			f = file(game.SaveInfo.File)
		}
		if line := string(encode(game, false)); !strings.Contains(journalSample.read(f), line) {
			t.Errorf("%s is written anew as %s", game.SaveInfo.ID, line)
		}
	}
	wantWarnings(t, s, 0, "")
}

func TestSampleJournalOpensWithOrWithoutItsSummary(t *testing.T) {
	want := people.Roster{
		{Name: "小猫", Levels: map[string]people.Level{classicBoard: {Rating: after(bot.Loss), Earlier: []int{4}}}, Lessons: []int{2}},
		{
			Name: "Tiger", Levels: map[string]people.Level{classicBoard: {Rating: after(bot.Win, bot.Win), Earlier: []int{4, 9}}}, Lessons: []int{1},
			Puzzles: 24, LastSolved: "2026-12-25", DaysInARow: 24,
			NextPuzzles: map[string]people.NextPuzzle{classicBoard: {Day: "2026-12-25", Number: 1, Moves: 2, Unaided: 1}},
		},
	}
	for _, summed := range []bool{true, false} {
		d := journalSample.copy(t)
		if !summed {
			check(os.Remove(d.path(summaryFile)))
		}
		s := d.open()
		wantBook(t, s, slices.Concat(want, sum(nil)))
		wantWarnings(t, s, 0, "")
	}
}

// A program of version 2 takes a side of 20 for damage, unless the object has a higher version.
func TestSampleOn20x20OpensAndIsWhatIsWritten(t *testing.T) {
	const sample folder = "../../../testdata/state-v3-twenty"
	d := sample.copy(t)
	s := d.open()
	if settings, saved := s.Last(); settings.Title() != "20x20/5" || saved == nil {
		t.Errorf("got %+v and %+v", settings, saved)
	}
	d.wantList(t, "20x20/5: t1 k10", "20x20/5: t20 a1 t19 b1 t18 c1 t17 d1 t16")
	for _, game := range games(s) {
		if line := string(encode(game, false)); line != sample.read(cmp.Or(file(game.SaveInfo.File), recordFile)) {
			t.Errorf("%s is written anew as %s", game.SaveInfo.ID, line)
		}
	}
	started(window(s), 19)
	if settings := d.read(settingsFile); !strings.HasPrefix(settings, `{"version":2,`) {
		t.Errorf("the settings for 19×19 are %s", settings)
	}
	wantWarnings(t, s, 0, "")
}
