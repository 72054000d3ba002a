package training

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/people"
)

func begin(number int, seed uint64, journal people.Journal) Series {
	return new(Course).Begin(NumberedLesson(number), seed, journal, "Tiger")
}

func next(tb testing.TB, s Series) Exercise {
	e := must(s.Next().Make(tb.Context()))
	s.Follow(e)
	return e
}

func first(tb testing.TB, number int, seed uint64) Exercise {
	return next(tb, begin(number, seed, people.NewMemory(nil)))
}

// playOut makes a move, and all the replies to it.
func playOut(t *testing.T, e Exercise, c engine.Cell) Exercise {
	for e = must(e.Play(c, coach.Explainer{})); e.Waiting(); {
		e = e.Reply(t.Context())
	}
	return e
}

func solve(t *testing.T, e Exercise) Exercise {
	for !e.Solved() {
		e = playOut(t, e, e.Answer())
	}
	return e
}

func wrongMoves(t *testing.T, e Exercise) []engine.Cell {
	answers := e.Answers(t.Context())
	return slices.DeleteFunc(e.Game.Board().Free(), func(c engine.Cell) bool { return slices.Contains(answers, c) })
}

func TestExercisesAgreeWithANaiveSolver(t *testing.T) {
	// What each lesson asks: a win in so many moves, or with 0, a move that does not lose.
	for number, winIn := range map[int]int{1: 1, 2: 0, 3: 2, 4: 0, 5: 0, 7: 2, 8: 3, 9: 4} {
		t.Run(strconv.Itoa(number), func(t *testing.T) {
			t.Parallel()
			seeds := 30
			if number > wholeGames {
				seeds = 3
			}
			for seed := range uint64(seeds) {
				e := first(t, number, seed)
				b, n := e.Game.Board(), newNaive(e.Game.Board())
				want := n.safeMoves
				if winIn > 0 {
					want = func() []engine.Cell { return n.winningMoves(winIn) }
				}
				if got, want := e.Answers(t.Context()), want(); !slices.Equal(got, want) || !slices.Contains(want, e.Answer()) || len(want) == len(b.Free()) {
					t.Fatalf("%v: got the answers %v and the tip %v, want %v", b, got, e.Answer(), want)
				}
				if sooner := n.winningMoves(max(winIn-1, 1)); number != 1 && sooner != nil {
					t.Errorf("%v: %v wins sooner", b, sooner)
				}
				if threats := len(n.finishes(b.Turn().Opponent())); number == 2 && threats != 1 || number > 2 && threats != 0 {
					t.Errorf("%v: there are %d threats to block", b, threats)
				}
				letsFork := func(c engine.Cell) bool { return newNaive(must(b.Play(c))).winningMoves(2) != nil }
				if number == 4 && !slices.ContainsFunc(b.Free(), letsFork) || number == 5 && (b.Turn() != engine.O || len(b.Free()) != 8) {
					t.Errorf("%v does not suit the lesson", b)
				}
				if end := solve(t, e).Game; winIn > 0 && (end.Result() != engine.XWon || end.Played() > 2*winIn-1) {
					t.Errorf("%v: the tips lead to %v", b, end.Board())
				}
			}
		})
	}
}

func TestWrongMoveIsAnsweredOnTheBoard(t *testing.T) {
	for number := 1; number < wholeGames; number++ {
		for seed := range uint64(10) {
			e := first(t, number, seed)
			for _, wrong := range wrongMoves(t, e) {
				after := playOut(t, e, wrong)
				shown := after.Game.Played() > 1 || after.Game.Over() || after.TooSlow()
				if e.Length == 0 {
					shown = after.Game.Result().Winner() == e.Player().Opponent() || len(after.Fork()) == 2
				}
				if !after.Failed() || after.Missed == after.TooSlow() || !shown || after.Retry().Game.Board() != e.Game.Board() {
					t.Errorf("%v: %v leads to %v", e.Game.Board(), wrong, after.Game.Board())
				}
			}
		}
	}
}

func TestEachExampleIsAnExerciseOfItsLesson(t *testing.T) {
	for number := 1; number <= LessonCount; number++ {
		l := NumberedLesson(number)
		example := l.Example()
		e, ok := toHold(example.Board), true
		if !l.IsWholeGames() {
			e, ok = l.exerciseAt(t.Context(), example.Board)
		}
		if !ok || countMarks(example.Board) == 0 || !slices.Contains(e.Answers(t.Context()), example.Move) {
			t.Errorf("lesson %d: %v is no answer to %v", number, example.Move, example.Board)
		}
		b := example.Board
		for i, c := range example.BestPlay {
			if forced := newNaive(b).finishes(engine.X); i%2 == 1 && !slices.Equal(forced, []engine.Cell{c}) {
				t.Errorf("lesson %d: move %d is not forced", number, i+1)
			}
			b = must(b.Play(c))
		}
		if example.BestPlay != nil && len(newNaive(b).finishes(engine.X)) < 2 {
			t.Errorf("lesson %d: the line ends in %v, which is not won", number, b)
		}
	}
}

