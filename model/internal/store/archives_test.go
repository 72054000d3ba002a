package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// archiveGames moves every game to an archive, as later games would. It adds only deletions of games that never were.
func (d folder) archiveGames() {
	s := d.open()
	s.save(change{apply: func(c *contents) {
		for i := range maxCurrentGames + 1 {
			c.put(fmt.Sprint(i), line{Deleted: &deletion{ID: fmt.Sprint(i)}})
		}
	}})
	check(s.flush())
}

func TestGameInAnArchiveIsResumedFinishedOrDeleted(t *testing.T) {
	d := newFolder(t)
	id := play(started(play(resumeOrStart(d.open()), "22"), 3), "00 10").Game.SaveInfo.ID
	d.archiveGames()
	play(resumeOrStart(d.open()), "01 11 02")
	check(d.open().Delete(games(d.open())[1]))
	for range 2 {
		d.wantList(t, xWon)
		if found := must(d.open().Find(t.Context(), id)); found == nil || !found.Over() {
			t.Errorf("got %+v", found)
		}
		d.archiveGames()
	}
}

func TestNewArchiveReplacesNoneAfterOneIsRemoved(t *testing.T) {
	d := newFolder(t)
	for _, move := range []string{"00", "01", "02"} {
		if move == "02" {
			check(os.Remove(d.path(d.firstArchive())))
		}
		play(started(window(d.open()), 3), move)
		d.archiveGames()
	}
	d.wantList(t, "3x3/3: c3", "3x3/3: b3")
}

// Three windows play, resume each other's games and take moves back, while their saves often fail.
func TestWhateverWindowsDoEachKeepsWhatItShowsAndEachGameCountsOnce(t *testing.T) {
	d, random := newFolder(t), rand.New(rand.NewPCG(1, 2))
	stores := []*Store{d.open(), d.open(), d.open()}
	matches := []*match.Match{resumeOrStart(stores[0]), resumeOrStart(stores[1]), resumeOrStart(stores[2])}
	finished := map[string]bool{}
	for range 900 {
		i := random.IntN(3)
		s, m := stores[i], matches[i]
		s.sync = func(*os.File) error { return nil }
		if random.IntN(4) == 0 {
			fillDisk(s)
		}
		switch action := random.IntN(20); {
		case action == 0:
			_, _ = m.Do(match.Undo{}) // There may be nothing to undo.
		case action < 3:
			if all := games(s); len(all) > 0 {
				must(m.Do(match.Open{Game: all[random.IntN(len(all))]}))
			}
			continue
		case action == 3 || m.Game.Over():
			if m.Game.Blocked() { // Starting another ends it in a draw.
				finished[m.Game.Family()] = true
			}
			started(m, 3)
			continue
		default:
			for played := m.Game.Played(); m.Game.Played() == played; {
				_, _ = m.Do(match.Play{Cell: engine.Cell{Row: random.IntN(3), Col: random.IntN(3)}}) // The cell may be taken.
			}
		}
		if m.Game.Over() {
			finished[m.Game.Family()] = true
		}
		if kept := s.lookUp(m.Game); m.Game.HumanMoved && (kept == nil || kept.GameText() != m.Game.GameText()) {
			t.Fatalf("%s is kept as %+v", m.Game.GameText(), kept)
		}
	}
	for _, s := range stores {
		s.sync = (*os.File).Sync
		wantNothingLost(t, s)
	}
	d.wantCounted(t, len(finished))
	if archives := d.files(archivePattern); len(archives) < 2 {
		t.Errorf("got %d archives", len(archives))
	}
}

func TestSavesThatFailAfterWritingAnArchiveWriteItOnce(t *testing.T) {
	d := newFolder(t)
	s := d.open()
	m := window(s)
	for range maxCurrentGames + 1 {
		play(started(m, 3), "00")
	}
	s.rename = func(from, to string) error {
		if to == d.path(currentFile) {
			return os.ErrPermission
		}
		return os.Rename(from, to)
	}
	play(m, "10 01 11")
	if archives := s.archives(); len(archives) != 1 {
		t.Errorf("got %q", archives)
	}
}
