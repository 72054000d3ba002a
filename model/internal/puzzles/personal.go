package puzzles

import (
	"context"
	"fmt"

	"tictactoe/model/internal/exercise"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// A solver is the person at a terminal, whose solved puzzles are counted.
type solver struct {
	journal people.Journal
	name    people.Name
	remark  string // on the present puzzle
}

func (s *solver) progress() people.Progress { return s.journal.Book().Of(s.name) }

// count notes a puzzle if it is solved. The same one counts once a day.
func (s *solver) count(puzzle exercise.Exercise) {
	if s.remark = ""; !puzzle.Solved() {
		return
	}
	today := people.Today()
	id := fmt.Sprintf("%s %s %v %s", today, puzzle.Title, puzzle.Game.Start(), s.progress().Name)
	s.journal.Add(people.Entry{ID: id, Name: s.name, Solved: today})
	s.remark = match.Count(s.progress().Streak(today), "day") + " in a row"
}

func (s *solver) Remark() string { return s.remark }

// orderFirstOf orders the first of the requests that has a puzzle, with a title and praise for a person.
func orderFirstOf(requests ...Request) exercise.Order {
	return exercise.Order{Empty: requests[0].empty(), Make: func(ctx context.Context) (puzzle exercise.Exercise, err error) {
		for _, r := range requests {
			if puzzle, err = r.Make(ctx); err == nil {
				puzzle.Title, puzzle.Words.Praise = r.title(), "Solved! Well done"
				break
			}
		}
		return puzzle, err
	}}
}

func (r Request) title() string {
	if r.Number == 0 {
		return "Puzzle of " + string(people.DayOf(r.Date))
	}
	return fmt.Sprint("Puzzle ", r.Number+1)
}

// From returns the puzzles of [Alike] for a person. They count as solved, and
// change nothing about which puzzle fits that person.
func From(first Request, journal people.Journal, name people.Name) exercise.Series {
	return &askedFor{solver: solver{journal: journal, name: name}, script: alike{next: first}}
}

type askedFor struct {
	endless
	solver
	script alike
}

func (a *askedFor) Next() exercise.Order { return orderFirstOf(a.script.take()) }

func (a *askedFor) Follow(puzzle exercise.Exercise) {
	a.script.Follow(puzzle)
	a.count(puzzle)
}
