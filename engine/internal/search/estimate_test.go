package search

import (
	"math/rand/v2"
	"testing"

	"tictactoe/engine/internal/naive"
)

func TestEstimateIsTheBaseWithAnyBonusAndAnyPenalty(t *testing.T) {
	rng, signs := rand.New(rand.NewPCG(1, 1)), map[[2]bool]bool{}
	for range 60 {
		b := naive.Sample(naive.Empty(20, 20, 5), 400-rng.IntN(150), rng)
		s, all := New(b), [Sums]int{}
		add := func(w bySum, sign int) {
			for i := range all {
				all[i] += sign * int(w[i])
			}
		}
		add(fitted[Tempo].ToMove, 1)
		for _, c := range b.Free() {
			mine, theirs := s.Terms(b, c)
			for _, term := range mine {
				add(fitted[term].ToMove, 1)
			}
			for _, term := range theirs {
				add(fitted[term].Waiting, -1)
			}
		}
		signs[[2]bool{all[Bonus] > 0, all[Penalty] > 0}] = true
		want := Score(all[Base]+max(all[Bonus], 0)+min(all[Penalty], 0)) / PartsPerPoint
		if got := s.root(b).estimate(&s.grid); got != want {
			t.Fatalf("%v: got %d, want %d from %v", b, got, want, all)
		}
	}
	if len(signs) < 3 {
		t.Errorf("the bonus and the penalty had only the signs %v", signs)
	}
}
