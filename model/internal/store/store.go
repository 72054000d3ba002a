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
	"time"

	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
)

// A Store is the folder of saved files. Games may be read in any goroutine, and
// everything else happens in one. A nil Store reads and writes nothing.
type Store struct {
	dir      string                      // empty if there is nowhere to save
	rename   func(from, to string) error // a test can make it fail
	counting sync.Mutex

	unwritten    []write              // the writes that have failed, oldest first
	unsavedGames map[file]*match.Game // games whose last save failed, by the file that their match knows
	stamped      time.Time            // the order of the latest change

	mu       sync.Mutex
	said     map[string]bool
	warnings []string
}

// Open returns the store in a folder, which it creates when there is something
// to save. With no folder, it saves nothing and says so.
func Open(dir string) *Store {
	return &Store{dir: dir, rename: os.Rename, unsavedGames: map[file]*match.Game{}, said: map[string]bool{}}
}

func (s *Store) usable() bool { return s != nil && s.dir != "" }

// Last returns the settings last used, or else the classic ones, and the newest
// game if that is unfinished.
func (s *Store) Last() (settings match.Settings, unfinished *match.Game) {
	last, newest := s.newest()
	if newest.SaveInfo.ID != "" && !newest.Over() {
		unfinished = &newest
	}
	if unfinished != nil && newest.SaveInfo.Order.After(last.SaveInfo.Order) { // another window has started a game since
		last = newest
	}
	return last.Local(), unfinished
}

// newest returns the settings, as a game with no moves, and the newest game, which may be zero.
func (s *Store) newest() (settings, game match.Game) {
	settings, _ = match.NewGame(match.Classic())
	if !s.usable() {
		return settings, game
	}
	for _, f := range []file{s.own(settingsFile), v1Settings} {
		saved, err := s.load(f)
		s.warnUnread(err)
		if err == nil {
			settings = saved
			break
		}
	}
	s.warnUnread(s.scan(context.Background(), func(newest match.Game) bool {
		game = newest
		return false
	}))
	return settings, game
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

// forget lets a topic be warned of again, since its trouble has ended.
func (s *Store) forget(topic string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.said, topic)
}

// rootCause drops the paths and operations around an error.
func rootCause(err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		return rootCause(cause)
	}
	return err
}
