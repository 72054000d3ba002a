package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

func together(m *match.Match, x, o people.Name) *match.Match {
	must(m.Do(match.Start{Settings: match.Classic().Named(x, o)}))
	return m
}

func TestNameIsOnlyTextAndMakesNoPath(t *testing.T) {
	usual := regexp.MustCompile(`^(\.|tictactoe(/(lock|(current|backup)\.jsonl))?)$`)
	for _, name := range []people.Name{"../x", "../../x", `a"b`, "%s", `a\b`, "<b>&", "CON", ".", "小猫"} {
		d := newFolder(t)
		s := d.open()
		s.KeepMenu(play(adaptive(play(adaptive(window(s), name), xWins), name), "11").Game.Settings)

		settings, saved := s.Menu(), s.Unfinished()
		if settings.XName != name || saved.XName != name || games(s)[1].XName != name || !slices.Equal(d.roster().Names(), []people.Name{name}) {
			t.Errorf("%q came back as %q, %q and %q", name, settings.XName, saved.XName, d.roster().Names())
		}
		d.wantRating(t, name, classicBoard, after(bot.Win))
		wantWarnings(t, s, 0, "")
		check(fs.WalkDir(os.DirFS(filepath.Dir(string(d))), ".", func(path string, _ fs.DirEntry, err error) error {
			if !usual.MatchString(path) {
				t.Errorf("%q made %s", name, path)
			}
			return err
		}))
	}
}

func TestLetterCaseDoesNotTellNamesApart(t *testing.T) {
	d := newFolder(t)
	play(adaptive(window(d.open()), "Éclair"), xWins)
	play(adaptive(window(d.open()), "éCLAIR"), xWins)
	d.wantRating(t, "ÉCLAIR", classicBoard, after(bot.Win, bot.Win))
	if names := d.roster().Names(); !slices.Equal(names, []people.Name{"Éclair"}) {
		t.Errorf("got %q", names)
	}
}

func TestStatsOfANameCountOnlyItsGames(t *testing.T) {
	d := newFolder(t)
	m := window(d.open())
	play(adaptive(m, "Tiger"), xWins)
	play(adaptive(m, "tiger"), oWins)
	play(together(m, "Tiger", "小猫"), xWins)
	play(adaptive(m, ""), xWins)
	for name, want := range map[people.Name]int{"TIGER": 3, "小猫": 1, "Otter": 0, "": 4} {
		if got := must(d.open().Stats(t.Context(), name)); got.Games != want {
			t.Errorf("%q: got %+v, want %d games", name, got, want)
		}
	}
}

func TestStartingAGameNotesItsNames(t *testing.T) {
	d := newFolder(t)
	together(together(window(d.open()), "Tiger", "小猫"), "tiger", "")
	if names := d.roster().Names(); !slices.Equal(names, []people.Name{"Tiger", "小猫"}) {
		t.Errorf("got %q", names)
	}
}

func TestBadNameInAFileCostsNoGame(t *testing.T) {
	d := newFolder(t)
	play(together(window(d.open()), "Ti\x1bger", "A name that is far too long"), xWins)
	s := d.open()
	if all := games(s); len(all) != 1 || all[0].XName != "Tiger" || all[0].OName != "A name that i..." {
		t.Errorf("got %+v", all)
	}
	wantWarnings(t, s, 0, "")
}

// misspelt returns a folder in which Tigre has progress, the menu, and games in an archive and in the current file.
func misspelt(t *testing.T) folder {
	d := newFolder(t)
	m := play(adaptive(window(d.open()), "Tigre"), xWins)
	play(together(m, "Newt", "Tigre"), xWins)
	play(together(m, "", ""), xWins)
	d.archiveGames()
	d.open().KeepMenu(play(together(m, "TIGRE", "Newt"), "11").Game.Settings)
	return d
}

// withoutNames returns all that is saved of the games, apart from their names.
func withoutNames(s *Store) (all []match.Game) {
	for _, game := range games(s) {
		game.XName, game.OName = "", ""
		all = append(all, game)
	}
	return all
}

func (d folder) wantRenamed(t *testing.T) {
	t.Helper()
	for name, content := range d.files("*.jsonl") {
		if strings.Contains(strings.ToLower(content), "tigre") {
			t.Errorf("%s holds %s", name, content)
		}
	}
	d.wantRating(t, "Tiger", classicBoard, after(bot.Win))
	s := d.open()
	if lead := must(s.Stats(t.Context(), "tiger")).Lead("Newt"); lead != "Newt leads Tiger 1–0" || s.Menu().Person() != "Tiger" || s.Unfinished().XName != "Tiger" {
		t.Errorf("got %q and %+v", lead, s.Menu())
	}
}

func TestRenamingChangesTheNameEverywhereAndNothingElse(t *testing.T) {
	d := misspelt(t)
	before := withoutNames(d.open())
	check(d.open().Rename("tigre", "Tiger"))
	d.wantRenamed(t)
	if got := withoutNames(d.open()); !reflect.DeepEqual(got, before) {
		t.Errorf("got %+v, want %+v", got, before)
	}
}

func TestRenamingThatIsKilledCanBeDoneAgain(t *testing.T) {
	sound := misspelt(t)
	for step, killed := 0, true; killed; step++ {
		d := sound.copy(t)
		s := d.open()
		killed = killedAt(step, s, func() { check(s.Rename("Tigre", "Tiger")) })
		if d.roster().Has("Tigre") {
			check(d.open().Rename("Tigre", "Tiger"))
		}
		d.open().KeepLetters(true) // This save also brings the backup up to date.
		d.wantRenamed(t)
	}
}

func TestRenamingThatCannotReachEveryGameIsRefused(t *testing.T) {
	d := misspelt(t)
	mend := d.unreadable(t, d.firstArchive())
	if err := d.open().Rename("Tigre", "Tiger"); err == nil || !strings.HasPrefix(err.Error(), "Cannot rename: ") || d.roster().Has("Tiger") {
		t.Errorf("got %v and %q", err, d.roster().Names())
	}
	mend()
	check(d.open().Rename("Tigre", "Tiger"))
	d.wantRenamed(t)
}

func TestJoiningTwoWhoHavePlayedEachOtherLeavesNobodyAgainstThemselves(t *testing.T) {
	d := misspelt(t)
	check(d.open().Rename("Tigre", "Newt"))
	if stats := must(d.open().Stats(t.Context(), "Newt")); stats.Games != 2 || stats.Lead("Newt") != "" || d.open().Menu() != match.Classic().Named("Newt", "") {
		t.Errorf("got %+v", stats)
	}
}

func TestGamesWithNoNameGetNoneWithTheProgress(t *testing.T) {
	d := newFolder(t)
	play(adaptive(window(d.open()), ""), xWins)
	check(d.open().Rename("", "Tiger"))
	d.wantRating(t, "Tiger", classicBoard, after(bot.Win))
	if d.roster().Has("") || games(d.open())[0].XName != "" {
		t.Errorf("got %+v", d.roster())
	}
}
