package people

import (
	"maps"
	"slices"
)

// A Roster is everybody's progress, by [Name.Key]. Whoever gets one from a
// [Journal] only reads it, so it may be shared.
type Roster map[string]Progress

// Has reports whether a name is known.
func (r Roster) Has(name Name) bool {
	_, isKnown := r[name.Key()]
	return isKnown
}

// Of returns a person's progress, with their name as it was first written.
func (r Roster) Of(name Name) Progress {
	if p, isKnown := r[name.Key()]; isKnown {
		return p
	}
	return Progress{Name: name}
}

// Add counts an entry.
func (r Roster) Add(e Entry) { r[e.Name.Key()] = r.Of(e.Name).with(e) }

// Rename moves a person's progress to another name, and joins it with any that is there.
func (r Roster) Rename(from, to Name) {
	moved := r.Of(from)
	delete(r, from.Key())
	joined := r.Of(to).joinedWith(moved)
	joined.Name = to
	r[to.Key()] = joined
}

// Names returns the names that are known, in alphabetical order.
func (r Roster) Names() (names []Name) {
	for _, key := range slices.Sorted(maps.Keys(r)) {
		if key != "" {
			names = append(names, r[key].Name)
		}
	}
	return names
}

// Step returns the name after another, or with -1 the one before it. No name
// comes between the last and the first.
func (r Roster) Step(from Name, step int) Name {
	names := append([]Name{""}, r.Names()...)
	return names[(max(slices.IndexFunc(names, from.Is), 0)+step+len(names))%len(names)]
}
