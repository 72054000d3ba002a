package bot

import (
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/naive"
	"tictactoe/engine/internal/search"
)

func TestEveryProofUnderExactlyFiveAgreesWithMinimax(t *testing.T) {
	t.Parallel()
	rng, differ := seeded(1), 0
	for _, empty := range []engine.Board{naive.Exact(3, 12), naive.Exact(4, 8), naive.Exact(7, 7)} {
		for range 150 {
			b, oracle := naive.Streaky(empty, 4+rng.IntN(5), rng), naive.Minimax{}
			checkAgainstMinimax(t, oracle, b, Think)
			checkLengths(t, oracle, b)
			if usual, err := engine.Parse(b.String(), 5); err != nil || oracle.Score(usual) != oracle.Score(b) {
				differ++
			}
		}
	}
	if differ < 200 {
		t.Errorf("the rule mattered in only %d positions", differ)
	}
}

// checkLengths holds the count of each move's win, and the search's own proofs, to minimax.
func checkLengths(t *testing.T, oracle naive.Minimax, b engine.Board) {
	t.Helper()
	s := search.New(b)
	for _, c := range b.Free() {
		want, wins := oracle.MovesToWin(b, c)
		if _, got := QuickWin(t.Context(), b, []engine.Cell{c}, longestCount); wins && got != want || !wins && got != 0 {
			t.Fatalf("%v: %v wins in %d, but minimax says %d, %v", b, c, got, want, wins)
		}
		score := s.Best(b, []engine.Cell{c}, budget.New(t.Context(), 300)).Score
		if score.Won() && !wins || score.Lost() && oracle.ScoreOf(b, c) >= 0 {
			t.Fatalf("%v: the search gives %v %d, but minimax says %d", b, c, score, oracle.ScoreOf(b, c))
		}
	}
}

func TestWinThatBeginsWithAPassIsCounted(t *testing.T) {
	t.Parallel()
	b, err := naive.Exact(3, 7).Rules().Parse("XXXXOXO/XX.XO.O/X.OOOO.")
	if err != nil {
		t.Fatal(err)
	}
	checkLengths(t, naive.Minimax{}, b)
}

func TestSolverNeverGetsExactlyFive(t *testing.T) {
	t.Parallel()
	if newClassicPlayer(naive.Exact(6, 6)).solver != nil || newClassicPlayer(naive.Empty(6, 6, 5)).solver == nil {
		t.Error("the solver must take 6x6 under the usual rule alone")
	}
}

func TestEveryLevelBlocksAFiveAndMakesNoSix(t *testing.T) {
	t.Parallel()
	b, err := naive.Exact(3, 7).Rules().Parse("XXX.XX./......O/OOOO...")
	if err != nil {
		t.Fatal(err)
	}
	block := engine.Cell{Row: 2, Col: 4}
	for level := Medium; level <= Expert; level++ {
		if got, _ := Move(t.Context(), b, level, seeded(1)); got != block {
			t.Errorf("%v plays %v", level, got)
		}
	}
	if got, _ := MoveAt(t.Context(), b, 0.99, seeded(1)); got != block {
		t.Errorf("a strength plays %v", got)
	}
	if tip, _ := Advise(t.Context(), b); tip.Cell != block || tip.Reason != Blocks {
		t.Errorf("the tip is %+v", tip)
	}
}
