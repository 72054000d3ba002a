package store

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unicode"

	"tictactoe/engine"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// A folder is a test's own state folder.
type folder string

func newFolder(t testing.TB) folder { return folder(filepath.Join(t.TempDir(), "tictactoe")) }

func (d folder) open() *Store { return Open(string(d), func() {}) }

func (d folder) openReadOnly() *Store { return OpenReadOnly(string(d), func() {}) }

func (d folder) path(f string) string { return filepath.Join(string(d), f) }

func (d folder) read(f string) string { return string(must(os.ReadFile(d.path(f)))) }

func (d folder) write(f string, content string) {
	check(os.MkdirAll(filepath.Dir(d.path(f)), 0o700))
	check(os.WriteFile(d.path(f), []byte(content), 0o600))
}

func sample(name string) folder { return folder("../../../testdata/state-" + name) }

func (d folder) copy(t testing.TB) folder {
	to := newFolder(t)
	check(os.CopyFS(string(to), os.DirFS(string(d))))
	return to
}

// files returns the content of each file whose name fits a pattern.
func (d folder) files(pattern string) map[string]string {
	contents := map[string]string{}
	check(fs.WalkDir(os.DirFS(string(d)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && must(path.Match(pattern, entry.Name())) {
			contents[name] = d.read(name)
		}
		return err
	}))
	return contents
}

// window launches a match as the program does. Its warnings stay in the store.
func window(s *Store) *match.Match {
	return must(match.New(match.Config{Settings: s.Menu(), Saved: s.Unfinished(), Reload: s.Reload, Journal: s.Journal(), Report: func(c match.Change, game *match.Game) []string {
		warnings := s.Keep(c, game)
		s.warnings = append(s.warnings, warnings...)
		return nil
	}}))
}

// resumeOrStart resumes a game if it can, and otherwise starts one.
func resumeOrStart(s *Store) *match.Match {
	m := window(s)
	if _, err := m.Do(match.Resume{}); err != nil {
		must(m.Do(match.Start{Settings: m.Game.Settings}))
	}
	return m
}

func started(m *match.Match, side int) *match.Match {
	must(m.Do(match.Start{Settings: match.Settings{X: "human", O: "human", Rules: engine.Rules{Rows: side, Cols: side}}}))
	return m
}

func play(m *match.Match, moves string) *match.Match {
	for typed := range strings.FieldsSeq(moves) {
		must(m.Do(match.Play{Cell: must(m.Names().Read(typed))}))
	}
	return m
}

const xWins, xWon = "00 10 01 11 02", "3x3/3: a3 a2 b3 b2 c3"

func games(s *Store) (all []match.Game) {
	check(s.Games(context.Background(), func(game match.Game) bool {
		all = append(all, game)
		return true
	}))
	return all
}

// wantList checks the list of games, and that no two share an id.
func (d folder) wantList(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	ids := map[string]bool{}
	for _, game := range games(d.open()) {
		got, ids[game.SaveInfo.ID] = append(got, game.GameText()), true
	}
	if !slices.Equal(got, want) || len(ids) != len(got) {
		t.Errorf("got %q with %d ids, want %q", got, len(ids), want)
	}
}

func (d folder) wantCounted(t *testing.T, want int) {
	t.Helper()
	if got := must(d.open().Stats(t.Context(), "")).Games; got != want {
		t.Errorf("%d games count, want %d", got, want)
	}
}

func wantWarnings(t *testing.T, s *Store, count int, text string) {
	t.Helper()
	warnings := s.TakeWarnings()
	if len(warnings) != count || slices.ContainsFunc(warnings, func(n string) bool {
		return !strings.Contains(n, text) || strings.ContainsFunc(n, unicode.IsControl)
	}) {
		t.Errorf("got %q, want %d with %q", warnings, count, text)
	}
}

