package store

import (
	"cmp"
	"crypto/rand"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// UseMenu returns the settings on which the menu opens. Only a run that has
// called it saves its own in their place.
func (s *Store) UseMenu() match.Settings {
	if s != nil {
		s.usesMenu = true
	}
	return s.view().menuOrClassic()
}

func (c *contents) menuOrClassic() match.Settings { return *cmp.Or(c.menu, new(match.Classic())) }

// openMenuOn gives the menu the name of whoever has made progress last, if they have one.
func (c *contents) openMenuOn(name people.Name) {
	if menu := c.menuOrClassic(); name != "" && !name.Is(menu.Person()) {
		c.menu = new(menu.Named(name, ""))
	}
}

// Letters reports whether the player has chosen letters for the cells of a big board.
func (s *Store) Letters() bool { return s.view().letters }

// KeepLetters saves that choice, and returns the new warnings.
func (s *Store) KeepLetters(letters bool) []string {
	if s != nil {
		s.save(change{what: "the settings", apply: func(c *contents) { c.letters = letters }})
	}
	return s.Warnings()
}

const seedSize = 32

// HostKey returns the seed of the key by which a guest's ssh knows this machine,
// and whether that is kept for next time. It makes one if there is none to read.
func (s *Store) HostKey() (seed [seedSize]byte, isKept bool) {
	if key := s.view().hostKey; key != nil {
		return [seedSize]byte(key), true
	}
	_, _ = rand.Read(seed[:]) // It never fails.
	isKept = s != nil && s.save(change{what: "the host key", apply: func(c *contents) {
		copy(seed[:], c.hostKey) // Another window may have just made one.
		c.hostKey = seed[:]
	}})
	return seed, isKept
}

// Journal returns the progress on disk, or for a nil store a new one in memory.
func (s *Store) Journal() people.Journal {
	if s == nil {
		return people.NewMemory(nil)
	}
	return journal{s}
}

type journal struct{ *Store }

func (j journal) Roster() people.Roster { return j.view().roster }

// Add saves an entry. That of a game waits for the game, which is saved next,
// so that no kill can part a result from its level.
func (j journal) Add(e people.Entry) {
	entry := change{what: "your progress", apply: func(c *contents) {
		if !j.hasCounted(c, e.Game) {
			c.roster.Add(e)
		}
		if j.usesMenu {
			c.openMenuOn(e.Name)
		}
	}}
	if e.Game == "" {
		j.save(entry)
		return
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	j.waiting = append(j.waiting, entry)
}
