package model_test

import (
	"context"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
)

var (
	draw    = typed("d")
	blocked = steps(start, moves("11, 00, 22, 02, 01, 21, 10, 12"))
)

func TestBlockedGameCanBeDrawn(t *testing.T) {
	dir := t.TempDir()
	setup{state: dir}.run(t,
		midGame, draw, shows("Somebody can still win"), toMenu,
		func(*screen) { time.Sleep(time.Second) },
		blocked, hides("d ends it", "d draw"), draw, shows("A draw"), scores("Draws", "0, 1, 0"), played(8),
		undo, hides("A draw"), redo, shows("A draw"), scores("Draws", "0, 1, 0"))
	setup{state: dir}.run(t, hides("Resume"), stats, wait, shows("1 finished game"), showsRow("X against O 0 1 0"), stats, games, shows("draw", "8 moves"), enter, wait, shows("8 of 8"))
}

func TestDrawIsOfferedOnlyWhileItSavesMoves(t *testing.T) {
	setup{}.run(t, paste("XXOO/OOXX/XXOO/OX.."), shows("d ends it in a draw", "d draw"), moves("3 2"), hides("d ends it", "d draw"), shows("enter play"))
}

func TestLargeWindowKeepsTheBoardTheBoxAndTheStatusTogether(t *testing.T) {
	for _, rules := range []engine.Rules{square(3, 3), square(15, 5)} {
		setup{rules: rules, window: image.Pt(200, 55)}.run(t, start, enter, tip, wait, func(s *screen) {
			lines := strings.Split(s.text(), "\n")
			lineOf := func(text string) int {
				return slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, text) })
			}
			if title, box, status := lineOf("Tic-Tac-Toe"), lineOf("Tip"), lineOf("turn (O)"); title < 5 || status > 48 || box < 16 || box > 27 {
				s.failf("the title is on line %d, the box on %d and the status on %d", title, box, status)
			}
		})
	}
}

func TestLeavingABlockedGameDrawsIt(t *testing.T) {
	setup{state: t.TempDir()}.run(t, blocked, toMenu, shows("enter back"), start, played(0), hides("old game"), shows("Player 2's turn (X)"), stats, wait, showsRow("X against O 0 1 0"))
}

// playOut makes the human's moves until the game ends.
func playOut(choose func(engine.Board) engine.Cell) step {
	return func(s *screen) {
		for !s.game.Over() {
			if s.do(wait); !s.game.Over() {
				s.do(moves(notation.Names{}.Cell(choose(s.game.Board()))))
			}
		}
	}
}

// On 3×4 a careful X always wins.
var wide, carefully = engine.Rules{Rows: 3, Cols: 4, InARow: 3}, playOut(func(b engine.Board) engine.Cell {
	return bot.Judge(context.Background(), b, bot.Think).Best
})

func TestAdaptiveRemembersTheLevelForEachBoard(t *testing.T) {
	su := setup{o: "adaptive", rules: wide, state: t.TempDir()}
	su.run(t, start, shows("level 4"), carefully, shows("You won", "Your level rises to 9"), toMenu, shows("now 9"), undo, redo, hides("rises"), toMenu, shows("now 9"))
	su.run(t, start, shows("level 9"))
	setup{o: "adaptive", state: su.state}.run(t, shows("now 4"))
	setup{o: "adaptive", rules: wide}.run(t, start, carefully, start, shows("level 9"))
}

func TestHelpRaisesNoLevelEvenAfterAResume(t *testing.T) {
	for _, help := range []step{steps(tip, wait), steps(analysis, wait), steps(undo, redo), steps(review, wait, esc)} {
		su := setup{o: "adaptive", rules: wide, state: t.TempDir()}
		su.run(t, start, enter, wait, help)
		su.run(t, resume, carefully, shows("You won", "Good practice!"))
	}
}

func TestBigBoardGrowsWithTheWindow(t *testing.T) {
	height := 0
	for _, window := range []image.Point{{80, 24}, {120, 40}} {
		setup{rules: big, window: window}.run(t, bigGame, shows("turn (X)", "Moves", "q quit"), func(s *screen) {
			rows := regexp.MustCompile(`(?s)\n *0 .*\n *18 `).FindString(s.text())
			if strings.Count(rows, "\n") <= height {
				s.failf("no taller than %d", height)
			}
			height = strings.Count(rows, "\n")
		})
	}
}
