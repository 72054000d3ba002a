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

// Begin returns the exercises of a lesson for a person, who goes on from the count in the journal.
func (c *Course) Begin(l Lesson, seed uint64, journal people.Journal, name people.Name) Series {
	who := person{journal, name}
	return &lessonSeries{person: who, lesson: l, seed: seed, ordered: &c.ordered[l.Number-1], count: l.Count(who.progress())}
}

// A lessonSeries is one sitting at a lesson.
type lessonSeries struct {
	person
	lesson  Lesson
	seed    uint64
	ordered *uint64 // in the course

	present Exercise
	recent  []engine.Board // the last two that were solved
	count   Count
}

// inARow is how many exercises finish a lesson.
const inARow = 3

// sides are those of the whole games, in order.
var sides = []engine.Mark{engine.X, engine.O}

func (s *lessonSeries) Kind() SeriesKind { return LessonSeries }

func (s *lessonSeries) Count() Count { return s.count }

func (s *lessonSeries) Done() bool { return s.count.Right == s.count.Needed }

func (s *lessonSeries) Next() Order {
	l, recent, right := s.lesson, s.recent, s.count.Right
	stream := uint64(l.Number)<<32 | *s.ordered
	*s.ordered++
	s.present, s.count.Remark = Exercise{}, ""
	return Order{Empty: l.empty(), Make: func(ctx context.Context) (e Exercise, err error) {
		if rng := rand.New(rand.NewPCG(s.seed, stream)); !l.IsWholeGames() {
			e, err = l.find(ctx, rng, recent)
		} else {
			e = wholeGame(ctx, sides[right], rng)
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

// Follow counts an exercise that is right first time, with no tip. A wrong move starts the
// count again, except in the whole games.
func (s *lessonSeries) Follow(e Exercise) {
	justSolved, before := e.Solved() && !s.present.Solved(), s.count.Right
	s.present = e
	if justSolved {
		s.recent = append([]engine.Board{e.Game.Start()}, s.recent[:min(len(s.recent), 1)]...)
	}
	if e.Missed && !s.lesson.IsWholeGames() && before > 0 {
		s.count.Right, s.count.Remark = 0, "A wrong move starts the count again"
	}
	switch {
	case !justSolved:
	case e.Missed:
		s.count.Remark = "Now get one right first time"
	case e.Helped:
		s.count.Remark = "Now try one with no tip"
	default:
		s.count.Right++
	}

	switch number := s.lesson.Number; {
	case s.count.Right == before:
	case s.Done():
		s.journal.Add(people.Entry{Name: s.name, Lesson: number, Count: people.RightSoFar{Lesson: number}})
	default:
		s.journal.Add(people.Entry{Name: s.name, Count: people.RightSoFar{Lesson: number, Right: s.count.Right}})
	}
}

func (s *lessonSeries) Reward() (Reward, bool) {
	if !s.Done() {
		return Reward{}, false
	}
	p := s.progress()
	r := Reward{[]string{fmt.Sprintf("Lesson %d is done!", s.lesson.Number), s.lesson.earned}, p, NextLesson(p, s.lesson.Number)}
	if r.NextLesson == 0 {
		r.Sentences = append(r.Sentences, "You have done them all!")
	}
	return r, true
}
