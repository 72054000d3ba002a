package store

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

const sample = "../../../testdata/state-v1"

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

func (d folder) open() *Store { return Open(string(d)) }

func (d folder) path(f file) string { return filepath.Join(string(d), string(f)) }

func (d folder) read(f file) string { return string(must(os.ReadFile(d.path(f)))) }

func (d folder) write(f file, content string) {
	check(os.MkdirAll(string(d), 0o700))
	check(os.WriteFile(d.path(f), []byte(content), 0o600))
}

// setAside returns the content of the damaged copies of a file.
func (d folder) setAside(f file) (contents []string) {
	for _, name := range must(fs.Glob(os.DirFS(string(d)), string(f.tagged("damaged-*")))) {
		contents = append(contents, d.read(file(name)))
	}
	return contents
}

// sitting launches a match as the program does, and resumes a game if it can.
func sitting(s *Store) *match.Match {
	m := must(match.New(match.Config{Settings: s.Settings(), Saved: s.Unfinished(), Report: keepUntold(s)}))
	if _, err := m.Resume(); err != nil {
		must(m.Start(m.Game.Settings, false))
	}
	return m
}

func play(m *match.Match, moves string) *match.Match {
	for typed := range strings.FieldsSeq(moves) {
		must(m.Play(must(m.Names().Read(typed))))
	}
	return m
}

const xWins = "00 10 01 11 02"

func (d folder) wantGames(t *testing.T, want int) {
	t.Helper()
	if got := d.open().Stats().Games; got != want {
		t.Errorf("%d games are on record, want %d", got, want)
	}
}

func wantWarnings(t *testing.T, s *Store, count int, text string) {
	t.Helper()
	warnings := s.Warnings()
	if len(warnings) != count || slices.ContainsFunc(warnings, func(n string) bool {
		return !strings.Contains(n, text) || strings.ContainsFunc(n, unicode.IsControl)
	}) {
		t.Errorf("got %q, want %d with %q", warnings, count, text)
	}
}

func TestVersion1Opens(t *testing.T) {
	d := newFolder(t)
	check(os.CopyFS(string(d), os.DirFS(sample)))
	s := d.open()
	settings := match.Settings{X: "human", O: "hard", Rules: engine.Rules{Rows: 4, Cols: 5, InARow: 4}}
	if got := s.Settings(); got != settings {
		t.Errorf("got %v", got)
	}
	if g := s.Unfinished(); g == nil || g.Settings != settings || !g.Counted ||
		g.Board().String() != "...../..X../..O../....." || g.At(4).Board().String() != "...../.XXO./..O../....." {
		t.Errorf("got %+v", g)
	}
	classic := match.Classic().Rules
	if got := s.Stats().Tallies; !slices.Equal(got, []match.Tally{
		{Rules: classic, Opponent: "human", Draws: 1},
		{Rules: classic, Opponent: "easy", Wins: 2, Streak: 2, BestStreak: 2},
	}) {
		t.Errorf("got %+v", got)
	}
	wantWarnings(t, s, 0, "")
}

func TestVersion1IsWhatIsWritten(t *testing.T) {
	for _, f := range []file{settingsFile, gameFile, recordFile} {
		for line := range strings.Lines(folder(sample).read(f)) {
			if got := string(must(must(decode([]byte(line))).encode())); got != line {
				t.Errorf("got %s want %s", got, line)
			}
		}
	}
}

func TestFilesArePrivate(t *testing.T) {
	d := newFolder(t)
	m := play(sitting(d.open()), xWins)
	must(m.Undo())
	for _, f := range []file{"", settingsFile, gameFile, recordFile} {
		if mode := must(os.Stat(d.path(f))).Mode(); mode&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("%q has mode %v", f, mode)
		}
	}
}

func TestGameGoesInOnceWithItsFirstResult(t *testing.T) {
	d := newFolder(t)
	must(play(sitting(d.open()), xWins).Undo())
	play(sitting(d.open()), "22 12")
	if got := d.open().Stats(); got.Games != 1 || got.Tallies[0].Wins != 1 || d.open().Unfinished() != nil {
		t.Errorf("got %+v", got)
	}
}

func TestGameThatNoHumanPlayedChangesNothing(t *testing.T) {
	d := newFolder(t)
	m := play(sitting(d.open()), "22")
	saved := d.read(gameFile)
	must(m.Start(match.Settings{X: "easy", O: "easy", Rules: m.Game.Rules}, false))
	if play(m, xWins); d.read(gameFile) != saved || d.open().Settings().X != "easy" {
		t.Errorf("got %s and %s", d.read(gameFile), d.read(settingsFile))
	}
	d.wantGames(t, 0)
}

