package bot_test

import (
	"context"
	"math"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/bot"
)

func afterMoves(t *testing.T, b engine.Board, moves ...engine.Cell) engine.Board {
	t.Helper()
	for _, c := range moves {
		next, err := b.Play(c)
		if err != nil {
			t.Fatal(err)
		}
		b = next
	}
	return b
}

// delayedWin returns a position in which X makes two open threes at 7 9, and O can put the end off with fours.
func delayedWin(t *testing.T) engine.Board {
	b, _ := engine.New(engine.Rules{Rows: 15, Cols: 15})
	for _, c := range [][2]int{{7, 7}, {0, 0}, {7, 8}, {0, 1}, {6, 9}, {0, 2}, {5, 9}, {14, 14}} {
		b = afterMoves(t, b, engine.Cell{Row: c[0], Col: c[1]})
	}
	return b
}

func TestBestPlayIsAsLongAsTheBestDefenceMakesIt(t *testing.T) {
	b := delayedWin(t)
	_, quickest := bot.QuickWin(t.Context(), b, b.Free(), 5)
	moves := bot.BestPlay(t.Context(), b, bot.Prove, bot.Think).Moves
	if afterMoves(t, b, moves...).Result() != engine.XWon || quickest != 4 || len(moves) != 2*quickest-1 {
		t.Errorf("got %v, for a win in %d", moves, quickest)
	}
}

func TestBestPlayThatIsCutShortIsNone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, b := range []engine.Board{delayedWin(t), afterMoves(t, engine.Board{}, engine.Cell{}, engine.Cell{Col: 1})} {
		if moves := bot.BestPlay(ctx, b, bot.Prove, bot.Think).Moves; moves != nil {
			t.Errorf("got %v", moves)
		}
	}
}

// Here the defence that the search expects to be the longest ends after 11 moves.
func TestBestPlayTriesOtherDefencesWhenOneEndsEarly(t *testing.T) {
	b, _ := engine.New(engine.Rules{Rows: 15, Cols: 15})
	for _, c := range [][2]int{{8, 7}, {6, 7}, {8, 5}, {8, 9}, {7, 8}, {9, 6}, {8, 8}, {6, 8}, {6, 9}, {9, 8}, {7, 10}, {8, 6}} {
		b = afterMoves(t, b, engine.Cell{Row: c[0], Col: c[1]})
	}
	if line := bot.BestPlay(t.Context(), b, bot.Prove, bot.Think).Moves; len(line) < 13 || afterMoves(t, b, line...).Result() != engine.XWon {
		t.Errorf("got %v", line)
	}
}

func TestQuickWinKeepsToItsCellsAndItsLimit(t *testing.T) {
	classic, _ := engine.Parse("XO./.../...", 3)
	vanishing := afterMoves(t, engine.Vanishing.Board(), engine.Cell{}, engine.Cell{Col: 1}, engine.Cell{Row: 1}, engine.Cell{Row: 1, Col: 2})
	for _, c := range []struct {
		board       engine.Board
		cells       []engine.Cell
		most, moves int
	}{
		{classic, classic.Free(), 3, 3}, {classic, classic.Free(), 2, 0}, {classic, []engine.Cell{{Col: 2}}, 4, 0},
		{vanishing, vanishing.Legal(), 3, 1}, {vanishing, []engine.Cell{{Col: 2}}, 1, 0},
	} {
		if _, moves := bot.QuickWin(t.Context(), c.board, c.cells, c.most); moves != c.moves {
			t.Errorf("%+v: got %d", c, moves)
		}
	}
}

func TestChanceRunsFromALossToAWin(t *testing.T) {
	for lead, want := range map[float64]float64{-1: 0, 0: 0.5, 0.5: 0.88, 1: 1} {
		if got := bot.Chance(lead); math.Abs(got-want) > 0.005 || math.IsNaN(got) {
			t.Errorf("%v: got %v, want %v", lead, got, want)
		}
	}
}
