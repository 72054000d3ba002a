package training

import (
	"context"
	"fmt"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// A person is whoever solves puzzles at a terminal, where they are counted.
type person struct {
	journal people.Journal
	name    people.Name
	remark  string // on the present puzzle
}

func (p *person) progress() people.Progress { return p.journal.Roster().Of(p.name) }

// count notes a puzzle if it is solved. The same one counts once a day.
func (p *person) count(puzzle Exercise) {
	p.remark = ""
	if !puzzle.Solved() {
		return
	}
	today := people.Today()
	id := fmt.Sprintf("%s %s %v %s", today, puzzle.Title, puzzle.Game.Start(), p.progress().Name)
	p.journal.Add(people.Entry{ID: id, Name: p.name, Solved: today})
	p.remark = match.Count(p.progress().Streak(today), "day") + " in a row"
}

func (p *person) Remark() string { return p.remark }

// orderFirstOf orders the first of the requests that has a puzzle, with a title and praise for a person.
func orderFirstOf(requests ...PuzzleRequest) Order {
	return Order{Empty: requests[0].empty(), Make: func(ctx context.Context) (puzzle Exercise, err error) {
		for _, r := range requests {
			if puzzle, err = r.Make(ctx); err == nil {
				puzzle.Title, puzzle.Words.Praise = r.title(), "Solved! Well done"
				break
			}
		}
		return puzzle, err
	}}
}

func (r PuzzleRequest) title() string {
	if r.Number == 0 {
		return "Puzzle of " + string(people.DayOf(r.Date))
	}
	return fmt.Sprint("Puzzle ", r.Number+1)
}

// PuzzlesFrom returns the puzzles of [PuzzlesAlike] for a person. They count as solved, and
// change nothing about which puzzle fits that person.
func PuzzlesFrom(first PuzzleRequest, journal people.Journal, name people.Name) Series {
	return &askedFor{person: person{journal: journal, name: name}, script: alike{next: first}}
}

type askedFor struct {
	endless
	person
	script alike
}

func (a *askedFor) Next() Order { return orderFirstOf(a.script.take()) }

func (a *askedFor) Follow(puzzle Exercise) {
	a.script.Follow(puzzle)
	a.count(puzzle)
}
