package store

import (
	"errors"
	"slices"
	"time"

	"tictactoe/model/internal/match"
)

// Keep saves a change of a match, and returns the new warnings.
func (s *Store) Keep(change match.Change, game *match.Game) []string {
	switch {
	case s == nil || change == match.Opened:
		return nil
	case s.dir == "":
		s.warnUnsaved(errors.New("there is no home folder"))
	case change == match.Started:
		s.sweep()
		settings, _ := match.NewGame(game.Local()) // they have been played
		settings.Filing.Date = time.Now()
		s.warnUnsaved(s.replace(s.own(settingsFile), encode(settings, false)))
		s.Flush()
	case !game.Begun:
	case game.Over():
		s.keepResult(game, change != match.Finished)
	default:
		s.warnUnsaved(s.keepUnfinished(game))
	}
	if change == match.Helped {
		return nil
	}
	return s.Warnings()
}

// keepUnfinished renames the file again after writing it, so that whoever read
// it in between holds a name that is gone, and cannot claim the new move.
func (s *Store) keepUnfinished(game *match.Game) error {
	claimed := s.claim(&game.Filing)
	if err := s.replace(claimed, encode(*game, game.Counted)); err != nil {
		return err
	}
	if next := unfinishedFile(game.Filing.Date.Add(1), game.Filing.ID); s.move(claimed, next) == nil {
		game.Filing.File = string(next)
	}
	return nil
}

// A result is a finished game on its way to the record.
type result struct {
	line []byte
	file file // to remove once it is there
}

// keepResult first puts the result in the game's own file, so that a kill can
// neither lose it nor leave the game to be finished again.
func (s *Store) keepResult(game *match.Game, counted bool) {
	filing := &game.Filing
	if moves := movesText(*game); moves == filing.Ended { // undone and redone
		_ = s.Delete(*game) // it may have had no file
	} else {
		claimed := s.claim(filing)
		line := encode(*game, counted)
		if s.replace(claimed, line) != nil || s.move(claimed, waitingPrefix+file(filing.ID)+".jsonl") != nil {
			s.unwritten = append(s.unwritten, result{line, claimed})
		}
		filing.Ended = moves
	}
	filing.File = ""
	s.Flush()
}

// Flush adds the results that wait to the record. Doing so twice is harmless,
// since an id counts once.
func (s *Store) Flush() {
	if !s.usable() {
		return
	}
	s.unwritten = slices.DeleteFunc(s.unwritten, func(r result) bool {
		err := s.record(r)
		s.warnUnsaved(err)
		return err == nil
	})
	waiting, _ := s.find(waitingPrefix, ".jsonl") // the next flush tries again
	for _, f := range waiting {
		if line, _, err := s.readEnd(f); err == nil && !isNewer(line) {
			if err := s.record(result{append(line, '\n'), f}); err != nil {
				s.warn("unsaved", "Cannot write the record, so results wait beside it: "+rootCause(err).Error())
			}
		}
	}
}
