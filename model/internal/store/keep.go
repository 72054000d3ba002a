package store

import (
	"fmt"
	"slices"
	"time"

	"tictactoe/model/internal/match"
)

// Keep saves a change of a match, and returns the new warnings.
func (s *Store) Keep(change match.Change, game *match.Game) []string {
	switch {
	case s == nil || change == match.Opened && !game.HumanMoved:
		return nil
	case change == match.Opened:
		journal{s}.noteWhoPlays(game.Settings)
	case change == match.Started:
		s.keepSettings(game.Local())
		journal{s}.noteWhoPlays(game.Settings)
		s.sweep()
		s.recordWaiting()
	case !game.HumanMoved:
	case game.Over():
		s.keepResult(game, change != match.Finished)
	default:
		s.keepUnfinished(game)
	}
	if change == match.Helped {
		return nil
	}
	return s.Warnings()
}

func (s *Store) keepSettings(settings match.Settings) {
	game, _ := match.NewGame(settings) // They have been played.
	s.stamp(&game.SaveInfo)
	s.save(write{what: "the settings", file: settingsFile, run: func() error { return s.replace(s.own(settingsFile), encode(game, false)) }})
}

// stamp dates a change, and sorts it after every other, even if the clock has been set back.
func (s *Store) stamp(f *match.SaveInfo) {
	settings, newest := s.newest()
	f.Date = time.Now().Round(0) // The wall clock is what is written, so it is what is compared.
	f.Order = f.Date
	for _, earlier := range []time.Time{settings.SaveInfo.Order, newest.SaveInfo.Order, s.stamped} {
		if next := earlier.Add(time.Microsecond); next.After(f.Order) {
			f.Order = next
		}
	}
	s.stamped = f.Order
}

// keepUnfinished renames the file again after writing it, so that whoever read
// it in between holds a name that is gone, and cannot claim the new move.
func (s *Store) keepUnfinished(game *match.Game) {
	s.catchUp(&game.SaveInfo)
	s.stamp(&game.SaveInfo)
	kept := *game
	saved := s.save(write{what: describe(kept), game: &kept, run: func() error {
		claimed := s.claim(&kept.SaveInfo)
		err := s.replace(claimed, encode(kept, kept.Counted))
		if next := unfinishedFile(kept.SaveInfo.Order.Add(1), kept.SaveInfo.ID); err == nil && s.move(claimed, next) == nil {
			kept.SaveInfo.File = string(next)
		}
		return err
	}})
	game.SaveInfo = kept.SaveInfo
	if !saved {
		s.unsavedGames[file(game.SaveInfo.File)] = &kept
	}
}

// catchUp follows a game whose last save failed, since a later try may have
// moved it to another file. The save that comes now takes the place of that one.
func (s *Store) catchUp(info *match.SaveInfo) {
	if late := s.unsavedGames[file(info.File)]; late != nil {
		delete(s.unsavedGames, file(info.File))
		*info = late.SaveInfo
		s.unwritten = slices.DeleteFunc(s.unwritten, func(w write) bool { return w.game == late })
	}
}

// describe gives a game's line, from which it can be opened if it is never saved.
func describe(game match.Game) string { return fmt.Sprintf("the game '%s'", game.GameText()) }

// keepResult first puts the result in the game's own file, so that a kill can
// neither lose it nor leave the game to be finished again.
func (s *Store) keepResult(game *match.Game, counted bool) {
	info := &game.SaveInfo
	s.catchUp(info)
	if end := endText(movesText(*game), *game); end == info.Ended { // undone and redone
		_ = s.Delete(*game) // it may have had no file
	} else {
		s.stamp(info)
		claimed := s.claim(info)
		line, waiting := encode(*game, counted), waitingPrefix+file(info.ID)+".jsonl"
		s.save(write{what: describe(*game), run: func() error {
			if s.replace(claimed, line) != nil || s.move(claimed, waiting) != nil {
				return s.record(line, claimed)
			}
			s.recordWaiting()
			return nil
		}})
		info.Ended = end
	}
	info.File = ""
}

// recordWaiting adds the results that wait to the record. Doing so twice is
// harmless, since an id counts once.
func (s *Store) recordWaiting() {
	const topic = "record"
	waiting, _ := s.find(waitingPrefix, ".jsonl") // the next call tries again
	for _, f := range waiting {
		line, _, err := s.readEnd(f)
		if err != nil || isNewer(line) {
			continue
		}
		if err := s.record(append(line, '\n'), f); err != nil {
			s.warn(topic, "Cannot write the record, so results wait beside it: "+rootCause(err).Error())
		} else {
			s.forget(topic)
		}
	}
}
