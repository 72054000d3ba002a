package model_test

import (
	"image"
	"strconv"
	"strings"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/training"
)

var learn = typed("e")

// lesson opens a lesson's idea, from the menu.
func lesson(number int) step { return steps(learn, typed(strconv.Itoa(number)), enter) }

// answers types the right moves of a lesson's exercises, which follow from the seed.
func answers(t *testing.T, number int) (story []step) {
	series := new(training.Course).Begin(training.NumberedLesson(number), 1, people.NewMemory(nil), "")
	for !series.Done() {
		e, err := series.Next().Make(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for story = append(story, enter, wait); !e.Solved(); series.Follow(e) {
			story = append(story, moves(notation.Names{}.Cell(e.Answer())), wait)
			if e, _ = e.Play(e.Answer(), coach.Explainer{}); e.Waiting() {
				e = e.Reply(t.Context())
			}
		}
	}
	return story
}

func TestLessonIsDoneForGoodAndCountsAsNoGame(t *testing.T) {
	dir := t.TempDir()
	for _, number := range []int{1, 4, 6, 7} {
		setup{state: dir, window: small}.run(t, lesson(number), steps(answers(t, number)...), shows("done!", "Next"), hides("…"), esc, shows("done", "► "+strconv.Itoa(number+1)))
	}
	setup{state: dir}.run(t, hides("Resume"), shows("4 of 9"), stats, wait, shows("■ □ □ ■ □ ■ ■ □ □   4 of 9", "No finished games"), esc, learn, shows("4 of 9 done"))
}

func TestCardOfALessonOffersWhatComesNext(t *testing.T) {
	done := steps(shows("0 of 9"), lesson(1), steps(answers(t, 1)...), shows("Lesson 1 is done!", "● ● ●", "You can make", "■ □ □", "[ Next: Block ]"))
	setup{}.run(t, done, enter, typed("1"), space, shows("is done!"), pause(time.Second), enter, shows("Lesson 2"), esc, shows("► 2"), esc, shows("1 of 9"))
	setup{}.run(t, done, clickOn("All lessons", 0), shows("1 of 9 done"))
	setup{state: t.TempDir(), name: "Tiger"}.run(t, named("Newt"), wait, done, clickOn("Menu", 0), shows("Start a game", "1 of 9"))

	dir := t.TempDir()
	for number := 2; number <= training.LessonCount; number++ {
		store.Open(dir, func() {}).Add(people.Entry{Lesson: number})
	}
	setup{state: dir}.run(t, lesson(1), steps(answers(t, 1)...), shows("done them all"), clickOn("Solve a puzzle", 0), wait, shows("Puzzle of"))
}

func TestNoNoticeOutlivesItsCause(t *testing.T) {
	setup{}.run(t, lesson(6), enter, wait, enter, enter, shows("Wait for the computer"), wait, hides("Wait for"))
	setup{o: "easy"}.run(t, start, enter, enter, shows("Wait for the computer"), wait, hides("Wait for"))
	setup{rules: big}.run(t, start, resize(small), enter, shows("Make the window bigger"), resize(image.Pt(80, 24)), hides("Make the window"))
	playing(t, "", func(p *pair) {
		p.host.do(moves("22"), shows("not your turn"))
		p.guest.do(hears, moves("00"))
		p.host.do(hears, hides("not your turn"))
	})
}

func TestEveryIdeaFitsASmallWindow(t *testing.T) {
	for number := 1; number <= training.LessonCount; number++ {
		l := training.NumberedLesson(number)
		words := strings.Fields(l.Name + " " + l.Idea[0] + " " + l.Idea[1])
		setup{window: small}.run(t, lesson(number), shows(words...), shows("Press Enter"), hides("…"))
	}
}

func TestLessonByMouse(t *testing.T) {
	e, err := new(training.Course).Begin(training.NumberedLesson(5), 1, people.NewMemory(nil), "").Next().Make(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	clickCell := func(c engine.Cell) step {
		return func(s *screen) { // The labels say where the cell is.
			var at image.Point
			for y, line := range strings.Split(s.text(), "\n") {
				switch fields := strings.Fields(line); {
				case strings.HasPrefix(strings.Join(fields, " "), "0 1 2"):
					at.X = strings.Index(line, strconv.Itoa(c.Col))
				case len(fields) > 0 && fields[0] == strconv.Itoa(c.Row) && strings.Contains(line, "│"):
					at.Y = y
				}
			}
			s.do(clickAt(at.X, at.Y))
		}
	}
	setup{}.run(t, clickOn("Learn", 1), resize(small), clickOn("Answer the first", 0), shows("Take the centre"), clickAt(1, 1), wait,
		clickCell(e.Answer()), shows("Right!", "1 of 3"), clickAt(1, 1), wait, shows("O to move", "1 of 3"))
}

func TestTipInALessonIsANudgeFirstAndLeavesTheCount(t *testing.T) {
	story, su := answers(t, 2), setup{state: t.TempDir()}
	su.run(t, lesson(2), steps(story[:6]...), shows("● ○ ○  1 of 3"),
		tip, shows("find two Os", "1 of 3"), hides("★"), tip, shows("★"), enter, shows("Right!", "no tip", "1 of 3"))
	su.window = small
	su.run(t, learn, shows("● ○ ○"), typed("2"), enter, enter, wait, shows("● ○ ○"))
}

func TestWaysOutOfALesson(t *testing.T) {
	setup{}.run(t, lesson(3), esc, shows("► 3  Make a fork"), enter, enter, wait, typed("v"), shows("does nothing here"), esc, shows("0 of 9"), esc, shows("Start a game"))
	setup{}.run(t, midGame, toMenu, keepsItsFrame(lesson(3), enter, wait, toMenu), played(4))
	setup{}.run(t, lesson(3), quit, enter, enter, quit, enter, enter, wait, quit, shows("0 of 9"), quit, shows("Start a game"), exited(false))
}

func TestExampleSaysThatItsThreatsComeAfterTheStar(t *testing.T) {
	setup{}.run(t, lesson(8), shows("! is X's threat after"))
}
