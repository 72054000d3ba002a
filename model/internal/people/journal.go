package people

import (
	"maps"
)

// An Entry is one thing that a person has done. With only a name, it makes that name known.
type Entry struct {
	Name  Name
	Board string

	Family string // of a saved game against the adaptive computer, which has just ended
	Result string // "win", "draw" or "loss", if that game moves the level

	Lesson int // the number of a lesson that is done

	Puzzle string // tells a solved puzzle from the others, since each counts once a day
	Solved Day    // the day on which it was solved
	Next   NextPuzzle
}

// A Journal takes entries, and sums them up.
type Journal interface {
	Add(Entry)
	Roster() Roster

	// Rename is [Roster.Rename], for all that is kept under the name.
	Rename(from, to Name) error
}

// Memory is the journal of a run that saves nothing.
type Memory struct{ roster Roster }

// NewMemory returns a journal that goes on from a roster.
func NewMemory(roster Roster) *Memory { return &Memory{roster} }

// Add counts an entry.
func (m *Memory) Add(e Entry) {
	after := Roster{}
	maps.Copy(after, m.roster)
	after.Add(e)
	m.roster = after
}

// Rename never fails.
func (m *Memory) Rename(from, to Name) error {
	after := Roster{}
	maps.Copy(after, m.roster)
	after.Rename(from, to)
	m.roster = after
	return nil
}

// Roster returns the sum of the entries.
func (m *Memory) Roster() Roster { return m.roster }
