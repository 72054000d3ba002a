package store

import (
	"encoding/json"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// Journal returns the progress on disk, or for a nil store a new one in memory.
func (s *Store) Journal() people.Journal {
	if s == nil {
		return people.NewMemory(nil)
	}
	return s
}

// Roster returns everybody's progress.
func (s *Store) Roster() people.Roster { return s.snapshot().roster }

// Add saves an entry. That of a game waits for the game, which is saved next,
// so that no kill can part a result from its level.
func (s *Store) Add(e people.Entry) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting = append(s.waiting, change{what: "your progress", apply: func(c *contents) {
		if !s.hasCounted(c, e.Family) {
			c.roster.Add(e)
		}
	}})
	if e.Family == "" {
		s.flushOrWarn()
	}
}

// Rename changes a name in the games, the menu and the progress. The archives go first:
// after a kill or a failure the old name is still known, and renaming it again does the rest.
func (s *Store) Rename(from, to people.Name) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.flush(change{apply: func(c *contents) {
		for _, name := range s.archives() {
			c.err = s.rewrite(name, func(archive *contents) bool { return archive.renameInGames(from, to) })
			if c.err != nil {
				return
			}
		}
		c.renameInGames(from, to)
		c.roster.Rename(from, to)
		c.friend = c.friend.Renamed(from, to)
		if c.menu != nil {
			c.menu = new(c.menu.Renamed(from, to))
		}
	}})
	if err != nil {
		return match.Refusal("Cannot rename: " + cause(err))
	}
	return nil
}

// renameInGames reports whether any game had the name.
func (c *contents) renameInGames(from, to people.Name) (changed bool) {
	for i, l := range c.games {
		if game := l.read(); game != nil && game.BelongsTo(from) {
			var saved line
			_ = json.Unmarshal(l.text, &saved) // It has just been read.
			renamed := game.Renamed(from, to)
			saved.Game.XName, saved.Game.OName = renamed.XName, renamed.OName
			c.games[i], changed = gameLine{id: l.id, text: saved.encode()}, true
		}
	}
	return changed
}