func TestSaveIsNeverSeenHalfWritten(t *testing.T) {
	d := newFolder(t)
	m, reader := play(sitting(d.open()), "00 11"), d.open()
	var writer sync.WaitGroup
	writer.Go(func() {
		for i := range 300 {
			m.Seek(i % 3)
		}
	})
	for range 1000 {
		if reader.Unfinished() == nil {
			t.Error("the game was gone")
			break
		}
	}
	writer.Wait()
}

func TestKillOnTheWayToTheRecordCountsTheGameOnce(t *testing.T) {
	for _, recorded := range []bool{false, true} {
		d := newFolder(t)
		play(sitting(d.open()), xWins)
		d.write(gameFile, d.read(recordFile))
		if !recorded {
			check(os.Remove(d.path(recordFile)))
		}
		if d.open().Unfinished() != nil || d.setAside(gameFile) != nil {
			t.Error("the finished game was offered or set aside")
		}
		d.wantGames(t, 1)
	}
}

func TestResultIsSavedBeforeTheRecordIsTouched(t *testing.T) {
	d := newFolder(t)
	m := sitting(d.open())
	if err := os.Symlink(d.path("missing/record"), d.path(recordFile)); err != nil {
		t.Skip(err)
	}
	play(m, xWins)
	check(os.Remove(d.path(recordFile)))
	if d.open().Unfinished() != nil {
		t.Error("the finished game was offered")
	}
	d.wantGames(t, 1)
}

func TestOldDraftsAreSwept(t *testing.T) {
	d := newFolder(t)
	d.write(draftPrefix+"old", "{")
	d.write(draftPrefix+"new", "{")
	check(os.Chtimes(d.path(draftPrefix+"old"), time.Time{}, time.Unix(1, 0)))
	sitting(d.open())
	if got := must(fs.Glob(os.DirFS(string(d)), draftPrefix+"*")); !slices.Equal(got, []string{draftPrefix + "new"}) {
		t.Errorf("got %v", got)
	}
}

func TestTornLineCostsNoOtherGame(t *testing.T) {
	d := newFolder(t)
	play(sitting(d.open()), xWins)
	d.write(recordFile, d.read(recordFile)+d.read(recordFile)[:40])
	play(sitting(d.open()), xWins)
	d.wantGames(t, 2)
	play(sitting(d.open()), xWins)
	d.wantGames(t, 3)
}

func TestTwoCopiesKeepEveryGame(t *testing.T) {
	d := newFolder(t)
	play(sitting(d.open()), "00 10 01 11")
	var copies sync.WaitGroup
	for _, m := range []*match.Match{sitting(d.open()), sitting(d.open())} {
		copies.Go(func() {
			play(m, "02")
			for range 50 {
				must(m.Start(match.Classic(), false))
				play(m, xWins)
			}
		})
	}
	copies.Wait()
	d.wantGames(t, 102)
}

func TestDamagedFilesAreSetAsideWhole(t *testing.T) {
	const start = `{"version":1,"x":"human","o":"human","rows":3,"cols":3,"win":3,`
	for _, content := range []string{
		"", "\x00\x00\x00", "\x1b[2J", start, "[]", "null", "{}", strings.Repeat("x", 3*maxObject),
		`{"version":1,"x":"\u001b[2J","o":"human","rows":3,"cols":3,"win":3,"moves":"0 0"}`,
		`{"version":1,"x":"human","o":"human","rows":300,"cols":3,"win":3,"moves":"0 0"}`,
		start + `"moves":"0 0, 0 0"}`, start + `"moves":"0 3"}`, start + `"moves":"a b"}`,
		start + `"moves":"0 0","undone":2}`, start + `"moves":"0 0","undone":-1}`,
		start + `"moves":"0 0, 1 0, 0 1, 1 1, 0 2","result":"O"}`,
		start + `"moves":"0 0, 1 0, 0 1, 1 1, 0 2, 2 2","result":"X"}`,
	} {
		d := newFolder(t)
		d.write(gameFile, content)
		d.write(recordFile, content)
		s := d.open()
		if s.Unfinished() != nil || s.Stats().Games != 0 {
			t.Errorf("%.80q was believed", content)
		}
		wantWarnings(t, s, 2, "set aside")
		play(sitting(s), xWins)
		d.wantGames(t, 1)
		if kept := slices.Concat(d.setAside(gameFile), d.setAside(recordFile)); !slices.Equal(kept, []string{content, content}) {
			t.Errorf("%.80q: kept %.80q", content, kept)
		}
	}
}

func TestDamagedSettingsGiveTheClassicOnes(t *testing.T) {
	d := newFolder(t)
	d.write(settingsFile, `{"version":1,"x":"wizard","o":"easy","rows":3,"cols":3,"win":3}`)
	if got := d.open().Settings(); got != match.Classic() || len(d.setAside(settingsFile)) != 1 {
		t.Errorf("got %v", got)
	}
}

