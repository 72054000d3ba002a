package bot

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/naive"
	"tictactoe/engine/internal/vanishing"
)

// wander returns a position after some random moves, or just before the end.
func wander(kind engine.Kind, moves int, rng *rand.Rand) engine.Board {
	b := kind.Board()
	for range moves {
		open := slices.DeleteFunc(b.Legal(), func(c engine.Cell) bool { return naive.After(b, c).Result() != engine.Unfinished })
		if len(open) > 0 {
			b = naive.After(b, oneOf(open, rng))
		}
	}
	return b
}

func TestVanishingExpertIsPerfectUpToTheLimit(t *testing.T) {
	t.Parallel()
	oracle, rng := naive.Minimax{}, seeded(1)
	for range 300 {
		b := wander(engine.Vanishing, 42+rng.IntN(8), rng)
		best, tip := oracle.Score(b), Judge(t.Context(), b, 0)
		if tip.Value != valueOfScore(best) || oracle.ScoreOf(b, move(t, b, Expert, rng)) != best {
			t.Fatalf("%v with %d moves left: got %+v, want the score %d", b, b.MovesLeft(), tip, best)
		}
	}
}

// The counts are those of github.com/camitermine/tic-tac-fade.
func TestVanishingHasThePublishedValues(t *testing.T) {
	t.Parallel()
	counts, longest := map[Value]int{}, 0
	seen, boards := map[string]bool{}, []engine.Board{engine.Vanishing.Board()}
	for i := 0; i < len(boards); i++ {
		b := boards[i]
		found := vanishing.Best(b, b.Legal(), budget.Budget{})
		if counts[verdictOf(found).Value]++; found.Score > 0 {
			longest = max(longest, found.Plies)
		}
		for _, c := range b.Legal() {
			next := naive.After(b, c)
			if state := fmt.Sprint(next.Turn(), next.Vanishes(engine.X), next.Vanishes(engine.O)); !seen[state] && next.Result() == engine.Unfinished {
				seen[state], boards = true, append(boards, next)
			}
		}
	}
	if want := map[Value]int{Win: 78_613, Loss: 24_268, Draw: 13_193}; !maps.Equal(counts, want) || longest != 17 {
		t.Errorf("got %v, and a longest win of %d", counts, longest)
	}
}

// completesSmallLine reports whether a mark in a cell of Ultimate would be the
// third in a line of its small board.
func completesSmallLine(b engine.Board, c engine.Cell, mark engine.Mark) bool {
	for _, step := range []engine.Cell{{Col: 1}, {Row: 1}, {Row: 1, Col: 1}, {Row: 1, Col: -1}} {
		marks := 0
		for _, n := range []int{-2, -1, 1, 2} {
			other := engine.Cell{Row: c.Row + n*step.Row, Col: c.Col + n*step.Col}
			if b.Rules().Contains(other) && other.Row/3 == c.Row/3 && other.Col/3 == c.Col/3 && b.At(other) == mark {
				marks++
			}
		}
		if marks == 2 {
			return true
		}
	}
	return false
}

func TestTipsInTheOtherGamesAreTrue(t *testing.T) {
	t.Parallel()
	rng, given := seeded(1), map[Reason]bool{}
	for i := range 400 {
		b := wander(engine.Ultimate+engine.Kind(i%2), 10+rng.IntN(35), rng)
		v := newVariant(b)
		verdict := v.judge(budget.New(t.Context(), 100))
		reason, cells := v.explain(verdict)
		next, holds := naive.After(b, verdict.Best), true
		given[reason] = true
		switch reason {
		case Wins:
			holds = next.Result().Winner() == b.Turn()
		case Blocks:
			holds = slices.ContainsFunc(b.Legal(), func(c engine.Cell) bool { return slices.Contains(naive.Wins(naive.After(b, c)), verdict.Best) })
		case SavesBoard:
			holds = completesSmallLine(b, verdict.Best, b.Turn().Opponent())
		case Unblockable:
			holds = !slices.ContainsFunc(next.Legal(), func(c engine.Cell) bool { return !slices.Contains(naive.Wins(naive.After(next, c)), cells[0]) })
		}
		if !holds {
			t.Fatalf("%v: reason %d is false of %v", b, reason, verdict.Best)
		}
	}
	if !given[Wins] || !given[Blocks] || !given[SavesBoard] || !given[Unblockable] {
		t.Errorf("gave only %v", given)
	}
}

// BenchmarkOtherLadders plays each level against the one below, from both sides.
func BenchmarkOtherLadders(b *testing.B) {
	for kind, games := range map[engine.Kind]int{engine.Ultimate: 60, engine.Vanishing: 1000} {
		for level := Medium; level <= Expert; level++ {
			b.Run(fmt.Sprint(kind, "/", level), func(b *testing.B) {
				points, slowest := 0.0, time.Duration(0)
				for rng := seeded(1); b.Loop(); {
					for game := range games {
						board, mark := kind.Board(), engine.X+engine.Mark(game%2)
						for board.Result() == engine.Unfinished {
							start := time.Now()
							c, _ := Move(b.Context(), board, map[bool]Level{true: level, false: level - 1}[board.Turn() == mark], rng)
							board, slowest = naive.After(board, c), max(slowest, time.Since(start))
						}
						points += map[engine.Mark]float64{mark: 1, engine.Empty: 0.5}[board.Result().Winner()]
					}
				}
				b.ReportMetric(100*points/float64(games*b.N), "%")
				b.ReportMetric(slowest.Seconds(), "s-slowest")
			})
		}
	}
}
