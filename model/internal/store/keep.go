package store

import (
	"cmp"
	"crypto/rand"
	"slices"
	"time"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// Keep saves a change of a match, and returns the new warnings.
func (s *Store) Keep(event match.Change, game *match.Game) []string {
	switch {
	case s == nil:
	case event == match.Started, event == match.Opened && game.HumanMoved:
		s.keepPlayers(game.Local(), event == match.Started && s.usesMenu)
	case game.HumanMoved:
		s.keepGame(game, event == match.Finished)
	}
	if event == match.Helped {
		return nil
	}
	return s.Warnings()
}

// keepPlayers notes the names in some settings, and may give the settings to the menu.
func (s *Store) keepPlayers(settings match.Settings, forMenu bool) {
	names := slices.DeleteFunc([]people.Name{settings.XName, settings.OName}, people.Name("").Is)
	if !forMenu && len(names) == 0 {
		return
	}
	s.save(change{what: "the settings", apply: func(c *contents) {
		if forMenu {
			c.menu = &settings
		}
		for _, name := range names {
			c.roster.Add(people.Entry{Name: name})
		}
	}})
}

// A move takes a saved game from the position that this window last saw to another.
type move struct {
	from string
	to   match.Record // with the id that it gets if it is new, or a branch
}

// keepGame replaces a game's line. If another window has changed that, or it has
// a result, this one goes on as a branch.
func (s *Store) keepGame(game *match.Game, isFirstResult bool) {
	m := move{game.SaveInfo.Position, game.Record()}
	m.to.ID, m.to.Of = hashID([]byte(rand.Text())), game.Family()
	m.to.Date, m.to.Counted = time.Now().Truncate(time.Second), game.Counted && !isFirstResult
	if game.Over() && m.from == m.to.Position() {
		return
	}
	s.takeOverWaiting(&m)

	saved := m.to
	s.save(change{what: "the game '" + game.GameText() + "'", move: &m, apply: func(c *contents) {
		saved = m.to
		for old := range s.family(c, m.to.Of) {
			if !old.Over() && old.SaveInfo.Position == m.from {
				saved.ID, saved.Of = old.SaveInfo.ID, old.SaveInfo.BranchOf
				break
			}
		}
		c.put(saved.ID, line{Game: &saved})
	}})
	info := &game.SaveInfo
	info.ID, info.BranchOf, info.Date, info.Position = saved.ID, saved.Of, saved.Date, saved.Position()
}

// takeOverWaiting lets a move take the place of the one before it, if that is still unsaved.
func (s *Store) takeOverWaiting(m *move) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i, c := range s.waiting {
		if old := c.move; old != nil && old.to.Result == "" && old.to.Position() == m.from && cmp.Or(old.to.Of, old.to.ID) == m.to.Of {
			m.from, m.to.ID, m.to.Of = old.from, old.to.ID, old.to.Of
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
	isSame := func(saved match.Game) bool { return saved.SaveInfo.Position == game.SaveInfo.Position }
	if saved := s.saved(game); saved == nil || !isSame(*saved) {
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
