package ultimate

import (
	"math/bits"
	"slices"
	"sync"
)

// A places is a set of the nine places of a 3×3 board, a bit each, row by row.
type places uint16

const everywhere places = 1<<9 - 1

func (s places) first() int         { return bits.TrailingZeros16(uint16(s)) }
func (s places) has(place int) bool { return s>>place&1 != 0 }

func (s places) hasLine() bool {
	lines := []places{0o700, 0o070, 0o007, 0o444, 0o222, 0o111, 0o421, 0o124}
	return slices.ContainsFunc(lines, func(line places) bool { return s&line == line })
}

// A pattern is a 3×3 board as a number in base 3, with a digit for each place.
type pattern uint16

var digits = [9]pattern{1, 3, 9, 27, 81, 243, 729, 2187, 6561}

func (p pattern) with(place, player int) pattern { return p + digits[place]*pattern(1+player) }

// certain is the chance of a board that is already won.
const certain = 1 << 10

// A small is what follows from a pattern. X is player 0 and O is player 1.
type small struct {
	free    places    // none once the board is closed
	wins    [2]places // where each player would complete a line
	chances [2]uint16 // of each winning if it is filled at random; rounded up, so 0 only if they cannot
}

var (
	smalls     [19683]small // by pattern
	fillSmalls = sync.OnceFunc(func() { describe(0, [2]places{}) })
)

// describe fills in the entry of a pattern and of all that can follow from it.
func describe(p pattern, marks [2]places) *small {
	s := &smalls[p]
	if *s != (small{}) {
		return s
	}
	for player, own := range marks {
		if own.hasLine() {
			s.chances[player] = certain
			return s
		}
	}
	s.free = everywhere &^ marks[0] &^ marks[1]
	for rest := s.free; rest != 0; rest &= rest - 1 {
		for player := range marks {
			more := marks
			more[player] |= 1 << rest.first()
			if more[player].hasLine() {
				s.wins[player] |= 1 << rest.first()
			}
			next := describe(p.with(rest.first(), player), more)
			s.chances[0] += next.chances[0]
			s.chances[1] += next.chances[1]
		}
	}
	ways := max(2*uint16(bits.OnesCount16(uint16(s.free))), 1)
	s.chances = [2]uint16{(s.chances[0] + ways - 1) / ways, (s.chances[1] + ways - 1) / ways}
	return s
}
