package training

import (
	"context"
	"fmt"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// A person is whoever solves puzzles. Every series of puzzles embeds one, to count them.
type person struct {
	journal people.Journal
	name    people.Name
	remark  string // on the present puzzle
}

func (*person) Kind() SeriesKind { return PuzzleSeries }

func (p *person) Person() people.Name { return p.name }

// Done is never true, since there is always another puzzle.
func (*person) Done() bool { return false }

func (p *person) progress() people.Progress { return p.journal.Roster().Of(p.name) }

// count notes a puzzle if it is solved. The same one counts once a day.
func (p *person) count(puzzle Exercise) {
	p.remark = ""
	if !puzzle.Solved() {
		return
	}
	today := people.Today()
	p.journal.Add(people.Entry{Name: p.name, Puzzle: fmt.Sprintf("%s %s %v", today, puzzle.Title, puzzle.Game.Start()), Solved: today})
	p.remark = match.Count(p.progress().Streak(today), "day") + " in a row"
}

func (p *person) Remark() string { return p.remark }

// orderFirstOf orders the first of the requests that has a puzzle.
func orderFirstOf(requests ...PuzzleRequest) Order {
	return Order{Empty: requests[0].empty(), Make: func(ctx context.Context) (puzzle Exercise, err error) {
		for _, r := range requests {
			puzzle, err = r.Make(ctx)
			if err == nil {
				break
			}
		}
		return puzzle, err
	}}
}

// PuzzlesFrom returns a day's puzzles from one request on, all of a kind. They
// count as solved, and change nothing about which puzzle fits the person.
func PuzzlesFrom(first PuzzleRequest, journal people.Journal, name people.Name) Series {
	return &askedFor{person: person{journal: journal, name: name}, next: first}
}

type askedFor struct {
	person
	next PuzzleRequest
}

func (a *askedFor) Next() Order {
	order := orderFirstOf(a.next)
	a.next.Number++
	return order
}

func (a *askedFor) Follow(puzzle Exercise) {
	if puzzle.Length == shortMoves { // The board may have none longer.
		a.next.Moves = shortMoves
	}
	a.count(puzzle)
}
