package store

import (
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/statistics"
)

const oldRecord, oldJournal = "v2/record.jsonl", "v2/journal.jsonl"

var sampleV1Games = []string{"3x3/3: b2 a3 c1 c3 b3 b1 a2 c2 a1", "3x3/3: a3 b3 a2 b2 c1 b1", xWon}

// version1 returns the sample of version 1, with its unfinished game the newest.
func version1(t *testing.T) folder {
	d := sample("v1").copy(t)
	check(os.Chtimes(d.path("game.json"), time.Time{}, time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)))
	return d
}

func (d folder) rename(from, to string) { check(os.Rename(d.path(from), d.path(to))) }

// everything returns all that a store shows.
func everything(s *Store) string {
	text := fmt.Sprintf("%+v %v %+v", s.Menu(), s.Letters(), s.Roster())
	for _, game := range games(s) {
		text += fmt.Sprintf("\n%+v %+v", game.Record(), game.SaveInfo)
	}
	return text
}

func TestVersion1Opens(t *testing.T) {
	d := version1(t)
	s := d.open()
	want := match.Settings{X: "human", O: "hard", Rules: engine.Rules{Rows: 4, Cols: 5, InARow: 4}}
	settings, g := s.Menu(), s.Unfinished()
	if settings != want || g == nil || g.Settings != want || !g.Counted || g.SaveInfo.Date.UTC().Hour() != 12 || g.SaveInfo.ID != "jky02vcq" ||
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

func TestVersion2Opens(t *testing.T) {
	d := sample("v2").copy(t)
	s := d.open()
	if saved := s.Unfinished(); s.Menu().O != "hard" || saved == nil || saved.Start().String() != "X../.../..." || len(saved.Moves()) != 3 || saved.Played() != 1 {
		t.Errorf("got %v and %+v", s.Menu(), saved)
	}
	d.wantList(t, s.Unfinished().GameText(), sampleV1Games[0], "3x3/3: a3 a2 b3 b2 c1 c2", xWon)
	d.wantCounted(t, 2)
	wantWarnings(t, s, 0, "")
}

func TestVersion2WithNamesAndAJournalOpens(t *testing.T) {
	d := sample("v2-journal").copy(t)
	s := d.open()
	d.wantList(t, "3x3/3: b2 a3", xWon, xWon, "3x3/3: a3 a2 b3 b2 c1 c2", xWon, xWon)
	for name, want := range map[people.Name]int{"": 4, "Tiger": 3, "小猫": 2} {
		if got := must(s.Stats(t.Context(), name)).Games; got != want {
			t.Errorf("%q has %d games, want %d", name, got, want)
		}
	}
	want := people.Roster{
		"小猫": {Name: "小猫", Levels: map[string]people.Level{classicBoard: {Rating: after(bot.Loss), Earlier: []int{4}}}, Lessons: []int{2}},
		"tiger": {
			Name: "Tiger", Levels: map[string]people.Level{classicBoard: {Rating: after(bot.Win, bot.Win), Earlier: []int{4, 9}}}, Lessons: []int{1},
			Puzzles: 24, LastSolved: "2026-12-25", DaysInARow: 24,
			NextPuzzles: map[string]people.NextPuzzle{classicBoard: {Day: "2026-12-25", Number: 1, Moves: 2, Unaided: 1}},
		},
	}
	if got := d.roster(); !reflect.DeepEqual(got, want) || s.Menu().XName != "小猫" {
		t.Errorf("got %+v and %+v", got, s.Menu())
	}
	wantWarnings(t, s, 0, "")
}

func TestVersion3On20x20Opens(t *testing.T) {
	d := sample("v3-twenty").copy(t)
	d.wantList(t, "20x20/5: t1 k10", "20x20/5: t20 a1 t19 b1 t18 c1 t17 d1 t16")
	if settings := d.open().Menu(); settings.Title() != "20x20/5" {
		t.Errorf("got %+v", settings)
	}
}

func TestImportShowsTheSameInMemoryAndOnDiskAndChangesNoOldFile(t *testing.T) {
	for _, name := range []string{"v1", "v2", "v2-journal", "v3", "v3-twenty"} {
		d := sample(name).copy(t)
		old := d.files("*")
		inMemory := everything(d.openReadOnly())
		if !maps.Equal(d.files("*"), old) {
			t.Errorf("%s: reading has written", name)
		}
		d.open()
		for file, content := range old {
			if d.read(file) != content {
				t.Errorf("%s: %s has changed", name, file)
			}
			d.write(file, "rubbish") // It is never read again.
		}
		s := d.openReadOnly()
		if got := everything(s); got != inMemory {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, inMemory)
		}
		wantWarnings(t, s, 0, "")
	}
}

