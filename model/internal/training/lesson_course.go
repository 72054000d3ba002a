package training

import (
	"context"
	"fmt"
	"math/rand/v2"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/people"
)

// A Course sets the exercises of one run of the program. They follow from a seed,
// and a lesson that is opened again has others. The zero value is ready to use.
type Course struct {
	ordered [LessonCount]uint64 // the number of exercises so far, for each lesson
}

// Begin returns the exercises of a lesson, for a person. The journal is told when it is done.
func (c *Course) Begin(l Lesson, seed uint64, journal people.Journal, name people.Name) Series {
	return &lessonSeries{lesson: l, seed: seed, ordered: &c.ordered[l.Number-1], journal: journal, name: name}
}

// A lessonSeries is one attempt at a lesson.
type lessonSeries struct {
	lesson  Lesson
	seed    uint64
	ordered *uint64 // in the course
	journal people.Journal
	name    people.Name

	present Exercise
	recent  []engine.Board // the last two that were solved
	unaided int            // exercises in a row, or games, that were solved with no tip and no wrong move
}

// inARow is how many exercises finish a lesson.
const inARow = 3

// sides are those of the whole games, in order.
var sides = []engine.Mark{engine.X, engine.O}

func (s *lessonSeries) Kind() SeriesKind { return LessonSeries }

func (s *lessonSeries) Done() bool {
	return s.unaided == inARow || s.lesson.IsWholeGames() && s.unaided == len(sides)
}

func (s *lessonSeries) Next() Order {
	l, recent, unaided := s.lesson, s.recent, s.unaided
	stream := uint64(l.Number)<<32 | *s.ordered
	*s.ordered++
	s.present = Exercise{}
	return Order{Empty: l.empty(), Make: func(ctx context.Context) (e Exercise, err error) {
		if rng := rand.New(rand.NewPCG(s.seed, stream)); !l.IsWholeGames() {
			e, err = l.find(ctx, rng, recent)
		} else {
			e = wholeGame(ctx, sides[unaided], rng)
		}
		e.Title, e.Words = l.Title(), l.words
		return e, err
	}}
}

func wholeGame(ctx context.Context, side engine.Mark, rng *rand.Rand) Exercise {
	var b engine.Board
	if side == engine.O {
		first, _ := bot.Move(ctx, b, bot.Expert, rng) // The game has not begun.
		b = b.After(first)
	}
	return toDraw(b, rng.Uint64())
}

func (s *lessonSeries) Follow(e Exercise) {
	justSolved := e.Solved() && !s.present.Solved()
	s.present = e
	if justSolved {
		s.recent = append([]engine.Board{e.Game.Start()}, s.recent[:min(len(s.recent), 1)]...)
	}
	switch {
	case !e.isUnaided() && !s.lesson.IsWholeGames():
		s.unaided = 0
	case e.isUnaided() && justSolved:
		s.unaided++
	}
	if justSolved && s.Done() {
		s.journal.Add(people.Entry{Name: s.name, Lesson: s.lesson.Number})
	}
}

func (s *lessonSeries) Person() people.Name { return s.name }

func (s *lessonSeries) Remark() string {
	switch {
	case s.Done():
		return fmt.Sprintf("Lesson %d is done!", s.lesson.Number)
	case s.present.Solved() && s.present.Helped:
		return "Now try one with no tip"
	case s.present.Solved() && s.present.Missed:
		return "Now get one right first time"
	case !s.lesson.IsWholeGames():
		return fmt.Sprintf("%d of %d right", s.unaided, inARow)
	default:
		return fmt.Sprintf("%d of %d draws", s.unaided, len(sides))
	}
}
