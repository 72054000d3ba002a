package people

import (
	"maps"
	"slices"
	"time"

	"tictactoe/engine/bot"
)

// Progress is what one person has achieved, as it is saved. Boards are named as
// in a game line: "15x15/5".
type Progress struct {
	Name         Name             `json:"name"`
	Levels       map[string]Level `json:"levels,omitempty"`
	Lessons      []int            `json:"lessons,omitempty"`       // those that are done, in order
	LessonCounts map[int]int      `json:"lesson_counts,omitempty"` // the right exercises so far, by lesson

	Puzzles     int                   `json:"puzzles,omitempty"`       // solved
	LastSolved  Day                   `json:"last_solved,omitempty"`   // the day of the latest
	LastPuzzles []string              `json:"last_puzzles,omitempty"`  // each [Entry.Puzzle] of that day
	DaysInARow  int                   `json:"days_in_a_row,omitempty"` // up to that day
	NextPuzzles map[string]NextPuzzle `json:"next_puzzles,omitempty"`  // by board
}

// Valid reports whether the numbers are in their ranges, which those from a file may not be.
func (p Progress) Valid() bool {
	for _, level := range p.Levels {
		if !level.Valid() || slices.Min(level.History()) < 1 || slices.Max(level.History()) > TopLevel {
			return false
		}
	}
	return p.Puzzles >= 0 && p.DaysInARow >= 0
}

// A Level is a person's rating on one board, and how it came about.
type Level struct {
	Rating
	Earlier []int `json:"earlier,omitempty"` // the level before each of the latest games
}

// keptLevels is the most that Level.Earlier holds.
const keptLevels = 23

// History returns the level before each of the latest games, and then the present one.
func (l Level) History() []int { return append(slices.Clone(l.Earlier), l.Level()) }

// NextPuzzle says which puzzle waits for a person on a board.
type NextPuzzle struct {
	Day     Day `json:"day"`
	Number  int `json:"number"`  // among that day's, from 0
	Moves   int `json:"moves"`   // the length that fits the person
	Unaided int `json:"unaided"` // how many have been solved in a row with no help, since that changed

	Helped bool     `json:"helped,omitempty"` // the person has had a tip for it
	Missed bool     `json:"missed,omitempty"` // or has made a wrong move
	Seen   []string `json:"seen,omitempty"`   // each [Entry.Puzzle] that was set before it that day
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

// daysUntil counts the days to a later one. No day at all is centuries before any other.
func (d Day) daysUntil(later Day) int {
	from, _ := time.Parse(time.DateOnly, string(d))
	to, _ := time.Parse(time.DateOnly, string(later))
	return int(to.Sub(from) / (24 * time.Hour))
}

// Streak returns the days in a row with a solved puzzle, unless a day has been missed since.
func (p Progress) Streak(today Day) int {
	if p.LastSolved.daysUntil(today) > 1 {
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
	if e.Lesson > 0 && !slices.Contains(p.Lessons, e.Lesson) {
		p.Lessons = append(slices.Clone(p.Lessons), e.Lesson)
		slices.Sort(p.Lessons)
	}
	if e.Count.Lesson > 0 {
		p.LessonCounts = withValue(p.LessonCounts, e.Count.Lesson, e.Count.Right)
		maps.DeleteFunc(p.LessonCounts, func(_, right int) bool { return right == 0 })
	}
	if e.Next.Day != "" {
		p.NextPuzzles = withValue(p.NextPuzzles, e.Board, e.Next)
	}
	if e.Solved != "" {
		return p.withSolved(e.Puzzle, e.Solved)
	}
	return p
}

func (p Progress) withSolved(puzzle string, day Day) Progress {
	if day > p.LastSolved { // A clock that is set back breaks no streak.
		p.DaysInARow, p.LastSolved, p.LastPuzzles = p.Streak(day)+1, day, nil
	}
	if slices.Contains(p.LastPuzzles, puzzle) {
		return p
	}
	p.Puzzles++
	if puzzle != "" {
		p.LastPuzzles = append(slices.Clip(p.LastPuzzles), puzzle)
	}
	return p
}

func withValue[K string | int, V Level | NextPuzzle | int](old map[K]V, key K, value V) map[K]V {
	changed := map[K]V{}
	maps.Copy(changed, old)
	changed[key] = value
	return changed
}
