package model_test

import (
	"strings"
	"testing"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/store"
)

// The ways to the rows "You" and "Friend", and back, in the menu of two people on 3×3.
var toYou, fromYou = times(2, down), times(2, up)

// named enters a new name for "You".
func named(name string) step { return steps(toYou, paste(name), enter, fromYou) }

// rename renames the person on the progress page.
func rename(name string) step { return steps(typed("r"+name), enter) }

func TestNoLetterIsACommandOnANamesRow(t *testing.T) {
	for _, name := range []string{"newt", "quail", "yak", "lion", "1 ?", "Жук"} {
		setup{}.run(t, toYou, shows("or type a name"), hides("q quit"), typed(name), shows("new name"), enter, exited(false),
			down, typed("x"), esc, shows("Player 2"), enter, shows(name+"'s turn (X)"), hides("Player 1"))
	}
}

func TestNameIsOnlyTextOnTheScreen(t *testing.T) {
	for _, name := range []string{"%s %d", "../x", `"a", \n`, "小猫", "3x3"} {
		setup{state: t.TempDir(), friend: "Newt"}.run(t, named(name), rowWin, shows(name+" won!"), stats, wait, shows(name+"'s progress"), esc, toMenu, wait, shows(name+" leads Newt"))
	}
}

func TestBadNameGetsItsCauseAndCanBeMended(t *testing.T) {
	setup{}.run(t, toYou, typed(strings.Repeat("a", 17)), shows("16 characters"), enter, up, clickOn("Start ]", 0), shows("16 characters", "Start a game"),
		backspace, fromYou, rowWin, shows(strings.Repeat("a", 16)+" won!"))
	setup{}.run(t, toYou, paste("a\u202eb"), shows("ab"), hides("\u202e"), esc, typed("  "), enter, shows("Player 1"))
	setup{}.run(t, named("Tiger"), toYou, down, typed("TIGER"), enter, shows("two different names"))
}

func TestTakingTheFriendsNameHandsTheKeyboardOver(t *testing.T) {
	setup{name: "Tiger", friend: "Newt"}.run(t, toYou, left, showsRow("You ‹ Newt"), showsRow("Friend ‹ Tiger"),
		typed("tiger"), enter, showsRow("You ‹ Tiger"), showsRow("Friend ‹ Newt"))
}

func TestFriendWhoPlaysTheComputerLeavesTheOtherAsFriend(t *testing.T) {
	su := setup{state: t.TempDir(), name: "Tiger", friend: "Newt"}
	toComputer, toName := steps(times(2, up), right), times(4, down)
	su.run(t, enter, toMenu, toYou, toComputer, toName, typed("Newt"), enter, times(4, up), left, showsRow("Friend ‹ Tiger"))
}

func TestMenuSaysWhoseUnfinishedGameItOffers(t *testing.T) {
	dir := t.TempDir()
	setup{state: dir, name: "Tiger"}.run(t, start, moves("0 0"))
	setup{state: dir, name: "Tiger"}.run(t, shows("Your unfinished game"))
	setup{state: dir, name: "Newt"}.run(t, shows("Tiger's unfinished game"))
}

func TestEachNameHasItsOwnLevelAndIsOfferedAgain(t *testing.T) {
	su := setup{o: "adaptive", rules: wide, state: t.TempDir()}
	toName := times(7, down)
	su.run(t, toName, typed("Tiger"), enter, enter, shows("X Tiger"), carefully, shows("Tiger won!", "rises to 9"), stats, wait, shows("Tiger"), showsRow("3×4 9/20 1 0 0"))
	su.run(t, shows("now 4"), toName, right, shows("Tiger", "now 9"), left, shows("no name", "now 4"), typed("tIGER"), enter, shows("Tiger", "now 9"))
}

func TestNamesAreRememberedOnceEnteredAndALessonSaysWhoseItIs(t *testing.T) {
	su := setup{state: t.TempDir()}
	su.run(t, toYou, typed("Tiger"), down, typed("Newt"), enter, down,
		learn, shows("Lessons of Tiger"), left, shows("Lessons of Newt"), enter, steps(answers(t, 1)[:4]...), shows("· Newt"), steps(answers(t, 1)[4:]...), shows("is done!"), esc, shows("Lessons of Newt", "1 of 9 done"))
	if menu := store.OpenReadOnly(su.state, func() {}).Menu(); menu != match.Classic().Named("Tiger", "Newt") {
		t.Errorf("the menu would open on %+v", menu)
	}
	su.run(t, learn, shows("Lessons with no name", "0 of 9 done"), esc,
		stats, shows("Progress with no name"), right, shows("Newt's progress", "1 of 9"), right, shows("Tiger's progress", "0 of 9"), esc,
		toYou, right, down, right, shows("‹    Newt    ›", "‹   Tiger    ›"))
}

func TestResultsAreCountedByPerson(t *testing.T) {
	setup{state: t.TempDir(), name: "Tiger", friend: "Newt"}.run(t, wait, hides("leads", "tied"),
		rowWin, toMenu, wait, shows("Tiger leads Newt 1–0. Newt begins."),
		rowWin, toMenu, wait, shows("Tiger and Newt are tied 1–1. Tiger begins."),
		columnWin, toMenu, wait, shows("Newt leads Tiger 2–1"), stats, wait, showsRow("Newt 1 0 2"),
		left, wait, showsRow("Tiger 2 0 1"))
}

