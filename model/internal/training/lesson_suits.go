package training

import (
	"context"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/threat"
)

// These are the tests by which the lessons pick their exercises.

// toBlock returns the number of cells on which the opponent would win.
func toBlock(e Exercise) int { return len(e.threats()) }

func anyPosition(context.Context, Exercise) bool      { return true }
func hasOneThreat(_ context.Context, e Exercise) bool { return toBlock(e) == 1 }
func hasNoThreat(_ context.Context, e Exercise) bool  { return toBlock(e) == 0 }
func hasOneMark(_ context.Context, e Exercise) bool   { return countMarks(e.Game.Board()) == 1 }

// allowsFork reports whether the game is level, and some move lets the opponent fork at once.
func allowsFork(ctx context.Context, e Exercise) bool {
	b := e.Game.Board()
	return toBlock(e) == 0 && bot.Judge(ctx, b, bot.Glance).Value == bot.Draw && slices.ContainsFunc(b.Free(), func(c engine.Cell) bool {
		next := b.After(c)
		_, moves := bot.QuickWin(ctx, next, next.Free(), 2)
		return moves == 2
	})
}

func hasFour(made threat.Set) bool    { return len(made.Wins()) > 0 }
func isOpenFour(made threat.Set) bool { return made.Kind() == threat.OpenFour }

// winsByFours reports whether there is nothing to block, and each move that a tip would give is a four.
func winsByFours(ctx context.Context, e Exercise) bool {
	for ; ctx.Err() == nil && toBlock(e) == 0; e = e.Reply(ctx) {
		made := threat.MadeBy(e.Game.Board(), e.Answer())
		e = e.try(e.Answer())
		if !hasFour(made) {
			break
		}
	}
	return e.Solved()
}

// openDifferently reports whether the first moves on two boards of 3×3 are not
// both a corner, both an edge or both the centre.
func openDifferently(a, b engine.Board) bool { return stepsFromCentre(a) != stepsFromCentre(b) }

// stepsFromCentre returns 0, 1 or 2 for a first move in the centre, on an edge or in a corner.
func stepsFromCentre(b engine.Board) int {
	cells := engine.Board{}.Free()
	first := cells[slices.IndexFunc(cells, func(c engine.Cell) bool { return b.At(c) == engine.X })]
	return max(first.Row-1, 1-first.Row) + max(first.Col-1, 1-first.Col)
}
