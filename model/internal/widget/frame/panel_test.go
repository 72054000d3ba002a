package frame_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/frame"
)

// fiveMoves returns the panel of a human against easy.
func fiveMoves(t *testing.T, rules string) frame.Panel {
	read, err := gamefile.Reader{}.Text(rules + ": a3 a2 b3 b2 c3")
	if err != nil {
		t.Fatal(err)
	}
	game := match.Settings{X: match.Human, O: "easy"}.TakeOver(read)
	game.Score = match.Score{X: 2, O: 1, Draws: 3}
	return frame.Panel{Names: match.State{}.NamesOn(game.Rules), Game: game, Shown: 5}
}

func TestShortPanelKeepsTheScoreAndTheLatestMoves(t *testing.T) {
	want := []string{"X You            2", "O Computer       1", "  easy", "  Draws          3", "", "Moves", "4  O  1 1 ", "5  X  0 2 "}
	if got := fiveMoves(t, "3x4/3").View(theme, image.Pt(18, 8)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestThreeByThreeHasNoListButDotsInAReview(t *testing.T) {
	p := fiveMoves(t, "3x3/3")
	if got, want := p.View(theme, image.Pt(30, 20)), []string{"X You              2", "O Computer, easy   1", "  Draws            3"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	p.Shown, p.Pointer, p.Labels = 3, true, map[int]coach.Sign{2: {Meaning: coach.WrongMove}}
	if got := p.View(theme, image.Pt(30, 20)); !slices.Equal(got, []string{"●─?─[●]─○─○"}) {
		t.Errorf("got %q", got)
	}
}

func TestLabelIsAWordOnlyWhereThereIsRoom(t *testing.T) {
	p := fiveMoves(t, "3x4/3")
	p.Shown, p.Pointer, p.Labels = 2, true, map[int]coach.Sign{2: {Meaning: coach.WrongMove}}
	for width, want := range map[int]string{24: "2  O [1 0] mistake", 16: "2  O [1 0] ?"} {
		if got := p.View(theme, image.Pt(width, 7)); !slices.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTitleSaysAsMuchAsFits(t *testing.T) {
	for width, want := range map[int]string{
		76: "Tic-Tac-Toe You: 2, Computer: 1, Draws: 3 · 3×3, three in a row", 50: "Tic-Tac-Toe You: 2, Computer: 1, Draws: 3", 32: "You: 2, Computer: 1, Draws: 3",
	} {
		if got := fiveMoves(t, "3x3/3").Title(theme, width, true); strings.Join(strings.Fields(got), " ") != want {
			t.Errorf("%d columns: got %q", width, got)
		}
	}
}
