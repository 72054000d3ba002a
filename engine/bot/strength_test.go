package bot

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
)

func moveAt(t *testing.T, b engine.Board, s Strength, rng *rand.Rand) engine.Cell {
	t.Helper()
	c, err := MoveAt(t.Context(), b, s, rng)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// playOutAt returns the end of a game between two strengths.
func playOutAt(t *testing.T, b engine.Board, x, o Strength, rng *rand.Rand) engine.Board {
	t.Helper()
	for b.Result() == engine.Unfinished {
		b = naive.After(b, moveAt(t, b, [...]Strength{engine.X: x, engine.O: o}[b.Turn()], rng))
	}
	return b
}

// percentAmong returns how often a strength plays one of the cells.
func percentAmong(t *testing.T, b engine.Board, s Strength, cells ...engine.Cell) (percent int) {
	t.Helper()
	rng := seeded(1)
	for range 100 {
		if slices.Contains(cells, moveAt(t, b, s, rng)) {
			percent++
		}
	}
	return percent
}

func TestEveryStrengthTakesAWin(t *testing.T) {
	b := naive.Parse("XX./OO./...", 3)
	for _, s := range []Strength{0, 0.3, 0.6, 0.9} {
		if got := percentAmong(t, b, s, engine.Cell{Col: 2}); got != 100 {
			t.Errorf("strength %v won %d times in 100", s, got)
		}
	}
}

func TestAThreatIsOverlookedLessAsStrengthGrows(t *testing.T) {
	b := naive.Parse("....../.OXXX./..O.../....../....../......", 4)
	for _, want := range []struct {
		strength    Strength
		least, most int
	}{{0, 0, 10}, {0.25, 20, 50}, {0.5, 65, 92}, {0.85, 97, 100}} {
		if got := percentAmong(t, b, want.strength, engine.Cell{Row: 1, Col: 5}); got < want.least || got > want.most {
			t.Errorf("blocked %d times in 100, want %+v", got, want)
		}
	}
}

func TestOnlyAHighStrengthSeesATrapComing(t *testing.T) {
	b := naive.Parse("X../.O./..X", 3)
	edges := []engine.Cell{{Col: 1}, {Row: 1}, {Row: 1, Col: 2}, {Row: 2, Col: 1}}
	if low, high := percentAmong(t, b, 0.4, edges...), percentAmong(t, b, 0.97, edges...); low > 70 || high < 90 {
		t.Errorf("escaped %d and %d times in 100", low, high)
	}
}

func TestAHigherStrengthBeatsALowerOne(t *testing.T) {
	t.Parallel()
	const games = 16
	empty := naive.Empty(9, 9, 5)
	for _, low := range []Strength{0, 0.2, 0.4} {
		rng, won := seeded(1), 0
		for range games {
			if playOutAt(t, empty, low, low+0.25, rng).Result() == engine.OWon {
				won++
			}
		}
		if won <= games*2/3 {
			t.Errorf("as O against %v, won %d games of %d", low, won, games)
		}
	}
}

func TestEveryStrengthStaysNearTheAction(t *testing.T) {
	t.Parallel()
	for _, s := range []Strength{0, 0.2, 0.5, 0.7} {
		rng, b := seeded(1), naive.Empty(19, 19, 5)
		first := moveAt(t, b, s, rng)
		if min(first.Row, first.Col) < 8 || max(first.Row, first.Col) > 10 {
			t.Errorf("strength %v opened at %v", s, first)
		}
		b = naive.After(b, engine.Cell{Row: 1, Col: 1})
		for moves := 0; moves < 20 && b.Result() == engine.Unfinished; moves++ {
			c := moveAt(t, b, s, rng)
			if stepsFromAMark(b, c) > 2 {
				t.Fatalf("%v: strength %v played %v", b, s, c)
			}
			b = naive.After(b, c)
		}
	}
}

func TestBeyondAnEndOfTheScaleIsAsAtThatEnd(t *testing.T) {
	empty := naive.Empty(3, 4, 3)
	weakest, expert := playOutAt(t, empty, 0, 0, seeded(1)), playOut(t, empty, Expert, Expert, seeded(1))
	for s, want := range map[Strength]engine.Board{-1: weakest, Strength(math.NaN()): weakest, 1: expert, 7: expert} {
		if got := playOutAt(t, empty, s, s, seeded(1)); got != want {
			t.Errorf("strength %v played to %v, want %v", s, got, want)
		}
	}
}

func TestAnyStrengthFinishesAGameOnAnyShapeWithNoTimeToThink(t *testing.T) {
	t.Parallel()
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, b := range oddBoards() {
		for rng := seeded(1); b.Result() == engine.Unfinished; {
			c, err := MoveAt(ended, b, Strength(rng.Float64()), rng)
			if err != nil || !slices.Contains(b.Free(), c) {
				t.Fatalf("%v: played %v, with error %v", b, c, err)
			}
			b = naive.After(b, c)
		}
		if _, err := MoveAt(ended, b, 0.5, seeded(1)); !errors.Is(err, engine.ErrGameOver) {
			t.Errorf("%v: error %v, want %v", b, err, engine.ErrGameOver)
		}
	}
}
