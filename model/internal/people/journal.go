package people

import (
	"maps"
	"slices"
)

// An Entry is one thing that a person has done. With only a name, it says that they have played.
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

// A Roster is everybody's progress, by [Name.Key]. Whoever gets one from a
// [Journal] only reads it, so it may be shared.
type Roster map[string]Progress

// Of returns a person's progress, with their name as it was first written.
func (r Roster) Of(name Name) Progress {
	if p, isKnown := r[name.Key()]; isKnown {
		return p
	}
	return Progress{Name: name}
}

// Add counts an entry.
func (r Roster) Add(e Entry) { r[e.Name.Key()] = r.Of(e.Name).with(e) }

// Names returns the names that have been used, in alphabetical order.
func (r Roster) Names() (names []Name) {
	for _, key := range slices.Sorted(maps.Keys(r)) {
		if key != "" {
			names = append(names, r[key].Name)
		}
	}
	return names
}

// A Journal takes entries, and sums them up.
type Journal interface {
	Add(Entry)
	Roster() Roster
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

// Roster returns the sum of the entries.
func (m *Memory) Roster() Roster { return m.roster }
