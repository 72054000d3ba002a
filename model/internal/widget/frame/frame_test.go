package frame_test

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

func emptyGame(t *testing.T, side int, window image.Point) frame.Model {
	game, err := match.NewGame(match.Settings{X: match.Human, O: match.Human, Rules: engine.Rules{Rows: side, Cols: side}})
	if err != nil {
		t.Fatal(err)
	}
	names := match.State{}.NamesOn(game.Rules)
	return frame.Model{
		Theme: styles.New(styles.Bare, styles.Unicode), Window: window, ScoreInTitle: true, NoteRoom: layout.ShortNotes,
		Scene: board.NewScene(names.Names, game), Panel: frame.Panel{Names: names, Game: game},
	}
}

func TestScoreIsShownOnceInThePanelOrElseInTheTitle(t *testing.T) {
	for window, inTitle := range map[image.Point]bool{{80, 24}: false, {34, 20}: true} {
		view := emptyGame(t, 3, window).View()
		title, _, _ := strings.Cut(view, "\n")
		if strings.Count(view, "Player 2") != 1 || strings.Contains(title, "Player 2") != inTitle {
			t.Errorf("got\n%s", view)
		}
	}
}

func TestBoardThatDoesNotFitSaysWhatItNeeds(t *testing.T) {
	v := emptyGame(t, 19, image.Pt(40, 12))
	if _, ok := v.CellAt(image.Pt(5, 5)); ok || !strings.Contains(v.View(), "needs a window of 59×23") {
		t.Errorf("a click finds a cell: %v\n%s", ok, v.View())
	}
}

// Notes of any length stand for every message that there is.
func TestNoNoteCoversACellOrTheInput(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	note := func() layout.Note {
		return layout.Note{Text: strings.TrimSpace(strings.Repeat(strings.Repeat("n", 1+rng.IntN(40))+" ", rng.IntN(1<<rng.IntN(7))))}
	}
	for range 1500 {
		v := emptyGame(t, 3+rng.IntN(17), image.Pt(30+rng.IntN(1<<(4+rng.IntN(4))), 10+rng.IntN(50)))
		v.NoteRoom = [...]layout.NoteRoom{layout.ShortNotes, layout.LongNotes}[rng.IntN(2)]
		v.Footer = frame.Footer{
			Status: note(), News: []layout.Note{note(), note()}, Warnings: []string{note().Text}, Preview: note(), Remarks: []layout.Note{note()},
			Input: "row col › 1 2", Keys: []key.Binding{layout.QuitKey},
		}
		for range rng.IntN(3) {
			v.Coach = append(v.Coach, frame.CoachBox{Title: "Tip", Caption: note().Text, Sentences: []layout.Note{{Text: "A word."}, note()}, Short: note()})
		}
		at, frame := v.Layout().Board, v.View()
		if !strings.Contains(frame, v.Footer.Input) {
			t.Fatalf("%v: the input is covered:\n%s", v.Window, frame)
		}
		if at.Empty() {
			continue
		}
		lines := strings.Split(frame, "\n")
		for y, want := range v.Scene.View(v.Theme, at.Size()) {
			if got := ansi.Cut(lines[at.Min.Y+y], at.Min.X, at.Max.X); strings.TrimRight(got, " ") != strings.TrimRight(want, " ") {
				t.Fatalf("%v: line %d of the board is covered:\n%s", v.Window, y, frame)
			}
		}
	}
}

func TestCoachHasABoxOrElseOneSentenceInTheFooter(t *testing.T) {
	for window, want := range map[image.Point]string{{80, 24}: "│ The long one.", {30, 20}: "The short one"} {
		v := emptyGame(t, 3, window)
		v.Coach = []frame.CoachBox{{Sentences: []layout.Note{{Text: "The long one."}}, Short: layout.Note{Text: "The short one"}}}
		if view := v.View(); !strings.Contains(view, want) || strings.Count(view, "The ") != 1 {
			t.Errorf("got\n%s", view)
		}
	}
}
