// Package store keeps the settings, the unfinished game and the record of
// finished games on disk.
//
// It takes no lock, so no other copy of the program can hold it up: a file is
// replaced by a rename, and the record grows by one write a game. Trouble never
// stops play; it becomes a warning for the player.
package store

import (
	"errors"
	"sync"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
)

// A Store is the folder of saved files. Its methods may be called from several
// goroutines. A nil Store reads and writes nothing.
type Store struct {
	dir string // empty if there is nowhere to save

	mu       sync.Mutex
	said     map[string]bool
	warnings []string
}

// Open returns the store in a folder, which it creates when there is something
// to save. With no folder, it saves nothing and says so.
func Open(dir string) *Store { return &Store{dir: dir, said: map[string]bool{}} }

func (s *Store) usable() bool { return s != nil && s.dir != "" }

// Settings returns the settings last used, or else the classic ones.
func (s *Store) Settings() match.Settings {
	settings := match.Classic()
	s.load(settingsFile, func(e object) error {
		_, err := e.settings().Replay(nil)
		if err == nil {
			settings = e.settings()
		}
		return err
	})
	return settings
}

// Unfinished returns the saved game, or nil.
func (s *Store) Unfinished() *match.Game {
	var saved *match.Game
	s.load(gameFile, func(e object) error {
		if _, err := e.finished(); err == nil {
			s.warnUnsaved(s.finish(e)) // an earlier run was killed on the way to the record
			return nil
		}
		game, err := e.unfinished()
		if err == nil {
			saved = &game
		}
		return err
	})
	return saved
}

// Keep saves a change of a match, and returns the new warnings.
func (s *Store) Keep(change match.Change, game match.Game) []string {
	if s.usable() {
		s.warnUnsaved(s.keep(change, game))
	} else if s != nil {
		s.warnUnsaved(errors.New("there is no home folder"))
	}
	return s.Warnings()
}

func (s *Store) keep(change match.Change, game match.Game) error {
	if change == match.Started {
		s.sweep()
		return s.replace(settingsFile, newObject(game.Settings, nil))
	}
	if !game.Begun {
		return nil
	}
	switch {
	case change == match.Finished:
		// Saving the result first means that a kill can neither lose the game
		// nor leave it to be finished a second time.
		e := finishedObject(game)
		s.warnUnsaved(s.replace(gameFile, e))
		return s.finish(e)
	case game.Over():
		return s.remove(gameFile)
	default:
		return s.replace(gameFile, unfinishedObject(game))
	}
}

// finish moves a finished game from the game file to the record. Doing so
// twice is harmless, since an id counts once.
func (s *Store) finish(e object) error {
	if err := s.addToRecord(e); err != nil {
		return err
	}
	return s.remove(gameFile)
}

// Warnings returns what the player has not been told yet.
func (s *Store) Warnings() []string {
	if s == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	warnings := s.warnings
	s.warnings = nil
	return warnings
}

// warn queues a warning, unless there has been one on the topic.
func (s *Store) warn(topic, warning string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.said[topic] {
		s.said[topic] = true
		s.warnings = append(s.warnings, notation.Printable(warning, 300))
	}
}

func (s *Store) warnUnsaved(err error) {
	if err != nil {
		s.warn("unsaved", "Cannot save, so play goes on unsaved: "+rootCause(err).Error())
	}
}

// rootCause drops the paths and operations around an error.
func rootCause(err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		return rootCause(cause)
	}
	return err
}
