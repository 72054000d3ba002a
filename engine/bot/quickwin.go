package bot

import (
	"context"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/ultimate"
	"tictactoe/engine/internal/vanishing"
)

// QuickWin returns the one of some legal moves that forces the quickest win, if
// that takes no more than so many moves. They are counted as in a [Puzzle], and
// are 0 if no such win is found.
func QuickWin(ctx context.Context, b engine.Board, cells []engine.Cell, most int) (best engine.Cell, moves int) {
	return quickWin(b, cells, most, budget.New(ctx, checkNodes))
}

// quickWin tries every shorter win first, in any game. So its count is exact: no defence
// lasts longer, and after any defence there is a win that is a move shorter.
func quickWin(b engine.Board, cells []engine.Cell, most int, limit budget.Budget) (best engine.Cell, moves int) {
	switch b.Kind() {
	case engine.Ultimate:
		return ultimate.New().Quickest(b, cells, most, limit)
	case engine.Vanishing:
		c := vanishing.Best(b, cells, limit)
		moves = (c.Plies + 1) / 2
		if c.Proved && c.Score > 0 && moves <= most {
			return c.Cell, moves
		}
		return best, 0
	default:
		found := quickestAmong(b, cells, most, limit)
		return found.Best, found.Moves
	}
}

// longestCount is more moves than any win that can be counted takes.
const longestCount = 25

// countDown returns the moves to the end of the quickest win for the player to move,
// against the longest defence. It returns nil if their number cannot be proved.
func countDown(ctx context.Context, b engine.Board) []engine.Cell {
	best, moves := quickWin(b, b.Legal(), longestCount, budget.New(ctx, int(Think)))
	if moves == 0 {
		return nil
	}
	return countDownFrom(ctx, nil, b, best, moves)
}

// countDownFrom adds the rest of a win to the play so far, given a move that wins in so many and no sooner.
func countDownFrom(ctx context.Context, play []engine.Cell, b engine.Board, best engine.Cell, moves int) []engine.Cell {
	if moves == 1 {
		return append(play, best)
	}
	attacked := b.After(best)
	for _, reply := range newPlayer(attacked).ranked() {
		next := attacked.After(reply)
		if cell, left := quickWin(next, next.Legal(), moves-1, budget.New(ctx, int(Think))); left == moves-1 {
			return countDownFrom(ctx, append(play, best, reply), next, cell, left)
		}
	}
	return nil
}
