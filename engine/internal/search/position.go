package search

import (
	"math/bits"

	"tictactoe/engine"
)

// A side is a player: 0 for X and 1 for O.
type side uint8

func (s side) other() side { return s ^ 1 }

// An identity is a position in full.
type identity struct {
	held [2]set
	turn side
}

// A position is a board with all that the search reads from it, kept up to
// date move by move. A move is played on a copy.
type position struct {
	summary
	marks    [][2]uint32 // by track and side
	patterns []patterns  // by spot
}

// A summary is the part of a position that has the same size on every board.
type summary struct {
	identity
	hash    uint64
	worth   [2]worth
	threats [2][threatKinds]set // by side, the spots that make each threat
}

func (p *position) copy(from *position) {
	p.summary = from.summary
	p.marks = append(p.marks[:0], from.marks...)
	p.patterns = append(p.patterns[:0], from.patterns...)
}

// golden is 2⁶⁴ over the golden ratio, a multiplier that mixes bits well.
const golden = 0x9e3779b97f4a7c15

// markHash gives each mark a number that looks random.
func markHash(s side, at spot) uint64 {
	n := (uint64(at)<<1 + uint64(s) + 1) * golden
	hi, lo := bits.Mul64(n, n^n>>29)
	return hi ^ lo
}

// set makes p the position on the board.
func (p *position) set(g *grid, b engine.Board) {
	*p = position{marks: make([][2]uint32, len(g.tracks)), patterns: make([]patterns, g.spots())}
	for at := range g.spots() {
		if mark := b.At(g.cell(at)); mark != engine.Empty {
			p.put(g, side(mark-engine.X), at)
		}
	}
	for i, t := range g.tracks {
		p.refresh(g, uint8(i), 0, int(t.length))
	}
	if b.Turn() == engine.O {
		p.pass()
	}
}

func (p *position) put(g *grid, s side, at spot) {
	p.held[s].flip(at)
	p.hash ^= markHash(s, at)
	for _, x := range g.crossings[at] {
		p.marks[x.track][s] |= 1 << x.index
	}
}

func (p *position) pass() {
	p.turn = p.turn.other()
	p.hash ^= golden
}

func (p *position) play(g *grid, at spot) {
	p.put(g, p.turn, at)
	for _, x := range g.crossings[at] {
		p.refresh(g, x.track, int(x.index)-g.reach, int(x.index)+g.reach+1)
	}
	p.pass()
}

// refresh reads a stretch of a track again. The search spends most of its time here.
func (p *position) refresh(g *grid, index uint8, from, to int) {
	t := g.tracks[index]
	from, to = max(from, 0), min(to, int(t.length))
	shift := 4 * t.direction & 15
	at, all, traits := t.first+spot(from)*t.step, p.patterns, &g.traits
	for _, shapes := range g.read(t, p.marks[index]).shapes[from:to] {
		was := all[at]
		now := was&^(0x000f_000f<<shift) | (patterns(shapes)|patterns(shapes)<<12)&0x000f_000f<<shift
		all[at] = now
		p.change(0, at, &traits[was.of(0)], &traits[now.of(0)])
		p.change(1, at, &traits[was.of(1)], &traits[now.of(1)])
		at += t.step
	}
}

func (p *position) change(s side, at spot, was, now *traits) {
	p.worth[s].toMove += now.worth.toMove - was.worth.toMove
	p.worth[s].waiting += now.worth.waiting - was.worth.waiting
	if was.threat != now.threat {
		p.threats[s][was.threat].flip(at)
		p.threats[s][now.threat].flip(at)
	}
}

// makes returns the threat that the player to move would make on a spot.
func (p *position) makes(g *grid, at spot) threat { return g.traits[p.patterns[at].of(p.turn)].threat }

func (p *position) mine(t threat) *set { return &p.threats[p.turn][t] }

func (p *position) theirs(t threat) *set { return &p.threats[p.turn.other()][t] }

// decided returns the score if the threats on the board settle the game, and
// otherwise the spot that the player to move must block, if there is one.
func (p *position) decided(ply int) (score Score, block spot) {
	switch {
	case !p.mine(win).empty():
		return winAt(ply + 1), nowhere
	case !p.theirs(win).empty():
		block, more := p.theirs(win).first()
		if more { // only one of them can be blocked
			return -winAt(ply + 2), nowhere
		}
		return 0, block
	case !p.mine(fork).empty(): // the same, a move later
		return winAt(ply + 3), nowhere
	case !p.mine(doubleThree).empty() && p.theirs(plainFour).empty() && p.theirs(leadingFour).empty() && p.theirs(fork).empty():
		// One mark cannot spoil both threes, and with no four to make the
		// opponent cannot gain the time for a second.
		return winAt(ply + 5), nowhere
	default:
		return 0, nowhere
	}
}

// spoilers returns the spots on which a mark might spoil the opponent's fork:
// its own, and those that it would threaten.
func (p *position) spoilers(g *grid, fork spot) (spots set) {
	spots.flip(fork)
	them := p.turn.other()
	for _, x := range g.crossings[fork] {
		t := g.tracks[x.track]
		if p.patterns[fork].of(them).shape(int(t.direction)) < four {
			continue
		}
		own, free := p.marks[x.track][them]|1<<x.index, t.free(p.marks[x.track])
		for line := uint32(1)<<g.InARow - 1; line < 1<<t.length; line <<= 1 {
			if gap := line &^ own; gap&(gap-1) == 0 && gap&free != 0 {
				spots.flip(t.first + spot(bits.TrailingZeros32(gap))*t.step)
				free &^= gap
			}
		}
	}
	return spots
}
