package notation

import (
	"math/rand/v2"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
)

func TestEveryPositionOfAGameIsWrittenAsMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, empty := range []engine.Board{{}, naive.Empty(6, 6, 4), naive.Exact(3, 12), naive.Exact(9, 9)} {
		for range 40 {
			b := empty
			if b.Rules().Exact {
				b = naive.Streaky(empty, 15, rng)
			}
			for b.Result() == engine.Unfinished {
				b = b.After(b.Free()[rng.IntN(len(b.Free()))])
				if moves, ok := movesTo(b); !ok || naive.After(empty, moves...) != b {
					t.Fatalf("%v: got %v, %v", b, moves, ok)
				}
			}
		}
	}
}
