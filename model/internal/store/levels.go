package store

import (
	"maps"

	"tictactoe/model/internal/rating"
)

// levels is the object of the levels file.
type levels struct {
	header
	Levels rating.ByBoard `json:"levels"`
}

// Ratings returns what adaptive has learned of the player.
func (s *Store) Ratings() rating.ByBoard {
	ratings := readObject[levels](s, levelsFile).Levels
	maps.DeleteFunc(ratings, func(_ string, r rating.Rating) bool { return !r.Valid() })
	return ratings
}

// Rate saves the rating on one board, and leaves the others as they are on disk.
func (s *Store) Rate(board string, r rating.Rating) {
	all := levels{header{version}, rating.ByBoard{}}
	maps.Copy(all.Levels, s.Ratings())
	all.Levels[board] = r
	writeObject(s, levelsFile, all)
}
