package model_test

import (
	"strings"
	"testing"
)

// named types a new name in the menu of two people on 3×3.
func named(name string) step { return steps(down, down, paste(name), enter) }

func TestNameStandsInForPlayer1(t *testing.T) {
	setup{}.run(t, down, down, right, typed("quiet yak"), enter, shows("quiet yak"), exited(false),
		down, typed("Жук"), enter, rowWin, shows("quiet yak won!", "Жук"), hides("Player 1", "Player 2"))
}

func TestNameIsOnlyTextOnTheScreen(t *testing.T) {
	for _, name := range []string{"%s %d", "../x", `"a", \n`, "小猫"} {
		setup{}.run(t, named(name), rowWin, shows(name+" won!"))
	}
}

func TestBadNameGetsItsCauseAndCanBeMended(t *testing.T) {
	setup{}.run(t, named(strings.Repeat("a", 17)), shows("16 characters", "Start a game"), backspace, enter, rowWin, shows(strings.Repeat("a", 16)+" won!"))
	setup{}.run(t, down, down, paste("a\u202eb"), shows("ab"), hides("\u202e"), esc, shows("no name"))
	setup{}.run(t, named("Tiger"), down, typed("TIGER"), enter, shows("two different names"))
}

func TestEachNameHasItsOwnLevelAndIsOfferedAgain(t *testing.T) {
	su := setup{o: "adaptive", rules: wide, state: t.TempDir()}
	toName := times(7, down)
	su.run(t, toName, typed("Tiger"), enter, start, shows("X Tiger"), carefully, shows("Tiger won!", "rises to 9"), stats, wait, shows("Tiger", "Level 9 of 20 on 3×4"))
	su.run(t, shows("now 4"), toName, right, up, shows("Tiger", "now 9"),
		down, right, typed("tIGER"), enter, up, shows("Tiger", "now 9"), down, left, up, shows("no name", "now 4"))
}

func TestEachNameHasItsOwnLessons(t *testing.T) {
	su := setup{state: t.TempDir()}
	su.run(t, named("Tiger"), lesson(1), steps(answers(t, 1)...), enter, shows("1 of 9 done"))
	su.run(t, learn, shows("Lessons with no name", "0 of 9 done"), esc, stats, shows("Progress with no name"), esc, down, down, right, shows("Tiger"), learn, shows("1 of 9 done"))
}
