package store

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/statistics"
)

var sampleV1Games = []string{"3x3/3: b2 a3 c1 c3 b3 b1 a2 c2 a1", "3x3/3: a3 b3 a2 b2 c1 b1", xWon}

// version1 returns the sample of version 1, with its unfinished game the newest.
func version1(t *testing.T) folder {
	d := sample(1).copy(t)
	for _, f := range []file{v1Game, v1Settings} {
		check(os.Chtimes(d.path(f), time.Time{}, time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)))
	}
	return d
}

func TestVersion1Opens(t *testing.T) {
	d := version1(t)
	s := d.open()
	want := match.Settings{X: "human", O: "hard", Rules: engine.Rules{Rows: 4, Cols: 5, InARow: 4}}
	settings, g := s.Last()
	if settings != want || g == nil || g.Settings != want || !g.Counted || g.SaveInfo.Date.UTC().Hour() != 12 ||
		g.Board().String() != "...../..X../..O../....." || g.At(4).Board().String() != "...../.XXO./..O../....." {
		t.Errorf("got %v and %+v", settings, g)
	}
	classic := match.Classic().Rules
	if got := must(s.Stats(t.Context(), "")).Tallies; !slices.Equal(got, []statistics.Tally{
		{Rules: classic, Opponent: "human", Draws: 1},
		{Rules: classic, Opponent: "easy", Wins: 2, Streak: 2, BestStreak: 2},
	}) {
		t.Errorf("got %+v", got)
	}
	d.wantList(t, append([]string{"4x5/4: c3 c2"}, sampleV1Games...)...)
	if found := must(s.Find(t.Context(), "m4qz7tkd2wxa")); found == nil || found.GameText() != xWon {
		t.Errorf("got %+v", found)
	}
	wantWarnings(t, s, 0, "")
}

func TestWhatVersion1SetAsideOpens(t *testing.T) {
	d := version1(t)
	for _, f := range []file{v1Game, v1Record} {
		check(os.Rename(d.path(f), d.path(f.tagged("damaged-20261225-120000-abcd"))))
	}
	d.write(v1Game.tagged("damaged-20261225-110000-abcd"), "rubbish")
	s := d.open()
	if got := games(s); len(got) != 4 {
		t.Errorf("got %d games", len(got))
	}
	wantWarnings(t, s, 0, "")
}

func TestVersion1FilesStayReadableByTheRelease(t *testing.T) {
	d := version1(t)
	play(started(play(resumeOrStart(d.open()), "00"), 3), xWins)
	for _, entry := range must(os.ReadDir(string(d))) {
		if f := file(entry.Name()); f != "v2" && d.read(f) != sample(1).read(f) {
			t.Errorf("%s has changed", f)
		}
	}
}

func TestGameThatTheReleaseSavesMeanwhileIsLeftAlone(t *testing.T) {
	d := version1(t)
	m, other := resumeOrStart(d.open()), `{"version":1,"x":"human","o":"human","rows":3,"cols":3,"win":3,"moves":"2 2"}`
	d.write(v1Game, other)
	if play(m, "00"); d.read(v1Game) != other || len(games(d.open())) != 5 {
		t.Errorf("got %s and %d games", d.read(v1Game), len(games(d.open())))
	}
}

func TestResultThatTheReleaseLeftOnItsWayCountsOnce(t *testing.T) {
	d := version1(t)
	line, _, _ := strings.Cut(d.read(v1Record), "\n")
	d.write(v1Game, line)
	d.wantList(t, sampleV1Games...)
	d.wantCounted(t, 3)
	check(os.Remove(d.path(v1Record)))
	d.wantCounted(t, 1)
}

// Every step of a save is a rename, so a panic before or after each is a kill at
// any moment. The first save also takes the game over from version 1.
func TestKillAtAnyStepLosesNoMoveThatWasShown(t *testing.T) {
	for step, killed := 0, true; killed; step++ {
		d := version1(t)
		d.write(v1Game, `{"version":1,"x":"human","o":"human","rows":3,"cols":3,"win":3,"moves":"0 0, 1 0, 0 1"}`)
		d.write(v1Record, "")
		s, left := d.open(), step
		m := resumeOrStart(s)
		tick := func() {
			if left--; left < 0 {
				panic("killed")
			}
		}
		s.rename = func(from, to string) error {
			tick()
			defer tick()
			return os.Rename(from, to)
		}
		shown := m.Game
		func() {
			defer func() { killed = recover() != nil }()
			shown = play(m, "11").Game
			shown = play(m, "02").Game
		}()

		kept := games(d.open())
		if len(kept) != 1 || !strings.HasPrefix(kept[0].GameText(), shown.GameText()) || kept[0].SaveInfo.ID != shown.SaveInfo.ID {
			t.Fatalf("step %d: %s was shown, and %+v kept", step, shown.GameText(), kept)
		}
		if m = resumeOrStart(d.open()); !kept[0].Over() {
			play(m, xWins[3*m.Game.Played():])
		}
		d.wantList(t, xWon)
		d.wantCounted(t, 1)
	}
}

func TestVersion2OpensAndIsWhatIsWritten(t *testing.T) {
	s := sample(2).copy(t).open()
	settings, saved := s.Last()
	if settings.X != "hard" || saved == nil || saved.Start().String() != "X../.../..." || len(saved.Moves()) != 3 || saved.Played() != 1 {
		t.Errorf("got %v and %+v", settings, saved)
	}
	all := games(s)
	if stats := must(s.Stats(t.Context(), "")); len(all) != 4 || stats.Games != 2 {
		t.Errorf("got %d games and %+v", len(all), stats)
	}
	record := sample(2).read(recordFile)
	for _, game := range all {
		game.Imported = false // The sample's game from a position does not say so.
		line := string(encode(game, game.SaveInfo.Again))
		if game.Over() && !strings.Contains(record, line) || !game.Over() && sample(2).read(file(game.SaveInfo.File)) != line {
			t.Errorf("%s is written anew as %s", game.SaveInfo.ID, line)
		}
	}
	wantWarnings(t, s, 0, "")
}

func TestFilesSavedByNotepadOpen(t *testing.T) {
	d := newFolder(t)
	for _, f := range []file{v1Settings, v1Game, v1Record} {
		d.write(f, "\uFEFF"+strings.ReplaceAll(sample(1).read(f), "\n", "\r\n"))
	}
	s := d.open()
	if settings, _ := s.Last(); settings.O != "hard" || len(games(s)) != 4 {
		t.Errorf("got %q", s.Warnings())
	}
}

func TestNewerFilesAreLeftUntouched(t *testing.T) {
	for _, newer := range []string{`{"version":3,"moves":[[0,0]],"date":17}` + "\n", "{\n\"version\": 3\n}"} {
		d, files := newFolder(t), []file{settingsFile, v1Game, unfinishedDir + "/a.json"}
		if !strings.Contains(newer, " ") {
			files = append(files, recordFile)
		}
		for _, f := range files {
			d.write(f, newer)
		}
		s := d.open()
		play(started(window(s), 4), "00 10")
		play(resumeOrStart(s), "01 11 02 12 03")
		d.wantCounted(t, 1)
		wantWarnings(t, s, len(files), "newer version")
		for _, f := range files {
			if got := d.read(f); got != newer {
				t.Errorf("%s became %s", f, got)
			}
		}
	}
}
