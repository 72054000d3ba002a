package model_test

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

var (
	ultimate, vanishing = setup{kind: engine.Ultimate}, setup{kind: engine.Vanishing}

	// X wins the top left board, and then O the top right one.
	smallWins = steps(start, moves("0 2, 0 6, 1 2, 3 6, 2 2, 6 8, 0 8, 1 6, 3 2, 2 6"))
	sixMarks  = steps(start, moves("00, 01, 12, 10, 21, 22"))
)

// randomGame plays a seeded game to its end.
func randomGame(seed uint64) step {
	rng := rand.New(rand.NewPCG(seed, 0))
	return steps(start, playOut(func(b engine.Board) engine.Cell { return b.Legal()[rng.IntN(len(b.Legal()))] }))
}

func TestOtherGamesAreAmongTheBoards(t *testing.T) {
	setup{}.run(t, toBoard, right, shows("Ultimate", "three small boards"), help, shows("Your cell picks the next board"), esc, puzzle, shows("5×5, four in a row"), esc,
		right, shows("last three marks"), start, plays(match.Settings{X: "human", O: "human", Kind: engine.Vanishing, Rules: square(3, 3)}))
	ultimate.run(t, toBoard, left, start, plays(humansOn(square(3, 3))))
}

func TestUltimateLeadsTheCursorAndRefusesTheWrongBoard(t *testing.T) {
	for _, window := range []image.Point{{80, 24}, {34, 16}} {
		setup{kind: engine.Ultimate, window: window}.run(t,
			start, up, left, matches("Play in a top left cell|╭╌0╌"), enter, cursorOn(1, 1),
			moves("4 4"), shows("Play in the top left board"), clickOn("║ ·", 2), played(1), paste("8 8"), enter, played(1),
			moves("0 2"), cursorOn(1, 7), undo, cursorOn(1, 1))
	}
}

func TestVanishingNamesTheMarkThatGoesAndTheMovesLeft(t *testing.T) {
	round := moves("02, 00, 01, 12, 10, 21, 22")
	vanishing.run(t, sixMarks, shows(" vanishes "), hides("moves left", "after this move"),
		resize(small), shows("The X in the top left"), resize(image.Pt(80, 24)), moves("00"), shows("occupied"),
		moves("02"), holds(".OX/O.X/.XO"), undo, holds("XO./O.X/.XO"), times(5, round), shows("9 moves left"))
	setup{kind: engine.Vanishing, window: tiny}.run(t, sixMarks, shows(" x "))
}

func TestOtherGamesAreWholeGames(t *testing.T) {
	t.Parallel()
	for _, kind := range []engine.Kind{engine.Ultimate, engine.Vanishing} {
		su := setup{kind: kind, o: "adaptive", state: t.TempDir()}
		su.run(t, start, enter, wait, tip, wait, shows("Tip", "★ Play"), analysis, wait, matches("[Ff]or X"))
		su.run(t, shows("enter resume"), enter, played(2), toMenu, func(*screen) { time.Sleep(time.Hour) }, randomGame(1),
			review, wait, shows("Review: "), esc, stats, wait, shows("1 finished game", "Against the computer"), stats,
			games, shows(match.Capitalize(kind.String())), copyLine, shows("\n"+kind.String()+": "))
	}
	setup{}.run(t, paste("ultimate: e5 a1"), shows("move 2, a1: Play in the centre board"), paste("ultimate: e5 d6"), played(2))
}

func TestUltimatesRuleIsGivenForTheFirstMoves(t *testing.T) {
	ultimate.run(t, start, shows("Your cell picks the next", "dashed"), tip, wait, hides("The rule"), moves("4 4, 3 3, 1 1, 5 5, 7 7"), shows("The rule"), moves("3 4"), hides("The rule"), up, shows("Sends O to the top middle board"))
	setup{kind: engine.Ultimate, window: small}.run(t, start, shows("Your cell picks the next board"), hides("…"))
}
