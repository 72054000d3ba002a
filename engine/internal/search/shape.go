package search

import (
	"math/bits"

	"tictactoe/engine"
)

// A shape is what a mark in a free cell would make along one direction. The
// names are those of five in a row: whatever the length of a line, a four is
// one mark short of it and a three is two short. An open shape has room to
// grow at both ends, and a wide one has room to spare.
type shape uint8

const (
	dead shape = iota // the cell is taken, or no open line runs through it
	one
	openOne
	wideOne
	two
	openTwo
	wideTwo
	three
	openThree // one more mark makes an open four
	wideThree
	four     // threatens to win on one cell
	openFour // threatens to win on two cells
	five
)

// A pattern is a cell's four shapes for one player, four bits to each.
type pattern uint16

func (p pattern) shape(direction int) shape { return shape(p >> (4 * direction) & 15) }

// patterns are a cell's pattern for X, and above it that for O.
type patterns uint32

func (p patterns) of(s side) pattern { return pattern(p >> (16 * s & 16)) }

// A threat is what a cell's shapes add up to.
type threat uint8

const (
	quiet       threat = iota
	doubleThree        // two open threes
	plainFour          // a four that must be blocked
	leadingFour        // a four with a three beside it, so that another four can follow
	fork               // two cells to win on
	win
	threatKinds
)

func (p pattern) threat() threat {
	var n [five + 1]int
	for direction := range directions {
		n[p.shape(direction)]++
	}
	n[openThree] += n[wideThree]
	switch {
	case n[five] > 0:
		return win
	case n[openFour] > 0 || n[four] > 1:
		return fork
	case n[four] > 0 && n[three]+n[openThree] > 0:
		return leadingFour
	case n[four] > 0:
		return plainFour
	case n[openThree] > 1:
		return doubleThree
	default:
		return quiet
	}
}

// shapesAlong returns the shape of each cell of a track for one player, who
// holds the cells in own. Both own and free have a bit for each cell.
func shapesAlong(own, free uint32, r engine.Rules) (shapes [engine.MaxSide]shape) {
	var threatened [engine.MaxSide]uint32
	var tooLong uint32 // the marks that a line must not be next to
	if r.Exact {
		tooLong = own
	}
	for line := uint32(1)<<r.InARow - 1; line <= own|free; line <<= 1 {
		if line&^(own|free) != 0 || (line>>1|line<<1)&^line&tooLong != 0 {
			continue
		}
		gaps := line & free
		// With a free cell before the line and another at its end, the marks
		// between them belong to two lines.
		var inner uint32
		if before, last := line>>1&^line, line&^(line>>1); before&free != 0 && last&free != 0 && before>>1&tooLong == 0 {
			inner = gaps &^ last
		}
		made := closedShape(bits.OnesCount32(gaps)-1, r.InARow)
		for rest := gaps; rest != 0; rest &= rest - 1 {
			i, s := bits.TrailingZeros32(rest), made
			if made == four {
				threatened[i] |= gaps &^ (1 << i)
			}
			if inner>>i&1 != 0 || made == four && bits.OnesCount32(threatened[i]) > 1 {
				s++
				if made < four && shapes[i] == s { // open in the line before too, so wide
					s++
				}
			}
			shapes[i] = max(shapes[i], s)
		}
	}
	return shapes
}

// closedShape names a line that is so many marks short.
func closedShape(short, inARow int) shape {
	switch {
	case short == 0:
		return five
	case short == 1:
		return four
	case short == 2:
		return three
	case short == 3 || short < inARow-1: // a long line counts from its second mark
		return two
	default:
		return one
	}
}
