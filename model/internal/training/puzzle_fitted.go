package training

import (
	"cmp"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// A puzzle is a move longer after so many are solved unaided, up to the longest.
const unaidedToGoUp, longestPuzzle = 2, 9

// fitted is a series whose length follows how a person does.
type fitted struct {
	person
	boards []engine.Rules // to be tried in turn

	ordered time.Time         // when the present puzzle was ordered, which gives its day
	puzzle  Exercise          // the present one; zero until it is made
	due     people.NextPuzzle // the plan that led to it
	planned people.NextPuzzle // the last plan that this series has noted
}

// FittedPuzzles returns today's puzzles on a board, from where a person left off.
func FittedPuzzles(rules engine.Rules, journal people.Journal, name people.Name) Series {
	return &fitted{person: person{journal: journal, name: name}, boards: []engine.Rules{rules}}
}

// PuzzlesFor is [FittedPuzzles] for the person and the board of some settings. If that board
// has no puzzles, they are on the usual one.
func PuzzlesFor(s match.Settings, journal people.Journal) Series {
	boards := []engine.Rules{s.Rules, {}}
	if s.Kind != engine.Classic {
		boards = boards[1:]
	}
	return &fitted{person: person{journal: journal, name: s.Person()}, boards: boards}
}

// plan returns which puzzle is due on a board.
func (f *fitted) plan(b engine.Board) people.NextPuzzle {
	plan := f.progress().NextPuzzles[notation.Title(b)]
	if day := people.DayOf(f.ordered); plan.Day != day {
		plan.Day, plan.Number = day, 0
	}
	plan.Moves = min(max(cmp.Or(plan.Moves, usualMoves), 1), longestPuzzle)
	return plan
}

func (f *fitted) Next() Order {
	if f.puzzle.Length > 0 { // If the player skips this puzzle, the next has not been planned yet.
		f.planNext()
	}
	f.ordered, f.puzzle = time.Now(), Exercise{}
	var requests []PuzzleRequest // from the best to the last resort
	for _, rules := range f.boards {
		plan := f.plan(PuzzleRequest{Rules: rules}.empty())
		for moves := plan.Moves; moves >= min(plan.Moves, shortMoves); moves-- {
			requests = append(requests, PuzzleRequest{f.ordered, plan.Number, rules, moves})
		}
	}
	return orderFirstOf(requests...)
}

func (f *fitted) Follow(puzzle Exercise) {
	if f.puzzle.Length == 0 {
		f.due, f.boards = f.plan(puzzle.Game.Board()), []engine.Rules{puzzle.Game.Rules}
	}
	f.puzzle = puzzle
	if puzzle.Solved() || !puzzle.isUnaided() {
		f.planNext()
	}
	f.count(puzzle)
}

// planNext notes which puzzle follows the present one, as things now stand.
func (f *fitted) planNext() {
	next := f.due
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
	if next != f.planned {
		f.journal.Add(people.Entry{Name: f.name, Board: notation.Title(f.puzzle.Game.Board()), Next: next})
		f.planned = next
	}
}