func TestEachWindowKeepsItsOwnGame(t *testing.T) {
	d := newFolder(t)
	first := play(started(window(d.open()), 15), "7,7 6,8")
	play(started(window(d.open()), 3), xWins)
	play(first, "8,6")
	d.wantList(t, "15x15/5: h8 i9 g7", xWon)
	if saved := d.open().Unfinished(); saved == nil || saved.Rules.Rows != 15 {
		t.Errorf("the next launch gets %v", saved)
	}
}

func TestStartingAnotherGameKeepsTheOldOne(t *testing.T) {
	d := newFolder(t)
	play(started(play(resumeOrStart(d.open()), "00 11"), 3), "22")
	d.wantList(t, "3x3/3: c1", "3x3/3: a3 b2")
}

func TestOnlyTheNewestGameIsOffered(t *testing.T) {
	d := newFolder(t)
	play(started(play(resumeOrStart(d.open()), "00 11"), 3), xWins)
	if saved := d.open().Unfinished(); saved != nil {
		t.Errorf("got %s", saved.GameText())
	}
}

func TestResumeTakesTheGameAsItThenIs(t *testing.T) {
	for more, want := range map[string]string{"10 01": "3x3/3: a3 a2 b3", "10 01 11 02": xWon} {
		d := newFolder(t)
		play(resumeOrStart(d.open()), "00")
		late := window(d.open())
		play(resumeOrStart(d.open()), more)
		if must(late.Do(match.Resume{})); late.Game.GameText() != want {
			t.Errorf("got %s, want %s", late.Game.GameText(), want)
		}
	}
}

func TestGameFinishedInTwoWindowsCountsOnceAndLosesNoMove(t *testing.T) {
	for ending, want := range map[string][]string{"02": {xWon}, "22 12": {"3x3/3: a3 a2 b3 b2 c1 c2", xWon}} {
		d := newFolder(t)
		play(resumeOrStart(d.open()), "00 10 01 11")
		first, second := resumeOrStart(d.open()), resumeOrStart(d.open())
		play(first, "02")
		play(second, ending)
		d.wantList(t, want...)
		if stats := must(d.open().Stats(t.Context(), "")); stats.Games != 1 || stats.Tallies[0].Wins != 1 {
			t.Errorf("got %+v", stats)
		}
	}
}

func TestTwoWindowsThatPartKeepBothBranches(t *testing.T) {
	d := newFolder(t)
	first := play(resumeOrStart(d.open()), "00")
	second := resumeOrStart(d.open())
	play(first, "11")
	play(second, "22")
	play(first, "01")
	d.wantList(t, "3x3/3: a3 b2 b3", "3x3/3: a3 c1")
}

