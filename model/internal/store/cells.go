package store

import "encoding/json"

// cells is the object of the file that says how the cells of a big board are named.
type cells struct {
	header
	Letters bool `json:"letters"`
}

// Letters reports whether the player has chosen letters for the cells of a big board.
func (s *Store) Letters() bool { return readObject[cells](s, cellsFile).Letters }

// KeepLetters saves that choice, and returns the new warnings.
func (s *Store) KeepLetters(letters bool) []string {
	if s != nil {
		data, _ := json.Marshal(cells{header{version}, letters}) // It holds only a number and a truth value.
		s.save(write{what: "the settings", file: cellsFile, run: func() error { return s.replace(s.own(cellsFile), append(data, '\n')) }})
	}
	return s.Warnings()
}
