package solver

import "math"

// A pairing is pairs of free cells, with no cell in two. If every line of the
// attacker holds a pair, the defender answers each cell with its partner, and
// no line is ever completed.
type pairing struct {
	cells   set
	partner [maxCells]uint8
}

// A lineSet has a bit for each line of a list, which has at most maxPaired.
type lineSet = set

const maxPaired = maxCells

// crossings hold, for each free cell, the lines through it.
type crossings [maxCells]lineSet

func (x *crossings) add(lines []set, free set) {
	for i, line := range lines {
		for gaps := line & free; gaps != 0; gaps = gaps.rest() {
			x[gaps.first()] |= 1 << i
		}
	}
}

// adapt looks for a pairing of the lines that the defender's move leaves open.
// If it finds one, p becomes that.
//
// It starts from the pairs of p, since each position is much like the last. A
// line that lacks a pair then takes its best two cells, from other pairs if need
// be. That could go on for ever, so it stops after a step for each line, and may
// miss a pairing.
func (p *pairing) adapt(lines []set, through *crossings, free set, move int) (steps int, ok bool) {
	d := draft{through: through, lacking: (1<<len(lines) - 1) &^ through[move]}
	limit := d.lacking.size()
	for cells := p.cells & free; cells != 0; cells = cells.rest() {
		if a, b := cells.first(), int(p.partner[cells.first()]); through[a]&through[b]&d.lacking != 0 {
			d.join(a, b)
		}
	}
	for ; d.lacking != 0; steps++ {
		gaps := lines[d.lacking.first()] & free
		if steps > limit || gaps.size() < 2 {
			return steps, false
		}
		a, b := d.bestPair(gaps)
		d.release(a)
		d.release(b)
		d.join(a, b)
	}
	*p = d.pairing
	return steps, true
}

// A draft is a pairing that may still leave some lines without a pair.
type draft struct {
	pairing
	through *crossings
	lacking lineSet           // the lines without a pair
	serves  [maxCells]lineSet // by paired cell, the lines that rely on its pair
	price   [maxCells]int16   // by cell, what it costs to take it from where it is
	charges [maxCells]int16   // room for bestPair: by cell, its price and the lines that want it
}

// What the choice of a pair weighs. Each line that wants one of its cells, or
// relies on one, also costs 1. They are round numbers, tried on BenchmarkSolve.
const (
	servedGain  = 8 // for each line that gets a pair
	pairedPrice = 8 // for a cell that is in another pair
	tradedPrice = 2 // for each time that a cell was taken before, so that two lines do not trade it for ever
)

func (d *draft) bestPair(cells set) (a, b int) {
	best := math.MinInt
	for rest := cells; rest != 0; rest = rest.rest() {
		cell := rest.first()
		wanting := d.through[cell] & d.lacking
		charge := int(d.price[cell]) + wanting.size()
		d.charges[cell] = int16(charge)
		for earlier := cells &^ rest; earlier != 0; earlier = earlier.rest() {
			other := earlier.first()
			if gain := servedGain*(wanting&d.through[other]).size() - charge - int(d.charges[other]); gain > best {
				best, a, b = gain, other, cell
			}
		}
	}
	return a, b
}

func (d *draft) join(a, b int) {
	served := d.through[a] & d.through[b] & d.lacking
	d.cells, d.lacking = d.cells|1<<a|1<<b, d.lacking&^served
	d.partner[a], d.partner[b] = uint8(b), uint8(a)
	d.serves[a], d.serves[b] = served, served
	d.price[a] += int16(pairedPrice + served.size())
	d.price[b] += int16(pairedPrice + served.size())
}

// release ends the pair of a cell, if it has one.
func (d *draft) release(a int) {
	if d.cells&(1<<a) == 0 {
		return
	}
	b, served := d.partner[a], d.serves[a]
	d.cells, d.lacking = d.cells&^(1<<a|1<<b), d.lacking|served
	d.price[a] -= int16(pairedPrice + served.size() - tradedPrice)
	d.price[b] -= int16(pairedPrice + served.size())
}
