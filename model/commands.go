package model

import (
	"context"
	"time"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/plain"
	"tictactoe/model/internal/store"
)

// SolveOptions are the choices of the solve command.
type SolveOptions struct {
	Rules engine.Rules  // the size and InARow may each be left zero
	Time  time.Duration // for each position
	Cells bool          // add the value of every free cell
	JSON  bool          // print one object a line
}

// Solve prints who wins each position; "-" stands for the lines of standard
// input, and no position at all for the empty board. A position that is refused
// does not stop the others, but makes Solve return an error in the end.
func Solve(ctx context.Context, o SolveOptions, positions ...string) error {
	if len(positions) == 0 || o.Rules.Rows != 0 {
		board, err := emptyBoard(o.Rules, match.Classic().Rules)
		if err != nil {
			return err
		}
		if len(positions) == 0 {
			positions = []string{board.String()}
		}
	}

	solver := plain.Solver{Console: console(), Rules: o.Rules, Time: o.Time, Cells: o.Cells, JSON: o.JSON}
	for _, position := range positions {
		var err error
		if position == "-" {
			err = solver.SolveInput(ctx)
		} else {
			err = solver.Solve(ctx, position)
		}
		if err != nil {
			return err
		}
	}
	return solver.Done()
}

// StatsOptions are the choices of the stats command.
type StatsOptions struct {
	JSON bool // print one object
}

// Stats prints the finished games by board and opponent.
func Stats(o StatsOptions) error { return plain.Stats(console(), store.Open(stateDir()), o.JSON) }
