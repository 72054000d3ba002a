package bot

import (
	"math/rand/v2"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
)

// promises has the count that is given in each position that has been followed.
type promises map[engine.Board]int

// follow plays the first move of a counted win against every defence, and so on to the end.
// It returns the count, which must go down at each move.
func (p promises) follow(t *testing.T, b engine.Board) int {
	t.Helper()
	if count, ok := p[b]; ok {
		return count
	}
	line := BestPlay(t.Context(), b, Glance, Glance)
	p[b] = line.WinsIn
	if line.WinsIn == 0 {
		return 0
	}
	if len(line.Moves) != 2*line.WinsIn-1 || naive.After(b, line.Moves...).Result().Winner() != b.Turn() {
		t.Fatalf("%v: %+v is not that win", b, line)
	}
	attacked, longest := naive.After(b, line.Moves[0]), 0
	for _, reply := range attacked.Legal() {
		left := p.follow(t, naive.After(attacked, reply))
		if left == 0 {
			t.Fatalf("%v wins in %d, but has no count after %v and %v", b, line.WinsIn, line.Moves[0], reply)
		}
		longest = max(longest, left)
	}
	if longest != line.WinsIn-1 {
		t.Fatalf("%v wins in %d, and after the longest defence in %d", b, line.WinsIn, longest)
	}
	return line.WinsIn
}

func TestEveryWinInSoManyCountsDownAgainstEveryDefence(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 1))
	positions := naive.Unfinished(engine.Board{})
	for range 40 {
		positions = append(positions, naive.Sample(naive.Empty(4, 4, 3), 10, rng), naive.Sample(naive.Empty(3, 5, 3), 10, rng), naive.Sample(naive.Empty(5, 5, 4), 9, rng))
	}
	oracle, followed := naive.Minimax{}, promises{}
	for _, b := range positions {
		want := 0
		if score := oracle.Score(b); score > 0 {
			want = (1000 - score + 1) / 2
		}
		if got := followed.follow(t, b); got != want {
			t.Fatalf("%v wins in %d, and not in %d", b, want, got)
		}
	}
}

func TestWinsInTheOtherGamesCountDownToo(t *testing.T) {
	t.Parallel()
	const most = 3 // that the naive player has the time for
	for kind, moves := range map[engine.Kind]int{engine.Ultimate: 50, engine.Vanishing: 8} {
		rng, followed, counted := rand.New(rand.NewPCG(1, 1)), promises{}, 0
		for range 40 {
			b := wander(kind, moves, rng)
			_, got := QuickWin(t.Context(), b, b.Legal(), most)
			if got > 0 && (len(winning(b, got)) == 0 || len(winning(b, got-1)) > 0) || got == 0 && len(winning(b, most)) > 0 {
				t.Fatalf("%v: got a win in %d", b, got)
			}
			if got > 1 && followed.follow(t, b) == got {
				counted++
			}
		}
		if counted < 3 {
			t.Errorf("only %d wins were followed in %v", counted, kind)
		}
	}
}

// The first line that a search finds here ends in five moves, but only against a poor defence.
func TestWinThatLooksQuickerThanItIsHasNoFalseCount(t *testing.T) {
	t.Parallel()
	b := naive.Parse(".....O/O...../X...../....../....../X.....", 4)
	first, _ := Advise(t.Context(), b)
	next, _ := Advise(t.Context(), naive.After(b, engine.Cell{Row: 2, Col: 3}, engine.Cell{Row: 1, Col: 2}))
	if first.Value != Win || first.BestPlay.WinsIn != 6 || next.BestPlay.WinsIn != 5 {
		t.Errorf("got %+v, and then %+v", first, next)
	}
}

func TestProbeStopsAtTheFirstProof(t *testing.T) {
	b := naive.Empty(15, 15, 5)
	for _, c := range [][2]int{{7, 7}, {7, 6}, {6, 8}, {8, 6}, {6, 6}, {9, 7}} {
		b = naive.After(b, engine.Cell{Row: c[0], Col: c[1]})
	}
	if v, spent := Probe(t.Context(), b, Prove); v.Value != Win || spent > Think {
		t.Errorf("got %v for %d nodes", v.Value, spent)
	}
	if v, spent := Probe(t.Context(), naive.Empty(15, 15, 5), Glance); v.Value != Unknown || spent != Glance {
		t.Errorf("got %v for %d nodes", v.Value, spent)
	}
}
