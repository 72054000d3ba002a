// Package race looks for a win within a given number of moves.
package race

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/threat"
)

// MaxMoves is the most moves that a race gives one player.
const MaxMoves = 9

// A spot is a cell as one number.
type spot int16

// nowhere is off every board.
const nowhere spot = -1

func spotOf(c engine.Cell) spot { return spot(c.Row*engine.MaxSide + c.Col) }

func (at spot) cell() engine.Cell {
	return engine.Cell{Row: int(at) / engine.MaxSide, Col: int(at) % engine.MaxSide}
}

// A way is the gaps of a line that a player has the time to fill.
type way struct {
	gaps  [MaxMoves]spot
	short int16
	ends  [2]spot // under exactly five, the free cells on which the player's mark would make the line too long
}

func (w way) oneShort() bool { return w.short == 1 }

func ways(b engine.Board, player engine.Mark, moves int) (ways []way) {
	r := b.Rules()
next:
	for first, step := range threat.Runs(r) {
		var w way
		for n := range r.InARow {
			c := first.Step(step, n)
			if mark := b.At(c); mark == player {
				continue
			} else if mark != engine.Empty || int(w.short) == moves {
				continue next
			}
			w.gaps[w.short] = spotOf(c)
			w.short++
		}
		if r.Exact {
			before, after := first.Step(step, -1), first.Step(step, r.InARow)
			if b.At(before) == player || b.At(after) == player {
				continue
			}
			w.ends = [...]spot{freeSpot(b, before), freeSpot(b, after)}
		}
		ways = append(ways, w)
	}
	return ways
}

// A ply is the position at one depth of a race.
type ply struct {
	mine, theirs []way // of the player to move, and of the other
	spots        []spot
	weight       [engine.MaxSide * engine.MaxSide]int32
}

// weigh lists the gaps of the ways. A way weighs four times as much for each
// gap less, and the mover's own half as much again.
func (p *ply) weigh() {
	p.spots = p.spots[:0]
	clear(p.weight[:])
	for side, ways := range [...][]way{p.mine, p.theirs} {
		for _, w := range ways {
			for _, at := range w.gaps[:w.short] {
				if p.weight[at] == 0 {
					p.spots = append(p.spots, at)
				}
				p.weight[at] += int32(3-side) << (2 * (MaxMoves - w.short))
			}
		}
	}
}

// heaviest hands out the spots that were weighed, each once.
func (p *ply) heaviest() (at spot, weight int32) {
	at = slices.MaxFunc(p.spots, func(a, b spot) int { return int(p.weight[a] - p.weight[b]) })
	weight, p.weight[at] = p.weight[at], 0
	return at, weight
}

// Likely returns at most so many cells that a player would think of first.
func Likely(b engine.Board, most int) (cells []engine.Cell) {
	p := ply{mine: ways(b, b.Turn(), MaxMoves), theirs: ways(b, b.Turn().Opponent(), MaxMoves)}
	p.weigh()
	var least int32
	for range min(most, len(p.spots)) {
		if at, weight := p.heaviest(); weight >= least {
			cells, least = append(cells, at.cell()), max(least, weight/2)
		}
	}
	return cells
}

// A Race looks for a win within a number of moves. It uses no fitted number,
// and it is complete unless it has a Width or its Budget runs out.
type Race struct {
	Budget budget.Budget
	Width  int // if not 0, the attacker tries only so many moves in a position

	plies []ply  // by the moves that are left, of both sides together
	exact *exact // nil under the usual rule
}

// Win returns one of the free cells by which the player to move wins in at most
// so many moves. Under the usual rule it leaves out a cell that is only a pass, so
// it may miss a slow win beside a quicker one.
func (r Race) Win(b engine.Board, cells []engine.Cell, moves int) (engine.Cell, bool) {
	r.plies, r.exact = make([]ply, 2*moves+1), newExact(b, cells)
	left := max(2*moves-1, 0)
	p := &r.plies[left]
	p.mine, p.theirs = ways(b, b.Turn(), moves), ways(b, b.Turn().Opponent(), left/2)
	for range r.weigh(left) {
		at, _ := p.heaviest()
		completes := func(w way) bool { return w.oneShort() && w.gaps[0] == at }
		if slices.Contains(cells, at.cell()) && (slices.ContainsFunc(p.mine, completes) || r.succeeds(at, left)) {
			return at.cell(), !r.Budget.Out()
		}
	}
	return engine.Cell{}, false
}

// weigh returns the number of moves to try.
func (r *Race) weigh(left int) int {
	p := &r.plies[left]
	p.weigh()
	if r.exact != nil {
		r.exact.addPasses(p)
	}
	if r.Width > 0 && left%2 == 1 {
		return min(len(p.spots), r.Width)
	}
	return len(p.spots)
}

// canSucceed reports whether the player to move wins in time or, with an even
// number of moves left, holds out. Under the usual rule it tries only the gaps of
// the ways: any other cell is a pass, and an extra mark never harms its owner.
func (r *Race) canSucceed(left int) bool {
	p := &r.plies[left]
	if slices.ContainsFunc(p.mine, way.oneShort) {
		return true
	}
	// As in the solver's potential, each gap halves a way's worth, and an
	// attacker to move needs a half in all.
	const whole = 1 << MaxMoves
	attack, defending, needed := p.mine, left%2 == 0, whole/2
	if defending {
		attack, needed = p.theirs, whole/2+1
	}
	for _, w := range attack {
		needed -= whole >> w.short
	}
	if needed > 0 || r.Budget.Out() {
		return defending
	}
	if i := slices.IndexFunc(p.theirs, way.oneShort); i >= 0 {
		return r.succeeds(p.theirs[i].gaps[0], left)
	}
	for range r.weigh(left) {
		if at, _ := p.heaviest(); r.succeeds(at, left) {
			return true
		}
	}
	return false
}

// succeeds is canSucceed for one move, which completes no line.
func (r *Race) succeeds(at spot, left int) bool {
	p, next := &r.plies[left], &r.plies[left-1]
	r.Budget.Spend(1 + (len(p.mine)+len(p.theirs))/64)
	next.mine, next.theirs = next.mine[:0], next.theirs[:0]
	for _, w := range p.theirs {
		if !slices.Contains(w.gaps[:w.short], at) {
			next.mine = append(next.mine, w)
		}
	}
	for _, w := range p.mine {
		if i := slices.Index(w.gaps[:w.short], at); i >= 0 {
			w.short--
			w.gaps[i] = w.gaps[w.short]
		}
		if int(w.short) <= (left-1)/2 { // else there is no time to fill it
			next.theirs = append(next.theirs, w)
		}
	}
	if r.exact == nil {
		return !r.canSucceed(left - 1)
	}
	next.theirs = r.exact.take(at, next.theirs)
	isRefuted := r.canSucceed(left - 1)
	r.exact.takeBack(at)
	return !isRefuted
}
