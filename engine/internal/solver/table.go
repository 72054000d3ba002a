package solver

import (
	"math/bits"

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

func (s *Solver) key(p *position, mine, theirs outlook, ply int) key {
	live := (mine.span | theirs.span) & p.free
	k := key{mine.span | live, theirs.span | live, p.goal, p.turn}
	if ply > foldedPlies {
		return k
	}
	// Mirror images have the same result, so the least stands for them all.
	least := k
	for i := range s.symmetries {
		image := key{s.symmetries[i].apply(k.mine), s.symmetries[i].apply(k.theirs), k.goal, k.turn}
		if image.mine < least.mine || image.mine == least.mine && image.theirs < least.theirs {
			least = image
		}
	}
	return least
}

// The table starts small, and doubles as it fills up to 24 MB.
const (
	minBuckets = 1 << 6
	maxBuckets = 1 << 19
)

type table struct {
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

func newTable() table { return table{buckets: make([]bucket, minBuckets)} }

func (t *table) bucket(k key) *bucket {
	hi, lo := bits.Mul64(uint64(k.mine)^0x9e3779b97f4a7c15, uint64(k.theirs)^0xd1b54a32d192ed03)
	return &t.buckets[(hi^lo)&uint64(len(t.buckets)-1)]
}

func (t *table) find(k key) (finding, bool) {
	for _, e := range t.bucket(k) {
		if e.work > 0 && k == e.key() {
			return finding{e.reached, e.zone}, true
		}
	}
	return finding{}, false
}

func (t *table) store(k key, f finding, size int) {
	if t.stored++; t.stored > len(t.buckets) && len(t.buckets) < maxBuckets {
		t.grow()
	}
	t.put(entry{k.mine, k.theirs, f.zone, k.goal, k.turn, f.reached, uint8(bits.Len(uint(size)) + 1)})
}

func (t *table) put(e entry) {
	b := t.bucket(e.key())
	if e.work >= b[0].work {
		b[0], e = e, b[0]
	}
	b[1] = e
}

func (t *table) grow() {
	old := t.buckets
	t.buckets = make([]bucket, 2*len(old))
	for i := range old {
		for _, e := range old[i] {
			if e.work > 0 {
				t.put(e)
			}
		}
	}
}
