package ultimate

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/naive"
	"tictactoe/engine/internal/search"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func afterRandomMoves(moves int, rng *rand.Rand) engine.Board {
	b := engine.Ultimate.Board()
	for range moves {
		legal := b.Legal()
		b = naive.After(b, legal[rng.IntN(len(legal))])
	}
	return b
}

// late returns an unfinished position with at most so many free cells in open boards.
func late(cells int, rng *rand.Rand) engine.Board {
	for b := engine.Ultimate.Board(); ; {
		legal := b.Legal()
		if b = naive.After(b, legal[rng.IntN(len(legal))]); b.Result() != engine.Unfinished {
			b = engine.Ultimate.Board()
		}
		if len(b.Free()) < 45 && len(slices.DeleteFunc(b.Free(), func(c engine.Cell) bool { return b.SmallResult(c) != engine.Unfinished })) <= cells {
			return b
		}
	}
}

// holds reports whether a proved choice is true of some moves whose best
// scores so much by naive.Minimax, and of its own, which scores so much.
func holds(c search.Evaluation, best, own int) bool {
	const longest = 1000
	sign := cmp.Compare(c.Score, 0)
	return sign == cmp.Compare(best, 0) && sign == cmp.Compare(own, 0) && (sign == 0 || longest-sign*own <= c.Plies)
}

func TestProofsAgreeWithMinimaxOnAnyBudget(t *testing.T) {
	t.Parallel()
	rng, s, signs := seeded(1), New(), map[int]int{}
	for range 40 {
		b, oracle := late(9, rng), naive.Minimax{}
		sets := [][]engine.Cell{b.Legal()}
		for _, c := range b.Legal() {
			sets = append(sets, []engine.Cell{c})
		}
		for _, nodes := range []int{0, 1, 2, 4, 8, 16, 32, 64, math.MaxInt} {
			for _, cells := range sets {
				got, best := s.Best(b, cells, budget.New(t.Context(), nodes)), oracle.Score(b)
				if len(cells) == 1 {
					best = oracle.ScoreOf(b, cells[0])
				}
				own := oracle.ScoreOf(b, got.Cell)
				if got.Proved && !holds(got, best, own) || nodes == math.MaxInt && (!got.Proved || own != best) {
					t.Fatalf("%v of %v on %v with %d nodes: it scores %d, and the best %d", got, cells, b, nodes, own, best)
				}
			}
		}
		signs[cmp.Compare(oracle.Score(b), 0)]++
	}
	if len(signs) != 3 {
		t.Errorf("the positions missed a result: %v", signs)
	}
}

// Minimax cannot reach the positions in which most is pruned, but there too a
// proved value must be what the best move keeps and no other move beats.
func TestEarlierProofsAgreeWithThoseOfTheNextMove(t *testing.T) {
	t.Parallel()
	rng, s, other := seeded(2), New(), New()
	for range 30 {
		b := late(24, rng)
		got := s.Best(b, b.Legal(), budget.New(t.Context(), math.MaxInt))
		for _, c := range b.Legal() {
			next := naive.After(b, c)
			if next.Result() != engine.Unfinished {
				continue
			}
			reply := other.Best(next, next.Legal(), budget.New(t.Context(), math.MaxInt))
			claimed, kept := cmp.Compare(got.Score, 0), cmp.Compare(0, reply.Score)
			if !got.Proved || !reply.Proved || kept > claimed || c == got.Cell && kept != claimed {
				t.Fatalf("%v on %v, but %v is answered by %v", got, b, c, reply)
			}
		}
	}
}

func TestAnEndedContextStillSeesAWinOrALossAtOnce(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	rng, s, seen := seeded(3), New(), map[int]bool{}
	for range 30 {
		b := late(20, rng)
		for _, c := range b.Legal() {
			next, plies := naive.After(b, c), 0
			if next.Result().Winner() != engine.Empty {
				plies = 1
			} else if len(naive.Wins(next)) > 0 {
				plies = 2
			}
			if got := s.Best(b, []engine.Cell{c}, budget.New(ctx, math.MaxInt)); got.Cell != c || got.Plies != plies {
				t.Fatalf("%v on %v: got %v, want the end in %d", c, b, got, plies)
			}
			seen[plies] = true
		}
	}
	if len(seen) != 3 {
		t.Errorf("the positions missed a case: %v", seen)
	}
}

func TestAnOpeningIsSearchedWithinItsBudgetAndNotProved(t *testing.T) {
	const nodes = 5_000
	b, s := engine.Ultimate.Board(), New()
	legal := b.Legal()
	got := s.Best(b, legal, budget.New(t.Context(), nodes))
	if got.Proved || s.tried/movesPerNode > nodes+10 || !slices.Equal(legal, b.Legal()) {
		t.Errorf("got %v after %d moves, and the cells are now %v", got, s.tried, legal)
	}
}