func TestResumingBringsBackTheScore(t *testing.T) {
	su := setup{state: t.TempDir(), name: "Tiger", friend: "Newt"}
	su.run(t, rowWin, columnWin, rowWin, start, moves("11"))
	su.run(t, enter, played(1), shows("O Tiger          3", "X Newt           0", "Tiger's turn (O)"),
		moves("00, 22, 01, 21, 02"), scores("Tiger, Draws, Newt", "4, 0, 0"), shows("Tiger begins"))
}

func TestMistypedNameCanBeRenamed(t *testing.T) {
	su := setup{state: t.TempDir(), name: "Tigre", friend: "Newt"}
	su.run(t, rowWin, stats, typed("rq"), shows("New name › q"), esc, shows("Tigre's progress"), rename(strings.Repeat("a", 17)), shows("16 characters"), esc,
		rename("Tiger"), wait, shows("Tiger's progress"), showsRow("Newt 1 0 0"), esc, shows("Tiger won!"), hides("Tigre"),
		start, shows("O Tiger          1"), toMenu, stats, rename("TIGER"), esc, shows("TIGER", "enter back"), games, shows("TIGER v Newt"))
	setup{state: su.state}.run(t, toYou, right, shows("Newt"), right, shows("TIGER"), right, shows("Player 1"))
}

func TestNameInUseAsksAndThenJoinsTheTwo(t *testing.T) {
	dir := t.TempDir()
	setup{state: dir, name: "Tigre", friend: "Newt"}.run(t, rowWin)
	setup{state: dir, name: "Tiger", friend: "Newt"}.run(t, rowWin, stats, right,
		rename("tiger"), shows("Join Tigre with Tiger"), enter, wait, shows("Tigre's progress"), hides("Join"),
		rename("tiger"), typed("y"), wait, shows("Tiger's progress"), showsRow("Newt 2 0 0"), right, shows("with no name"))
}

func TestProgressWithNoNameCanBeGivenOne(t *testing.T) {
	for _, dir := range []string{t.TempDir(), ""} {
		setup{o: "adaptive", rules: wide, state: dir}.run(t, start, carefully, stats, shows("give a name"), rename("Tiger"), wait, shows("Tiger's progress"), showsRow("3×4 9"),
			right, hides("━"), esc, start, shows("X Tiger", "level 9"))
	}
}

func TestNobodyIsRenamedInTheMiddleOfALesson(t *testing.T) {
	setup{name: "Tigre"}.run(t, lesson(1), stats, typed("r"), shows("from the menu"), hides("New name"))
}

func TestFriendIsStillThereAfterGamesAgainstTheComputer(t *testing.T) {
	dir := t.TempDir()
	setup{state: dir}.run(t, toYou, down, typed("Nwet"), down, down, chooseComputer, start, toMenu, left, shows("Nwet"), right, start,
		stats, right, rename("Newt"), esc, toMenu, left, shows("Newt"))
	setup{state: dir, o: "easy"}.run(t, hides("Newt"), left, shows("Newt"))
}

func TestGameToResumeFollowsTheNewName(t *testing.T) {
	for _, name := range []people.Name{"", "Tigre"} {
		su := setup{o: "adaptive", name: name, state: t.TempDir()}
		su.run(t, start, enter)
		su.run(t, stats, rename("Tiger"), esc, enter, played(1), shows("X Tiger"))
		setup{o: "adaptive", name: name}.run(t, start, enter, toMenu, start, stats, rename("Tiger"), esc, toMenu, resume, played(1), shows("X Tiger"))
	}
}

func TestNamingTheProgressAfterTheFriendTakesNoSideFromThem(t *testing.T) {
	setup{friend: "Newt"}.run(t, rowWin, stats, rename("Newt"), typed("y"), esc, shows("Player 1 won!", "Newt"))
}

func TestProgressOpensOnWhoeverHasTheLesson(t *testing.T) {
	isNewts := steps(stats, shows("Newt's progress"), esc)
	setup{name: "Tiger", friend: "Newt"}.run(t, learn, left, isNewts, enter, isNewts, enter, wait, isNewts)
	setup{}.run(t, learn, down, left, shows("► 2"))
}

func TestGameWithNoNamesTakesThoseInTheMenuWhenItIsResumed(t *testing.T) {
	su := setup{state: t.TempDir()}
	su.run(t, start, moves("11"))
	su.run(t, named("Tiger"), resume, played(1), shows("X Tiger"), moves("00"))
	su.run(t, named("Newt"), resume, played(2), shows("X Tiger"), hides("Newt"))
}

func TestWinAtSomebodyElsesLowerLevelRaisesNone(t *testing.T) {
	dir := t.TempDir()
	setup{state: dir, o: "adaptive", name: "Tiger", rules: wide}.run(t, start, carefully, shows("Your level rises"))
	setup{state: dir, o: "adaptive", rules: wide}.run(t, start, enter, wait)
	setup{state: dir, o: "adaptive", name: "Tiger", rules: wide}.run(t, resume, carefully, shows("Tiger won!", "Good practice"))
}
