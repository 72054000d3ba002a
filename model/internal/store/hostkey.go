package store

import (
	"cmp"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
)

// HostKey returns the seed of the key by which a guest's ssh knows this machine,
// and whether that is kept for next time. It makes one if there is none to read.
func (s *Store) HostKey() (seed [32]byte, isKept bool) {
	_, _ = rand.Read(seed[:]) // it never fails
	if !s.usable() {
		return seed, false
	}
	data, _, err := s.readEnd(hostKeyFile)
	if kept, bad := hex.DecodeString(string(data)); bad == nil && len(kept) == len(seed) {
		return [32]byte(kept), true
	}
	s.note(hostKeyFile, cmp.Or(err, errImpossible))
	s.warnUnread(err)
	if errors.Is(err, errUnread) {
		return seed, false
	}
	text := fmt.Appendf(nil, "%x\n", seed)
	return seed, s.save(write{what: "the host key", file: hostKeyFile, run: func() error { return s.replace(hostKeyFile, text) }})
}
