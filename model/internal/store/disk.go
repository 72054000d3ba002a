package store

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"tictactoe/model/internal/match"

	"github.com/rogpeppe/go-internal/lockedfile"
	"github.com/rogpeppe/go-internal/robustio"
)

var errLocked = errors.New("another window has the files locked")

// lock takes the lock: shared if the flag is for reading, and otherwise alone. It
// does not wait long, since whoever has it may have been stopped. Until they let
// go, later calls fail at once. unlock is never nil.
func (s *Store) lock(flag int) (unlock func(), err error) {
	switch {
	case s.dir == "":
		return func() {}, errors.New("there is no home folder")
	case s.lockTimedOut.Load():
		return func() {}, errLocked
	case flag != os.O_RDONLY && s.readOnly:
		return func() {}, fs.ErrPermission
	case flag != os.O_RDONLY:
		s.makeFolder(s.dir)
	}
	var held *lockedfile.File
	var openErr error
	done := make(chan struct{})
	go func() {
		defer close(done)
		held, openErr = lockedfile.OpenFile(filepath.Join(s.dir, "lock"), flag, 0o600)
	}()
	release := func() {
		if held != nil {
			_ = held.Close() // Nothing is written to it.
		}
	}
	select {
	case <-done:
		return release, openErr
	case <-time.After(s.lockTimeout):
		s.lockTimedOut.Store(true)
		go func() {
			<-done
			release()
			s.lockTimedOut.Store(false)
		}()
		return func() {}, errLocked
	}
}

// read returns a file, or nil if it is not there.
func (s *Store) read(name string) ([]byte, error) {
	if s.dir == "" {
		return nil, nil
	}
	path := filepath.Join(s.dir, name)
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // A pipe could block.
		return nil, readError(name, errors.New("it is not a file"))
	}
	data, err := robustio.ReadFile(path)
	return data, readError(name, err)
}

// readError names a file in an error of reading it. One that is not there is no error.
func readError(name string, err error) error {
	if err == nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil
	}
	return match.Refusal("Cannot read " + name + ": " + cause(err))
}

// replace writes a file whole or not at all, unless it holds that already, and waits for the disk.
func (s *Store) replace(name string, data []byte) error {
	if old, _ := s.read(name); old != nil && bytes.Equal(old, data) {
		return nil
	}
	path := filepath.Join(s.dir, "draft")
	_ = os.Remove(path) // One that was left behind might not be private.
	draft, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err := cmp.Or(err, s.sync(draft), draft.Close()); err != nil {
		return err
	}
	defer s.syncFolder(s.dir)
	return s.rename(path, filepath.Join(s.dir, name))
}

func (s *Store) syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_, _ = s.sync(folder), folder.Close() // Windows and some file systems cannot sync a folder.
	}
}

// makeFolder creates a folder and any above it, so that they outlast a power cut.
func (s *Store) makeFolder(path string) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && filepath.Dir(path) != path {
		s.makeFolder(filepath.Dir(path))
		_ = os.Mkdir(path, 0o700)
		s.syncFolder(filepath.Dir(path))
	}
}
