package training

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// A puzzle is a move longer after so many are solved unaided, up to the longest. On the usual
// board, the search for a longer one would often fail, and take seconds to.
const unaidedToGoUp, longestPuzzle = 2, 6

// fitted is the day's puzzle, and then others whose length follows how a person does.
// Each of them waits until it is solved or skipped.
type fitted struct {
	puzzles
	boards []engine.Rules    // to be tried in turn
	due    people.NextPuzzle // the plan that led to the present puzzle
}

// FittedPuzzles returns today's puzzles on a board, from where a person left off.
func FittedPuzzles(rules engine.Rules, journal people.Journal, name people.Name) Series {
	return &fitted{puzzles: puzzles{person: person{journal, name}}, boards: []engine.Rules{rules}}
}

// PuzzlesFor is [FittedPuzzles] for the person and the board of some settings. They are on the
// usual board if that one is smaller, which would have few puzzles, or if it turns out to have none.
func PuzzlesFor(s match.Settings, journal people.Journal) Series {
	s.Rules.Exact = false // Puzzles have the usual rule.
	boards := []engine.Rules{s.Rules, {}}
	if s.Kind != engine.Classic || min(s.Rules.Rows, s.Rules.Cols) < usualSide {
		boards = boards[1:]
	}
	return &fitted{puzzles: puzzles{person: person{journal, s.Person()}}, boards: boards}
}

// planFor returns which puzzle is due on a day and a board. Only the length outlasts a day.
func planFor(progress people.Progress, day people.Day, b engine.Board) people.NextPuzzle {
	plan := progress.NextPuzzles[notation.Title(b)]
	if plan.Day != day {
		plan = people.NextPuzzle{Day: day, Moves: plan.Moves, Unaided: plan.Unaided}
	}
	plan.Moves = min(max(cmp.Or(plan.Moves, usualMoves), 1), longestPuzzle)
	if progress.LastSolved == day { // Those that were asked for by their date are seen too.
		plan.Seen = slices.Compact(slices.Sorted(slices.Values(slices.Concat(plan.Seen, progress.LastPuzzles))))
	}
	return plan
}

func (f *fitted) Next() Order {
	if f.present.Length > 0 && !f.present.Solved() {
		f.moveOn()
	}
	f.opened, f.present = time.Now(), Exercise{}
	progress, opened, boards := f.progress(), f.opened, f.boards
	return Order{Empty: PuzzleRequest{Rules: boards[0]}.empty(), Make: func(ctx context.Context) (puzzle Exercise, err error) {
		for _, rules := range boards {
			request := PuzzleRequest{Date: opened, Rules: rules}
			puzzle, err = makePlanned(ctx, request, planFor(progress, people.DayOf(opened), request.empty()))
			if err == nil {
				break
			}
		}
		return puzzle, err
	}}
}

// makePlanned returns the puzzle that a plan asks for, on the day and the board of a request.
// After the day's own, that is the longest new one that is no longer than planned.
func makePlanned(ctx context.Context, request PuzzleRequest, plan people.NextPuzzle) (puzzle Exercise, err error) {
	if plan.Number == 0 {
		puzzle, err = request.Make(ctx)
		if err != nil || !slices.Contains(plan.Seen, fingerprint(puzzle.Game.Start())) {
			puzzle.Helped, puzzle.Missed = plan.Helped, plan.Missed
			return puzzle, err
		}
		plan.Number, plan.Helped, plan.Missed = 1, false, false
	}
	request.Number = plan.Number
	for request.Moves = plan.Moves; request.Moves > 0; request.Moves-- {
		puzzle, err = request.makeUnlike(ctx, plan.Seen)
		if err == nil {
			break
		}
	}
	puzzle.Helped, puzzle.Missed = plan.Helped, plan.Missed
	return puzzle, err
}

func (f *fitted) Follow(puzzle Exercise) {
	before := f.present
	if before.Length == 0 {
		before, f.due = puzzle, planFor(f.progress(), f.day(), puzzle.Game.Board())
		if puzzle.Game.Rules != f.boards[0] { // The search of the first board need not fail again.
			f.boards = f.boards[len(f.boards)-1:]
		}
	}
	f.due.Number, f.due.Helped, f.due.Missed = puzzle.number, puzzle.Helped, puzzle.Missed
	switch {
	case f.follow(puzzle):
		f.moveOn()
	case puzzle.Helped != before.Helped || puzzle.Missed != before.Missed:
		f.note(f.due)
	}
}

// moveOn notes which puzzle follows the present one.
func (f *fitted) moveOn() {
	puzzle := f.present
	next := people.NextPuzzle{Day: f.due.Day, Number: puzzle.number + 1, Moves: f.due.Moves, Unaided: f.due.Unaided}
	next.Seen = append(slices.Clip(f.due.Seen), fingerprint(puzzle.Game.Start()))
	if puzzle.number > 0 { // The board may have none of the length that was planned.
		next.Moves = puzzle.Length
	}
	switch {
	case puzzle.Missed:
		next.Moves, next.Unaided = max(next.Moves-1, 1), 0
	case puzzle.Helped:
		next.Unaided = 0
	case puzzle.Solved():
		next.Unaided++
	}
	if next.Unaided >= unaidedToGoUp {
		next.Moves, next.Unaided = next.Moves+1, 0
	}
	f.note(next)
}

func (f *fitted) note(next people.NextPuzzle) {
	f.journal.Add(people.Entry{Name: f.name, Board: notation.Title(f.present.Game.Board()), Next: next})
}
