package people

import (
	"maps"
	"sync"
)

// An Entry is one thing that a person has done. With only a name, it makes that name known.
type Entry struct {
	Name  Name
	Board string

	Family string // of a saved game against the adaptive computer, which has just ended
	Result string // "win", "draw" or "loss", if that game moves the level

	Lesson int // the number of a lesson that is done
	Count  RightSoFar

	Puzzle string // tells a solved puzzle from the others, since each counts once a day
	Solved Day    // the day on which it was opened, for which it counts
	Next   NextPuzzle
}

// RightSoFar is how many exercises of a lesson a person has right.
type RightSoFar struct{ Lesson, Right int }

// A Journal takes entries, and sums them up.
type Journal interface {
	Add(Entry)
	Roster() Roster

	// Rename is [Roster.Rename], for all that is kept under the name.
	Rename(from, to Name) error
}

// Memory is the journal of a run that saves nothing. Both players of a hosted game may use it at once.
type Memory struct {
	mu     sync.Mutex
	roster Roster
}

// NewMemory returns a journal that goes on from a roster.
func NewMemory(roster Roster) *Memory { return &Memory{roster: roster} }

// Add counts an entry.
func (m *Memory) Add(e Entry) { m.change(func(r Roster) { r.Add(e) }) }

// Rename never fails.
func (m *Memory) Rename(from, to Name) error {
	m.change(func(r Roster) { r.Rename(from, to) })
	return nil
}

// change edits a copy of the roster, since the old one may be shared.
func (m *Memory) change(edit func(Roster)) {
	m.mu.Lock()
	defer m.mu.Unlock()
	after := Roster{}
	maps.Copy(after, m.roster)
	edit(after)
	m.roster = after
}

// Roster returns the sum of the entries.
func (m *Memory) Roster() Roster {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.roster
}
