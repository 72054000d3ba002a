package race

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/naive"
)

// agreesWithMinimax holds a race of each length to a search with no cut-offs.
func agreesWithMinimax(t *testing.T, reference naive.Minimax, b engine.Board) {
	t.Helper()
	for moves := 1; moves <= 5; moves++ {
		winsInTime := func(c engine.Cell) bool {
			needed, wins := reference.MovesToWin(b, c)
			return wins && needed <= moves
		}
		best, found := Race{Budget: budget.New(t.Context(), math.MaxInt)}.Win(b, b.Free(), moves)
		if found != slices.ContainsFunc(b.Free(), winsInTime) || found && !winsInTime(best) {
			t.Fatalf("%v, a win in %d: got %v, %v", b, moves, best, found)
		}
	}
}

func TestRaceFindsEveryWinInTimeAndNoOtherOn3x3(t *testing.T) {
	reference := naive.Minimax{}
	for _, b := range naive.Unfinished(engine.Board{}) {
		agreesWithMinimax(t, reference, b)
	}
}

func TestRaceFindsEveryWinInTimeAndNoOtherOnBiggerBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, empty := range []engine.Board{naive.Empty(3, 4, 3), naive.Empty(4, 4, 4), naive.Empty(5, 5, 4)} {
		for range 20 {
			agreesWithMinimax(t, naive.Minimax{}, naive.Sample(empty, 8, rng))
		}
	}
}

func TestRaceThatRunsOutOfBudgetClaimsNoWin(t *testing.T) {
	b := naive.Empty(4, 4, 3)
	for nodes, want := range map[int]bool{1: false, math.MaxInt: true} {
		if _, found := (Race{Budget: budget.New(t.Context(), nodes)}).Win(b, b.Free(), 3); found != want {
			t.Errorf("with %d nodes: got %v", nodes, found)
		}
	}
}

func TestRaceToExactlyFiveTriesTheEndsOfLinesAndOnePass(t *testing.T) {
	b, err := naive.Exact(3, 7).Rules().Parse("X.X.X.O/..OX.../..OXO..")
	if err != nil {
		t.Fatal(err)
	}
	p := ply{mine: ways(b, engine.X, 2)}
	p.weigh()
	newExact(b, []engine.Cell{{Row: 2, Col: 6}}).addPasses(&p)
	if want := []spot{1, 3, 5, spotOf(engine.Cell{Row: 2, Col: 6})}; !slices.Equal(p.spots, want) {
		t.Errorf("got %v, want %v", p.spots, want)
	}
}
