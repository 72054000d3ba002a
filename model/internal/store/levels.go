package store

import (
	"encoding/json"
	"maps"

	"tictactoe/model/internal/rating"
)

// levels is the object of the levels file.
type levels struct {
	Version int            `json:"version"`
	Levels  rating.ByBoard `json:"levels"`
}

// Ratings returns what adaptive has learned of the player.
func (s *Store) Ratings() rating.ByBoard {
	if !s.usable() {
		return nil
	}
	var read levels
	f := s.own(levelsFile)
	data, _, err := s.readEnd(f)
	if err == nil && (json.Unmarshal(data, &read) != nil || read.Version != version) {
		err = errImpossible
	}
	s.note(f, err)
	maps.DeleteFunc(read.Levels, func(_ string, r rating.Rating) bool { return !r.Valid() })
	return read.Levels
}

// Rate saves the rating on one board, and leaves the others as they are on disk.
func (s *Store) Rate(board string, r rating.Rating) {
	if s.usable() {
		all := levels{version, rating.ByBoard{}}
		maps.Copy(all.Levels, s.Ratings())
		all.Levels[board] = r
		data, _ := json.Marshal(all) // numbers cannot fail
		s.warnUnsaved(s.replace(s.own(levelsFile), append(data, '\n')))
	}
}
