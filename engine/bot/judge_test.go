package bot

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// valueOfScore reads a score of naive.Minimax.
func valueOfScore(score int) Value { return [...]Value{Loss, Draw, Win}[cmp.Compare(score, 0)+1] }

func name(b engine.Board) string {
	r := b.Rules()
	return fmt.Sprintf("%dx%dw%d", r.Rows, r.Cols, r.InARow)
}

// oddBoards are the empty boards at the corners of what the rules allow.
func oddBoards() []engine.Board {
	return []engine.Board{
		naive.Empty(3, 19, 3), naive.Empty(3, 19, 19), naive.Empty(19, 3, 4), naive.Empty(8, 8, 5),
		naive.Empty(19, 19, 3), naive.Empty(19, 19, 4), naive.Empty(19, 19, 5), naive.Empty(19, 19, 7),
		naive.Empty(19, 19, 12), naive.Empty(19, 19, 19), naive.Empty(20, 20, 5),
	}
}

func checkAgainstMinimax(t *testing.T, oracle naive.Minimax, b engine.Board, effort Effort) {
	t.Helper()
	want := map[engine.Cell]Value{}
	for _, c := range b.Free() {
		want[c] = valueOfScore(oracle.ScoreOf(b, c))
	}
	if v := Judge(t.Context(), b, effort); v.Value != valueOfScore(oracle.Score(b)) || want[v.Best] != v.Value {
		t.Fatalf("%s %v: verdict %v, but the cells are %v", name(b), b, v, want)
	}
	for c, got := range Analyze(t.Context(), b, effort) {
		if got != want[c] {
			t.Fatalf("%s %v: %v is a %v, want %v, and only once", name(b), b, c, got, want[c])
		}
		delete(want, c)
	}
	if len(want) > 0 {
		t.Fatalf("%s %v: did not prove %v", name(b), b, want)
	}
}

func TestEvery3x3PositionAgreesWithMinimax(t *testing.T) {
	t.Parallel()
	oracle := naive.Minimax{}
	for _, b := range naive.Unfinished(engine.Board{}) {
		checkAgainstMinimax(t, oracle, b, Glance)
	}
}

func TestOtherShapesAgreeWithMinimax(t *testing.T) {
	t.Parallel()
	rng := seeded(1)
	for _, shape := range [][3]int{
		{3, 4, 3}, {4, 3, 4}, {4, 4, 3}, {4, 4, 4}, {3, 5, 3}, {3, 7, 4}, {5, 4, 4}, {5, 5, 4},
		{5, 5, 5}, {6, 5, 4}, {7, 7, 5}, {3, 12, 6}, {10, 9, 5},
	} {
		for range 8 {
			b := naive.Sample(naive.Empty(shape[0], shape[1], shape[2]), 7+rng.IntN(3), rng)
			checkAgainstMinimax(t, naive.Minimax{}, b, Think)
		}
	}
}

func TestPublishedResults(t *testing.T) {
	t.Parallel()
	for shape, want := range map[[3]int]Value{
		{3, 3, 3}: Draw, {4, 4, 4}: Draw, {4, 5, 4}: Draw, {5, 5, 4}: Draw, {6, 6, 5}: Draw,
		{3, 4, 3}: Win, {4, 4, 3}: Win, {5, 6, 4}: Win,
	} {
		if got := Judge(t.Context(), naive.Empty(shape[0], shape[1], shape[2]), Think).Value; got != want {
			t.Errorf("%v is a %v, want a %v", shape, got, want)
		}
	}
}

func TestPublishedRepliesThatHold5x5(t *testing.T) {
	t.Parallel()
	for opening, want := range map[[2]int]int{{0, 0}: 24, {0, 1}: 13, {0, 2}: 17, {1, 1}: 1, {1, 2}: 4, {2, 2}: 4} {
		b := naive.After(naive.Empty(5, 5, 4), engine.Cell{Row: opening[0], Col: opening[1]})
		count := map[Value]int{}
		for _, value := range Analyze(t.Context(), b, 3*Think) {
			count[value]++
		}
		if count[Draw] != want || count[Loss] != 24-want {
			t.Errorf("after %v the replies are %v, want %d draws and the rest losses", opening, count, want)
		}
	}
}

