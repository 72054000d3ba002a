package search

import (
	"testing"
	"unsafe"

	"tictactoe/engine/internal/budget"
)

func TestClashOfHashesProvesNothing(t *testing.T) {
	var proved, other position
	other.held[0].flip(1)
	table := newTable(minEntries, usualEntries)
	table.store(&proved, entry{score: int16(winAt(9)), bound: atLeast})
	if _, ok := table.find(&proved).settles(0, 0, 0, 1); !ok {
		t.Error("the proof was forgotten")
	}
	if _, ok := table.find(&other).settles(0, 0, 0, 1); ok {
		t.Error("the proof was taken for another position with the same hash")
	}
}

func TestTableKeepsADeeperSearchOverABoundOnAGuess(t *testing.T) {
	deep := newEntry(0, 9*onePly, 1, 30, 0, 1)
	for name, c := range map[string]struct {
		next     entry
		replaces bool
	}{
		"a shallow bound": {newEntry(0, onePly, 2, -5, 0, 1), false},
		"nearly as deep":  {newEntry(0, 8*onePly, 2, -5, 0, 1), true},
		"an exact score":  {newEntry(0, onePly, 2, 5, 0, 10), true},
		"a proof":         {newEntry(0, onePly, 2, winAt(7), 0, 1), true},
	} {
		table, p := newTable(minEntries, usualEntries), &position{summary: summary{hash: 1}}
		table.store(p, deep)
		if table.store(p, c.next); (table.find(p).best == c.next.best) != c.replaces {
			t.Errorf("%s: the table holds %+v", name, table.find(p))
		}
	}
}

func TestScoreOnTheEdgeOfTheWindowIsOnlyABound(t *testing.T) {
	for score, want := range map[Score]bound{0: atMost, 1: atLeast | atMost, 2: atLeast} {
		if got := newEntry(0, onePly, nowhere, score, 0, 2).bound; got != want {
			t.Errorf("%d has bound %d, want %d", score, got, want)
		}
	}
}

func TestEntryRefinesOnlyAGuessThatItRulesOut(t *testing.T) {
	for _, c := range []struct{ score, guess, want Score }{
		{50, 10, 50}, {50, 90, 90}, {-50, 10, -50}, {-50, -90, -90}, {winAt(7), 10, 10}, {-winAt(8), 10, 10},
	} {
		if got := newEntry(0, onePly, nowhere, c.score, 0, 1).refine(c.guess); got != c.want {
			t.Errorf("a bound of %d makes a guess of %d into %d, want %d", c.score, c.guess, got, c.want)
		}
	}
}

func TestReservedTableFitsItsMemoryAndNeverGrows(t *testing.T) {
	const bytes = 100_000
	b := openGame()
	s := New(b)
	s.Reserve(bytes)
	s.Best(b, b.Free(), budget.New(t.Context(), 100_000))
	size := len(s.table.entries)*int(unsafe.Sizeof(entry{})) + len(s.table.witnesses)*int(unsafe.Sizeof(identity{}))
	if size > bytes || size < bytes/3 || s.table.stored < len(s.table.entries) {
		t.Errorf("%d bytes, after %d entries were stored", size, s.table.stored)
	}
}
