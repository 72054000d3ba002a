package model_test

import (
	"encoding/base64"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"

	tea "github.com/charmbracelet/bubbletea"
)

var games, copyLine, del = typed("o"), typed("c"), press(tea.KeyDelete)

// withGames returns a folder with a finished game, and a newer unfinished one.
func withGames(t *testing.T) string {
	dir := t.TempDir()
	setup{state: dir}.run(t, rowWin, pause(time.Minute), toMenu, toBoard, typed("15"), start, moves("7 7, 6 8"))
	return dir
}

func TestListOpensAFinishedGameInReview(t *testing.T) {
	setup{state: withGames(t)}.run(t,
		func(*screen) { time.Sleep(time.Hour) }, games, shows("Your games", "15×15 ", "Unfinished", "Player 1 won"), down, shows("X X X"),
		enter, wait, shows("Review: move 2 of 5", "3×3"), esc, shows("Your games"),
		enter, left, enter, shows("Another try"), esc, shows("Review: move 4 of 5"), esc, shows("Your games"), played(0))
}

func TestListOpensAnUnfinishedGameToPlayOn(t *testing.T) {
	setup{state: withGames(t), window: image.Pt(60, 24)}.run(t, games, enter, played(2), moves("8 6"), played(3))
}

func TestListWorksByMouse(t *testing.T) {
	wheel := func(button tea.MouseButton) step {
		return send(tea.MouseMsg{Button: button, Action: tea.MouseActionPress})
	}
	setup{state: withGames(t), window: tiny}.run(t,
		games, wheel(tea.MouseButtonWheelDown), shows("5 moves"), wheel(tea.MouseButtonWheelUp), shows("2 moves"),
		clickAt(5, 6), shows("2 moves"), clickOn("Player 1 won", 0), shows("5 moves"), clickOn("Player 1 won", 0), shows("Review"))
}

func TestDeleteAsksFirstAndSparesFinishedGames(t *testing.T) {
	setup{state: withGames(t)}.run(t,
		shows("Resume"), games, down, del, shows("stays"), up,
		del, shows("Delete this unfinished game?"), enter, shows("Unfinished"), hides("Delete this"),
		del, typed("y"), hides("Unfinished"), shows("Player 1 won"), esc, hides("Resume"))
}

func TestEmptyListSaysWhatToDo(t *testing.T) {
	setup{state: t.TempDir(), window: tiny}.run(t, games, enter, del, copyLine, down, clickAt(5, 2), shows("No games yet"), games, shows("Start a game"))
	setup{}.run(t, games, shows("--no-save"))
}

func TestLongListScrollsBothWays(t *testing.T) {
	dir, record := t.TempDir(), ""
	for i := range 700 {
		record += fmt.Sprintf(`{"version":1,"x":"human","o":"easy","rows":3,"cols":3,"win":3,"moves":"0 0, 1 0, 0 1, 1 1, 0 2","result":"X","date":"%d-06-15T10:00:00Z","id":"%[1]d"}`+"\n", 1300+i)
	}
	if err := os.WriteFile(filepath.Join(dir, "record.jsonl"), []byte(record), 0o600); err != nil {
		t.Fatal(err)
	}
	setup{state: dir}.run(t, games, shows("► 1999"), times(450, down), shows("► 1549", "1560"), press(tea.KeyPgUp), shows("► 1567"),
		end, down, shows("► 1300"), times(500, up), shows("► 1800"), end, home, shows("► 1999"))
}

func TestCopyShowsTheLineAndSendsItToTheClipboard(t *testing.T) {
	copied := func(line string) step {
		return steps(copyLine, wait, shows(line), is("the sequence", "\x1b]52;c;"+base64.StdEncoding.EncodeToString([]byte(line))+"\a",
			func(s *screen) string { return s.terminal.String() }))
	}
	setup{state: withGames(t)}.run(t, games, copied("15x15/5: h8 i9"))
	setup{}.run(t, rowWin, review, left, copied("3x3/3: a3 a2 b3 b2 c3"))
	setup{}.run(t, forked, tip, wait, moves("01"), wait, copied("3x3/3: a3 b2 c1 b3 b1"))
}

func TestListSaysWhichResultDoesNotCount(t *testing.T) {
	setup{state: t.TempDir()}.run(t, rowWin, undo, moves("22, 12"), games, shows("Only the first result counts"), down, hides("Only the first"))
}

