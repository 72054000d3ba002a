package people

import (
	"fmt"
	"slices"
	"testing"
)

func TestJoiningKeepsTheBestOfBoth(t *testing.T) {
	r := Roster{}
	for _, e := range []Entry{
		{Name: "Tigre", Board: "3x3/3", Result: "win"}, {Name: "Tiger", Board: "3x3/3", Result: "loss"},
		{Name: "Tigre", Board: "4x4/4", Result: "loss"}, {Name: "Tiger", Board: "5x5/4", Result: "win"},
		{Name: "Tigre", Count: RightSoFar{4, 2}}, {Name: "Tiger", Count: RightSoFar{4, 1}}, {Name: "Tigre", Count: RightSoFar{5, 1}}, {Name: "Tiger", Count: RightSoFar{5, 2}},
		{Name: "Tigre", Lesson: 3}, {Name: "Tigre", Lesson: 1}, {Name: "Tiger", Lesson: 2}, {Name: "Tiger", Lesson: 3},
		{Name: "Tigre", Board: "5x5/4", Next: NextPuzzle{Day: "2026-12-26", Number: 1}}, {Name: "Tiger", Board: "5x5/4", Next: NextPuzzle{Day: "2026-12-25", Number: 7}},
	} {
		r.Add(e)
	}
	memory := NewMemory(r)
	if err := memory.Rename("tigre", "Tiger"); err != nil {
		t.Fatal(err)
	}
	p := memory.Roster().Of("tiger")
	levels := fmt.Sprint(p.Levels["3x3/3"].Level(), p.Levels["4x4/4"].Level(), p.Levels["5x5/4"].Level())
	if levels != "9 1 9" || fmt.Sprint(p.LessonCounts) != "map[4:2 5:2]" || !slices.Equal(p.Lessons, []int{1, 2, 3}) || p.NextPuzzles["5x5/4"].Number != 1 || len(memory.Roster()) != 1 {
		t.Errorf("got %+v", memory.Roster())
	}
	if len(r) != 2 || len(r.Of("Tiger").Levels) != 2 {
		t.Errorf("the roster that was shared has become %+v", r)
	}
}

func TestJoiningAddsUpRunsOfDaysThatMeet(t *testing.T) {
	for _, c := range []struct {
		one, other []int // days in December
		want       int
	}{
		{[]int{21, 22}, []int{23, 24}, 4}, {[]int{21, 22}, []int{24}, 1}, {[]int{21, 22, 23}, []int{22}, 3},
		{[]int{21, 22, 23}, []int{23}, 3}, {nil, []int{23, 24}, 2}, {nil, nil, 0},
	} {
		for _, to := range []Name{"a", "b"} {
			r := Roster{}
			for name, days := range map[Name][]int{"a": c.one, "b": c.other} {
				for _, day := range days {
					r.Add(Entry{Name: name, Puzzle: fmt.Sprint(name, day), Solved: Day(fmt.Sprint("2026-12-", day))})
				}
			}
			r.Rename(map[Name]Name{"a": "b", "b": "a"}[to], to)
			if p := r.Of(to); p.DaysInARow != c.want || p.Puzzles != len(c.one)+len(c.other) {
				t.Errorf("%+v: got %+v", c, p)
			}
		}
	}
}
