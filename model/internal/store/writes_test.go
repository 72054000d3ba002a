package store

import (
	"os"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// unplug puts a file in place of the folder, so that every write fails, even for root.
func (d folder) unplug() (mend func()) {
	dir := string(d)
	check(os.MkdirAll(dir, 0o700))
	check(os.Rename(dir, dir+".away"))
	check(os.WriteFile(dir, nil, 0o600))
	return func() {
		check(os.Remove(dir))
		check(os.Rename(dir+".away", dir))
	}
}

// fillDisk lets a store read its files, but not replace them.
func fillDisk(s *Store) (mend func()) {
	s.sync = func(*os.File) error { return syscall.ENOSPC }
	return func() { s.sync = (*os.File).Sync }
}

func wantNothingLost(t *testing.T, s *Store) {
	t.Helper()
	if lost := s.Close(); len(lost) > 0 {
		t.Errorf("got %q", lost)
	}
}

func TestEachNewFailureWarnsOnce(t *testing.T) {
	s := newFolder(t).open()
	m := started(window(s), 9)
	for _, moves := range [][2]string{{"00 10", "01"}, {"11 02", "12"}, {"55 66", "77"}} {
		mend := fillDisk(s)
		play(m, moves[0])
		wantWarnings(t, s, 1, "unsaved")
		mend()
		play(m, moves[1])
		wantWarnings(t, s, 0, "")
	}
}

func TestLeavingNamesWhatIsLostAndSavesWhatItCan(t *testing.T) {
	d := newFolder(t)
	s, mend := d.open(), d.unplug()
	m := play(adaptive(window(s), "Tiger"), xWins)
	if m.Rated != "Your level rises to 9" {
		t.Errorf("while the result waits: %q", m.Rated)
	}
	s.Journal().Add(people.Entry{Name: "Tiger", Lesson: 1})
	s.KeepLetters(true)
	s.KeepMenu(m.Game.Settings)
	play(adaptive(m, "Tiger"), "11")

	var named []string
	for _, line := range s.Close() {
		what, cause, _ := strings.Cut(strings.Replace(line, "3x3/3: ", "", 1), ": ")
		if named = append(named, strings.TrimPrefix(what, "Could not save ")); cause == "" {
			t.Errorf("%q gives no cause", line)
		}
	}
	if slices.Sort(named); !slices.Equal(named, []string{"the game 'a3 a2 b3 b2 c3'", "the game 'b2'", "the settings", "your progress"}) {
		t.Errorf("got %q", named)
	}

	mend()
	wantNothingLost(t, s)
	d.wantList(t, "3x3/3: b2", xWon)
	d.wantCounted(t, 1)
	d.wantRating(t, "Tiger", classicBoard, after(bot.Win))
	if settings := d.open().Menu(); settings.XName != "Tiger" || !d.open().Letters() || len(d.roster().Of("Tiger").Lessons) != 1 {
		t.Errorf("got %+v and %+v", settings, d.roster())
	}
}

func TestMovesMadeWhileWritingFailsAreWrittenOnceItWorks(t *testing.T) {
	const game = "3x3/3: a3 a2 b3"
	for name, c := range map[string]struct {
		then func(*Store, *match.Match)
		want []string
	}{
		"on leaving":         {func(s *Store, _ *match.Match) { s.Close() }, []string{game}},
		"with the next move": {func(_ *Store, m *match.Match) { play(m, "11") }, []string{game + " b2"}},
		"with the result":    {func(_ *Store, m *match.Match) { play(m, "11 02") }, []string{xWon}},
		"with a new game":    {func(_ *Store, m *match.Match) { started(m, 3) }, []string{game}},
		"with another write": {func(s *Store, m *match.Match) { s.KeepLetters(true); play(m, "11") }, []string{game + " b2"}},
	} {
		t.Run(name, func(t *testing.T) {
			for i, moves := range [][2]string{{"00", "10 01"}, {"", "00 10 01"}, {"00", "10 01"}, {"", "00 10 01"}} {
				d := newFolder(t)
				s := d.open()
				m := play(resumeOrStart(s), moves[0])
				fail := d.unplug
				if i < 2 {
					fail = func() func() { return fillDisk(s) }
				}
				mend := fail()
				play(m, moves[1])
				mend()
				c.then(s, m)
				d.wantList(t, c.want...)
			}
		})
	}
}

func TestGameLeftAndResumedWhileWritingFailsIsKeptOnce(t *testing.T) {
	d := newFolder(t)
	s := d.open()
	mend := fillDisk(s)
	m := started(play(resumeOrStart(s), "00 10"), 3)
	must(m.Do(match.Resume{}))
	play(m, "01")
	mend()
	wantNothingLost(t, s)
	d.wantList(t, "3x3/3: a3 a2 b3")
}

func TestResultThatWaitsCountsOnceIfAnotherWindowWritesItFirst(t *testing.T) {
	d := newFolder(t)
	play(adaptive(window(d.open()), ""), "00 10 01 11")
	s := d.open()
	first, second := resumeOrStart(s), resumeOrStart(d.open())
	mend := d.unplug()
	play(first, "02")
	mend()
	play(second, "02")
	if got := s.Roster().Of("").Levels[classicBoard].Rating; got != after(bot.Win) {
		t.Errorf("while it waits: %+v", got)
	}
	wantNothingLost(t, s)
	d.wantRating(t, "", classicBoard, after(bot.Win))
	d.wantCounted(t, 1)
}

func TestMovesThatWaitBecomeABranchIfAnotherWindowHasMovedMeanwhile(t *testing.T) {
	d := newFolder(t)
	s := d.open()
	first, second := play(resumeOrStart(s), "00"), resumeOrStart(d.open())
	mend := d.unplug()
	play(first, "11 22")
	mend()
	play(second, "01")
	s.KeepLetters(true)
	play(first, "02")
	d.wantList(t, "3x3/3: a3 b2 c1 c3", "3x3/3: a3 b3")
}

func TestPlayGoesOnWithNoHomeFolder(t *testing.T) {
	s := folder("").open()
	play(resumeOrStart(s), xWins)
	wantWarnings(t, s, 1, "no home folder")
	if lost := s.Close(); len(games(s)) != 1 || len(lost) != 1 {
		t.Errorf("got %q", lost)
	}
}

func TestResultThatWaitsOutlivesTheUndoAfterIt(t *testing.T) {
	d := newFolder(t)
	s := d.open()
	fix := fillDisk(s)
	must(play(resumeOrStart(s), xWins).Do(match.Undo{}))
	fix()
	wantNothingLost(t, s)
	d.wantList(t, "3x3/3: a3 a2 b3 b2", xWon)
	d.wantCounted(t, 1)
}

func TestStatisticsMayBeCountedWhileSavesFail(t *testing.T) {
	s := newFolder(t).open()
	fillDisk(s)
	var counting sync.WaitGroup
	counting.Go(func() {
		for range 50 {
			must(s.Stats(t.Context(), ""))
		}
	})
	m := window(s)
	for range 5 {
		play(started(m, 3), xWins)
	}
	counting.Wait()
	if got := must(s.Stats(t.Context(), "")).Games; got != 5 {
		t.Errorf("got %d games", got)
	}
}
