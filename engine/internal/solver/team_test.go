package solver

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
)

func ignore(Progress) {}

// A first try on a small budget is stopped halfway, and must leave no false proof.
func TestTeamAgreesWithMinimax(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for _, empty := range []engine.Board{{}, naive.Empty(4, 4, 3), naive.Empty(4, 4, 4), naive.Empty(4, 5, 4), naive.Empty(6, 6, 4)} {
		for range 25 {
			b, oracle := naive.Sample(empty, 7+rng.IntN(3), rng), naive.Minimax{}
			s, want := solverFor(b), cmp.Compare(oracle.Score(b), 0)
			for _, nodes := range []int{rng.IntN(40), math.MaxInt} {
				result, move := s.SolveTogether(t.Context(), b, 1+rng.IntN(4), nodes, ignore)
				if result == engine.Unfinished && nodes < math.MaxInt {
					continue
				}
				if result == engine.Unfinished || sign(result, b) != want || want >= 0 && cmp.Compare(oracle.ScoreOf(b, move), 0) != want {
					t.Fatalf("%v: %v by %v, but minimax says %d", b, result, move, want)
				}
			}
		}
	}
}

// These are long enough for the solvers to be at work at the same time.
func TestTeamProvesPublishedResultsAndTellsHowFarItIs(t *testing.T) {
	for board, want := range map[engine.Board]engine.Result{naive.Empty(7, 7, 5): engine.Draw, naive.Empty(5, 5, 4): engine.Draw, naive.Empty(5, 6, 4): engine.XWon} {
		var mutex sync.Mutex
		most, cells := 0, len(board.Free())
		got, _ := solverFor(board).SolveTogether(t.Context(), board, 3, math.MaxInt, func(p Progress) {
			mutex.Lock()
			defer mutex.Unlock()
			if wantMoves := map[engine.Mark]int{engine.X: cells, engine.O: cells - 1}[p.Player]; p.Moves != wantMoves || p.Settled > p.Moves {
				t.Errorf("%v: reported %+v", board, p)
			}
			if p.Player == engine.X {
				most = max(most, p.Settled)
			}
		})
		if got != want || got == engine.Draw && most == 0 {
			t.Errorf("%v: %v, with at most %d moves settled; want %v", board, got, most, want)
		}
	}
}

func TestProgressCountsMirrorImagesAndNeverGoesBack(t *testing.T) {
	var b engine.Board
	var settled []int
	solverFor(b).SolveTogether(t.Context(), b, 1, math.MaxInt, func(p Progress) {
		if p.Player == engine.X {
			settled = append(settled, p.Settled)
		}
	})
	// None, then the centre, then the corners, and then the sides.
	if got, want := slices.Compact(settled), []int{0, 1, 5, 9}; !slices.Equal(got, want) {
		t.Errorf("settled %v, want %v", got, want)
	}
}

func TestSolversOfATeamBeginDifferentAttacks(t *testing.T) {
	var b engine.Board
	s := solverFor(b)
	s.team = &team{report: ignore, begun: map[key]bool{}}
	p := position{turn: engine.X, goal: Win, free: 1<<9 - 1, mine: s.lines[engine.X], theirs: s.lines[engine.O]}
	var w weights
	w.add(p.mine, p.free, whole)
	// The centre, a corner and a side. The rest are their mirror images, so a fourth helps with the first.
	for _, linesThrough := range []int{4, 3, 2, 4} {
		cell := s.nextMove(&p, p.free, &w, 0)
		if got := len(p.mine) - len(avoiding(nil, p.mine, 1<<cell)); got != linesThrough {
			t.Errorf("%v lies in %d lines, want %d", s.cells[cell], got, linesThrough)
		}
	}
}
