package people

import (
	"fmt"
	"slices"
	"testing"
)

func rosterOf(entries ...Entry) (b Roster) {
	for _, e := range entries {
		b = b.With(e)
	}
	return b
}

func TestEachNameHasItsOwnProgress(t *testing.T) {
	b := rosterOf(Entry{Name: "Tiger", Lesson: 1}, Entry{Lesson: 2}, Entry{Name: "小猫", Lesson: 3}, Entry{Name: "TIGER", Lesson: 4})
	for name, want := range map[Name][]int{"tiger": {1, 4}, "": {2}, "小猫": {3}, "Otter": nil} {
		if got := b.Of(name).Lessons; !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", name, got, want)
		}
	}
}

func TestBookListsNamesAsFirstWrittenAndKnowsTheLatest(t *testing.T) {
	b := rosterOf(Entry{Name: "Tiger"}, Entry{Name: "otter"}, Entry{}, Entry{Name: "Zebra"}, Entry{Name: "TIGER"})
	if !slices.Equal(b.Names(), []Name{"otter", "Tiger", "Zebra"}) || b.Latest() != "Tiger" {
		t.Errorf("got %q, and %q as the latest", b.Names(), b.Latest())
	}
	if got := rosterOf().Latest(); got != "" {
		t.Errorf("an empty roster gives %q", got)
	}
}

func TestLaterEntriesLeaveABookAlone(t *testing.T) {
	b := rosterOf(Entry{Name: "Tiger"}, Entry{Lesson: 2}, Entry{Lesson: 3}, Entry{Lesson: 4},
		Entry{Board: "3x3/3", Result: "win", Next: NextPuzzle{Moves: 2}})
	before := fmt.Sprint(b)
	b.With(Entry{Lesson: 1, Board: "3x3/3", Result: "loss", Next: NextPuzzle{Moves: 3}})
	if got := fmt.Sprint(b); got != before {
		t.Errorf("%s became %s", before, got)
	}
}

func TestOnlyTheFirstEntryWithAnIDCounts(t *testing.T) {
	m := NewMemory(rosterOf(Entry{Lesson: 1}))
	for _, e := range []Entry{{ID: "a", Lesson: 2}, {ID: "a", Lesson: 3}, {ID: "b", Lesson: 4}, {Lesson: 5}, {Lesson: 6}} {
		m.Add(e)
	}
	if got := m.Roster().Of("").Lessons; !slices.Equal(got, []int{1, 2, 4, 5, 6}) {
		t.Errorf("got %v", got)
	}
}
