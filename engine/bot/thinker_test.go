package bot

import (
	"errors"
	"math"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
)

func think(t testing.TB, thinker *Thinker, b engine.Board, effort Effort) engine.Cell {
	t.Helper()
	c, err := thinker.Move(t.Context(), b, effort)
	if err != nil || !slices.Contains(b.Legal(), c) {
		t.Fatalf("%v: got %v, %v", b, c, err)
	}
	return c
}

func TestOneThinkerPlaysEveryGameToItsEnd(t *testing.T) {
	for _, memory := range []int{0, 1 << 20} {
		thinker := NewThinker(memory)
		for _, b := range []engine.Board{naive.Empty(20, 20, 5), naive.Empty(5, 6, 4), {}, engine.Ultimate.Board()} {
			for b.Result() == engine.Unfinished {
				b = naive.After(b, think(t, thinker, b, 300))
			}
			if _, err := thinker.Move(t.Context(), b, Glance); !errors.Is(err, engine.ErrGameOver) {
				t.Errorf("got %v", err)
			}
		}
	}
}

func TestWhatAThinkerRemembersNeverSpoilsAMove(t *testing.T) {
	thinker, oracle, rng := NewThinker(1<<20), naive.Minimax{}, seeded(1)
	for range 200 {
		b := naive.Sample(naive.Empty(3, 4, 3), 4+rng.IntN(5), rng)
		c := think(t, thinker, b, 50_000)
		if got, want := oracle.ScoreOf(b, c), oracle.Score(b); got*want < 0 || (got == 0) != (want == 0) {
			t.Fatalf("%v: %v scores %d, and the best move %d", b, c, got, want)
		}
	}
}

func TestThinkerNeedsLittleEffortForWhatItHasSeen(t *testing.T) {
	const little = 1_000
	rng, remembered, fresh := seeded(1), 0, 0
	for range 12 {
		b, thinker := thinkersOpening(rng.Perm(36)), NewThinker(1<<20)
		want := think(t, thinker, b, 30_000)
		if think(t, thinker, b, little) == want {
			remembered++
		}
		if think(t, NewThinker(1<<20), b, little) == want {
			fresh++
		}
	}
	if remembered <= fresh {
		t.Errorf("the deep move was found %d times with memory, and %d times without", remembered, fresh)
	}
}

// thinkersOpening has four marks near the centre of 15×15, by the first of some numbers under 36.
func thinkersOpening(numbers []int) engine.Board {
	b := naive.Empty(15, 15, 5)
	for _, n := range numbers[:4] {
		b = naive.After(b, engine.Cell{Row: 2 + n/6, Col: 2 + n%6})
	}
	return b
}

// BenchmarkThinker plays a thinker against one that is made afresh for each
// move, from each side of random openings. It reports the score and its 95% interval.
func BenchmarkThinker(b *testing.B) {
	const rounds, effort, memory = 300, 20_000, 4 << 20
	for b.Loop() {
		var sum, squares float64
		for seed := range rounds {
			score := 0.0
			for _, side := range []engine.Mark{engine.X, engine.O} {
				board, thinker := thinkersOpening(seeded(seed).Perm(36)), NewThinker(memory)
				for board.Result() == engine.Unfinished {
					mover := thinker
					if board.Turn() != side {
						mover = NewThinker(memory)
					}
					board = naive.After(board, think(b, mover, board, effort))
				}
				score += map[Value]float64{Win: 50, Draw: 25}[valueOf(board.Result(), side)]
			}
			sum, squares = sum+score, squares+score*score
		}
		b.ReportMetric(sum/rounds, "%")
		b.ReportMetric(1.96*math.Sqrt(squares-sum*sum/rounds)/rounds, "±")
	}
}
