package ultimate

const tableBits = 17

// A table remembers searches. An entry holds its position in full, not a hash
// of it, so a proof is never taken for that of another.
type table [1 << tableBits]entry

type entry struct {
	key             key
	score, depth    int16
	favourite       move
	atLeast, atMost bool // which bounds the score is
	exact           bool
}

// slot returns the one place for a position's entry, which may hold another's.
func (t *table) slot(k key) *entry {
	const scatter = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
	hash := uint64(k.playable)
	for _, board := range &k.boards {
		hash = (hash + uint64(board)) * scatter
	}
	return &t[hash>>(64-tableBits)]
}

// answer returns the entry's score, and whether it makes a search needless.
func (e *entry) answer(depth, alpha, beta int) (int, bool) {
	score := int(e.score)
	return score, (e.exact || int(e.depth) >= depth) && (e.atLeast && score >= beta || e.atMost && score <= alpha)
}
