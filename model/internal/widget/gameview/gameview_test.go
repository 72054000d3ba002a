package gameview_test

import (
	"image"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/gameview"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/model/internal/widget/panel"
	"tictactoe/styles"
)

func emptyGame(t *testing.T, side int, window image.Point) gameview.Model {
	game, err := match.NewGame(match.Settings{X: match.Human, O: match.Human, Rules: engine.Rules{Rows: side, Cols: side}})
	if err != nil {
		t.Fatal(err)
	}
	names := match.State{}.NamesOn(game.Rules)
	return gameview.Model{
		Theme: styles.New(styles.Bare, styles.Unicode), Window: window, ScoreInTitle: true,
		Scene: board.NewScene(names.Names, game), Panel: panel.Model{Names: names, Game: game},
	}
}

func TestScoreIsShownOnceInThePanelOrElseInTheTitle(t *testing.T) {
	for window, inTitle := range map[image.Point]bool{{80, 24}: false, {34, 20}: true} {
		view := emptyGame(t, 3, window).View()
		title, _, _ := strings.Cut(view, "\n")
		if strings.Count(view, "draws") != 1 || strings.Contains(title, "draws") != inTitle {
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

func TestCellUnderALongNoteCannotBeClicked(t *testing.T) {
	v := emptyGame(t, 3, image.Pt(30, 10))
	corner := v.Layout().Board.Max.Sub(image.Pt(1, 1))
	if cell, ok := v.CellAt(corner); !ok || cell != (engine.Cell{Row: 2, Col: 2}) {
		t.Fatalf("got %v, %v", cell, ok)
	}
	v.Footer.News = []layout.Note{{Text: strings.Repeat("word ", 20)}}
	if cell, ok := v.CellAt(corner); ok {
		t.Errorf("got %v under\n%s", cell, v.View())
	}
}