func TestExercisesFollowTheSeedAndDifferEachTime(t *testing.T) {
	for _, number := range []int{1, 2, 3, 4, 5, 7} {
		boards := func(seed uint64) (set [6]engine.Board) {
			s := begin(number, seed, people.NewMemory(nil))
			for i := range set {
				e := next(t, s)
				s.Follow(solve(t, e))
				if set[i] = e.Game.Board(); slices.Contains(set[max(i-2, 0):i], set[i]) {
					t.Errorf("lesson %d repeats %v", number, set[i])
				}
			}
			return set
		}
		if one, again := boards(1), boards(1); one != again || one == boards(2) {
			t.Errorf("lesson %d does not follow its seed", number)
		}
	}
}

func TestCountOutlastsATipAndAQuitButNotAWrongMove(t *testing.T) {
	journal := people.NewMemory(nil)
	var counts []int
	for _, how := range []string{"right", "right", "tip", "slip", "right", "tip", "right", "right"} {
		s := begin(2, 1, journal) // Each exercise is in another run of the program.
		e := next(t, s)
		switch how {
		case "tip":
			e, _, _ = e.Hint(coach.Explainer{})
		case "slip":
			e = playOut(t, e, wrongMoves(t, e)[0])
		}
		s.Follow(e)
		if said := s.Count().Remark; (how == "slip") != (said == "A wrong move starts the count again") {
			t.Errorf("%s: got %q", how, said)
		}
		s.Follow(solve(t, e))
		counts = append(counts, s.Count().Right)
	}
	if want := []int{1, 2, 2, 0, 1, 1, 2, 3}; !slices.Equal(counts, want) {
		t.Errorf("got %v, want %v", counts, want)
	}
	progress := journal.Roster().Of("Tiger")
	if NumberedLesson(2).Standing(progress) != Done || NumberedLesson(1).Standing(progress) != UpNext || NumberedLesson(3).Standing(progress) != "" || len(progress.LessonCounts) > 0 {
		t.Errorf("got %+v", progress)
	}
}

func TestCountFromAFileIsKeptInRange(t *testing.T) {
	for saved, want := range map[int]string{-4: "○ ○", 1: "● ○", 99: "● ○"} {
		if got := NumberedLesson(wholeGames).Count(people.Progress{LessonCounts: map[int]int{wholeGames: saved}}).Dots(); got != want {
			t.Errorf("%d: got %q, want %q", saved, got, want)
		}
	}
}

func TestNextLessonIsTheNextThatIsNotDone(t *testing.T) {
	p := people.Progress{Lessons: []int{1, 2, 4, 9, 12}}
	if got := []int{NextLesson(p, 0), NextLesson(p, 3), NextLesson(p, 8)}; !slices.Equal(got, []int{3, 5, 3}) || LessonsDone(p) != "4 of 9" {
		t.Errorf("got %v, and %s done", got, LessonsDone(p))
	}
}

func TestNeverLoseTakesADrawOnEachSide(t *testing.T) {
	s := begin(wholeGames, 1, people.NewMemory(nil))
	helped, _, _ := next(t, s).Hint(coach.Explainer{})
	s.Follow(solve(t, helped))
	for _, side := range []engine.Mark{engine.X, engine.O} {
		done, e := s.Done(), solve(t, next(t, s))
		if s.Follow(e); done || e.Player() != side || e.Game.Result() != engine.Draw {
			t.Fatalf("%v played %v", e.Player(), e.Game.Board())
		}
	}
	if !s.Done() {
		t.Error("the lesson is not done")
	}
}

// BenchmarkExercise makes each lesson's first exercise for 200 seeds.
func BenchmarkExercise(b *testing.B) {
	for number := 1; number <= LessonCount; number++ {
		b.Run(strconv.Itoa(number), func(b *testing.B) {
			var times []float64
			for b.Loop() {
				for seed := range uint64(200) {
					start := time.Now()
					first(b, number, seed)
					times = append(times, time.Since(start).Seconds())
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*95/100], "s-p95")
			b.ReportMetric(times[len(times)-1], "s-slowest")
		})
	}
}
