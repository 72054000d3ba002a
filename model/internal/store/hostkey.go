package store

import (
	"cmp"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
)

// HostKey returns the seed of the key by which a guest's ssh knows this machine.
// It makes one the first time, and whenever none can be kept.
func (s *Store) HostKey() (seed [32]byte) {
	_, _ = rand.Read(seed[:]) // it never fails
	if !s.usable() {
		return seed
	}
	data, _, err := s.readEnd(hostKeyFile)
	if kept, bad := hex.DecodeString(string(data)); bad == nil && len(kept) == len(seed) {
		return [32]byte(kept)
	}
	s.note(hostKeyFile, cmp.Or(err, errImpossible))
	s.warnUnread(err)
	if !errors.Is(err, errUnread) {
		text := fmt.Appendf(nil, "%x\n", seed)
		s.save(write{what: "the host key", file: hostKeyFile, run: func() error { return s.replace(hostKeyFile, text) }})
	}
	return seed
}
