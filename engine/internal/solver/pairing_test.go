package solver

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// pairable tries every way to give each line a pair.
func pairable(lines []set, free set) bool {
	if len(lines) == 0 {
		return true
	}
	for as := lines[0] & free; as != 0; as = as.rest() {
		for bs := as.rest(); bs != 0; bs = bs.rest() {
			pair := as&-as | bs&-bs
			unserved := slices.DeleteFunc(slices.Clone(lines), func(line set) bool { return line&pair == pair })
			if pairable(unserved, free&^pair) {
				return true
			}
		}
	}
	return false
}

// One pairing is adapted to game after game, so what it starts from is seldom right.
func TestAdaptFindsOnlyTruePairingsAndMostOfThem(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	var p pairing
	found, exist := 0, 0
	for range 5000 {
		lines, free := randomGame(rng).lines[0], allCells&^(1<<rng.IntN(2*gameCells))
		move := rng.IntN(gameCells)
		open := avoiding(nil, lines, free&(1<<move))
		var through crossings
		through.add(lines, free)
		if len(open) > 2 && pairable(open, free&^(1<<move)) {
			exist++
		}
		if _, ok := p.adapt(lines, &through, free, move); !ok {
			continue
		}
		if len(open) > 2 {
			found++
		}
		if !isPairing(p, open, free&^(1<<move)) {
			t.Fatalf("lines %09b, free %09b, move %d: %09b with partners %v is no pairing", lines, free, move, p.cells, p.partner[:gameCells])
		}
	}
	if exist < 500 || found < exist*9/10 {
		t.Errorf("found %d of %d pairings", found, exist)
	}
}

func isPairing(p pairing, lines []set, free set) bool {
	for cells := p.cells; cells != 0; cells = cells.rest() {
		a, b := cells.first(), int(p.partner[cells.first()])
		pair := set(1<<a | 1<<b)
		if a == b || int(p.partner[b]) != a || pair&p.cells&free != pair {
			return false
		}
		lines = slices.DeleteFunc(slices.Clone(lines), func(line set) bool { return line&pair == pair })
	}
	return len(lines) == 0
}
