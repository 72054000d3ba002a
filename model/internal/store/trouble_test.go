package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/model/internal/match"
)

func TestDamagedFilesAreSetAsideWhole(t *testing.T) {
	const start = `{"version":2,"x":"human","o":"human","rows":3,"cols":3,"win":3,`
	for _, content := range []string{
		"\x1b[2J", start, "[]", "null", "{}", strings.Repeat("x", 3*maxObject),
		`{"version":1,"x":"\u001b[2J","o":"human","rows":3,"cols":3,"win":3,"moves":"0 0"}`,
		`{"version":1,"x":"human","o":"human","rows":300,"cols":3,"win":3,"moves":"0 0"}`,
		start + `"moves":"0 0, 0 0"}`, start + `"moves":"0 3"}`, start + `"moves":"a b"}`,
		start + `"moves":"0 0","undone":2}`, start + `"moves":"0 0","undone":-1}`,
		start + `"moves":"0 0","start":"XX./.../..."}`, start + `"moves":"0 0","start":"X../.../..."}`,
		start + `"moves":"0 0, 1 0, 0 1, 1 1, 0 2","result":"O"}`,
		start + `"moves":"0 0, 1 0, 0 1, 1 1, 0 2, 2 2","result":"X"}`,
	} {
		d, files := newFolder(t), []file{v1Game, v1Record, recordFile, unfinishedDir + "/a.json"}
		for _, f := range files {
			d.write(f, content)
		}
		s := d.open()
		if len(games(s)) != 0 {
			t.Errorf("%.80q was believed", content)
		}
		wantWarnings(t, s, len(files), "set aside")
		play(resumeOrStart(s), xWins)
		d.wantCounted(t, 1)
		for _, f := range files {
			if kept := d.setAside(f); !slices.Equal(kept, []string{content}) {
				t.Errorf("%.80q: kept %.80q", content, kept)
			}
		}
	}
}

func TestDamagedSettingsGiveTheClassicOnes(t *testing.T) {
	d := newFolder(t)
	d.write(settingsFile, `{"version":2,"x":"wizard","o":"easy","rows":3,"cols":3,"win":3}`)
	if got, _ := d.open().Last(); got != match.Classic() || len(d.setAside(settingsFile)) != 1 {
		t.Errorf("got %v", got)
	}
}

func TestReadableGamesOfADamagedRecordCountForGood(t *testing.T) {
	d := newFolder(t)
	d.write(v1Record, strings.Replace(sample(1).read(v1Record), "\n", "\nrubbish\n", 1))
	for _, warnings := range []int{1, 0} {
		s := d.open()
		if got := must(s.Stats(t.Context(), "")).Games; got != 3 {
			t.Errorf("got %d games", got)
		}
		wantWarnings(t, s, warnings, "still count")
	}
}

func TestTornLineCostsNoOtherGame(t *testing.T) {
	d := newFolder(t)
	m := play(resumeOrStart(d.open()), xWins)
	d.write(recordFile, d.read(recordFile)+d.read(recordFile)[:40])
	play(started(m, 3), xWins)
	d.wantCounted(t, 2)
	play(resumeOrStart(d.open()), xWins)
	d.wantCounted(t, 3)
}

func TestLongRecordIsReadWholeButNotAtTheStart(t *testing.T) {
	d := newFolder(t)
	line, _, _ := strings.Cut(sample(1).read(v1Record), `,"id"`)
	d.write(v1Record, "rubbish\n"+strings.Repeat(line+"}\n", 1000))
	s := d.open()
	play(resumeOrStart(s), xWins)
	wantWarnings(t, s, 0, "")
	d.wantCounted(t, 1001)
}

// unreadable puts a link to itself in place of a file, which stops even root.
func (d folder) unreadable(t *testing.T, f file) (mend func()) {
	check(os.MkdirAll(filepath.Dir(d.path(f)), 0o700))
	if err := os.Symlink(d.path(f), d.path(f)); err != nil {
		t.Skip(err)
	}
	return func() { check(os.Remove(d.path(f))) }
}

func TestFileThatCannotBeReadIsNamedAndUntouched(t *testing.T) {
	for _, f := range []file{v1Settings, v1Game, v1Record, settingsFile, recordFile, unfinishedDir + "/a.json"} {
		d := newFolder(t)
		d.unreadable(t, f)
		s := d.open()
		play(resumeOrStart(s), xWins)
		wantWarnings(t, s, 1, "Cannot read "+string(f)+": too many")
		stats, err := s.Stats(t.Context(), "")
		if isSettings := strings.Contains(string(f), "settings"); stats.Games != 1 || (err == nil) != isSettings {
			t.Errorf("%s: got %+v, %v", f, stats, err)
		}
		if _, err := os.Readlink(d.path(f)); err != nil {
			t.Error(err)
		}
	}
}

func TestResultsWaitForTheRecord(t *testing.T) {
	d := newFolder(t)
	s := d.open()
	m := resumeOrStart(s)
	if err := os.Symlink(d.path("missing/record"), d.path(recordFile)); err != nil {
		t.Skip(err)
	}
	play(started(play(m, xWins), 3), xWins)
	wantWarnings(t, s, 1, "results wait")
	d.wantCounted(t, 2)
	check(os.Remove(d.path(recordFile)))
	resumeOrStart(d.open())
	if waiting := must(s.find(waitingPrefix, "")); len(waiting) > 0 || strings.Count(d.read(recordFile), "\n") != 2 {
		t.Errorf("%v wait beside %s", waiting, d.read(recordFile))
	}
}

func TestResultsWaitInMemoryWhileNothingCanBeWritten(t *testing.T) {
	d := newFolder(t)
	check(os.WriteFile(string(d), nil, 0o600))
	s := d.open()
	play(started(play(resumeOrStart(s), xWins), 3), xWins)
	wantWarnings(t, s, 1, "unsaved")
	check(os.Remove(string(d)))
	s.Close()
	d.wantList(t, xWon, xWon)
}

func TestPlayGoesOnWithNoHomeFolder(t *testing.T) {
	s := Open("")
	if !play(resumeOrStart(s), xWins).Game.Over() || len(games(s)) != 0 {
		t.Error("the game did not go on unsaved")
	}
	wantWarnings(t, s, 1, "unsaved")
}

func TestBusyFileIsTriedAgainForAWhile(t *testing.T) {
	for failures, warnings := range map[int]int{3: 0, 1000: 1} {
		d := newFolder(t)
		synctest.Test(t, func(t *testing.T) {
			s := d.open()
			m := play(resumeOrStart(s), "00")
			s.rename = func(from, to string) error {
				if failures--; failures >= 0 {
					return syscall.EBUSY
				}
				return os.Rename(from, to)
			}
			play(m, "11")
			wantWarnings(t, s, warnings, "unsaved")
			d.wantList(t, []string{"3x3/3: a3 b2", "3x3/3: a3"}[warnings])
		})
	}
}

func TestOldDraftsAreSwept(t *testing.T) {
	d := newFolder(t)
	d.write(draftPrefix+"old", "{")
	d.write(draftPrefix+"new", "{")
	check(os.Chtimes(d.path(draftPrefix+"old"), time.Time{}, time.Unix(1, 0)))
	resumeOrStart(d.open())
	if got := must(d.open().find(draftPrefix, "")); !slices.Equal(got, []file{draftPrefix + "new"}) {
		t.Errorf("got %v", got)
	}
}