func TestCopiesOfOldFilesAreTakenInAndDoubleNothing(t *testing.T) {
	both := func() folder {
		d := version1(t)
		check(os.CopyFS(string(d), os.DirFS(string(sample("v2-journal")))))
		d.write("v2/levels.json", sample("v2").read("v2/levels.json"))
		d.write("v2/cells.json", `{"version":2,"letters":true}`)
		return d
	}
	d := both()
	for _, name := range []string{"game.json", "record.jsonl"} {
		d.rename(name, strings.Replace(name, ".", ".damaged-20261225-120000-abcd.", 1))
	}
	for _, name := range []string{"v2/settings.json", "v2/levels.json", "v2/cells.json"} {
		d.rename(name, strings.Replace(name, ".", ".v2.", 1))
	}
	record, journal := strings.SplitAfter(d.read(oldRecord), "\n"), strings.SplitAfter(d.read(oldJournal), "\n")
	d.write("v2/record.damaged-20261225-120000-abcd.jsonl", record[0]+"rubbish\n"+record[1])
	d.write(oldRecord, record[1]+record[2])
	d.write("v2/record.v2.jsonl", "\uFEFF"+strings.ReplaceAll(record[3], "\n", "\r\n"))
	d.write("v2/record.waiting-yxr11saq.jsonl", record[4])
	d.write("v2/journal.damaged-20261225-120000-abcd.jsonl", strings.Join(journal[:20], "")+"rubbish")
	d.write(oldJournal, strings.Join(journal[10:40], ""))
	d.write("v2/journal.old.jsonl", "")
	d.write("v2/journal.v2.jsonl", strings.Join(journal[40:], ""))

	s := d.open()
	if got, want := everything(s), everything(both().open()); got != want || !s.Letters() || len(games(s)) != 10 {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	wantWarnings(t, s, 0, "")
}

func TestOldHostKeyIsKept(t *testing.T) {
	d := newFolder(t)
	d.write("v2/host-key.txt", strings.Repeat("a7", seedSize)+"\r\n")
	d.open()
	check(os.RemoveAll(d.path("v2")))
	if seed, isKept := d.open().HostKey(); string(seed[:]) != strings.Repeat("\xa7", seedSize) || !isKept {
		t.Errorf("got %x, %v", seed, isKept)
	}
}

func TestResultThatIsInTheOldJournalTwiceCountsOnceWhateverItsSummarySays(t *testing.T) {
	d := sample("v2-journal").copy(t)
	d.write(oldJournal, d.read(oldJournal)+`{"version":2,"id":"mfevrj7m","name":"Tiger","board":"3x3/3","result":"win","stamp":"new"}`)
	d.wantRating(t, "Tiger", classicBoard, after(bot.Win, bot.Win))
}

func TestOldGameThatMovedTheLevelBeforeAKillDoesNotMoveItAgain(t *testing.T) {
	d := sample("v2-journal").copy(t)
	d.write(oldJournal, d.read(oldJournal)+`{"version":2,"id":"07wvc80x","name":"小猫","board":"3x3/3","result":"win","stamp":"new"}`)
	play(resumeOrStart(d.open()), "10 01 12")
	d.wantRating(t, "小猫", classicBoard, after(bot.Loss, bot.Win))
	d.wantCounted(t, 5)
}

func TestPuzzleSolvedOnTheDayOfTheImportDoesNotCountAgain(t *testing.T) {
	d := newFolder(t)
	d.write(oldJournal, `{"version":2,"id":"2026-12-25 Puzzle X.. Tiger","name":"Tiger","solved":"2026-12-25","stamp":"a"}`)
	d.open().Journal().Add(people.Entry{Name: "TIGER", Puzzle: "2026-12-25 Puzzle X..", Solved: "2026-12-25"})
	if got := d.roster().Of("Tiger"); got.Puzzles != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestOldRecordKeepsItsOrderAndEveryGameWhateverItsDatesAndIDs(t *testing.T) {
	const game = `{"version":1,"x":"human","o":"easy","rows":3,"cols":3,"win":3,"moves":"0 0, 1 0, 0 1, 1 1, %s","result":%q,"date":"%d-01-01T00:00:00Z"%s}` + "\n"
	d := newFolder(t)
	d.write("record.jsonl", fmt.Sprintf(game, "0 2", "X", 2030, `,"id":"A"`)+fmt.Sprintf(game, "2 2, 1 2", "O", 2020, `,"id":"A"`)+
		strings.Repeat(fmt.Sprintf(game, "0 2", "X", 2025, ""), 3))
	d.wantList(t, xWon, xWon, xWon, "3x3/3: a3 a2 b3 b2 c1 c2", xWon)
	d.wantCounted(t, 4)
}

func TestDamagedOrNewerOldFileIsNamedOnceAndItsOtherLinesCount(t *testing.T) {
	for _, name := range []string{"settings.json", "game.json", "record.jsonl", "v2/cells.json", "v2/levels.json", oldRecord, oldJournal, "v2/unfinished/a.json"} {
		for added, warning := range map[string]string{"rubbish": " is damaged", `{"version":9,"moves":[]}`: " is from a newer version"} {
			d := sample("v2-journal").copy(t)
			want := everything(d.openReadOnly())
			before, _ := os.ReadFile(d.path(name)) // There may be none.
			d.write(name, string(before)+added)
			for _, warnings := range []int{1, 0} {
				s := d.open()
				if got := everything(s); got != want {
					t.Errorf("%s: got %s", name, got)
				}
				wantWarnings(t, s, warnings, name+warning)
			}
		}
	}
}

func TestImportWaitsUntilEveryOldFileCanBeRead(t *testing.T) {
	d := sample("v2-journal").copy(t)
	mend := d.unreadable(t, oldRecord)
	s := d.open()
	play(started(window(s), 3), xWins)
	s.Journal().Add(people.Entry{Solved: "2026-12-25"})
	wantWarnings(t, s, 1, "Cannot read "+oldRecord)
	for range 2 {
		if got := s.Roster().Of(""); got.Puzzles != 1 {
			t.Errorf("meanwhile it shows %+v", got)
		}
	}
	mend()
	wantNothingLost(t, s)
	d.wantCounted(t, 5)
}

func TestOldSettingsThatCannotBeReadHoldUpNoSave(t *testing.T) {
	d := sample("v2-journal").copy(t)
	d.unreadable(t, "v2/settings.json")
	s := d.open()
	play(started(window(s), 3), xWins)
	wantWarnings(t, s, 1, "Cannot read v2/settings.json")
	d.wantCounted(t, 5)
}

func TestOldMenuGetsTheLatestNameAndOldLevelsOutOfRangeAreDropped(t *testing.T) {
	d := sample("v2").copy(t)
	d.write("v2/levels.json", `{"version":2,"levels":{"3x3/3":{"points":240,"streak":1},"4x4/4":{"swings":99}}}`)
	d.write(oldJournal, `{"version":2,"name":"Newt","lesson":1,"stamp":"a"}`)
	d.wantRating(t, "", classicBoard, after(bot.Win))
	s := d.open()
	if got := s.Menu(); got.XName != "Newt" {
		t.Errorf("got %+v", got)
	}
	wantWarnings(t, s, 0, "")
}

// manyOldGames returns a folder of version 2 with so many wins, each with a solved puzzle.
func manyOldGames(t testing.TB, count int) folder {
	const game = `{"version":2,"x":"human","o":"easy","rows":3,"cols":3,"win":3,"moves":"0 0, 1 0, 0 1, 1 1, 0 2","result":"X","date":"2026-12-25T10:00:00Z","id":"%08d"}` + "\n"
	var record, journal []byte
	for i := range count {
		record = fmt.Appendf(record, game, i)
		journal = fmt.Appendf(journal, `{"version":2,"name":"Name %d","solved":"2026-12-25","stamp":"%08d"}`+"\n", i%300, i)
	}
	d := newFolder(t)
	d.write(oldRecord, string(record))
	d.write(oldJournal, string(journal))
	return d
}

func TestKillDuringTheImportLosesAndDoublesNothing(t *testing.T) {
	old := manyOldGames(t, maxArchivedGames+10)
	want := everything(old.openReadOnly())
	for step, killed := 0, true; killed; step++ {
		d := old.copy(t)
		s := d.openPatient()
		killed = killedAt(step, s, func() { check(s.flush()) })
		if everything(d.open()) != want {
			t.Fatalf("step %d has changed something", step)
		}
		if archives := s.archives(); len(archives) != 2 {
			t.Errorf("step %d: got %q", step, archives)
		}
	}
}

func TestWindowsThatStartAtOnceImportOnce(t *testing.T) {
	d := manyOldGames(t, 100)
	var windows sync.WaitGroup
	for _, m := range []*match.Match{window(d.openPatient()), window(d.openPatient()), window(d.openPatient())} { // Each has imported in memory.
		windows.Go(func() { play(started(m, 3), xWins) })
	}
	windows.Wait()
	d.wantCounted(t, 103)
	if archives, puzzles := len(d.files(archivePattern)), d.roster().Of("Name 7").Puzzles; archives != 1 || puzzles != 1 {
		t.Errorf("got %d archives and %d puzzles", archives, puzzles)
	}
}

func TestOnlyALongImportSaysThatItIsWorking(t *testing.T) {
	for count, want := range map[int]int{10: 0, longImport / 2: 1} {
		d, said := manyOldGames(t, count), 0
		for range 2 {
			Open(string(d), func() { said++ })
		}
		if said != want {
			t.Errorf("with %d games it said so %d times", count, said)
		}
	}
}

func TestOldSettingsKeepAChosenSideAndTheOnePersonWithAName(t *testing.T) {
	for players, want := range map[string]match.Settings{
		`"x":"human","o":"easy"`:                   {X: match.Human, O: "easy"},
		`"x":"easy","o":"human"`:                   {X: "easy", O: match.Human, Fixed: true},
		`"x":"human","o":"human","o_name":"Tiger"`: {X: match.Human, O: match.Human, XName: "Tiger"},
	} {
		d := newFolder(t)
		d.write("v2/settings.json", `{"version":3,`+players+`,"rows":3,"cols":3,"win":3}`)
		if want.Rules = match.Classic().Rules; d.open().Menu() != want {
			t.Errorf("%s: got %+v", players, d.open().Menu())
		}
	}
}
