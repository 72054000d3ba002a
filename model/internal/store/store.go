// Package store keeps the settings, everybody's progress and every game on disk,
// in the format that README.md describes.
//
// A save takes the lock, reads the current file, changes it and replaces it.
// Trouble never stops play: the change waits in memory, and the player is warned.
package store

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"tictactoe/engine/notation"
)

// A Store is the folder of saved files. A nil Store reads and writes nothing.
type Store struct {
	dir       string // empty if there is nowhere to save
	readOnly  bool
	importing func() // tells the player that a long import is under way

	// Tests replace these.
	sync        func(*os.File) error
	rename      func(from, to string) error
	lockTimeout time.Duration // how long to wait for the lock

	lockTimedOut atomic.Bool // a wait for the lock has been given up, and the lock is still taken

	mu       sync.Mutex
	imported *contents // until they are on the disk
	waiting  []change  // those that are not on the disk yet, oldest first
	warned   map[string]bool
	warnings []string
}

// A change is one thing to save. Until that works, it is applied to every fresh
// reading of the current file.
type change struct {
	what   string // for the player, as in "the settings"
	apply  func(*contents)
	update *gameUpdate // if it saves a game
}

// OpenReadOnly returns the store in a folder, for a run that must change nothing there.
func OpenReadOnly(dir string, importing func()) *Store {
	return &Store{
		dir: dir, readOnly: true, importing: sync.OnceFunc(importing),
		sync: (*os.File).Sync, rename: robustio.Rename, lockTimeout: time.Second, warned: map[string]bool{},
	}
}

// Open returns the store in a folder. It imports what an earlier version has saved
// there, and mends a damaged current file. With no folder, it saves nothing and says so.
func Open(dir string, importing func()) *Store {
	s := OpenReadOnly(dir, importing)
	s.readOnly = false
	// The slow part of an import is done here, with no lock, so it holds up no other window.
	if c := s.load(); c.err == nil && (c.damagedAt > 0 || s.imported != nil) {
		_ = s.flush() // If it fails, the first save tries again and says why.
	}
	return s
}

// snapshot returns the current file after the changes that wait, and warns of any trouble with it.
func (s *Store) snapshot() *contents {
	if s == nil {
		return newContents()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	unlock, _ := s.lock(os.O_RDONLY) // Without it each file is still whole, and there may be none to take.
	c := s.load()
	unlock()
	if c.err != nil {
		s.warn(c.err.Error(), c.err.Error())
	}
	s.warnOfDamage(currentFile, c)
	for _, waiting := range s.waiting {
		waiting.apply(c)
	}
	return c
}

// save writes a change after those that wait.
func (s *Store) save(c change) {
	if s != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.waiting = append(s.waiting, c)
		s.flushOrWarn()
	}
}

// flushOrWarn warns of a failure, unless the save before it failed too, or reading has warned of that error.
func (s *Store) flushOrWarn() {
	const topic = "unsaved"
	if err := s.flush(); err == nil {
		delete(s.warned, topic)
	} else if !s.warned[err.Error()] {
		s.warn(topic, "Cannot save, so play goes on unsaved: "+cause(err))
	}
}

// Close tries the saves that have failed once more, and says what is still not saved.
func (s *Store) Close() (lost []string) {
	if s == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.waiting) == 0 {
		return nil
	}
	s.lockTimedOut.Store(false)
	err := s.flush()
	for _, c := range s.waiting {
		if text := fmt.Sprintf("Could not save %s: %s", c.what, cause(err)); !slices.Contains(lost, text) {
			lost = append(lost, text)
		}
	}
	return lost
}

// TakeWarnings returns what the player has not been told yet, and counts it as told.
func (s *Store) TakeWarnings() (warnings []string) {
	if s != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		warnings, s.warnings = s.warnings, nil
	}
	return warnings
}

// warn queues a warning, unless there has been one on the topic.
func (s *Store) warn(topic, warning string) {
	if !s.warned[topic] {
		s.warned[topic] = true
		s.warnings = append(s.warnings, notation.Printable(warning, 300))
	}
}

func (s *Store) warnOfDamage(name string, c *contents) {
	if c.damagedAt > 0 {
		s.warn(name, fmt.Sprintf("%s is damaged at line %d; its readable lines still count", name, c.damagedAt))
	}
}

// cause drops the paths and operations around an error.
func cause(err error) string {
	if inner := errors.Unwrap(err); inner != nil {
		return cause(inner)
	}
	return err.Error()
}
