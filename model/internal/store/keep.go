package store

import (
	"cmp"
	"crypto/rand"
	"slices"
	"time"

	"tictactoe/model/internal/match"
)

// Keep saves a change of a match, and returns the new warnings.
func (s *Store) Keep(event match.Change, game *match.Game) []string {
	switch {
	case s == nil:
	case event == match.Started, event == match.Opened && game.HumanMoved:
		s.retry()
	case game.HumanMoved:
		s.keepGame(game, event == match.Finished)
	}
	if event == match.Helped {
		return nil
	}
	return s.TakeWarnings()
}

// retry tries any failed save again.
func (s *Store) retry() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.waiting) > 0 {
		s.flushOrWarn()
	}
}

// A gameUpdate takes a saved game from the position that this window last saw to another.
type gameUpdate struct {
	from string
	to   match.Record // with the id that it gets if it is new, or a branch
}

// keepGame replaces a game's line. If another window has changed that, or it has
// a result, this one goes on as a branch.
func (s *Store) keepGame(game *match.Game, isFirstResult bool) {
	update := gameUpdate{game.SaveInfo.MovesAndResult, game.Record()}
	update.to.ID, update.to.Of = hashID([]byte(rand.Text())), game.Family()
	update.to.Date, update.to.Counted = time.Now().Truncate(time.Second), game.Counted && !isFirstResult
	if game.Over() && update.from == update.to.MovesAndResult() {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.takeOverWaiting(&update)

	saved := update.to
	s.waiting = append(s.waiting, change{what: "the game '" + game.GameText() + "'", update: &update, apply: func(c *contents) {
		saved = update.to
		for old := range s.family(c, update.to.Of) {
			if !old.Over() && old.SaveInfo.MovesAndResult == update.from {
				saved.ID, saved.Of = old.SaveInfo.ID, old.SaveInfo.BranchOf
				break
			}
		}
		c.put(saved.ID, line{Game: &saved})
	}})
	s.flushOrWarn()
	info := &game.SaveInfo
	info.ID, info.BranchOf, info.Date, info.MovesAndResult = saved.ID, saved.Of, saved.Date, saved.MovesAndResult()
}

// takeOverWaiting lets an update take the place of the one before it, if that is still unsaved.
func (s *Store) takeOverWaiting(update *gameUpdate) {
	for i, c := range s.waiting {
		if old := c.update; old != nil && old.to.Result == "" && old.to.MovesAndResult() == update.from && cmp.Or(old.to.Of, old.to.ID) == update.to.Of {
			update.from, update.to.ID, update.to.Of = old.from, old.to.ID, old.to.Of
			s.waiting = slices.Delete(s.waiting, i, i+1)
			return
		}
	}
}

// put makes a line the newest game, in place of any with its id.
func (c *contents) put(id string, l line) {
	c.games = append(slices.DeleteFunc(c.games, func(old gameLine) bool { return old.id == id }), gameLine{id: id, text: l.encode()})
}

// Delete removes an unfinished game, unless it has changed since it was read.
func (s *Store) Delete(game match.Game) error {
	isSame := func(saved match.Game) bool { return saved.SaveInfo.MovesAndResult == game.SaveInfo.MovesAndResult }
	if saved := s.lookUp(game); saved == nil || !isSame(*saved) {
		return match.Refusal("That game has changed in another window")
	}
	s.save(change{what: "the deletion of a game", apply: func(c *contents) {
		for _, old := range slices.Collect(s.family(c, game.Family())) {
			if isSame(old) {
				c.put(old.SaveInfo.ID, line{Deleted: &deletion{old.SaveInfo.ID, old.SaveInfo.BranchOf}})
			}
		}
	}})
	return nil
}
