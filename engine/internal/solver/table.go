package solver

import (
	"math/bits"
	"sync"

	"tictactoe/engine"
)

// A key is all that matters of a position, so equal keys mean equal results.
// A cell in both sets is free, a cell in one is that player's, and a cell in
// neither is in no open line. A player's open lines are then just those that
// lie within that player's set. The players start with different lines, and
// with cells forgotten the sets cannot tell whose turn it is.
type key struct {
	mine, theirs set
	goal         Goal
	turn         engine.Mark
}

// foldedPlies is how deep mirror images are common enough to repay folding.
const foldedPlies = 6

// key returns a position's key, and the symmetry that takes the position to it.
func (s *Solver) key(p *position, mine, theirs outlook, ply int) (least key, mirror *symmetry) {
	live := (mine.span | theirs.span) & p.free
	k := key{mine.span | live, theirs.span | live, p.goal, p.turn}
	if ply > foldedPlies {
		return k, nil
	}
	// Mirror images have the same result, so the least stands for them all.
	least = k
	for i := range s.symmetries {
		m := &s.symmetries[i]
		image := key{mine: m.apply(k.mine), goal: k.goal, turn: k.turn}
		if image.mine > least.mine {
			continue // Most images stop here, which saves mirroring the other set.
		}
		image.theirs = m.apply(k.theirs)
		if image.mine < least.mine || image.theirs < least.theirs {
			least, mirror = image, m
		}
	}
	return least, mirror
}

// A table has shelves that are locked one by one, so that the solvers of a team
// seldom wait for each other.
type table [shelves]shelf

// Each shelf starts small, and doubles as it fills, up to 32 MB in all.
const (
	shelves    = 16
	minBuckets = 1 << 2
	maxBuckets = 1 << 19 / shelves
)

type shelf struct {
	mutex   sync.Mutex
	buckets []bucket
	stored  int
}

// A bucket holds its dearest proof and its latest other one.
type bucket [2]entry

// An entry spells its key out, since embedding it would waste the padding.
type entry struct {
	mine, theirs, zone set
	goal               Goal
	turn               engine.Mark
	reached            bool
	work               uint8 // the logarithm of the proof's size; 0 in an empty entry
}

func (e entry) key() key { return key{e.mine, e.theirs, e.goal, e.turn} }

func (k key) hash() uint64 {
	hi, lo := bits.Mul64(uint64(k.mine)^0x9e3779b97f4a7c15, uint64(k.theirs)^0xd1b54a32d192ed03)
	return hi ^ lo
}

func (t *table) find(k key) (finding, bool) {
	s := &t[k.hash()%shelves]
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.stored == 0 {
		return finding{}, false
	}
	for _, e := range s.bucket(k) {
		if e.work > 0 && k == e.key() {
			return finding{e.reached, e.zone}, true
		}
	}
	return finding{}, false
}

func (t *table) store(k key, f finding, size int) {
	s := &t[k.hash()%shelves]
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.stored++
	if s.stored > len(s.buckets) && len(s.buckets) < maxBuckets {
		s.grow()
	}
	s.put(entry{k.mine, k.theirs, f.zone, k.goal, k.turn, f.reached, uint8(bits.Len(uint(size)))})
}

func (s *shelf) bucket(k key) *bucket {
	return &s.buckets[k.hash()/shelves&uint64(len(s.buckets)-1)]
}

func (s *shelf) put(e entry) {
	b := s.bucket(e.key())
	if e.work >= b[0].work {
		b[0], e = e, b[0]
	}
	b[1] = e
}

func (s *shelf) grow() {
	old := s.buckets
	s.buckets = make([]bucket, max(minBuckets, 2*len(old)))
	for i := range old {
		for _, e := range old[i] {
			if e.work > 0 {
				s.put(e)
			}
		}
	}
}
