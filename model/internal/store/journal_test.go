package store

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync"
	"testing"

	"tictactoe/model/internal/people"
)

// entries returns entries of every kind by several people, the same each time.
func entries(count int) (all []people.Entry) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for i := range count {
		e, day := people.Entry{Name: people.Name(pick("", "Tiger", "TIGER", "小猫"))}, people.Day(fmt.Sprintf("2026-12-%02d", 1+i/10))
		switch i % 4 {
		case 0:
			e.ID, e.Board, e.Result = fmt.Sprint("game", i), pick(classicBoard, "ultimate"), pick("win", "draw", "loss")
		case 1:
			e.Lesson = 1 + random.IntN(9)
		case 2:
			e.Solved = day
		default:
			e.Board, e.Next = classicBoard, people.NextPuzzle{Day: day, Number: i, Moves: 2}
		}
		all = append(all, e)
	}
	return all
}

// sum returns the roster of some entries, with no file in between.
func sum(all []people.Entry) people.Roster {
	roster := people.Roster{{Levels: map[string]people.Level{}}}
	for _, e := range all {
		roster = roster.With(e)
	}
	return roster
}

func (d folder) add(all ...people.Entry) {
	j := d.open().Journal()
	for _, e := range all {
		j.Add(e)
	}
}

// solve adds so many lines to the journal, a solved puzzle each.
func (d folder) solve(puzzles int) {
	for range puzzles {
		d.add(people.Entry{Solved: "2026-12-25"})
	}
}

func wantBook(t *testing.T, s *Store, want people.Roster) {
	t.Helper()
	if got := s.Journal().Roster(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestDamagedJournalLineCostsNoOther(t *testing.T) {
	all := entries(12)
	for _, damage := range []string{
		"rubbish\n", "\x1b[2J\xff\n", "{}\n", "null\n", strings.Repeat("x", 3*maxObject) + "\n",
		`{"version":2,"lesson":"one"}` + "\n",
		`{"version":2,"name":"Tiger","solved":"yesterday"}` + "\n",
		`{"version":2,"name":"Tig`, // It is torn, so the next line must not join it.
	} {
		d := newFolder(t)
		d.add(all[:4]...)
		d.write(journalFile, d.read(journalFile)+damage)
		d.add(all[4:8]...)
		content, s := d.read(journalFile), d.open()
		wantBook(t, s, sum(all[:8]))
		wantWarnings(t, s, 1, "still count")
		if kept := d.setAside(journalFile); len(kept) != 1 || kept[0] != content {
			t.Errorf("%.40q: the journal was not set aside whole", damage)
		}

		d.add(all[8:]...)
		s = d.open()
		wantBook(t, s, sum(all))
		wantWarnings(t, s, 0, "")
	}
}

func TestJournalSavedByNotepadOpensAndGrows(t *testing.T) {
	all := entries(8)
	for _, save := range []func(string) string{
		func(text string) string { return "\uFEFF" + text },
		func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") + "\r\n" },
		strings.TrimSpace,
	} {
		d := newFolder(t)
		d.add(all[:4]...)
		d.write(journalFile, save(d.read(journalFile)))
		d.add(all[4:]...)
		s := d.open()
		wantBook(t, s, sum(all))
		wantWarnings(t, s, 0, "")
	}
}

func TestLinesInACopyOfTheJournalCountOnce(t *testing.T) {
	d, all := newFolder(t), entries(8)
	d.add(all[:4]...)
	d.write(journalFile.tagged("backup"), d.read(journalFile))
	d.add(all[4:]...)
	wantBook(t, d.open(), sum(all))
}

func TestJournalOfANewerVersionIsLeftUntouched(t *testing.T) {
	d, all := newFolder(t), entries(8)
	d.add(all[:4]...)
	content := d.read(journalFile) + `{"version":3,"lesson":[1]}` + "\n"
	d.write(journalFile, content)
	d.add(all[4:]...)
	s := d.open()
	wantBook(t, s, sum(all))
	wantWarnings(t, s, 1, "newer version")
	if d.read(journalFile) != content {
		t.Errorf("it became %s", d.read(journalFile))
	}
}

func TestTwoCopiesKeepEveryEntry(t *testing.T) {
	d := newFolder(t)
	var copies sync.WaitGroup
	for range 2 {
		copies.Go(func() { d.solve(summaryAge) })
	}
	copies.Wait()
	if got := d.roster().Of("").Puzzles; got != 2*summaryAge {
		t.Errorf("got %d puzzles", got)
	}
}