func TestGameCountsOnceWithItsFirstResult(t *testing.T) {
	d := newFolder(t)
	m := play(resumeOrStart(d.open()), xWins)
	must(m.Do(match.Undo{}))
	must(m.Do(match.Redo{}))
	d.wantList(t, xWon)
	must(m.Do(match.Undo{}))
	play(resumeOrStart(d.open()), "22 12")
	d.wantList(t, "3x3/3: a3 a2 b3 b2 c1 c2", xWon)
	if got := must(d.open().Stats(t.Context(), "")); got.Games != 1 || got.Tallies[0].Wins != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestPlayingOnFromAFinishedGameIsKeptButNotCounted(t *testing.T) {
	d := newFolder(t)
	m := window(d.open())
	must(m.Do(match.Open{Game: must(gamefile.Reader{}.Text(xWon))}))
	must(m.Do(match.Undo{}))
	d.wantList(t)
	play(m, "22 12")
	d.wantList(t, "3x3/3: a3 a2 b3 b2 c1 c2")
	d.wantCounted(t, 0)
}

func TestGameFromAPositionKeepsItsStart(t *testing.T) {
	d := newFolder(t)
	m := window(d.open())
	must(m.Do(match.Open{Game: must(gamefile.Reader{}.Text("X../.../..."))}))
	play(m, "11")
	m = resumeOrStart(d.open())
	must(m.Do(match.Undo{}))
	if _, err := m.Do(match.Undo{}); err == nil || m.Game.Board().String() != "X../.../..." || m.Game.Move(1).Mark != engine.O {
		t.Errorf("got %v, %v", m.Game.Board(), err)
	}
}

func TestGameThatNoHumanPlayedIsNotKept(t *testing.T) {
	d := newFolder(t)
	m := play(resumeOrStart(d.open()), "22")
	must(m.Do(match.Start{Settings: match.Settings{X: "easy", O: "easy", Rules: m.Game.Rules}}))
	play(m, xWins)
	d.wantList(t, "3x3/3: c1")
}

func TestDeleteSparesAGameThatHasMovedOn(t *testing.T) {
	d := newFolder(t)
	m := play(resumeOrStart(d.open()), "00")
	listed := games(d.open())[0]
	if play(m, "11"); d.open().Delete(listed) == nil {
		t.Error("no refusal")
	}
	d.wantList(t, "3x3/3: a3 b2")
	check(d.open().Delete(games(d.open())[0]))
	d.wantList(t)
}

func TestFilesArePrivate(t *testing.T) {
	d := newFolder(t)
	play(resumeOrStart(d.open()), "00")
	d.archiveGames()
	d.write(currentFile, d.read(currentFile)+"rubbish")
	check(os.WriteFile(d.path("draft"), nil, 0o644))
	resumeOrStart(d.open())
	if files := d.files("*"); len(files) != 5 {
		t.Errorf("got %q", files)
	}
	check(filepath.Walk(string(d), func(path string, info fs.FileInfo, err error) error {
		if info.Mode()&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
		return err
	}))
}

func TestReaderNeverMissesAGameThatIsBeingSaved(t *testing.T) {
	d := newFolder(t)
	m, reader := window(d.open()), d.openReadOnly()
	var writer sync.WaitGroup
	var saved atomic.Int64
	writer.Go(func() {
		for range 2 * maxCurrentGames {
			play(started(m, 3), "00")
			saved.Add(1)
			play(m, "11")
		}
	})
	for before := int64(0); before < 2*maxCurrentGames; before = saved.Load() {
		if got := len(games(reader)); got < int(before) {
			t.Errorf("%d games were read after %d were saved", got, before)
		}
	}
	writer.Wait()
	wantWarnings(t, reader, 0, "")
}

func TestThreeWindowsKeepEveryGameAndPuzzle(t *testing.T) {
	d := newFolder(t)
	play(resumeOrStart(d.open()), "00 10 01 11")
	var windows sync.WaitGroup
	for _, m := range []*match.Match{resumeOrStart(d.openPatient()), resumeOrStart(d.openPatient()), resumeOrStart(d.openPatient())} {
		windows.Go(func() {
			play(m, "02")
			for range 12 {
				play(started(m, 3), xWins)
				m.Journal.Add(people.Entry{Solved: "2026-12-25"})
			}
		})
	}
	windows.Wait()
	d.wantList(t, slices.Repeat([]string{xWon}, 37)...)
	d.wantCounted(t, 37)
	if got := d.roster().Of("").Puzzles; got != 36 {
		t.Errorf("got %d puzzles", got)
	}
}

// openPatient opens a store that waits for the lock however slow the machine is.
func (d folder) openPatient() *Store {
	s := d.openReadOnly()
	s.readOnly, s.lockTimeout = false, time.Hour
	return s
}

func TestStatsStopWithTheirContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	read := 0
	err := sample("v2").openReadOnly().Games(ctx, func(match.Game) bool {
		read++
		cancel()
		return true
	})
	if _, again := sample("v2").openReadOnly().Stats(ctx, ""); read != 1 || err == nil || again == nil {
		t.Errorf("read %d games, and got %v and %v", read, err, again)
	}
}
