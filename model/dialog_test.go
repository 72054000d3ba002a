package model

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/store"
)

func TestDialogSetsUpTheGame(t *testing.T) {
	for keys, want := range map[string]match.Settings{
		"1":               {X: "human", O: "human", Rules: square(3, 3)},
		"\r":              {X: "human", O: "human", Rules: square(3, 3)},
		"→↓←y":            {X: "easy", O: "expert", Rules: square(3, 3)},
		"jllwy":           {X: "medium", O: "human", Rules: square(3, 3)},
		"↓↓→y":            {X: "human", O: "human", Rules: square(4, 4)},
		"↓↓→→y":           {X: "human", O: "human", Rules: square(5, 4)},
		"↓↓←y":            {X: "human", O: "human", Rules: square(15, 5)},
		"↓↓19\r":          {X: "human", O: "human", Rules: square(19, 5)},
		"↓↓↓10↓→y":        {X: "human", O: "human", Rules: engine.Rules{Rows: 10, Cols: 4, InARow: 4}},
		"\t\t\t12\b1\t7y": {X: "human", O: "human", Rules: engine.Rules{Rows: 11, Cols: 7, InARow: 5}},
		"↓↓←↓↓↓12↑↑↑6y":   {X: "human", O: "human", Rules: square(6, 6)},
	} {
		if got := launch(t, setup{}).keys(keys).hides("Start a game").match.Game().Settings; got != want {
			t.Errorf("%q: got %v, want %v", keys, got, want)
		}
	}
}

func TestImpossibleSizeStartsNothing(t *testing.T) {
	for keys, refusal := range map[string]string{"↓↓↓2y": "3 to 19", "↓↓↓20\r": "3 to 19", "↓↓↓0y": "3 to 19", "↑4y": "3 to 3", "↓↓↓←": "3 to 19"} {
		launch(t, setup{}).keys(keys).quits(false).shows("Start a game", refusal)
	}
}

func TestDialogIsClickable(t *testing.T) {
	s := launch(t, setup{}).clickOn("Player O", 23).clickOn("Player O", 23).clickOn("Board", 10).clickAt(image.Pt(0, 0))
	want := match.Settings{X: "human", O: "medium", Rules: square(15, 5)}
	if got := s.clickOn("y Start", 0).hides("Start a game").match.Game().Settings; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	launch(t, setup{}).clickOn("Quit", 0).quits(true)
	launch(t, setup{}).keys(midGame+"gyg").clickOn("Resume", 0).played(4)
}

func TestFoldedDialogWorksAndOpensOut(t *testing.T) {
	over := func() *screen { return launch(t, setup{window: smallestWindow}).keys(fallingWin).settle() }
	over().clickOn("y start", 0).played(0)
	over().clickOn("n quit", 5).quits(true)
	over().hides("Player O").keys("↓").shows("Player O")
	over().clickOn("Start a game", 0).shows("Player O")
}

func TestOnlyAClearNoQuits(t *testing.T) {
	for _, keys := range []string{"n", "N", "0", "q", "yq", rowWin + "n"} {
		launch(t, setup{}).keys(keys).quits(true)
	}
	for _, keys := range []string{"⎋", "z", "↓↓↓0", "yn", midGame + "gn", midGame + "g0", rowWin + "0", rowWin + "⎋n"} {
		launch(t, setup{}).keys(keys).quits(false)
	}
}

func TestEnterGoesBackUnlessASettingDiffers(t *testing.T) {
	launch(t, setup{}).keys(midGame + "g").shows("Enter goes back").keys("\r").played(4)
	launch(t, setup{}).keys(midGame + "g→←\r").played(4)
	launch(t, setup{}).keys(midGame + "g↓→").shows("Enter starts").keys("\r").played(0)
	launch(t, setup{}).keys(midGame + "g↓→⎋g\r").played(4)
}

func TestEnterDoesNothingJustAfterTheEnd(t *testing.T) {
	launch(t, setup{}).keys(rowWin + "\r").played(5).settle().keys("\r").played(0)
}

func TestStrayArrowAfterTheEndChangesNoPlayer(t *testing.T) {
	for _, arrow := range []string{"←", "→"} {
		launch(t, setup{}).keys(rowWin).settle().keys(arrow + "\r" + rowWin[1:]).shows("X 2 · O 0")
	}
	launch(t, setup{}).keys(rowWin + "→→").shows("easy")
}

func TestDialogLeavesNoScrapsOfWords(t *testing.T) {
	small := image.Pt(40, 12)
	launch(t, setup{window: small}).keys(rowWin).settle().hides("Play╰", "Play│")
	launch(t, setup{window: small, rules: square(5, 3)}).keys(columnWin).settle().hides("Tic", "  Player O │")
}

func TestNewGameSaysHowToGetTheOldOneBack(t *testing.T) {
	launch(t, setup{}).keys("y").hides("old game").keys(midGame[1:] + "gy").shows("g then c").keys("gc").played(4).hides("old game")
}

func TestMoveTypedAfterTheEndStartsNothing(t *testing.T) {
	for _, keys := range []string{"1 0\r", "⎋1 0\r", "⎋\r"} {
		launch(t, setup{}).keys(rowWin).settle().keys(keys).quits(false).played(5).shows("The game is over")
	}
}

func TestEscHidesTheDialogAndGBringsItBack(t *testing.T) {
	launch(t, setup{}).keys(rowWin+"⎋").hides("Start a game").shows("Player X has won", "Moves").keys("g").shows("Start a game")
}

func TestScoreFollowsTwoHumansWhoSwap(t *testing.T) {
	launch(t, setup{}).keys(rowWin + "w").shows("Sides swapped").keys(drawnGame).shows("X 0 · O 1 · draws 1")
}

func TestSavedGameIsOfferedUntilAHumanMovesInAnother(t *testing.T) {
	dir := t.TempDir()
	launch(t, setup{store: store.Open(dir)}).keys(midGame + "u")
	launch(t, setup{store: store.Open(dir), x: "easy"}).shows("Resume", "Enter starts").keys("\r").settle().played(1)
	launch(t, setup{store: store.Open(dir), rules: square(9, 5)}).keys("↑\r").holds("O../.X./..X")
	launch(t, setup{store: store.Open(dir)}).shows("Enter resumes").keys("\rr").holds("O.O/.X./..X")
	launch(t, setup{store: store.Open(dir)}).keys("y21\r")
	launch(t, setup{store: store.Open(dir)}).keys("c").holds(".../.../.X.")
}

func TestWarningStaysUntilAHumanMoves(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(dir, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s := launch(t, setup{store: store.Open(dir)}).keys("y←").shows("unsaved")
	s.keys("\r").played(1).hides("unsaved").keys("→\r").played(2).hides("unsaved")
}

func TestStatisticsFrame(t *testing.T) {
	dir := t.TempDir()
	s := launch(t, setup{store: store.Open(dir)}).keys("s").settle().shows("No finished games yet").keys("s")
	golden.RequireEqual(t, s.keys(rowWin+rowWin+drawnGame+columnWin+rowWin+"s").settle().View()+"\n")
}
