package dialog_test

import (
	"image"
	"strings"
	"testing"
	"testing/synctest"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/widget/dialog"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

var theme = styles.New(styles.Bare, styles.Unicode)

// sitting returns the state with a game on the board, or at launch if that has no moves.
func sitting(t *testing.T, text string) match.State {
	read, err := notation.Reader{}.Text(text)
	if err != nil {
		t.Fatal(err)
	}
	game, err := match.Classic().Replay(read)
	if err != nil {
		t.Fatal(err)
	}
	return match.State{Game: game, Started: game.Played() > 0}
}

const atLaunch, underWay, over = "3x3/3:", "3x3/3: b2", "3x3/3: a1 a2 b1 b2 c1"

// press returns what comes of the last key.
func press(d *dialog.Model, keys string) (choice dialog.Choice, err error) {
	special := map[rune]tea.KeyType{'⏎': tea.KeyEnter, '⎋': tea.KeyEsc, '←': tea.KeyLeft, '→': tea.KeyRight, '↑': tea.KeyUp, '↓': tea.KeyDown}
	for _, r := range keys {
		k := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
		if keyType, ok := special[r]; ok {
			k = tea.KeyMsg{Type: keyType}
		}
		choice, err = d.Update(k)
	}
	return choice, err
}

func TestNoSlipThrowsAGameAwayOrQuits(t *testing.T) {
	for _, c := range []struct {
		game, keys string
		want       dialog.Choice
	}{
		{atLaunch, "⏎", dialog.Start}, {atLaunch, "1", dialog.Start}, {atLaunch, "n", dialog.Quit}, {atLaunch, "⎋", dialog.Stay},
		{underWay, "⏎", dialog.Hide}, {underWay, "→⏎", dialog.Start}, {underWay, "→←⏎", dialog.Hide}, {underWay, "w⏎", dialog.Start},
		{underWay, "n", dialog.Hide}, {underWay, "0", dialog.Stay}, {underWay, "y", dialog.Start},
		{over, "⏎", dialog.Start}, {over, "n", dialog.Quit}, {over, "⎋", dialog.Hide},
	} {
		if got, _ := press(new(dialog.New(sitting(t, c.game))), c.keys); got != c.want {
			t.Errorf("%s after %s: got %v, want %v", c.keys, c.game, got, c.want)
		}
	}
}

func TestEnterResumesASavedGameWithTheSameSettings(t *testing.T) {
	state := sitting(t, atLaunch)
	state.Saved = new(sitting(t, underWay).Game)
	for keys, want := range map[string]dialog.Choice{"⏎": dialog.Resume, "→⏎": dialog.Start, "→↑⏎": dialog.Resume} {
		if got, _ := press(new(dialog.New(state)), keys); got != want {
			t.Errorf("%s: got %v, want %v", keys, got, want)
		}
	}
}

func TestKeysChangeTheSettings(t *testing.T) {
	for keys, want := range map[string]string{
		"→↓←":       "adaptive against expert on 3x3, three in a row",
		"→w":        "human against adaptive on 3x3, three in a row",
		"↓↓15":      "human against human on 15x15, five in a row",
		"↓↓←↓4↓9↓6": "human against human on 4x9, six in a row",
		"↓↓→↓→":     "human against human on Ultimate",
		"↓↓→↓→←":    "human against human on 4x4, four in a row",
	} {
		d := dialog.New(sitting(t, atLaunch))
		if _, err := press(&d, keys); err != nil || d.Settings.Pairing() != want {
			t.Errorf("%s: got %s, %v", keys, d.Settings.Pairing(), err)
		}
	}
}

func TestSizeThatCannotBeIsRefused(t *testing.T) {
	for _, keys := range []string{"↓↓2y", "↓↓99⏎", "↓↓2↓"} {
		d := dialog.New(sitting(t, atLaunch))
		if choice, err := press(&d, keys); choice != dialog.Stay || err == nil || !strings.HasPrefix(err.Error(), "Choose from 3 to") {
			t.Errorf("%s: got %v, %v", keys, choice, err)
		}
	}
}

func TestGuardHoldsEnterUntilItsOwnMessage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := dialog.New(sitting(t, over))
		msg := d.IgnoreEnterBriefly()().(dialog.AllowEnterMsg)
		d.AllowEnter(msg - 1)
		guarded, _ := press(&d, "⏎")
		d.AllowEnter(msg)
		if free, _ := press(&d, "⏎"); guarded != dialog.Stay || free != dialog.Start {
			t.Errorf("got %v, and then %v", guarded, free)
		}
	})
}

func TestRematchChangesSidesAndOnlyTheHostSetsTheRules(t *testing.T) {
	for seat, side := range map[match.Player]int{match.Human: 4, match.Guest: 3} {
		state := sitting(t, over)
		state.Seat, state.Game.O = seat, match.Guest
		d := dialog.New(state)
		_, _ = press(&d, "↓→")
		want := match.Settings{X: match.Guest, O: match.Human, Rules: engine.Rules{Rows: side, Cols: side, InARow: side}}
		if _, err := press(&d, "w"); d.Settings != want || err == nil {
			t.Errorf("%s: got %+v, %v", seat, d.Settings, err)
		}
	}
}

func TestButtonsCanBeClickedAtEveryHeight(t *testing.T) {
	for height := layout.Smallest.Y; height <= 30; height++ {
		for label, want := range map[string]dialog.Choice{"Start]": dialog.Start, "Quit]": dialog.Quit} {
			d, window := dialog.New(sitting(t, atLaunch)), image.Pt(40, height)
			place := d.Place(layout.NoBoard(window), height-1)
			lines := d.View(theme, place, layout.Note{})
			got := dialog.Stay
			for y, line := range lines {
				if before, _, found := strings.Cut(line, label); found {
					got, _ = d.Update(dialog.ClickMsg{Place: place, At: place.Box.Min.Add(image.Pt(ansi.StringWidth(before), y))})
				}
			}
			if got != want || len(lines) != place.Box.Dy() || !place.Box.In(image.Rectangle{Max: window}) {
				t.Fatalf("%v: %s gives %v in %v\n%s", window, label, got, place.Box, strings.Join(lines, "\n"))
			}
		}
	}
}
