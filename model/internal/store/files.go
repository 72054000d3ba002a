package store

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

const (
	currentFile    = "current.jsonl"
	backupFile     = "backup.jsonl"                // a copy without the games, since damage to a level could not be made good
	archivePattern = "games-??????-????????.jsonl" // a number, and a hash of the content

	// Older games move out of the current file into archives, so that a save stays quick.
	maxCurrentGames  = 30
	maxArchivedGames = 500
)

// archives returns the names of the archives, oldest first.
func (s *Store) archives() []string {
	names, _ := fs.Glob(os.DirFS(s.dir), archivePattern) // The pattern is sound.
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
		if data == nil && err == nil {
			s.warn(currentFile, currentFile+" is missing, with the latest games; the settings and progress come from "+backupFile)
		}
		c, err = parse(parse(newContents(), backup), data), cmp.Or(err, backupErr)
	}
	c.err, s.imported = cmp.Or(c.err, err), nil
	return c
}

// loadArchive reads an archive. One that does not contain the given text counts as empty, which saves parsing it.
func (s *Store) loadArchive(name, mustContain string) *contents {
	data, err := s.read(name)
	if err != nil || mustContain != "" && !bytes.Contains(asText(data), []byte(mustContain)) {
		return &contents{err: err}
	}
	return parse(newContents(), data)
}

// flush writes the changes that wait, and any that are not worth a second try. They
// take effect together, when the current file is replaced.
func (s *Store) flush(once ...change) error {
	unlock, err := s.lock(os.O_RDWR | os.O_CREATE)
	defer unlock()
	if err != nil {
		return err
	}
	if s.imported != nil && s.imported.err != nil { // That old file may be readable by now.
		s.imported = nil
	}
	c := s.load()
	if c.err != nil {
		return c.err
	}
	if err := cmp.Or(s.setAside(currentFile, c), s.archiveGames(c)); err != nil {
		return err
	}
	for _, each := range slices.Concat(s.waiting, once) {
		each.apply(c)
	}
	if c.err != nil {
		return c.err
	}
	if err := s.replace(currentFile, c.encode()); err != nil {
		return err
	}
	s.waiting, c.games = nil, nil
	s.keepBackup(c.encode())
	return nil
}

// keepBackup replaces the backup if it differs, which it does not after most moves.
// If that fails, the next save tries again.
func (s *Store) keepBackup(data []byte) {
	old, _ := s.read(backupFile)
	if !bytes.Equal(old, data) && s.setAside(backupFile, parse(newContents(), old)) == nil {
		_ = s.replace(backupFile, data)
	}
}

// archiveGames moves all but the newest game of a full file to new archives. After a
// kill they may be in both, which does no harm, since an id is read once.
func (s *Store) archiveGames(c *contents) error {
	if len(c.games) <= maxCurrentGames {
		return nil
	}
	names, number, newest := s.archives(), 0, len(c.games)-1
	for _, name := range names {
		_, _ = fmt.Sscanf(name, "games-%d", &number) // A name with no number leaves the one before.
	}
	for games := range slices.Chunk(c.games[:newest], maxArchivedGames) {
		data := (&contents{games: games}).encode()
		ending := "-" + hashID(data) + ".jsonl"
		if slices.ContainsFunc(names, func(name string) bool { return strings.HasSuffix(name, ending) }) {
			continue // An earlier try has written it.
		}
		number++
		if err := s.replace(fmt.Sprintf("games-%06d", number)+ending, data); err != nil {
			return err
		}
	}
	c.games = c.games[newest:]
	return nil
}

// setAside keeps a copy of a file that is damaged, before its readable lines replace it.
func (s *Store) setAside(name string, c *contents) error {
	if c.damagedAt == 0 {
		return nil
	}
	aside := strings.Replace(name, ".", ".damaged-"+hashID(c.data)+".", 1)
	err := s.replace(aside, c.data)
	if err == nil {
		s.warn(name, fmt.Sprintf("%s was damaged at line %d and is set aside as %s; its readable lines still count", name, c.damagedAt, aside))
	}
	return err
}

// mend rewrites a damaged archive if it can, so that the player is told only once.
func (s *Store) mend(name string) {
	unlock, err := s.lock(os.O_RDWR | os.O_CREATE)
	defer unlock()
	if err == nil {
		_ = s.rewrite(name, func(c *contents) bool { return c.damagedAt > 0 })
	}
}

// rewrite replaces an archive, if edit says that it has changed. The caller has the lock.
func (s *Store) rewrite(name string, edit func(*contents) bool) error {
	c := s.loadArchive(name, "")
	if c.err != nil || !edit(c) {
		return c.err
	}
	if err := s.setAside(name, c); err != nil {
		return err
	}
	return s.replace(name, c.encode())
}
