package store

import "encoding/json"

// A header is embedded in the object of each small file that holds no game.
type header struct {
	Version int `json:"version"`
}

func (h header) isCurrent() bool { return h.Version == version }

type smallObject interface{ isCurrent() bool }

// readObject returns what is in a small file, or the zero value if that is
// missing or damaged.
func readObject[T smallObject](s *Store, name file) T {
	var object, nothing T
	if !s.usable() {
		return nothing
	}
	f := s.own(name)
	data, _, err := s.readEnd(f)
	if err == nil && (json.Unmarshal(data, &object) != nil || !object.isCurrent()) {
		object, err = nothing, errImpossible
	}
	s.note(f, err)
	return object
}
