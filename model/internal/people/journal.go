package people

import (
	"slices"
	"strings"
)

// An Entry is one thing that a person has done. With only a name, it says that they have played.
type Entry struct {
	// ID, if set, is the same in entries that tell of the same thing. Only the first of them counts.
	ID    string `json:"id,omitempty"`
	Name  Name   `json:"name,omitempty"`
	Board string `json:"board,omitempty"`

	Result string     `json:"result,omitempty"` // "win", "draw" or "loss", against the adaptive computer
	Lesson int        `json:"lesson,omitempty"` // the number of a lesson that is done
	Solved Day        `json:"solved,omitempty"` // the day on which a puzzle was solved
	Next   NextPuzzle `json:"next,omitzero"`
}

// A Roster is everybody's progress, with that of the latest to play first. It is
// never changed in place.
type Roster []Progress

// Of returns a person's progress, with their name as it was first written.
func (r Roster) Of(name Name) Progress {
	for _, p := range r {
		if p.Name.Is(name) {
			return p
		}
	}
	return Progress{Name: name}
}

// With returns the roster after an entry.
func (r Roster) With(e Entry) Roster {
	after := r.Of(e.Name).with(e)
	return append(Roster{after}, slices.DeleteFunc(slices.Clone(r), func(p Progress) bool { return p.Name == after.Name })...)
}

// Latest returns the name of whoever played last.
func (r Roster) Latest() Name {
	if len(r) == 0 {
		return ""
	}
	return r[0].Name
}

// Names returns the names that have been used, in alphabetical order.
func (r Roster) Names() (names []Name) {
	for _, p := range r {
		if p.Name != "" {
			names = append(names, p.Name)
		}
	}
	slices.SortFunc(names, func(a, b Name) int { return strings.Compare(a.folded(), b.folded()) })
	return names
}

// A Journal keeps entries, and sums them up.
type Journal interface {
	Add(Entry)
	Roster() Roster
}

// Memory is the journal of a run that saves nothing.
type Memory struct {
	roster Roster
	seen   map[string]bool
}

// NewMemory returns a journal that goes on from a roster.
func NewMemory(roster Roster) *Memory { return &Memory{roster, map[string]bool{}} }

// Add counts an entry, unless one with its id has been counted.
func (m *Memory) Add(e Entry) {
	if e.ID == "" || !m.seen[e.ID] {
		m.roster, m.seen[e.ID] = m.roster.With(e), true
	}
}

// Roster returns the sum of the entries.
func (m *Memory) Roster() Roster { return m.roster }
