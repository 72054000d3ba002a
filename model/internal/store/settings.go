package store

import (
	"cmp"
	"crypto/rand"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// Menu returns the settings on which the menu opens.
func (s *Store) Menu() match.Settings { return s.snapshot().menuOrClassic() }

// Friend returns the name that the menu's row "Friend" last had.
func (s *Store) Friend() people.Name { return s.snapshot().friend }

// KeepMenu saves the settings that have been chosen in the menu.
func (s *Store) KeepMenu(settings match.Settings) {
	s.save(change{what: "the settings", apply: func(c *contents) {
		c.friend = settings.FriendAfter(c.friend, c.menuOrClassic().Person())
		c.menu = new(settings.Local().FirstGame())
	}})
}

func (c *contents) menuOrClassic() match.Settings { return *cmp.Or(c.menu, new(match.Classic())) }

// Letters reports whether the player has chosen letters for the cells of a big board.
func (s *Store) Letters() bool { return s.snapshot().letters }

// KeepLetters saves that choice, and returns the new warnings.
func (s *Store) KeepLetters(letters bool) []string {
	s.save(change{what: "the settings", apply: func(c *contents) { c.letters = letters }})
	return s.TakeWarnings()
}

const seedSize = 32

// HostKey returns the seed of the key by which a guest's ssh knows this machine,
// and whether that is kept for next time. It makes one if there is none to read.
func (s *Store) HostKey() (seed [seedSize]byte, isKept bool) {
	_, _ = rand.Read(seed[:]) // It never fails.
	if key := s.snapshot().hostKey; key != nil || s == nil {
		copy(seed[:], key)
		return seed, key != nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.flush(change{apply: func(c *contents) {
		copy(seed[:], c.hostKey) // Another window may have just made one.
		c.hostKey = seed[:]
	}})
	return seed, err == nil
}
