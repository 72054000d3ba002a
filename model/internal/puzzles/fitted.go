package puzzles

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"tictactoe/engine"
	"tictactoe/model/internal/exercise"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/people"
)

// A puzzle is a move longer after so many are solved unaided, up to the longest.
const unaidedToGoUp, longest = 2, 9

// fitted is a series whose length follows how a person does.
type fitted struct {
	endless
	journal people.Journal // is told of each puzzle that is solved
	plans   people.Journal // says which comes next
	name    people.Name

	boards []engine.Rules // to be tried in turn
	given  *Request       // the first, if it was asked for exactly

	puzzle  exercise.Exercise // the present one; zero before the first
	planned bool              // the next has been planned since that was set
	remark  string
}

// Fitted returns today's puzzles on a board, from where a person left off.
func Fitted(rules engine.Rules, journal people.Journal, name people.Name) exercise.Series {
	return &fitted{journal: journal, plans: journal, name: name, boards: []engine.Rules{rules}}
}

// For is Fitted for the person and the board of some settings. If that board
// has no puzzles, they are on the usual one.
func For(s match.Settings, journal people.Journal) exercise.Series {
	boards := []engine.Rules{s.Rules, {}}
	if s.Kind != engine.Classic {
		boards = boards[1:]
	}
	return &fitted{journal: journal, plans: journal, name: s.Person(), boards: boards}
}

// From is Fitted from a puzzle that was asked for. The person's own place is left as it is.
func From(first Request, journal people.Journal, name people.Name) exercise.Series {
	return &fitted{journal: journal, plans: people.NewMemory(nil), name: name, boards: []engine.Rules{first.Rules}, given: &first}
}

func (f *fitted) date() time.Time {
	if f.given != nil {
		return f.given.Date
	}
	return time.Now()
}

// plan returns which puzzle is due on a board.
func (f *fitted) plan(b engine.Board) people.NextPuzzle {
	plan := f.plans.Book().Of(f.name).NextPuzzles[notation.Title(b)]
	if day := people.DayOf(f.date()); plan.Day != day {
		plan.Day, plan.Number = day, 0
	}
	plan.Moves = min(max(cmp.Or(plan.Moves, usualMoves), 1), longest)
	return plan
}

func (f *fitted) Next() exercise.Order {
	if f.puzzle.Length > 0 && !f.planned { // It is being passed over.
		f.planNext()
	}
	var requests []Request // from the best to the last resort
	for _, rules := range f.boards {
		plan := f.plan(Request{Rules: rules}.empty())
		for moves := plan.Moves; moves >= min(plan.Moves, shortMoves); moves-- {
			requests = append(requests, Request{f.date(), plan.Number, rules, moves})
		}
	}
	if f.given != nil && f.puzzle.Length == 0 {
		requests = []Request{*f.given}
	}
	f.puzzle, f.planned, f.remark = exercise.Exercise{}, false, ""
	return exercise.Order{Empty: requests[0].empty(), Make: func(ctx context.Context) (exercise.Exercise, error) {
		return firstFound(ctx, requests)
	}}
}

// firstFound makes the first of the requests that has a puzzle.
func firstFound(ctx context.Context, requests []Request) (puzzle exercise.Exercise, err error) {
	for _, r := range requests {
		puzzle, err = r.Make(ctx)
		if err != nil {
			continue
		}
		puzzle.Title, puzzle.Words.Praise = fmt.Sprint("Puzzle ", r.Number+1), "Solved! Well done"
		if r.Number == 0 {
			puzzle.Title = "Puzzle of " + string(people.DayOf(r.Date))
		}
		break
	}
	return puzzle, err
}

func (f *fitted) Follow(puzzle exercise.Exercise) {
	wasSolved := f.puzzle.Solved()
	f.puzzle, f.boards = puzzle, []engine.Rules{puzzle.Game.Rules}
	if !f.planned && (puzzle.Missed || puzzle.Solved()) {
		f.planNext()
	}
	if puzzle.Solved() && !wasSolved {
		f.journal.Add(people.Entry{Name: f.name, Solved: people.Today()})
		f.remark = match.Count(f.journal.Book().Of(f.name).Streak(people.Today()), "day") + " in a row"
	}
}

// planNext notes which puzzle follows the present one.
func (f *fitted) planNext() {
	board := f.puzzle.Game.Board()
	next := f.plan(board)
	next.Number++
	next.Moves = f.puzzle.Length
	switch {
	case f.puzzle.Missed:
		next.Moves, next.Unaided = max(next.Moves-1, 1), 0
	case f.puzzle.Helped:
		next.Unaided = 0
	case f.puzzle.Solved():
		next.Unaided++
	}
	if next.Unaided >= unaidedToGoUp {
		next.Moves, next.Unaided = next.Moves+1, 0
	}
	f.plans.Add(people.Entry{Name: f.name, Board: notation.Title(board), Next: next})
	f.planned = true
}

func (f *fitted) Remark() string { return f.remark }
