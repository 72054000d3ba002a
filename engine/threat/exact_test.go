package threat_test

import (
	"maps"
	"math/rand/v2"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
	"tictactoe/engine/threat"
)

type cellSet = map[engine.Cell]bool

func setOf(cells []engine.Cell) cellSet {
	set := cellSet{}
	for _, c := range cells {
		set[c] = true
	}
	return set
}

// fivesWith returns the free cells on which a player who also has a mark on one more cell would
// make exactly five through that cell. It only counts marks.
func fivesWith(b engine.Board, player engine.Mark, extra engine.Cell) (fives cellSet, isOpenFour bool) {
	fives = cellSet{}
	for _, d := range engine.Directions() {
		for steps := -4; steps <= 4; steps++ {
			c := extra.Step(d, steps)
			reach := func(way engine.Direction) (n int) {
				for next := extra.Step(way, 1); next == c || b.At(next) == player; next = next.Step(way, 1) {
					n++
				}
				return n
			}
			back, on := reach(d.Reversed()), reach(d)
			if b.Rules().Contains(c) && b.At(c) == engine.Empty && back+1+on == 5 && -back <= steps && steps <= on {
				fives[c] = true
				isOpenFour = isOpenFour || steps > 0 && fives[c.Step(d, -5)]
			}
		}
	}
	return fives, isOpenFour
}

func TestEveryThreatUnderExactlyFiveIsOneForANaivePlayer(t *testing.T) {
	rng, differ := rand.New(rand.NewPCG(1, 1)), 0
	for range 300 {
		b := naive.Streaky(naive.Exact(7, 9), 30+rng.IntN(20), rng)
		usual := b.Rules()
		usual.Exact = false
		for _, player := range []engine.Mark{engine.X, engine.O} {
			threats, open := threat.Of(b, player), threat.Open(b, player)
			if len(threat.In(usual, b.At, player)) != len(threats) {
				differ++
			}
			wins, forks, ofThrees := setOf(threats.Wins()), setOf(open.Forks()), cellSet{}
			for _, each := range threats {
				if len(each.Marks) == 3 {
					maps.Copy(ofThrees, setOf(each.Cells))
				}
			}
			for _, c := range b.Free() {
				fives, isOpenFour := fivesWith(b, player, c)
				isWin := fives[c]
				delete(fives, c)
				if wins[c] != isWin || !maps.Equal(setOf(open.Threats(c)), fives) || forks[c] != (len(fives) > 1) || ofThrees[c] != isOpenFour {
					t.Fatalf("%v, %v on %v: got %v, but it threatens %v", b, player, c, threats, fives)
				}
				if player == b.Turn() && !maps.Equal(setOf(threat.MadeBy(b, c).Wins()), fives) {
					t.Fatalf("%v: %v makes %v, but it threatens %v", b, c, threat.MadeBy(b, c), fives)
				}
			}
		}
	}
	if differ < 50 {
		t.Errorf("the rule mattered only %d times", differ)
	}
}

func TestFourThatCouldOnlyBecomeSixIsNoFour(t *testing.T) {
	for moves, want := range map[string]threat.Kind{
		"a8 a1 b8 c1 e8 e1 f8 g1 c8": threat.None,
		"h8 a1 i8 c1 j8 e1 m8 g1 k8": threat.Four,
		"h8 a1 i8 c1 m8 e1 e8 g1 j8": threat.None,
	} {
		if got := madeByLast(t, naive.Exact(15, 15), moves).Kind(); got != want {
			t.Errorf("%s: got kind %d, want %d", moves, got, want)
		}
	}
}
