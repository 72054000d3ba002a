package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
)

// A file is the name of a file in the store, with slashes.
type file string

const (
	settingsFile  file = "v2/settings.json"
	levelsFile    file = "v2/levels.json"
	journalFile   file = "v2/journal.jsonl"
	summaryFile   file = "v2/summary.json"
	cellsFile     file = "v2/cells.json"
	hostKeyFile   file = "v2/host-key.txt"
	recordFile    file = "v2/record.jsonl"
	unfinishedDir file = "v2/unfinished"
	waitingPrefix file = "v2/record.waiting-" // a record of one game, which counts where it lies
	draftPrefix   file = "v2/.draft-"

	// Those of version 1 are read where they lie.
	v1Settings file = "settings.json"
	v1Game     file = "game.json"
	v1Record   file = "record.jsonl"
)

// maxObject is far more than the longest game needs.
const maxObject = 32 << 10

// errUnread is wrapped by the error for a file that may be healthy.
const errUnread match.Refusal = "Cannot read"

// tagged returns, for example, "game.TAG.json".
func (f file) tagged(tag string) file {
	ext := path.Ext(string(f))
	return file(strings.TrimSuffix(string(f), ext) + "." + tag + ext)
}

// unread names the file in an error of reading it. One that is not there, or is
// no regular file, keeps its error.
func (f file) unread(err error) error {
	if err == nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, errImpossible) {
		return err
	}
	if errors.Is(err, syscall.ENOTDIR) {
		return fs.ErrNotExist
	}
	return fmt.Errorf("%w %s: %w", errUnread, notation.Printable(string(f), 100), rootCause(err))
}

// path returns where a file is. With nowhere to save, that is a path that names nothing.
func (s *Store) path(f file) string {
	if s.dir == "" {
		return ""
	}
	return filepath.Join(s.dir, string(f))
}

// find returns, sorted, the files whose names begin and end so.
func (s *Store) find(prefix file, suffix string) (files []file, err error) {
	dir, start := path.Split(string(prefix))
	var names []string
	if !s.usable() {
		return nil, nil
	}
	folder, err := os.Open(s.path(file(dir)) + "/.") // which fails at once on a pipe
	if err == nil {
		names, err = folder.Readdirnames(0) // quicker than os.ReadDir, which matters before the first frame
		_ = folder.Close()
	}
	for _, name := range names {
		if strings.HasPrefix(name, start) && strings.HasSuffix(name, suffix) {
			files = append(files, file(dir+name))
		}
	}
	slices.Sort(files)
	return files, file(cmp.Or(dir, "the folder of saved games")).unread(err)
}

// withCopies returns a file and its tagged copies, as far as they exist.
func (s *Store) withCopies(f file) ([]file, error) {
	ext := path.Ext(string(f))
	return s.find(f[:len(f)-len(ext)+1], ext)
}

// open opens a regular file; anything else, such as a pipe, could block.
func (s *Store) open(f file) (in *os.File, info fs.FileInfo, err error) {
	info, err = os.Stat(s.path(f))
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = errImpossible
	default:
		err = patiently(func() error {
			in, err = os.Open(s.path(f))
			return err
		})
	}
	return in, info, f.unread(err)
}

// readEnd returns a whole file, or the end of a record, and when it was written.
func (s *Store) readEnd(f file) ([]byte, time.Time, error) {
	in, info, err := s.open(f)
	if err != nil {
		return nil, time.Time{}, err
	}
	defer in.Close()                       //nolint:errcheck // only read
	_, _ = in.Seek(-maxObject, io.SeekEnd) // in a shorter file it stays at the start
	data, err := io.ReadAll(io.LimitReader(in, maxObject))
	return trim(data), info.ModTime(), f.unread(err)
}

// load returns the game or the settings in a file, and deals with damage.
func (s *Store) load(f file) (game match.Game, err error) {
	data, written, err := s.readEnd(f)
	if err == nil {
		game, err = decode(data, f.fallback(data, written))
	}
	s.note(f, err)
	return game, err
}

// note sets a damaged file aside, and warns of a newer one.
func (s *Store) note(f file, err error) {
	switch {
	case errors.Is(err, errNewer):
		s.warn("newer "+string(f), fmt.Sprintf("%s is from a newer version and is left untouched", f))
	case errors.Is(err, errImpossible) && !strings.Contains(string(f), ".damaged-"):
		aside := f.tagged("damaged-" + time.Now().UTC().Format("20060102-150405") + "-" + newID()[:4]) // which sorts by time
		warning := fmt.Sprintf("%s was damaged and is set aside as %s", f, path.Base(string(aside)))
		if path.Ext(string(f)) == ".jsonl" {
			warning += "; its readable lines still count"
		}
		if err := s.move(f, aside); err != nil {
			warning = fmt.Sprintf("%s is damaged and cannot be set aside: %v", f, rootCause(err))
		}
		s.warn("damaged "+string(f), warning)
	}
}

// own returns the file to use for f. If f cannot be read, or a newer version has
// written its end, that is another beside it, so that nothing is lost.
func (s *Store) own(f file) file {
	data, _, err := s.readEnd(f)
	s.warnUnread(err)
	if isNewer(data) || isNewer(data[bytes.LastIndexByte(data, '\n')+1:]) {
		s.note(f, errNewer)
	} else if !errors.Is(err, errUnread) {
		return f
	}
	return f.tagged(fmt.Sprint("v", version))
}

// replace writes a file whole or not at all. It does not wait for the disk,
// which would hold up every move: the rename is proof against a kill, and a
// file that a power cut has damaged is set aside.
func (s *Store) replace(f file, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(s.path(f)), 0o700); err != nil {
		return err
	}
	draft := draftPrefix + file(rand.Text())
	err := os.WriteFile(s.path(draft), data, 0o600)
	if err == nil {
		err = s.move(draft, f)
	}
	if err != nil {
		_ = s.remove(draft) // or else a later sweep does
	}
	return err
}

// sweep removes the drafts of runs that were killed while writing.
func (s *Store) sweep() {
	drafts, _ := s.find(draftPrefix, "") // the next sweep tries again
	for _, draft := range drafts {
		if info, err := os.Stat(s.path(draft)); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = s.remove(draft)
		}
	}
}

func (s *Store) move(from, to file) error {
	return patiently(func() error { return s.rename(s.path(from), s.path(to)) })
}

func (s *Store) remove(f file) error { return patiently(func() error { return os.Remove(s.path(f)) }) }

// patiently tries again for a quarter of a second while a file is busy, as it is
// on Windows whenever another program has it open.
func patiently(try func() error) error {
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	for wait := time.Millisecond; ; wait *= 2 {
		err := try()
		busy := errors.Is(err, syscall.EBUSY) || runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
		if !busy || wait > 128*time.Millisecond {
			return err
		}
		time.Sleep(wait)
	}
}
