package bot

import (
	"cmp"
	"context"
	"math"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/search"
)

// Estimate returns the best-looking of some legal moves in an unfinished game,
// and the lead that it gives the player to move. That is a guess, unless it is
// 1, a proved win, or -1, which says that each of the cells is proved to lose.
func Estimate(ctx context.Context, b engine.Board, cells []engine.Cell, effort Effort) (best engine.Cell, lead float64) {
	if len(cells) == 0 {
		return best, -1
	}
	c := newPlayer(b).estimate(cells, budget.New(ctx, int(effort)))
	if c.Proved {
		return c.Cell, float64(cmp.Compare(c.Score, 0))
	}
	return c.Cell, float64(c.Score) / (math.Abs(float64(c.Score)) + halfLead)
}

// halfLead is the score at which a lead is a half. It only sets the scale.
const halfLead = 400

// Chance turns a lead of [Estimate] into the chance of winning, from 0 to 1.
// That was fitted to games of five in a row, and means little in any other.
func Chance(lead float64) float64 {
	score := halfLead * lead / (1 - math.Abs(lead))
	return 1 / (1 + math.Exp(-score/search.PointsPerOdds))
}

// QuickWin returns the one of some legal moves that forces the quickest win, if
// that takes no more than so many moves. They are counted as in a [Puzzle], and
// are 0 if no such win is found.
func QuickWin(ctx context.Context, b engine.Board, cells []engine.Cell, most int) (best engine.Cell, moves int) {
	limit := budget.New(ctx, checkNodes)
	if v := newVariant(b); v != nil {
		c := v.best(b, cells, limit)
		moves = (c.Plies + 1) / 2
		if c.Proved && c.Score > 0 && moves <= most {
			return c.Cell, moves
		}
		return best, 0
	}
	found := quickestAmong(b, cells, most, limit)
	return found.Best, found.Moves
}
