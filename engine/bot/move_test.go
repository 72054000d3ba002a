package bot

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
)

func move(tb testing.TB, b engine.Board, level Level, rng *rand.Rand) engine.Cell {
	tb.Helper()
	c, err := Move(tb.Context(), b, level, rng)
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

// playOut returns the end of a game between two levels.
func playOut(tb testing.TB, b engine.Board, x, o Level, rng *rand.Rand) engine.Board {
	tb.Helper()
	for b.Result() == engine.Unfinished {
		b = naive.After(b, move(tb, b, [...]Level{engine.X: x, engine.O: o}[b.Turn()], rng))
	}
	return b
}

// choices returns the cells that a level picks in so many tries.
func choices(t *testing.T, b engine.Board, level Level, tries int) map[engine.Cell]bool {
	t.Helper()
	rng, picked := seeded(1), map[engine.Cell]bool{}
	for range tries {
		picked[move(t, b, level, rng)] = true
	}
	return picked
}

func TestEasyPlaysAnywhere(t *testing.T) {
	if got := choices(t, naive.Parse("XX./OO./...", 3), Easy, 100); len(got) != 5 {
		t.Errorf("played only %v", got)
	}
}

func TestMediumWinsAndBlocksAndHardAlsoForks(t *testing.T) {
	t.Parallel()
	rng, oracle := seeded(1), naive.Minimax{}
	for _, b := range naive.Unfinished(engine.Board{}) {
		wins, blocks := winsFor(b, b.Turn()), winsFor(b, b.Turn().Opponent())
		for _, level := range []Level{Medium, Hard} {
			switch c := move(t, b, level, rng); {
			case len(wins) > 0:
				if !slices.Contains(wins, c) {
					t.Fatalf("%v: %v plays %v and misses a win", b, level, c)
				}
			case len(blocks) > 0:
				if !slices.Contains(blocks, c) {
					t.Fatalf("%v: %v plays %v and does not block", b, level, c)
				}
			case level == Hard && len(forksFor(b, b.Turn())) > 0 && oracle.ScoreOf(b, c) != oracle.Score(b):
				t.Fatalf("%v: hard plays %v and misses a fork", b, c)
			}
		}
	}
}

func TestGoodPlayerBeatsHardNowAndThen(t *testing.T) {
	t.Parallel()
	const games = 200
	rng, won := seeded(1), 0
	for range games {
		if playOut(t, engine.Board{}, Expert, Hard, rng).Result() == engine.XWon {
			won++
		}
	}
	if won < games/25 || won > games/4 {
		t.Errorf("expert won %d games of %d", won, games)
	}
}

// A best move in every position means that no sequence of replies beats it.
func TestExpertPlays3x3Perfectly(t *testing.T) {
	t.Parallel()
	rng, oracle := seeded(1), naive.Minimax{}
	traps := func(b engine.Board, c engine.Cell) (n int) {
		next := naive.After(b, c)
		for _, reply := range next.Free() {
			if oracle.ScoreOf(next, reply) < 0 {
				n++
			}
		}
		return n
	}
	for _, b := range naive.Unfinished(engine.Board{}) {
		c := move(t, b, Expert, rng)
		if oracle.ScoreOf(b, c) != oracle.Score(b) {
			t.Fatalf("%v: %v scores %d, but the best is %d", b, c, oracle.ScoreOf(b, c), oracle.Score(b))
		}
		for _, other := range b.Free() {
			if oracle.Score(b) == 0 && oracle.ScoreOf(b, other) == 0 && traps(b, other) > traps(b, c) {
				t.Fatalf("%v: %v leaves more ways to go wrong than %v", b, other, c)
			}
		}
	}
}

func TestExpertKeepsTheResultOnSmallBoards(t *testing.T) {
	t.Parallel()
	rng := seeded(1)
	for _, empty := range []engine.Board{naive.Empty(4, 4, 3), naive.Empty(4, 4, 4), naive.Empty(5, 5, 4)} {
		for marks := range 10 {
			b := naive.Sample(empty, len(empty.Free())-marks, rng)
			before := Judge(t.Context(), b, Unlimited).Value
			c := move(t, b, Expert, rng)
			if left := Judge(t.Context(), naive.After(b, c), Unlimited).Value; left != Win+Loss-before {
				t.Errorf("%s %v is a %v, but %v leaves the opponent a %v", name(b), b, before, c, left)
			}
		}
	}
}

func TestExpertVariesAmongEqualMoves(t *testing.T) {
	corners := map[engine.Cell]bool{{}: true, {Col: 2}: true, {Row: 2}: true, {Row: 2, Col: 2}: true}
	if got := choices(t, engine.Board{}, Expert, 40); !maps.Equal(got, corners) {
		t.Errorf("opened with %v, want each corner", got)
	}
}

func TestSeedRepeatsAGame(t *testing.T) {
	t.Parallel()
	b := naive.Empty(9, 9, 5)
	if first, again := playOut(t, b, Hard, Medium, seeded(7)), playOut(t, b, Hard, Medium, seeded(7)); first != again {
		t.Errorf("one seed gave %v and %v", first, again)
	}
}

func TestHardBeatsEasyOnAnyShapeWithRoom(t *testing.T) {
	t.Parallel()
	for _, b := range oddBoards() {
		end := playOut(t, b, Hard, Easy, seeded(1))
		if end.Result() == engine.OWon || end.Result() == engine.Draw && b.Rules().InARow < 19 {
			t.Errorf("%s ended %v: %v", name(b), end.Result(), end)
		}
	}
}

func TestNoMoveOrTipAfterTheGame(t *testing.T) {
	b := naive.Parse("XXX/OO./...", 3)
	_, moveErr := Move(t.Context(), b, Easy, seeded(1))
	_, tipErr := Advise(t.Context(), b)
	if !errors.Is(moveErr, engine.ErrGameOver) || !errors.Is(tipErr, engine.ErrGameOver) {
		t.Errorf("errors %v and %v, want %v", moveErr, tipErr, engine.ErrGameOver)
	}
}

// hiddenWins returns positions on 15×15 with a win that one effort proves, and
// in which a smaller one chooses a move that does not keep it.
func hiddenWins(t *testing.T, n int, small, enough Effort) (found []engine.Board) {
	t.Helper()
	for rng := seeded(1); len(found) < n; {
		for b := naive.Empty(15, 15, 5); b.Result() == engine.Unfinished; b = naive.After(b, move(t, b, Medium, rng)) {
			quick := Judge(t.Context(), b, small)
			if quick.Value == Unknown && Judge(t.Context(), b, enough).Value == Win && !keepsWin(t, b, quick.Best) {
				found = append(found, b)
			}
		}
	}
	return found[:n]
}

func keepsWin(t *testing.T, b engine.Board, c engine.Cell) bool {
	t.Helper()
	return Judge(t.Context(), naive.After(b, c), Glance).Value == Loss
}

func TestHardAndExpertFindWinsThatAQuickLookMisses(t *testing.T) {
	t.Parallel()
	positions := hiddenWins(t, 8, Glance/30, Glance/2)
	for level, least := range map[Level]int{Hard: 4, Expert: 5} {
		rng, found := seeded(1), 0
		for _, b := range positions {
			if keepsWin(t, b, move(t, b, level, rng)) {
				found++
			}
		}
		if found < least {
			t.Errorf("%v found %d wins of %d", level, found, len(positions))
		}
	}
}

// stepsFromAMark returns how far a cell is from the nearest mark, by a king's moves.
func stepsFromAMark(b engine.Board, c engine.Cell) int {
	least := engine.MaxSide
	for row := range b.Rules().Rows {
		for col := range b.Rules().Cols {
			if b.At(engine.Cell{Row: row, Col: col}) != engine.Empty {
				least = min(least, max(row-c.Row, c.Row-row, col-c.Col, c.Col-col))
			}
		}
	}
	return least
}

func TestMediumOpensInTheMiddleAndAnswersNearby(t *testing.T) {
	t.Parallel()
	for side, middle := range map[int][]int{4: {1, 2}, 6: {2, 3}, 15: {6, 7, 8}} {
		empty := naive.Empty(side, side, min(side, 5))
		for c := range choices(t, empty, Medium, 20) {
			if !slices.Contains(middle, c.Row) || !slices.Contains(middle, c.Col) {
				t.Errorf("%s: opened at %v", name(empty), c)
			}
		}
		opened := naive.After(empty, engine.Cell{})
		for c := range choices(t, opened, Medium, 20) {
			if stepsFromAMark(opened, c) > 2 {
				t.Errorf("%s: answered a corner at %v", name(empty), c)
			}
		}
	}
}