func TestLongLinesAreProvedDrawnAtAGlance(t *testing.T) {
	for _, b := range []engine.Board{naive.Empty(19, 19, 12), naive.Empty(3, 19, 19)} {
		cells := maps.Collect(Analyze(t.Context(), b, Glance))
		if v := Judge(t.Context(), b, Glance); v.Value != Draw || cells[v.Best] != Draw || len(cells) != len(b.Free()) {
			t.Errorf("%s: verdict %v, and %d cells proved", name(b), v, len(cells))
		}
	}
}

// The winner follows each verdict against the best defence that can be found.
func TestProvedWinsOnABigBoardAreWon(t *testing.T) {
	t.Parallel()
	rng, longest := seeded(2), 0
	for games := 0; games < 6 || longest < 9 && games < 30; games++ {
		b := naive.After(naive.Empty(15, 15, 5), engine.Cell{Row: 5 + rng.IntN(5), Col: 5 + rng.IntN(5)})
		for b.Result() == engine.Unfinished && Judge(t.Context(), b, Glance).Value != Win {
			b = naive.After(b, move(t, b, Medium, rng))
		}
		winner, moves := b.Turn(), 0
		for want := Win; b.Result() == engine.Unfinished; want = Win + Loss - want {
			v := Judge(t.Context(), b, Think)
			if v.Value != want {
				t.Fatalf("%v is a %v, %d moves after a proved win", b, v.Value, moves)
			}
			b, moves = naive.After(b, v.Best), moves+1
		}
		if longest = max(longest, moves); b.Result().Winner() != winner {
			t.Fatalf("%v was a proved win for %v", b, winner)
		}
	}
	if longest < 9 {
		t.Errorf("the longest proof had only %d moves", longest)
	}
}

func TestFinishedGameIsJudgedButNotAnalyzed(t *testing.T) {
	for position, want := range map[string]Value{"XXX/OO./...": Loss, "XOX/XOO/OXX": Draw} {
		b := naive.Parse(position, 3)
		if got := Judge(t.Context(), b, 0).Value; got != want {
			t.Errorf("%v is a %v, want a %v", b, got, want)
		}
		for c := range Analyze(t.Context(), b, Think) {
			t.Errorf("%v: analyzed %v", b, c)
		}
	}
}

func TestNoTimeToThinkStillGivesALegalMoveAndNoGuess(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, b := range []engine.Board{naive.Empty(7, 7, 5), naive.Empty(19, 19, 5)} {
		for _, v := range []Verdict{Judge(ended, b, Unlimited), Judge(t.Context(), b, -1), Judge(t.Context(), b, 100)} {
			if v.Value != Unknown || !slices.Contains(b.Free(), v.Best) {
				t.Errorf("%s: verdict %v", name(b), v)
			}
		}
		for c := range Analyze(ended, b, Unlimited) {
			t.Errorf("%s: analyzed %v", name(b), c)
		}
		if c, err := Move(ended, b, Expert, seeded(1)); err != nil || !slices.Contains(b.Free(), c) {
			t.Errorf("%s: move %v, error %v", name(b), c, err)
		}
		if tip, err := Advise(ended, b); err != nil || tip.Reason != NoReason || !slices.Contains(b.Free(), tip.Cell) {
			t.Errorf("%s: tip %v, error %v", name(b), tip, err)
		}
	}
}

func TestEndlessAnalysisStopsWhenAsked(t *testing.T) {
	b := naive.After(naive.Empty(15, 15, 5),
		engine.Cell{Row: 7, Col: 6}, engine.Cell{Row: 6, Col: 6}, engine.Cell{Row: 7, Col: 7}, engine.Cell{Row: 6, Col: 8}, engine.Cell{Row: 7, Col: 8})
	for range Analyze(t.Context(), b, Unlimited) {
		break
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	for range Analyze(ctx, b, Unlimited) {
		cancel()
	}
}

func TestNames(t *testing.T) {
	got := fmt.Sprint(Easy, Medium, Hard, Expert, Expert+1, Unknown, Loss, Draw, Win)
	if want := "easy medium hard expert Level(4) unknown loss draw win"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
