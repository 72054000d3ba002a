package training

import (
	"context"
	"fmt"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/people"
)

// A Series sets one exercise after another, and keeps count of them.
type Series interface {
	Kind() SeriesKind

	// Person returns whose progress the series adds to.
	Person() people.Name

	// Next orders the next exercise.
	Next() Order

	// Follow is given that exercise when it has been made, and after each change.
	Follow(Exercise)

	// Count returns how far a lesson has come. Any other series has the zero count.
	Count() Count

	// Reward says what the present exercise has earned, if it is a solved puzzle or has finished a lesson.
	Reward() (Reward, bool)

	// Done reports whether the series has come to its end.
	Done() bool
}

// A SeriesKind is what the player calls a series.
type SeriesKind string

// The kinds. Only a puzzle can be passed over, and only a lesson has an end.
const (
	PuzzleSeries SeriesKind = "puzzle"
	LessonSeries SeriesKind = "lesson"
	TrialSeries  SeriesKind = "trial"
)

// An Order is an exercise that is yet to be made.
type Order struct {
	Empty engine.Board // its likely board

	// Make can take seconds, and may run in any goroutine.
	Make func(context.Context) (Exercise, error)
}

// A Count is how many exercises are right, of those that finish a lesson.
type Count struct {
	Right, Needed int
	Remark        string // why the present exercise has not added to it, if it has not
}

func (c Count) String() string { return fmt.Sprintf("%d of %d right", c.Right, c.Needed) }

// Dots draws the count, as in "● ● ○".
func (c Count) Dots() string {
	return strings.TrimSpace(strings.Repeat("● ", c.Right) + strings.Repeat("○ ", c.Needed-c.Right))
}

// A Reward is what the player is told after a solved puzzle or a finished lesson.
type Reward struct {
	Sentences  []string
	Progress   people.Progress
	NextLesson int // the number of the one to offer after a lesson, or 0 if all are done
}

// A person is whoever does the exercises. Lessons and puzzles embed one.
type person struct {
	journal people.Journal
	name    people.Name
}

func (p person) Person() people.Name { return p.name }

func (p person) progress() people.Progress { return p.journal.Roster().Of(p.name) }
