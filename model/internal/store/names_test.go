package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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
		play(adaptive(play(adaptive(window(s), name), xWins), name), "11")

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

func TestMenuOpensOnWhoeverMadeProgressLastOnTheFullScreen(t *testing.T) {
	d, want := newFolder(t), match.Classic().Named("Tiger", "Otter")
	d.open().KeepMenu(want)
	d.open().Journal(false).Add(people.Entry{Name: "Newt", Lesson: 1})
	d.open().Journal(true).Add(people.Entry{Name: "TIGER", Lesson: 1})
	if got := d.open().Menu(); got != want {
		t.Errorf("got %+v", got)
	}
	d.open().Journal(true).Add(people.Entry{Name: "Newt", Lesson: 2})
	if got := d.open().Menu(); got != want.Named("Newt", "") {
		t.Errorf("got %+v", got)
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
