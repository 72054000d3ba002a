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
