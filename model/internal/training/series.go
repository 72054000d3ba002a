package training

import (
	"context"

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

	// Remark says how the player is getting on, if there is anything to say.
	Remark() string

	// Done reports whether the series has come to its end.
	Done() bool
}

// A SeriesKind is what the player calls a series.
type SeriesKind string

// The kinds. Only a puzzle can be passed over, and only a lesson has an end.
const (
	PuzzleSeries SeriesKind = "puzzle"
	LessonSeries SeriesKind = "lesson"
)

// An Order is an exercise that is yet to be made.
type Order struct {
	Empty engine.Board // its likely board

	// Make can take seconds, and may run in any goroutine.
	Make func(context.Context) (Exercise, error)
}
