package model_test

import (
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/model/internal/match"

	tea "github.com/charmbracelet/bubbletea"
)

// These games are on small boards, on which a review takes no time.
const (
	export = `[Black "Tiger"] [White "Newt"] [Date "2021.11.07"] [GameType "61,5"]
1. a1 a2 2. b1 black 3. b2 1-0

[GameType "61,5"]
1. a1 a1

[Black "Newt"] [White "Tiger"] [GameType "60,5"]
1. c3 b2 *`
	renju = "(;SZ[7]RU[Renju]PB[Tiger]PW[Newt]RE[W+R];B[dd];W[aa];B[cd])"
)

func TestSeveralGamesAreListedWithTheirNamesAndResults(t *testing.T) {
	setup{}.run(t, paste(export), showsRow("2021-11-07 Newt v Tiger Tiger won"), shows("3 games", "Unreadable", "Player X resigned or ran out of time"),
		enter, wait, shows("Review", "Newt (X) against Tiger (O)", "b2"), esc, shows("3 games"),
		down, shows("Game 2", "the cell is taken"), enter, del, shows("3 games"), hides("Delete"),
		down, enter, played(2), shows("exactly five", "Newt's turn (X)"), typed("a1"), enter, played(3))
}

func TestListOfALongFileReachesItsLastGame(t *testing.T) {
	setup{}.run(t, paste(strings.Repeat("3x3: b2\n", 700)+"3x3: a1 a2"), press(tea.KeyEnd), shows("Game 701"), up, shows("Game 700"), down, enter, played(2))
}

func TestNamesFromAFileAreNotRemembered(t *testing.T) {
	dir := t.TempDir()
	setup{state: dir}.run(t, paste("(;SZ[5]PB[Tiger];B[aa])"), shows("Tiger"), typed("b2"), enter, played(2))
	setup{state: dir}.run(t, toBoard, down, right, hides("Tiger"), up, games, shows("two people"))
}

func TestGameUnderAnotherRuleCanOnlyBeSteppedThrough(t *testing.T) {
	setup{}.run(t, paste(renju), wait, shows("7×7, Renju", "No verdict", "Player O has won"), hides("try another"),
		left, wait, shows("move 2 of 3", "No verdict"), hides("looks"),
		enter, hides("Another try"), typed("a"), wait, hides("Analysis"), copyLine, shows("cannot hold"))
}

func TestMenuOffersExactlyFiveOn15x15AndItsGameIsSaved(t *testing.T) {
	dir, exact := t.TempDir(), match.Classic()
	exact.Rules = engine.Rules{Rows: 15, Cols: 15, InARow: 5, Exact: true}
	setup{state: dir}.run(t, toBoard, hides("Rule"), typed("15"), down, shows("five or more"), right, shows("exactly five"), start, plays(exact),
		moves("7 0, 0 0, 7 1, 0 2, 7 2, 0 4, 7 4, 0 6, 7 5, 0 8, 7 3"), shows("turn (O)", "win nothing"))
	setup{state: dir, rules: exact.Rules}.run(t, shows("exactly five"), toBoard, right, shows("19×19"), hides("xactly"), typed("c"), plays(exact), played(11), shows("turn (O)"))
}
