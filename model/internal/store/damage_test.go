package store

import (
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// firstArchive returns the name of the oldest archive.
func (d folder) firstArchive() string { return d.openReadOnly().archives()[0] }

// played returns a folder with a win by Tiger in an archive, and another in the current file.
func played(t *testing.T) folder {
	d := newFolder(t)
	play(adaptive(window(d.open()), "Tiger"), xWins)
	d.archiveGames()
	play(adaptive(window(d.open()), "Tiger"), xWins)
	d.open().KeepMenu(match.Classic().Named("Tiger", ""))
	return d
}

func TestDamagedFileIsKeptAndNamedOnceAndItsOtherLinesCount(t *testing.T) {
	const game = `{"game":{"id":"a","x":"human","o":"human","rows":3,"cols":3,"win":3,`
	sound := played(t)
	for _, damage := range []string{
		"\x1b[2J\xff", game, "[]", "null", "{}", strings.Repeat("x", 100_000), `{"version":3}`, `{"host_key":"AAAA"}`,
		`{"menu":{"x":"wizard","o":"easy","rows":3,"cols":3,"win":3}}`,
		`{"person":{"name":"Tiger","last_solved":"yesterday"}}`,
		`{"person":{"name":"Tiger","levels":{"3x3/3":{"swings":99}}}}`,
		`{"person":{"name":"Tiger","levels":{"3x3/3":{"earlier":[-7]}}}}`,
		game + `"id":""}}`, game + `"x":"\u001b[2J"}}`, game + `"rows":300}}`, game + `"game":"chess"}}`,
		game + `"moves":"0 0, 0 0"}}`, game + `"moves":"0 3"}}`, game + `"moves":"a b"}}`,
		game + `"moves":"0 0","undone":2}}`, game + `"moves":"0 0","undone":-1}}`,
		game + `"moves":"0 0","start":"XX./.../..."}}`, game + `"moves":"0 0","start":"X../.../..."}}`,
		game + `"moves":"0 0, 1 0, 0 1, 1 1, 0 2","result":"O"}}`, game + `"moves":"0 0, 1 0, 0 1, 1 1, 0 2, 2 2","result":"X"}}`,
	} {
		for _, name := range []string{currentFile, sound.firstArchive()} {
			d := sound.copy(t)
			content := strings.Replace(d.read(name), "\n", "\n"+damage+"\n", 1)
			d.write(name, content)
			for _, run := range []struct {
				open     func() *Store
				warnings int
				text     string
			}{{d.openReadOnly, 1, " is damaged at line 2"}, {d.open, 1, " was damaged at line 2 and is set aside"}, {d.open, 0, ""}} {
				s := run.open()
				if len(games(s)) != 2 || s.Roster().Of("Tiger").Levels[classicBoard].Rating != after(bot.Win, bot.Win) {
					t.Errorf("%.80q in %s has changed something", damage, name)
				}
				wantWarnings(t, s, run.warnings, name+run.text)
			}
			if kept := slices.Collect(maps.Values(d.files("*.damaged-*"))); !slices.Equal(kept, []string{content}) {
				t.Errorf("%.80q in %s: kept %.80q", damage, name, kept)
			}
		}
	}
}

func TestProgressAndSettingsOutliveTheCurrentFile(t *testing.T) {
	sound := played(t)
	key, _ := sound.open().HostKey()
	content := sound.read(currentFile)
	for name, damage := range map[string]func(folder){
		"removed":               func(d folder) { check(os.Remove(d.path(currentFile))) },
		"emptied":               func(d folder) { d.write(currentFile, "") },
		"zeroed":                func(d folder) { d.write(currentFile, strings.Repeat("\x00", len(content))) },
		"cut short":             func(d folder) { d.write(currentFile, content[:20]) },
		"cut at a line's end":   func(d folder) { d.write(currentFile, content[:strings.Index(content, "\n")+1]) },
		"with a mistyped field": func(d folder) { d.write(currentFile, strings.Replace(content, `"levels"`, `"levls"`, 1)) },
		"with its lines joined": func(d folder) { d.write(currentFile, strings.Replace(content, "\n", "", 2)) },
		"with a lost quote":     func(d folder) { d.write(currentFile, strings.Replace(content, `"points"`, `"points`, 1)) },
	} {
		d := sound.copy(t)
		damage(d)
		warnings := d.open().KeepLetters(true)
		if copies := len(d.files("*.damaged-*")); len(warnings) != 1 || (copies == 0) != (name == "removed") {
			t.Errorf("%s: got %q and %d copies", name, warnings, copies)
		}
		s := d.open()
		if again, _ := s.HostKey(); again != key || s.Menu().XName != "Tiger" || !reflect.DeepEqual(d.roster(), sound.roster()) {
			t.Errorf("%s: got %s", name, d.read(currentFile))
		}
	}
}

func TestFilesSavedByNotepadOpenAndGrow(t *testing.T) {
	sound := played(t)
	for _, save := range []func(string) string{
		func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") + "\r\n" },
		func(text string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))
		},
		strings.TrimSpace,
	} {
		d := sound.copy(t)
		for name, content := range d.files("*.jsonl") {
			d.write(name, save(content))
		}
		s := d.open()
		play(adaptive(window(s), "Tiger"), xWins)
		d.wantCounted(t, 3)
		d.wantRating(t, "Tiger", classicBoard, after(bot.Win, bot.Win, bot.Win))
		wantWarnings(t, s, 0, "")
	}
}

// unreadable puts a link to itself in place of a file, which stops even root.
func (d folder) unreadable(t *testing.T, name string) (mend func()) {
	check(os.Rename(d.path(name), d.path("away")))
	if err := os.Symlink(d.path(name), d.path(name)); err != nil {
		t.Skip(err)
	}
	return func() {
		must(os.Readlink(d.path(name)))
		check(os.Rename(d.path("away"), d.path(name)))
	}
}

func TestFileThatCannotBeReadIsNamedAndUntouched(t *testing.T) {
	sound := played(t)
	for _, name := range []string{currentFile, sound.firstArchive()} {
		d := sound.copy(t)
		mend := d.unreadable(t, name)
		s := d.open()
		play(started(window(s), 3), xWins)
		if _, err := s.Stats(t.Context(), ""); err == nil || !strings.HasPrefix(err.Error(), "Cannot read "+name+": too many") {
			t.Errorf("got %v", err)
		}
		mend()
		wantNothingLost(t, s)
		d.wantCounted(t, 3)
	}
}

func TestNewerFormatIsLeftAloneWithOneMessage(t *testing.T) {
	d := played(t)
	d.write(currentFile, `{"version":5,"game":17}`+"\n"+`{"people":[]}`+"\n")
	before, s := d.files("*"), d.open()
	play(adaptive(window(s), "Tiger"), xWins)
	s.Journal().Add(people.Entry{Lesson: 1})
	s.HostKey()
	wantWarnings(t, s, 1, "newer version")
	if _, err := s.Stats(t.Context(), ""); err == nil || len(s.Close()) == 0 || !maps.Equal(d.files("*"), before) {
		t.Errorf("got %v and %q", err, d.files("*"))
	}
}

func TestDamagedBackupIsKeptAndNamedToo(t *testing.T) {
	d := played(t)
	d.write(backupFile, "rubbish")
	warnings := d.open().KeepLetters(true)
	if kept := slices.Collect(maps.Values(d.files("backup.damaged-*"))); len(warnings) != 1 || !slices.Equal(kept, []string{"rubbish"}) {
		t.Errorf("got %q and %q", warnings, kept)
	}
}