func TestReadableGamesOfADamagedRecordCountForGood(t *testing.T) {
	d := newFolder(t)
	d.write(recordFile, strings.Replace(folder(sample).read(recordFile), "\n", "\nrubbish\n", 1))
	for _, warnings := range []int{1, 0} {
		s := d.open()
		if got := s.Stats().Games; got != 3 {
			t.Errorf("got %d games", got)
		}
		wantWarnings(t, s, warnings, "still count")
	}
}

func TestFilesSavedByNotepadOpen(t *testing.T) {
	d := newFolder(t)
	for _, f := range []file{settingsFile, gameFile, recordFile} {
		d.write(f, "\uFEFF"+strings.ReplaceAll(folder(sample).read(f), "\n", "\r\n"))
	}
	s := d.open()
	if s.Settings().O != "hard" || s.Unfinished() == nil || s.Stats().Games != 3 {
		t.Errorf("got %q", s.Warnings())
	}
}

func TestNewerFilesAreLeftUntouched(t *testing.T) {
	const newer = `{"version":2,"moves":[[0,0]],"date":17}` + "\n"
	d, files := newFolder(t), []file{settingsFile, gameFile, recordFile}
	for _, f := range files {
		d.write(f, newer)
	}
	s := d.open()
	play(sitting(s), "00 10")
	play(sitting(s), "01 11 02")
	d.wantGames(t, 1)
	wantWarnings(t, s, 3, "newer version")
	for _, f := range files {
		if got := d.read(f); got != newer {
			t.Errorf("%s became %s", f, got)
		}
	}
}

func TestRecordThatANewerVersionHasAddedToIsLeftUntouched(t *testing.T) {
	d, mixed := newFolder(t), folder(sample).read(recordFile)+`{"version":2}`+"\n"
	d.write(recordFile, mixed)
	play(sitting(d.open()), xWins)
	if d.wantGames(t, 4); d.read(recordFile) != mixed {
		t.Errorf("got %s", d.read(recordFile))
	}
}

func TestPlayGoesOnUnsavedAfterOneWarning(t *testing.T) {
	blocked := newFolder(t)
	check(os.WriteFile(string(blocked), nil, 0o600))
	for _, d := range []folder{blocked, ""} {
		s := d.open()
		if !play(sitting(s), xWins).Game.Over() || s.Stats().Games != 0 {
			t.Error("the game did not go on unsaved")
		}
		wantWarnings(t, s, 1, "unsaved")
	}
}

func TestStartReadsOnlyTheEndOfTheRecord(t *testing.T) {
	d := newFolder(t)
	games := strings.Repeat(folder(sample).read(recordFile), 1000)
	d.write(recordFile, games+`{"version":2}`+"\nrubbish\n"+games)
	s := d.open()
	play(sitting(s), xWins)
	wantWarnings(t, s, 0, "")
}

func BenchmarkStatsOf100000Games(b *testing.B) {
	for _, side := range []int{3, 15} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			// A hundred random games, kept to the middle of a big board as real ones are.
			rng, settings := rand.New(rand.NewPCG(1, 1)), match.Settings{X: "human", O: "easy", Rules: engine.Rules{Rows: side, Cols: side}}
			var games []object
			moves := 0
			for m := must(match.New(match.Config{Settings: settings})); len(games) < 100; {
				must(m.Start(settings, false))
				for tries := 0; m.UnderWay() && tries < 1000; tries++ {
					_, _ = m.Play(engine.Cell{Row: side/4 + rng.IntN(side-side/4*2), Col: side/4 + rng.IntN(side-side/4*2)})
				}
				if g := m.Game; g.Over() {
					games, moves = append(games, finishedObject(g)), moves+g.Played()
				}
			}
			d := newFolder(b)
			d.write(recordFile, "")
			record := must(os.Create(d.path(recordFile)))
			for i := range 100_000 {
				e := games[i%len(games)]
				e.ID = fmt.Sprintf("%012d", i)
				must(record.Write(must(e.encode())))
			}
			check(record.Close())
			for b.Loop() {
				if got := d.open().Stats().Games; got != 100_000 {
					b.Fatalf("got %d games", got)
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "MB-sys") // all that Go has taken from the system
			b.ReportMetric(float64(moves)/100, "moves/game")
		})
	}
}

// keepUntold saves, and leaves the warnings for the test to ask for.
func keepUntold(s *Store) func(match.Change, match.Game) []string {
	return func(change match.Change, game match.Game) []string {
		warnings := s.Keep(change, game)
		s.warnings = append(s.warnings, warnings...)
		return nil
	}
}
