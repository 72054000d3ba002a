package people

import (
	"cmp"
	"slices"
)

// joinedWith returns the progress of one person who has played under two names. On
// each board the higher level counts. It leaves the maps and slices of both alone.
func (p Progress) joinedWith(other Progress) Progress {
	for board, level := range other.Levels {
		if own, has := p.Levels[board]; !has || level.Points > own.Points {
			p.Levels = withValue(p.Levels, board, level)
		}
	}
	for _, lesson := range other.Lessons {
		p = p.with(Entry{Lesson: lesson})
	}
	for lesson, right := range other.LessonCounts {
		p = p.with(Entry{Count: RightSoFar{lesson, max(right, p.LessonCounts[lesson])}})
	}
	for board, next := range other.NextPuzzles {
		if own := p.NextPuzzles[board]; cmp.Or(cmp.Compare(next.Day, own.Day), next.Number-own.Number) > 0 {
			p.NextPuzzles = withValue(p.NextPuzzles, board, next)
		}
	}

	later, earlier := p, other
	if other.LastSolved > p.LastSolved {
		later, earlier = other, p
	}
	p.Puzzles += other.Puzzles
	p.LastSolved, p.LastPuzzles, p.DaysInARow = later.LastSolved, later.LastPuzzles, later.DaysInARow
	gap := earlier.LastSolved.daysUntil(later.LastSolved)
	if gap <= later.DaysInARow { // The two runs of days meet.
		p.DaysInARow = max(later.DaysInARow, gap+earlier.DaysInARow)
	}
	if gap == 0 {
		p.LastPuzzles = slices.Compact(slices.Sorted(slices.Values(slices.Concat(later.LastPuzzles, earlier.LastPuzzles))))
	}
	return p
}
