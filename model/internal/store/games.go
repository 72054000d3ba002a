package store

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/statistics"
)

// newest yields the games of the current file and then of the archives, newest
// first, each id as it now stands. An archive is read only when it is reached, and
// skipped if it does not contain the given text. opened, if it is set, hears of each archive.
func (s *Store) newest(c *contents, mustContain string, opened func(name string, archive *contents)) iter.Seq[match.Game] {
	return func(yield func(match.Game) bool) {
		seen := map[string]bool{}
		yieldAll := func(c *contents) bool {
			for _, l := range slices.Backward(c.games) {
				isSeen := seen[l.id]
				seen[l.id] = true
				if game := l.read(); !isSeen && game != nil && !yield(*game) {
					return false
				}
			}
			return true
		}
		if !yieldAll(c) || s == nil || errors.Is(c.err, errNewer) {
			return
		}
		for _, name := range slices.Backward(s.archives()) {
			archive := s.loadArchive(name, mustContain)
			if opened != nil {
				opened(name, archive)
			}
			if !yieldAll(archive) {
				return
			}
		}
	}
}

// family yields a game and its branches. A game that has no id yet has none.
func (s *Store) family(c *contents, id string) iter.Seq[match.Game] {
	return func(yield func(match.Game) bool) {
		if id != "" {
			s.newest(c, id, nil)(func(game match.Game) bool { return game.Family() != id || yield(game) })
		}
	}
}

// hasCounted reports whether a game or a branch of it has had the result that counts.
func (s *Store) hasCounted(c *contents, family string) bool {
	for game := range s.family(c, family) {
		if game.Over() && !game.Imported || game.SaveInfo.Rated {
			return true
		}
	}
	return false
}

// scan hands use every game, newest first, until it returns false. It holds no
// lock meanwhile. Its error is that of ctx, or for the first file that could not be read.
func (s *Store) scan(ctx context.Context, use func(match.Game) bool) error {
	c := s.snapshot()
	err := c.err
	s.newest(c, "", func(name string, archive *contents) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if archive.damagedAt > 0 {
			s.mend(name)
			s.warnOfDamage(name, archive)
		}
		err = cmp.Or(err, archive.err)
	})(func(game match.Game) bool { return ctx.Err() == nil && use(game) })
	return cmp.Or(ctx.Err(), err)
}

// Games hands use the games, newest first, until it returns false. Branches
// that are alike come once. The error is for a file that could not be read.
func (s *Store) Games(ctx context.Context, use func(match.Game) bool) error {
	seen := map[string]bool{}
	return s.scan(ctx, func(game match.Game) bool {
		key := game.Family() + hashID([]byte(game.SaveInfo.MovesAndResult))
		isSeen := seen[key]
		seen[key] = true
		return isSeen || use(game)
	})
}

// Find returns the game with an id, or nil.
func (s *Store) Find(ctx context.Context, id string) (found *match.Game, err error) {
	err = s.scan(ctx, func(game match.Game) bool {
		if strings.EqualFold(game.SaveInfo.ID, id) {
			found = new(game)
		}
		return found == nil
	})
	return found, err
}

// Stats reads every game, and counts the first result of each. With a name, it
// counts only that person's games. With an error, some games may be missing.
func (s *Store) Stats(ctx context.Context, name people.Name) (*statistics.Stats, error) {
	var results statistics.Results
	err := s.scan(ctx, func(game match.Game) bool {
		results.AddEarlier(game)
		return true
	})
	return results.Of(s.Roster().Of(name).Name), err
}

// Unfinished returns the newest game if that is unfinished, or else nil.
func (s *Store) Unfinished() *match.Game {
	for game := range s.newest(s.snapshot(), "", nil) {
		if game.Over() {
			break
		}
		return &game
	}
	return nil
}

// LastHosted returns the newest unfinished game with a guest, or nil.
func (s *Store) LastHosted() *match.Game {
	isWaiting := func(game match.Game) bool { return game.Has(match.Guest) && !game.Over() }
	for game := range s.newest(s.snapshot(), string(match.Guest), nil) {
		if isWaiting(game) {
			if now := s.lookUp(game); now != nil && isWaiting(*now) { // An archive that was skipped may hold a later line.
				return now
			}
		}
	}
	return nil
}

// Reload returns a game as it now is on disk, if it is there. A finished one
// cannot have changed, so it stays wound to wherever it is.
func (s *Store) Reload(game match.Game) match.Game {
	now := s.lookUp(game)
	if now == nil || now.Over() && now.SaveInfo.MovesAndResult == game.SaveInfo.MovesAndResult {
		return game
	}
	return *now
}

// lookUp returns the saved branch of a game that has the same moves and result,
// or else the one with the same id, or nil.
func (s *Store) lookUp(game match.Game) (sameID *match.Game) {
	for saved := range s.family(s.snapshot(), game.Family()) {
		if saved.SaveInfo.MovesAndResult == game.SaveInfo.MovesAndResult {
			return &saved
		}
		if saved.SaveInfo.ID == game.SaveInfo.ID {
			sameID = &saved
		}
	}
	return sameID
}
