package store

import (
	"errors"
	"fmt"
	"slices"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// A write is one thing to save. If it fails, it is tried again before each later
// one, and when the store is closed.
type write struct {
	what string // for the player, as in "the settings"
	run  func() error

	file  file          // if set, a later write for that file takes this one's place
	game  *match.Game   // if it is for an unfinished one
	entry *people.Entry // if it is for the journal, where it counts while it waits
	err   error
}

// save carries out a write. It warns of a failure, unless the write before failed too.
func (s *Store) save(w write) (ok bool) {
	s.unwritten = slices.DeleteFunc(s.unwritten, func(old write) bool { return w.file != "" && old.file == w.file })
	s.retry()
	if !s.try(&w) {
		s.unwritten = append(s.unwritten, w)
		s.warn(unsaved, "Cannot save, so play goes on unsaved: "+rootCause(w.err).Error())
		return false
	}
	s.forget(unsaved)
	return true
}

// unsaved is the topic of that warning.
const unsaved = "unsaved"

func (s *Store) try(w *write) bool {
	w.err = errors.New("there is no home folder")
	if s.dir != "" {
		w.err = w.run()
	}
	return w.err == nil
}

func (s *Store) retry() {
	waiting := s.unwritten
	s.unwritten = nil
	for _, w := range waiting {
		if !s.try(&w) {
			s.unwritten = append(s.unwritten, w)
		}
	}
}

// Close tries the writes that have failed once more, and says what is still not saved.
func (s *Store) Close() (lost []string) {
	if s == nil {
		return nil
	}
	s.retry()
	s.recordWaiting()
	for _, w := range s.unwritten {
		if line := fmt.Sprintf("Could not save %s: %v", w.what, rootCause(w.err)); !slices.Contains(lost, line) {
			lost = append(lost, line)
		}
	}
	return lost
}
