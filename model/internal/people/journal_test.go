package people

import (
	"fmt"
	"slices"
	"testing"
)

func rosterOf(entries ...Entry) Roster {
	roster := Roster{}
	for _, e := range entries {
		roster.Add(e)
	}
	return roster
}

func TestEachNameHasItsOwnProgress(t *testing.T) {
	b := rosterOf(Entry{Name: "Tiger", Lesson: 1}, Entry{Lesson: 2}, Entry{Name: "小猫", Lesson: 3}, Entry{Name: "TIGER", Lesson: 4})
	for name, want := range map[Name][]int{"tiger": {1, 4}, "": {2}, "小猫": {3}, "Otter": nil} {
		if got := b.Of(name).Lessons; !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", name, got, want)
		}
	}
}

func TestRosterListsNamesAsFirstWritten(t *testing.T) {
	b := rosterOf(Entry{Name: "Tiger"}, Entry{Name: "otter"}, Entry{}, Entry{Name: "Zebra"}, Entry{Name: "TIGER"})
	if !slices.Equal(b.Names(), []Name{"otter", "Tiger", "Zebra"}) {
		t.Errorf("got %q", b.Names())
	}
}

func TestLaterEntriesLeaveARosterAlone(t *testing.T) {
	b := rosterOf(Entry{Name: "Tiger"}, Entry{Lesson: 2}, Entry{Lesson: 3}, Entry{Lesson: 4},
		Entry{Board: "3x3/3", Result: "win", Next: NextPuzzle{Moves: 2}})
	before := fmt.Sprint(b)
	NewMemory(b).Add(Entry{Lesson: 1, Board: "3x3/3", Result: "loss", Next: NextPuzzle{Moves: 3}})
	if got := fmt.Sprint(b); got != before {
		t.Errorf("%s became %s", before, got)
	}
}
