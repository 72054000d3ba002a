package store

import "tictactoe/model/internal/people"

// Journal returns the progress on disk, or for a nil store a new one in memory.
// With movesMenu, the menu will open on the name of whoever has made progress last.
func (s *Store) Journal(movesMenu bool) people.Journal {
	if s == nil {
		return people.NewMemory(nil)
	}
	return progress{s, movesMenu}
}

// Roster returns everybody's progress, for a caller that adds nothing to it.
func (s *Store) Roster() people.Roster { return s.snapshot().roster }

type progress struct {
	store     *Store
	movesMenu bool
}

func (p progress) Roster() people.Roster { return p.store.Roster() }

// Add saves an entry. That of a game waits for the game, which is saved next,
// so that no kill can part a result from its level.
func (p progress) Add(e people.Entry) {
	s := p.store
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting = append(s.waiting, change{what: "your progress", apply: func(c *contents) {
		if !s.hasCounted(c, e.Family) {
			c.roster.Add(e)
		}
		if p.movesMenu {
			c.openMenuOn(e.Name)
		}
	}})
	if e.Family == "" {
		s.flushOrWarn()
	}
}

func (c *contents) openMenuOn(name people.Name) {
	if menu := c.menuOrClassic(); name != "" && !name.Is(menu.Person()) {
		c.menu = new(menu.Named(name, ""))
	}
}
