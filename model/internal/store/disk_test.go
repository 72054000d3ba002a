package store

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
)

func TestSaveIsWrittenThenSyncedThenRenamedAndThenItsFolderIsSynced(t *testing.T) {
	top := t.TempDir()
	s := folder(filepath.Join(top, "state", "tictactoe")).open()
	var steps []string
	s.sync = func(f *os.File) error {
		data, _ := os.ReadFile(f.Name()) // A folder has none.
		steps = append(steps, strings.Join(strings.Fields("sync "+filepath.Base(f.Name())+" "+string(data)), " "))
		return f.Sync()
	}
	s.rename = func(from, to string) error {
		steps = append(steps, "rename "+filepath.Base(from)+" "+filepath.Base(to))
		return os.Rename(from, to)
	}
	s.KeepLetters(true)
	const written = `sync draft {"letters":true} {"version":4}`
	want := []string{
		"sync " + filepath.Base(top), "sync state",
		written, "rename draft current.jsonl", "sync tictactoe",
		written, "rename draft backup.jsonl", "sync tictactoe",
	}
	if !slices.Equal(steps, want) {
		t.Errorf("got %q", steps)
	}
}

// killedAt runs some steps, and stops them as a kill would at one of their syncs:
// one comes before each rename, and one after it. It reports whether they came so far.
func killedAt(step int, s *Store, steps func()) (killed bool) {
	s.sync = func(f *os.File) error {
		if step--; step == -1 {
			_ = f.Close()
			panic("killed")
		}
		return nil
	}
	defer func() {
		if cause := recover(); cause != nil && cause != "killed" {
			panic(cause)
		}
		killed = step < 0
	}()
	steps()
	return false
}

func TestKillAtAnyStepLosesNoMoveResultOrLevelThatWasShown(t *testing.T) {
	begun := newFolder(t)
	m := window(begun.open())
	for range maxCurrentGames { // The next move turns an archive.
		play(started(m, 4), "00")
	}
	play(adaptive(m, ""), "00 10 01")
	for step, killed := 0, true; killed; step++ {
		d := begun.copy(t)
		s := d.open()
		m := resumeOrStart(s)
		shown := m.Game
		killed = killedAt(step, s, func() {
			shown = play(m, "11").Game
			shown = play(m, "02").Game
		})

		s = d.open()
		kept := games(s)[0]
		if !strings.HasPrefix(kept.GameText(), shown.GameText()) || kept.SaveInfo.ID != shown.SaveInfo.ID {
			t.Fatalf("step %d: %s was shown, and %+v kept", step, shown.GameText(), kept)
		}
		if !kept.Over() {
			d.wantRating(t, "", classicBoard, after())
			play(resumeOrStart(s), xWins[3*kept.Played():])
		}
		d.wantList(t, append([]string{xWon}, slices.Repeat([]string{"4x4/4: a4"}, maxCurrentGames)...)...)
		d.wantCounted(t, 1)
		d.wantRating(t, "", classicBoard, after(bot.Win))
		wantWarnings(t, s, 0, "")
	}
}

func TestStoppedWindowHoldsUpAnotherOnlyOnceAndLosesNothing(t *testing.T) {
	d := newFolder(t)
	s := d.open()
	m := play(resumeOrStart(s), "00")
	goOn := must(d.open().lock(os.O_RDWR))

	s.lockTimeout = time.Millisecond
	play(m, "10")
	s.lockTimeout = time.Hour // A second wait would never end.
	play(m, "01 11 02")
	wantWarnings(t, s, 1, "another window")
	if all := games(s); len(all) != 1 || all[0].GameText() != xWon {
		t.Errorf("meanwhile it shows %+v", all)
	}

	goOn()
	for s.lockTimedOut.Load() {
		runtime.Gosched()
	}
	s.KeepLetters(true)
	d.wantList(t, xWon)
}

func TestReaderWaitsForTheLockButNotForever(t *testing.T) {
	d := newFolder(t)
	play(resumeOrStart(d.open()), xWins)
	defer must(d.open().lock(os.O_RDWR))()
	reader := d.openReadOnly()
	reader.lockTimeout = time.Millisecond
	if len(games(reader)) != 1 || !reader.lockTimedOut.Load() {
		t.Error("it did not wait and then read")
	}
}

func TestSaveGoesOnDuringALongRead(t *testing.T) {
	d := newFolder(t)
	s := d.open()
	m := play(resumeOrStart(s), "00")
	check(d.open().Games(t.Context(), func(match.Game) bool { return play(m, "11") == nil }))
	wantWarnings(t, s, 0, "")
	d.wantList(t, "3x3/3: a3 b2")
}
