// Package store keeps the settings and every game on disk, in the formats that
// README.md describes.
//
// It takes no lock, so no other copy of the program can hold it up: a file is
// replaced by a rename, and the record grows by one write a game. Trouble never
// stops play; it becomes a warning for the player.
package store

import (
	"context"
	"errors"
	"os"
	"sync"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
)

// A Store is the folder of saved files. Reading may happen in any goroutine,
// and saving in one. A nil Store reads and writes nothing.
type Store struct {
	dir       string                      // empty if there is nowhere to save
	rename    func(from, to string) error // a test can make it fail
	unwritten []result                    // that no file would take yet
	counting  sync.Mutex

	mu       sync.Mutex
	said     map[string]bool
	warnings []string
}

// Open returns the store in a folder, which it creates when there is something
// to save. With no folder, it saves nothing and says so.
func Open(dir string) *Store { return &Store{dir: dir, rename: os.Rename, said: map[string]bool{}} }

func (s *Store) usable() bool { return s != nil && s.dir != "" }

// Last returns the settings last used, or else the classic ones, and the newest
// game if that is unfinished.
func (s *Store) Last() (settings match.Settings, unfinished *match.Game) {
	last, _ := match.NewGame(match.Classic())
	if !s.usable() {
		return last.Settings, nil
	}
	for _, f := range []file{s.own(settingsFile), v1Settings} {
		game, err := s.load(f)
		s.warnUnread(err)
		if err == nil {
			last = game
			break
		}
	}
	s.warnUnread(s.scan(context.Background(), func(newest match.Game) bool {
		if !newest.Over() {
			unfinished = &newest
		}
		return false
	}))
	if unfinished != nil && unfinished.Filing.Date.After(last.Filing.Date) { // another window has started a game since
		last = *unfinished
	}
	return last.Local(), unfinished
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

func (s *Store) warnUnread(err error) {
	if errors.Is(err, errUnread) {
		s.warn("unread", err.Error())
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
