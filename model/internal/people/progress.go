package people

import (
	"maps"
	"slices"
	"time"

	"tictactoe/engine/bot"
)

// Progress is what one person has achieved. Boards are named as in a game line: "15x15/5".
type Progress struct {
	Name    Name
	Levels  map[string]Level
	Lessons []int // those that are done, in order

	Puzzles     int                   // solved
	LastSolved  Day                   // the day of the latest
	DaysInARow  int                   // up to that day
	NextPuzzles map[string]NextPuzzle // by board
}

// A Level is a person's rating on one board, and how it came about.
type Level struct {
	Rating
	Earlier []int // the level before each of the latest games
}

// keptLevels is the most that Level.Earlier holds.
const keptLevels = 23

// History returns the level before each of the latest games, and then the present one.
func (l Level) History() []int { return append(slices.Clone(l.Earlier), l.Level()) }

// NextPuzzle says which puzzle a person gets next on a board.
type NextPuzzle struct {
	Day     Day `json:"day"`
	Number  int `json:"number"` // among that day's, from 0
	Moves   int `json:"moves"`
	Unaided int `json:"unaided"` // how many of that length have been solved in a row with no help
}

// A Day is a date such as "2026-12-25". Days compare as text.
type Day string

// DayOf returns the day of a time, in its own time zone.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Today returns the day that it is here.
func Today() Day { return DayOf(time.Now()) }

// UnmarshalText reads a day from a file. It refuses any other text, which could
// compare as later than every day and so stop a streak for good.
func (d *Day) UnmarshalText(text []byte) error {
	if _, err := time.Parse(time.DateOnly, string(text)); err != nil && len(text) > 0 {
		return err
	}
	*d = Day(text)
	return nil
}

func (d Day) next() Day {
	t, _ := time.Parse(time.DateOnly, string(d)) // With no day, the next is in the year 1.
	return DayOf(t.AddDate(0, 0, 1))
}

// Streak returns the days in a row with a solved puzzle, unless a day has been missed since.
func (p Progress) Streak(today Day) int {
	if p.LastSolved.next() < today {
		return 0
	}
	return p.DaysInARow
}

// with returns the progress after an entry, and leaves p's maps and slices alone.
func (p Progress) with(e Entry) Progress {
	for _, result := range []bot.Value{bot.Loss, bot.Draw, bot.Win} {
		if level := p.Levels[e.Board]; e.Result == result.String() {
			history := level.History()
			p.Levels = withValue(p.Levels, e.Board, Level{level.After(result), history[max(len(history)-keptLevels, 0):]})
		}
	}
	if i, done := slices.BinarySearch(p.Lessons, e.Lesson); e.Lesson > 0 && !done {
		p.Lessons = slices.Insert(slices.Clone(p.Lessons), i, e.Lesson)
	}
	if e.Next != (NextPuzzle{}) {
		p.NextPuzzles = withValue(p.NextPuzzles, e.Board, e.Next)
	}
	if e.Solved != "" {
		p.Puzzles++
	}
	if e.Solved > p.LastSolved { // A clock that is set back breaks no streak.
		p.DaysInARow, p.LastSolved = p.Streak(e.Solved)+1, e.Solved
	}
	return p
}

func withValue[V Level | NextPuzzle](byBoard map[string]V, board string, value V) map[string]V {
	changed := map[string]V{}
	maps.Copy(changed, byBoard)
	changed[board] = value
	return changed
}
