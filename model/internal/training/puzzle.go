package training

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/people"
)

// A PuzzleRequest says which puzzle is wanted. Its zero fields suit a newcomer.
type PuzzleRequest struct {
	Date   time.Time // of which only the day counts
	Number int       // among that day's, from 0
	Rules  engine.Rules
	Moves  int
}

// usualMoves is the length of a newcomer's puzzle, and shortMoves is one that a
// small board is more likely to have.
const usualMoves, shortMoves = 3, 2

// rules returns the request's, or else those of the usual board.
func (r PuzzleRequest) rules() engine.Rules {
	if r.Rules.Rows == 0 {
		r.Rules.Rows, r.Rules.Cols = max(5, r.Rules.InARow), max(5, r.Rules.InARow)
	}
	return r.Rules
}

func (r PuzzleRequest) empty() engine.Board {
	b, _ := engine.New(r.rules()) // Make refuses any rules that are wrong.
	return b
}

// Make returns the puzzle, which is the same on every machine.
func (r PuzzleRequest) Make(ctx context.Context) (Exercise, error) {
	moves := cmp.Or(r.Moves, usualMoves)
	year, month, day := r.Date.Date()
	set, err := bot.NewPuzzle(ctx, r.rules(), moves, rand.New(rand.NewPCG(uint64(year*10000+int(month)*100+day), uint64(r.Number))))
	if err != nil && r.Moves == 0 {
		r.Moves = shortMoves
		return r.Make(ctx)
	}
	if err != nil {
		return Exercise{}, fmt.Errorf("no puzzle in %d on %s: %w", moves, notation.Size(r.rules()), err)
	}
	puzzle := toWin(set)
	puzzle.Title, puzzle.Words.Praise = r.title(), "Solved! Well done"
	return puzzle, nil
}

func (r PuzzleRequest) title() string {
	if r.Number == 0 {
		return "Puzzle of " + string(people.DayOf(r.Date))
	}
	return fmt.Sprint("Puzzle ", r.Number+1)
}
