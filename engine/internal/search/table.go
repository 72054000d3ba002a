package search

import "slices"

// The table starts small, and doubles as it fills up to 8 MB of entries and
// 3.5 MB of witnesses. [Search.Reserve] can give it another size.
const (
	minEntries        = 1 << 8
	usualEntries      = 1 << 19
	maxEntries        = 1 << 21
	entriesPerWitness = 16
	bytesPerEntry     = 24 // with its share of a witness
)

// A table remembers searched positions by their hash. A clash of hashes may
// spoil a guess but never a proof, which counts only while a witness holds the
// whole position that it is about.
type table struct {
	entries   []entry
	witnesses []identity
	stored    int
	most      int // the entries up to which it grows
}

// A bound tells how a score stands to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

type entry struct {
	hash  uint64
	score int16 // a proof's length counts from this position
	depth int16
	best  spot
	bound bound // both for an exact score, and neither for no score
}

// newEntry returns the entry for a search at ply with this window and result.
func newEntry(ply, depth int, best spot, score, alpha, beta Score) entry {
	e := entry{score: int16(score.later(-ply)), depth: int16(depth), best: best}
	if score > alpha {
		e.bound |= atLeast
	}
	if score < beta {
		e.bound |= atMost
	}
	return e
}

func newTable(entries, most int) table {
	return table{entries: make([]entry, entries), witnesses: make([]identity, entries/entriesPerWitness), most: most}
}

// Reserve gives the search an empty table of at most so many bytes. It has its
// full size at once, so no later thought has to pause while it grows.
func (s *Search) Reserve(bytes int) {
	entries := minEntries
	for entries < maxEntries && 2*entries*bytesPerEntry <= bytes {
		entries *= 2
	}
	s.table = newTable(entries, entries)
}

func (t *table) entry(p *position) *entry { return &t.entries[p.hash&uint64(len(t.entries)-1)] }

func (t *table) witness(p *position) *identity {
	return &t.witnesses[p.hash&uint64(len(t.witnesses)-1)]
}

func (t *table) find(p *position) entry {
	e := *t.entry(p)
	if e.hash != p.hash {
		return entry{best: nowhere}
	}
	if Score(e.score).proved() && *t.witness(p) != p.identity {
		e.bound = 0
	}
	return e
}

// store keeps the entry, unless it is a bound on a guess and one from a much
// deeper search of the position is there.
func (t *table) store(p *position, e entry) {
	if old := t.entry(p); old.hash == p.hash && old.depth > e.depth+onePly && e.bound != atLeast|atMost && !Score(e.score).proved() {
		return
	}
	t.stored++
	if 2*t.stored > len(t.entries) && len(t.entries) < t.most {
		// With a copy in each half, everything is still where its hash says.
		t.entries, t.witnesses = slices.Repeat(t.entries, 2), slices.Repeat(t.witnesses, 2)
	}
	e.hash = p.hash
	*t.entry(p) = e
	if Score(e.score).proved() {
		*t.witness(p) = p.identity
	}
}

// settles returns the entry's score, and whether it makes a search needless.
func (e entry) settles(ply, depth int, alpha, beta Score) (Score, bool) {
	score := Score(e.score).later(ply)
	deep := int(e.depth) >= depth
	return score, e.bound&atLeast != 0 && score >= beta && (deep || score.Won()) ||
		e.bound&atMost != 0 && score <= alpha && (deep || score.Lost())
}

// contradicts reports whether the entry puts the score above or below a guess.
func (e entry) contradicts(guess Score) bool {
	return e.bound&atLeast != 0 && Score(e.score) > guess || e.bound&atMost != 0 && Score(e.score) < guess
}

// refine returns a better guess, if the entry has one. It never returns a proof.
func (e entry) refine(guess Score) Score {
	if score := Score(e.score); e.contradicts(guess) && !score.proved() {
		return score
	}
	return guess
}
