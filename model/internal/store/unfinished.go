package store

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"tictactoe/model/internal/match"
)

// stampLayout makes the names of unfinished games sort by time.
const stampLayout = "20060102T150405.000000000"

func unfinishedFile(date time.Time, id string) file {
	return unfinishedDir + file("/"+date.UTC().Format(stampLayout)+"-"+id+".json")
}

// fallback returns the id and date of a file whose object has none. They are in
// its name, or for a game.json come from its content and its time.
func (f file) fallback(data []byte, written time.Time) match.SaveInfo {
	stamp, id, _ := strings.Cut(strings.TrimSuffix(path.Base(string(f)), ".json"), "-")
	date, err := time.Parse(stampLayout, stamp)
	if err != nil {
		date, id = written, hashID(fmt.Append(data, written.UnixNano()))
	}
	return match.SaveInfo{ID: id, Date: date, File: string(f)}
}

func hashID(data []byte) string {
	hash := fnv.New64a()
	_, _ = hash.Write(data) // it never fails
	return spellID(hash.Sum(nil)[3:])
}

// unfinished yields the games that have a file each, newest first.
func (s *Store) unfinished(yield func(match.Game, error) bool) {
	done := map[file]bool{}
	for stale := true; stale; {
		files, err := s.find(unfinishedDir+"/", ".json")
		stale = false
		if err != nil && !yield(match.Game{}, err) {
			return
		}
		for _, f := range slices.Backward(files) {
			if done[f] {
				continue
			}
			done[f] = true
			game, err := s.load(f)
			stale = errors.Is(err, fs.ErrNotExist)
			if stale { // another window has just moved in it
				break
			}
			if !yield(game, err) {
				return
			}
		}
	}
}

// LastHosted returns the newest unfinished game with a guest, or nil.
func (s *Store) LastHosted() *match.Game {
	if !s.usable() {
		return nil
	}
	for game, err := range s.unfinished {
		s.warnUnread(err)
		if err == nil && game.Has(match.Guest) && !game.Over() {
			return &game
		}
	}
	return nil
}

// claim takes a game's file from any other window that has the game open, by
// giving it a new name. If another was first, or the game is in the record, this
// one goes on as a branch, with an id of its own.
func (s *Store) claim(f *match.SaveInfo) (claimed file) {
	claimed = unfinishedFile(f.Order, f.ID)
	if !s.isCurrent(*f) || s.move(file(f.File), claimed) != nil {
		f.ID, f.BranchOf = newID(), cmp.Or(f.BranchOf, f.ID)
		claimed = unfinishedFile(f.Order, f.ID)
	}
	f.File = string(claimed)
	return claimed
}

// isCurrent reports whether a game's file, if it is still there, holds that game.
// Only version 1 puts another game under the same name.
func (s *Store) isCurrent(f match.SaveInfo) bool {
	if f.File == "" || path.Dir(f.File) == string(unfinishedDir) {
		return f.File != ""
	}
	game, err := s.load(file(f.File))
	return err == nil && game.SaveInfo.ID == f.ID && os.MkdirAll(s.path(unfinishedDir), 0o700) == nil
}

// Delete removes an unfinished game.
func (s *Store) Delete(game match.Game) error {
	s.catchUp(&game.SaveInfo)
	err := fs.ErrNotExist
	if s.isCurrent(game.SaveInfo) {
		err = s.remove(file(game.SaveInfo.File))
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return match.Refusal("That game has changed in another window")
	case err != nil:
		return match.Refusal("Cannot delete it: " + rootCause(err).Error())
	default:
		return nil
	}
}
