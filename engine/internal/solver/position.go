package solver

import (
	"math/bits"

	"tictactoe/engine"
)

const maxCells = 64

// A set has a bit for each cell.
type set uint64

func (s set) size() int { return bits.OnesCount64(uint64(s)) }

// first returns the lowest cell of a set that is not empty.
func (s set) first() int { return bits.TrailingZeros64(uint64(s)) % maxCells }

// rest returns the set without its first cell.
func (s set) rest() set { return s & (s - 1) }

// A Goal is the least that a player will settle for.
type Goal uint8

// The goals. One player reaches Win exactly when the other cannot reach Draw.
const (
	Draw Goal = iota
	Win
)

func (g Goal) opposite() Goal { return Win - g }

// A position is a game as the player to move sees it. The cells that a line
// still needs are those of its set that are free.
type position struct {
	turn         engine.Mark
	goal         Goal
	free         set
	mine, theirs []set
}

// roles returns the lines of the player who must win, and then the other's.
func (p *position) roles() (attack, defence []set) {
	if p.goal == Win {
		return p.mine, p.theirs
	}
	return p.theirs, p.mine
}

// avoiding appends to kept the lines that hold none of the cells.
func avoiding(kept, lines []set, cells set) []set {
	for _, line := range lines {
		if line&cells == 0 {
			kept = append(kept, line)
		}
	}
	return kept
}

// An outlook sums up one player's lines.
type outlook struct {
	span    set // the cells of all of them, free or held
	wins    set // cells that complete a line
	threats set // cells that leave a line one short
	forks   set // cells that make two threats
}

func survey(lines []set, free set) outlook {
	var o outlook
	var again set
	for _, line := range lines {
		o.span |= line
		switch gaps := line & free; {
		case gaps.rest() == 0:
			o.wins |= gaps
		case gaps.rest().rest() == 0:
			again |= o.threats & gaps
			o.threats |= gaps
		}
	}
	// Two lines with the same two gaps make only one threat.
	for ; again != 0; again = again.rest() {
		if cell := again & -again; threatsFrom(cell, lines, free).size() > 1 {
			o.forks |= cell
		}
	}
	return o
}

// threatsFrom returns the cells that taking one cell would turn into wins.
func threatsFrom(cell set, lines []set, free set) set {
	var threats set
	for _, line := range lines {
		if others := line & free &^ cell; line&cell != 0 && others.rest() == 0 {
			threats |= others
		}
	}
	return threats
}

// sensibleMoves returns moves among which is a best one, given that the player to
// move cannot win at once.
func (p *position) sensibleMoves(mine, theirs outlook) set {
	if theirs.wins != 0 {
		return theirs.wins // anything else loses at once
	}
	moves := (mine.span | theirs.span) & p.free
	// A fork wins unless it is spoiled, on its cell or on one that it would
	// threaten, or put off by a threat that must be answered.
	for forks := theirs.forks; forks != 0; forks = forks.rest() {
		fork := forks & -forks
		moves &= fork | threatsFrom(fork, p.theirs, p.free) | mine.threats
	}
	return moves
}

// undominated drops a move if another lies in all of its lines, both players'.
// Swapping the two cells turns any strategy that starts with the lesser into
// one that starts with the greater and does at least as well. Of cells with
// the very same lines, the last stays.
func (p *position) undominated(moves set) set {
	var outside [maxCells]set // by cell, the cells that miss one of its lines
	for _, lines := range [...][]set{p.mine, p.theirs} {
		for _, line := range lines {
			for cells := line & moves; cells != 0; cells = cells.rest() {
				outside[cells.first()] |= ^line
			}
		}
	}
	for cells := moves; cells != 0; cells = cells.rest() {
		if cell := cells & -cells; moves&^cell&^outside[cells.first()] != 0 {
			moves &^= cell
		}
	}
	return moves
}
