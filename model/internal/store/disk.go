package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"

	"tictactoe/model/internal/match"
)

const (
	currentFile = "current.jsonl"
	backupFile  = "backup.jsonl" // all of it but the games, since no other file could give back a level
	pageFile    = "games-%06d.jsonl"
	pagePattern = "games-??????.jsonl"

	// Older games move out of the current file into pages, so that a save stays quick.
	mostCurrentGames = 30
	mostGamesInAPage = 500
)

// read returns a file, or nil if it is not there.
func (s *Store) read(name string) ([]byte, error) {
	if s.dir == "" {
		return nil, nil
	}
	path := filepath.Join(s.dir, name)
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // A pipe could block.
		return nil, unread(name, errors.New("it is not a file"))
	}
	data, err := robustio.ReadFile(path)
	return data, unread(name, err)
}

// unread names a file in an error of reading it. One that is not there is no error.
func unread(name string, err error) error {
	if err == nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil
	}
	return match.Refusal("Cannot read " + name + ": " + cause(err))
}

// pages returns the names of the pages, oldest first.
func (s *Store) pages() []string {
	names, _ := fs.Glob(os.DirFS(s.dir), pagePattern) // The pattern is sound.
	return names
}

// load reads the current file. What that has lost comes from the backup. With
// neither, it is what earlier versions have saved.
func (s *Store) load() *contents {
	data, err := s.read(currentFile)
	c := parse(newContents(), data)
	if data == nil || c.damagedAt > 0 {
		backup, backupErr := s.read(backupFile)
		if data == nil && backup == nil && cmp.Or(err, backupErr) == nil {
			return s.importOnce()
		}
		c, err = parse(parse(newContents(), backup), data), cmp.Or(err, backupErr)
	}
	c.err, s.imported = cmp.Or(c.err, err), nil
	return c
}

// loadPage reads a page, unless it does not hold some text.
func (s *Store) loadPage(name, holding string) *contents {
	data, err := s.read(name)
	if err != nil || !bytes.Contains(asText(data), []byte(holding)) {
		return &contents{err: err}
	}
	return parse(newContents(), data)
}

// flush writes the changes that wait. They take effect together, when the current file is replaced.
func (s *Store) flush() error {
	unlock, err := s.lock(os.O_RDWR | os.O_CREATE)
	defer unlock()
	if err != nil {
		return err
	}
	c := s.load()
	if err := cmp.Or(c.err, s.setAside(currentFile, c)); err != nil {
		return err
	}
	if err := s.turnPage(c); err != nil {
		return err
	}
	for _, waiting := range s.waiting {
		waiting.apply(c)
	}
	if err := s.replace(currentFile, c.encode()); err != nil {
		return err
	}
	s.waiting, c.games = nil, nil
	_ = s.replace(backupFile, c.encode()) // The next save tries again.
	return nil
}

// turnPage moves all but the newest game of a full file to new pages. After a
// kill they may be in both, which does no harm, since an id is read once.
func (s *Store) turnPage(c *contents) error {
	if len(c.games) <= mostCurrentGames {
		return nil
	}
	number, newest := 0, len(c.games)-1
	for _, name := range s.pages() {
		_, _ = fmt.Sscanf(name, pageFile, &number) // A name with no number leaves the one before.
	}
	for games := range slices.Chunk(c.games[:newest], mostGamesInAPage) {
		number++
		if err := s.replace(fmt.Sprintf(pageFile, number), (&contents{games: games}).encode()); err != nil {
			return err
		}
	}
	c.games = c.games[newest:]
	return nil
}

// setAside keeps a copy of a file that is damaged, before its readable lines replace it.
func (s *Store) setAside(name string, c *contents) error {
	if c.damagedAt == 0 || c.err != nil {
		return nil
	}
	aside := strings.Replace(name, ".", ".damaged-"+hashID(c.data)+".", 1)
	err := s.replace(aside, c.data)
	if err == nil {
		s.warn(name, fmt.Sprintf("%s was damaged at line %d and is set aside as %s; its readable lines still count", name, c.damagedAt, aside))
	}
	return err
}

// mend rewrites a file if it was found damaged, so that the player is told only once.
func (s *Store) mend(name string, found *contents) {
	if found.damagedAt == 0 {
		return
	}
	if name == currentFile {
		_ = s.flush()
	} else if unlock, err := s.lock(os.O_RDWR | os.O_CREATE); err == nil {
		if page := s.loadPage(name, ""); page.damagedAt > 0 && s.setAside(name, page) == nil {
			_ = s.replace(name, page.encode())
		}
		unlock()
	}
	s.warn(name, fmt.Sprintf("%s is damaged at line %d; its readable lines still count", name, found.damagedAt))
}

// replace writes a file whole or not at all, unless it holds that already, and waits for the disk.
func (s *Store) replace(name string, data []byte) error {
	if old, _ := s.read(name); bytes.Equal(old, data) {
		return nil
	}
	draft, err := os.OpenFile(filepath.Join(s.dir, "draft"), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err := cmp.Or(err, s.sync(draft), draft.Close()); err != nil {
		return err
	}
	defer s.syncFolder(s.dir)
	return s.rename(draft.Name(), filepath.Join(s.dir, name))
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