func TestCopiedLineCanBeSelectedUntilTheNextKey(t *testing.T) {
	canBeSelected := func(line string) step {
		return steps(copyLine, hides("Copied"), mouseIsOff(true), is("the last lines", line, func(s *screen) string {
			_, text, _ := strings.Cut(strings.Join(strings.Fields(s.text()), " "), "select it: ")
			return text
		}), isSound, up, hides("select it"), mouseIsOff(false))
	}
	const long = "19x19/5: a10 b10 c10 d10 e10 f10 g10 h10 i10 j10 k10 l10 m10 n10 o10 p10 q10 r10 s10 a12 b12 c12"
	for _, window := range []image.Point{{80, 24}, tiny} {
		setup{state: t.TempDir()}.run(t, paste(long), moves("0 0"), toMenu, games, resize(window), canBeSelected(long+" a19"))
		setup{window: window}.run(t, rowWin, review, canBeSelected("3x3/3: a3 a2 b3 b2 c3"))
	}
}

func TestPastedGameLineOpensOnAnyScreen(t *testing.T) {
	for _, where := range []step{wait, midGame, rowWin, steps(midGame, review), help, games, steps(start, typed("1"))} {
		su := setup{state: t.TempDir()}
		su.run(t, where, paste("15x15/5: h8\ni9"), played(2), shows("15×15", "turn (X)"))
		su.run(t, where, paste("4x4/3: a1 a2 b1 b2 c1"), shows("Review: move 5 of 5", "4×4"))
		su.run(t, where, paste("3x3/3: b2 b2"), shows("move 2, b2: the cell is taken"))
	}
	setup{}.run(t, midGame, paste("3x3/3: b2 b2"), played(4), paste("3x3/3: a1"), toMenu, resume, played(4))
}

func TestPasteOpensWhateverOpenReads(t *testing.T) {
	for text, position := range map[string]string{
		" X |   | O\r\n---+---+---\r\n   | X |\r\n---+---+---\r\n O |   |": "X.O/.X./O..",
		"\t\tX\n\tO\t\n\t\t":                  "..X/.O./...",
		"(;SZ[5]C[（［１］）];B[aa]\n;W[ee])":      "X..../...../...../...../....O",
		"Piskvorky 5x5, 0:0, 0\r1,1,0\r5,5,0": "X..../...../...../...../....O",
		"[GameType \"61,5\"]\n\n1. a5 e1 *":   "X..../...../...../...../....O",
		"1 1\n0 0":                            "O../.X./...",
	} {
		for _, where := range []step{wait, midGame} {
			setup{}.run(t, where, paste(text), holds(position), hides("Start a game"))
		}
	}
	setup{}.run(t, paste("https://www.gomocalc.com/#/h8i9"), played(2), shows("15×15"))
	setup{rules: big}.run(t, start, paste("j10 k11"), played(2), shows("19×19"))
}

func TestPasteThatIsNoGameSaysWhatIsRead(t *testing.T) {
	setup{}.run(t, midGame, paste("<game>\n</game>"), shows("Paste not opened", "PlayOK"), played(4))
	setup{}.run(t, paste("hello"), shows("Start a game", "Paste not opened"))
}

func TestUnreadableRecordIsNamedOnTheScreen(t *testing.T) {
	dir := t.TempDir()
	if err := os.Symlink("record.jsonl", filepath.Join(dir, "record.jsonl")); err != nil {
		t.Skip(err)
	}
	setup{state: dir}.run(t, stats, wait, shows("Cannot read record.jsonl"), hides("No finished games"))
}

func TestPastedGameIsForThePlayersInView(t *testing.T) {
	for want, covers := range map[match.Player][]step{"adaptive": {wait, help}, "human": {games, steps(puzzle, wait)}} {
		for _, cover := range covers {
			setup{state: t.TempDir()}.run(t, chooseComputer, cover, paste("3x3/3: b2"), plays(match.Settings{X: "human", O: want, Rules: square(3, 3)}))
		}
	}
}

func TestListSaysWhatTheGameCameToForThePlayer(t *testing.T) {
	for name, want := range map[people.Name]string{"": "You lost", "Tiger": "Tiger lost", "Wolfeschlegelste": " lost"} {
		for _, window := range []image.Point{tiny, small, {80, 24}} {
			setup{state: t.TempDir(), o: "expert", name: name, window: window}.run(t, start, carelessly, games, shows(want, "3×3 "), hides("/3", "O won"))
		}
	}
}
