package model_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestNewestGameIsOffered(t *testing.T) {
	dir := t.TempDir()
	onDay := func(n time.Duration) step { return func(*screen) { time.Sleep(n * 24 * time.Hour) } } // each run's clock starts anew
	setup{state: dir}.run(t, midGame, undo)
	setup{state: dir, x: "easy"}.run(t, shows("Resume", "enter start"), enter, wait, played(1))
	setup{state: dir, rules: square(9, 5)}.run(t, up, left, enter, holds("O../.X./..X"))
	setup{state: dir}.run(t, onDay(1), shows("enter resume"), enter, redo, holds("O.O/.X./..X"))
	setup{state: dir}.run(t, onDay(2), start, moves("21"))
	setup{state: dir}.run(t, resume, holds(".../.../.X."))
}

func TestWarningStaysUntilAHumanMoves(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	setup{state: notAFolder}.run(t,
		start, left, shows("unsaved"),
		enter, played(1), hides("unsaved"),
		right, enter, played(2), hides("unsaved"))
}

func TestDamagedFilesAreNamedOnTheScreen(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"current.jsonl", "games-000001-abcdefgh.jsonl"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("rubbish"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	setup{state: dir}.run(t, shows("current.jsonl was damaged"), stats, wait, shows("games-000001-abcdefgh.jsonl was damaged"))
}

func TestStatisticsStopWhenTheirPageCloses(t *testing.T) {
	dir := t.TempDir()
	setup{state: dir}.run(t, func(*screen) {
		if err := os.WriteFile(filepath.Join(dir, "games-000001-abcdefgh.jsonl"), []byte("rubbish"), 0o600); err != nil {
			t.Fatal(err)
		}
	}, start, moves("11"), stats, stats, wait, hides("damaged"))
	if aside, _ := filepath.Glob(filepath.Join(dir, "*.damaged-*")); aside != nil {
		t.Errorf("the scan went on, and set aside %s", aside)
	}
}

func TestEnterResumesAGameWhoseSidesAFlagHasSinceFixed(t *testing.T) {
	dir := t.TempDir()
	setup{state: dir}.run(t, chooseComputer, start, enter)
	setup{state: dir, o: "adaptive"}.run(t, shows("enter resume"))
	setup{state: dir, x: "adaptive"}.run(t, shows("enter start"))
}
