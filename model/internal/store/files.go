package store

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A file is the name of a file in the store.
type file string

const (
	settingsFile file = "settings.json"
	gameFile     file = "game.json"
	recordFile   file = "record.jsonl"
)

// maxObject is far more than the longest game needs.
const maxObject = 32 << 10

// tagged returns, for example, "game.TAG.json".
func (f file) tagged(tag string) file {
	ext := filepath.Ext(string(f))
	return file(strings.TrimSuffix(string(f), ext) + "." + tag + ext)
}

func (s *Store) path(f file) string { return filepath.Join(s.dir, string(f)) }

// open opens a regular file; anything else, such as a pipe, could block. A
// file in a folder that cannot be reached does not exist.
func (s *Store) open(f file) (*os.File, error) {
	info, err := os.Stat(s.path(f))
	switch {
	case err != nil:
		return nil, fs.ErrNotExist
	case !info.Mode().IsRegular():
		return nil, fs.ErrInvalid
	}
	return os.Open(s.path(f))
}

// readEnd returns a whole file, or the end of a record, however long that is.
func (s *Store) readEnd(f file) ([]byte, error) {
	in, err := s.open(f)
	if err != nil {
		return nil, err
	}
	defer in.Close()                       //nolint:errcheck // only read
	_, _ = in.Seek(-maxObject, io.SeekEnd) // in a shorter file it stays at the start
	data, err := io.ReadAll(io.LimitReader(in, maxObject))
	return trim(data), err
}

// isNewer reports whether a newer version has written a file, or any of the
// last lines of a record.
func (s *Store) isNewer(f file) bool {
	data, _ := s.readEnd(f)
	objects := [][]byte{data}
	if f == recordFile {
		objects = bytes.Split(data, []byte("\n"))
	}
	return slices.ContainsFunc(objects, func(data []byte) bool {
		_, err := decode(data)
		return errors.Is(err, errNewer)
	})
}

// own returns the file to use for f. If a newer version has written f, that is
// another file beside it, so that neither version loses anything.
func (s *Store) own(f file) file {
	if !s.isNewer(f) {
		return f
	}
	s.noteNewer(f)
	return f.tagged(fmt.Sprint("v", version))
}

func (s *Store) noteNewer(f file) {
	s.warn("newer "+string(f), fmt.Sprintf("%s is from a newer version and is left untouched", f))
}

// load hands a file's object to use, and sets the file aside if either fails.
func (s *Store) load(f file, use func(object) error) {
	if !s.usable() {
		return
	}
	f = s.own(f)
	var e object
	data, err := s.readEnd(f)
	if err == nil {
		e, err = decode(data)
	}
	if err == nil {
		err = use(e)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.setAside(f, "")
	}
}

// setAside renames a damaged file. The names sort by time.
func (s *Store) setAside(f file, remark string) {
	aside := f.tagged("damaged-" + time.Now().UTC().Format("20060102-150405") + "-" + strings.ToLower(rand.Text()[:4]))
	warning := fmt.Sprintf("%s was damaged and is set aside as %s%s", f, aside, remark)
	if err := os.Rename(s.path(f), s.path(aside)); err != nil {
		warning = fmt.Sprintf("%s is damaged and cannot be set aside: %v", f, rootCause(err))
	}
	s.warn("damaged "+string(f), warning)
}

// replace writes a file whole or not at all. It does not wait for the disk,
// which would hold up every move: the rename is proof against a kill, and a
// file that a power cut has damaged is set aside.
func (s *Store) replace(f file, e object) error {
	data, err := e.encode()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	draft := filepath.Join(s.dir, draftPrefix+rand.Text())
	if err = os.WriteFile(draft, data, 0o600); err == nil {
		err = os.Rename(draft, s.path(s.own(f)))
	}
	if err != nil {
		_ = os.Remove(draft) // or else a later sweep does
	}
	return err
}

const draftPrefix = ".draft-"

// sweep removes the drafts of runs that were killed while writing.
func (s *Store) sweep() {
	drafts, _ := fs.Glob(os.DirFS(s.dir), draftPrefix+"*") // fails only on a bad pattern
	for _, draft := range drafts {
		if info, err := os.Stat(s.path(file(draft))); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(s.path(file(draft))) // the next sweep tries again
		}
	}
}

func (s *Store) remove(f file) error {
	if err := os.Remove(s.path(s.own(f))); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
