package training

import (
	"context"
	"slices"
	"time"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// puzzles is what every series of puzzles embeds. It counts those that are solved.
type puzzles struct {
	person
	opened  time.Time // when the present puzzle was ordered, which gives the day that it counts for
	present Exercise  // zero until it is made
}

func (*puzzles) Kind() SeriesKind { return PuzzleSeries }

func (*puzzles) Count() Count { return Count{} }

// Done is never true, since there is always another puzzle.
func (*puzzles) Done() bool { return false }

func (p *puzzles) day() people.Day { return people.DayOf(p.opened) }

// follow takes the present puzzle as it now is, and reports whether it has just been solved.
func (p *puzzles) follow(puzzle Exercise) (justSolved bool) {
	justSolved, p.present = puzzle.Solved() && !p.present.Solved(), puzzle
	if justSolved {
		p.journal.Add(people.Entry{Name: p.name, Puzzle: fingerprint(puzzle.Game.Start()), Solved: p.day()})
	}
	return justSolved
}

func (p *puzzles) Reward() (Reward, bool) {
	if !p.present.Solved() {
		return Reward{}, false
	}
	progress, today := p.progress(), people.Today()
	days := max(progress.Streak(today), 1) // A puzzle may have been left open for days.
	r := Reward{Sentences: []string{match.Count(progress.Puzzles, "puzzle") + " solved", match.Count(days, "day") + " in a row"}}
	if progress.LastSolved == today {
		r.Sentences = append(r.Sentences, "Solve one tomorrow too!")
	}
	return r, true
}

// PuzzlesFrom returns a day's puzzles from one request on, all of a kind. They
// count as solved, and change nothing about which puzzle fits the person.
func PuzzlesFrom(first PuzzleRequest, journal people.Journal, name people.Name) Series {
	return &askedFor{puzzles: puzzles{person: person{journal, name}}, next: first}
}

type askedFor struct {
	puzzles
	next PuzzleRequest
	seen []string
}

func (a *askedFor) Next() Order {
	if a.present.Length > 0 {
		a.seen = append(slices.Clip(a.seen), fingerprint(a.present.Game.Start()))
	}
	if a.present.Length == shortMoves { // The board may have none longer.
		a.next.Moves = shortMoves
	}
	request, seen := a.next, a.seen
	a.opened, a.present = time.Now(), Exercise{}
	a.next.Number++
	return Order{Empty: request.empty(), Make: func(ctx context.Context) (Exercise, error) { return request.makeUnlike(ctx, seen) }}
}

func (a *askedFor) Follow(puzzle Exercise) { a.follow(puzzle) }
