package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"
)

var errLocked = errors.New("another window has the files locked")

// lock takes the lock: shared if the flag is for reading, and otherwise alone. It
// does not wait long, since whoever has it may have been stopped. Until they let
// go, later calls fail at once. unlock is never nil.
func (s *Store) lock(flag int) (unlock func(), err error) {
	switch {
	case s.dir == "":
		return func() {}, errors.New("there is no home folder")
	case s.isLate.Load():
		return func() {}, errLocked
	case flag != os.O_RDONLY && s.readOnly:
		return func() {}, fs.ErrPermission
	case flag != os.O_RDONLY:
		s.makeFolder(s.dir)
	}
	var held *lockedfile.File
	opened := make(chan error)
	go func() {
		var err error
		held, err = lockedfile.OpenFile(filepath.Join(s.dir, "lock"), flag, 0o600)
		opened <- err
	}()
	release := func() {
		if held != nil {
			_ = held.Close() // Nothing is written to it.
		}
	}
	select {
	case err := <-opened:
		return release, err
	case <-time.After(s.patience):
		s.isLate.Store(true)
		go func() {
			<-opened
			release()
			s.isLate.Store(false)
		}()
		return func() {}, errLocked
	}
}
