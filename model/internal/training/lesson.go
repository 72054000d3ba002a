package training

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/threat"
	"tictactoe/model/internal/people"
)

// A Lesson is one idea, with an example and a way to find exercises.
type Lesson struct {
	Number int // from 1
	Name   string
	Idea   [2]string // a sentence each

	earned  string // what the person can do once it is done
	example drawing
	words   Words

	// An exercise is a position with the player to move, in which some moves are
	// right and some are wrong, and which suits the lesson.
	player engine.Mark
	winIn  int                   // 0 if a move is right when it does not lose
	makes  func(threat.Set) bool // if set, is true of the threats that some right move makes
	suits  func(context.Context, Exercise) bool

	// unlike, if set, reports whether two exercises differ enough to follow one another.
	unlike func(a, b engine.Board) bool
}

// LessonCount is the number of lessons.
const LessonCount = 9

// wholeGames is the number of the lesson that has two games in place of exercises.
const wholeGames = 6

var lessons = [LessonCount]Lesson{{
	Name:    "Make three in a row",
	Idea:    [2]string{"Three of your marks in a line win.", "If you have two, play the third."},
	earned:  "You can make three in a row.",
	example: "XX*/O../.O.",
	words:   Words{Task: "make three in a row", Nudge: "find two Xs in one line", Miss: "finishes no line", Praise: "Right! Three in a row"},
	player:  engine.X, winIn: 1, suits: anyPosition,
}, {
	Name:    "Block",
	Idea:    [2]string{"Two Os in a line are about to win.", "Take the third cell first."},
	earned:  "You can spot two in a line, and block it.",
	example: "OO*/..X/.X.",
	words:   Words{Task: "block O", Nudge: "find two Os in one line", Praise: "Right! O is blocked"},
	player:  engine.X, suits: hasOneThreat,
}, {
	Name:    "Make a fork",
	Idea:    [2]string{"A fork makes two ways to win at once.", "O can block only one of them."},
	earned:  "You can make two ways to win at once.",
	example: "XO./.X./*.O",
	words:   Words{Task: "make a fork", Nudge: "find where two of your lines cross", Miss: "is no fork", Praise: "Right! Your fork has won"},
	player:  engine.X, winIn: 2, suits: hasNoThreat,
}, {
	Name:    "Stop a fork",
	Idea:    [2]string{"Look for a cell where X could fork.", "Take it, or make X block somewhere else."},
	earned:  "You can see a fork coming, and stop it.",
	example: "*X./XO./...",
	words:   Words{Task: "stop the fork", Nudge: "where could X make two ways to win?", Praise: "Right! X has no fork"},
	player:  engine.O, suits: allowsFork,
}, {
	Name:    "Answer the first move",
	Idea:    [2]string{"Take the centre if it is free.", "If X has it, take a corner."},
	earned:  "You know a safe answer to every first move.",
	example: "X../.*./...",
	words:   Words{Task: "find a safe answer", Nudge: "which free cell is on the most lines?", Praise: "Right! That is safe"},
	player:  engine.O, suits: hasOneMark, unlike: openDifferently,
}, {
	Name:    "Never lose",
	Idea:    [2]string{"Each turn, look for a win, then a block, then a fork.", "Now draw with the expert, as X and as O."},
	earned:  "The expert could not beat you, as X or as O. You know how to never lose!",
	example: "X*./.O./..X",
	words:   Words{Task: "do not lose", Praise: "A draw! The expert could not beat you"},
}, {
	Name:    "Use an open three",
	Idea:    [2]string{"Here five in a row wins.", "Make a four that is open at both ends, and O can block only one."},
	earned:  "You can turn an open three into a win.",
	example: "........./........./...O...../....O..../..XXX*.../...O...../........./........./.........",
	words:   Words{Task: "make an open four", Nudge: "find three Xs with room at both ends", Miss: "makes no open four", Praise: "Right! O could not block both"},
	player:  engine.X, winIn: 2, makes: isOpenFour, suits: hasNoThreat,
}, {
	Name:    "Make two threats at once",
	Idea:    [2]string{"A four or an open three is a threat.", "Make two threats with one move."},
	earned:  "You can make two threats with one move.",
	example: "........./........./....X..../...OX..O./..XX*..../.....O.../..O....../........./.........",
	words:   Words{Task: "win in 3 by two threats", Nudge: "find where two of your lines cross", Praise: "Right! O could not stop both"},
	player:  engine.X, winIn: 3, makes: threat.Set.IsDouble, suits: hasNoThreat,
}, {
	Name:    "Win by a run of fours",
	Idea:    [2]string{"O must block every four, so you keep the lead.", "Let each four prepare the next."},
	earned:  "You can win with a run of fours.",
	example: "........./...O...../...O...../.OOX...../.X.XO..../.2*XXXO../...3...../...45..../.........",
	words:   Words{Task: "win in 4 with fours", Nudge: "which four gives you another?", Praise: "Right! O had no time to stop you"},
	player:  engine.X, winIn: 4, makes: hasFour, suits: winsByFours,
}}

// NumberedLesson returns a lesson, from 1 to [LessonCount].
func NumberedLesson(number int) Lesson {
	l := lessons[number-1]
	l.Number = number
	return l
}

// ReadLessonNumber returns the number of a lesson, as it was typed.
func ReadLessonNumber(text string) (int, error) {
	number, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || number < 1 || number > LessonCount {
		return 0, fmt.Errorf("the lessons are numbered from 1 to %d", LessonCount)
	}
	return number, nil
}

// Title returns, for example, "Lesson 2: Block".
func (l Lesson) Title() string { return fmt.Sprintf("Lesson %d: %s", l.Number, l.Name) }

// IsWholeGames reports whether the lesson sets whole games, and not single positions.
func (l Lesson) IsWholeGames() bool { return l.Number == wholeGames }

// NextLesson returns the number of the first lesson after another that is not done, or 0 if
// all are. The first comes after the last, and after 0.
func NextLesson(p people.Progress, after int) int {
	for i := range LessonCount {
		if number := (after+i)%LessonCount + 1; !slices.Contains(p.Lessons, number) {
			return number
		}
	}
	return 0
}

// LessonsDone says how many lessons a person has done, as in "4 of 9".
func LessonsDone(p people.Progress) string {
	done := 0
	for number := 1; number <= LessonCount; number++ {
		if slices.Contains(p.Lessons, number) {
			done++
		}
	}
	return fmt.Sprintf("%d of %d", done, LessonCount)
}

// LessonSquares returns a row with one of two squares for each lesson, as it is done or not.
func LessonSquares(p people.Progress, done, notDone string) string {
	squares := slices.Repeat([]string{notDone}, LessonCount)
	for i := range squares {
		if slices.Contains(p.Lessons, i+1) {
			squares[i] = done
		}
	}
	return strings.Join(squares, " ")
}

// Count returns how far a person is with the lesson, as it was saved.
func (l Lesson) Count(p people.Progress) Count {
	needed := inARow
	if l.IsWholeGames() {
		needed = len(sides)
	}
	return Count{Right: min(max(p.LessonCounts[l.Number], 0), needed-1), Needed: needed}
}

// A LessonStanding is the word beside a lesson in the list. Most lessons have none.
type LessonStanding string

// The standings.
const (
	Done   LessonStanding = "done"
	UpNext LessonStanding = "next"
)

// Standing returns the word beside the lesson in a person's list.
func (l Lesson) Standing(p people.Progress) LessonStanding {
	switch {
	case slices.Contains(p.Lessons, l.Number):
		return Done
	case l.Number == NextLesson(p, 0):
		return UpNext
	default:
		return ""
	}
}
