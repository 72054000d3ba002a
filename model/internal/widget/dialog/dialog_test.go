package dialog_test

import (
	"image"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation/forms"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/dialog"
	"tictactoe/model/internal/widget/gameview"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/model/internal/widget/panel"
	"tictactoe/styles"
)

var theme = styles.New(styles.Bare, styles.Unicode)

// stateOf returns the state with a game on the board, or at launch if that has no moves.
func stateOf(t *testing.T, text string) match.State {
	read, err := forms.Reader{}.Text(text)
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

func open(state match.State) *dialog.Model {
	return new(dialog.New(state, dialog.Buttons{InDialog: []dialog.Button{dialog.ButtonFor("Puzzle", keymap.PuzzleKey)}}))
}

// frame returns what the dialog stands in.
func frame(game match.Game, window image.Point) gameview.Model {
	names := match.State{}.NamesOn(game.Board().Rules())
	return gameview.Model{
		Theme: theme, Window: window, NoteRoom: layout.ShortNotes, Scene: board.NewScene(names.Names, game), Panel: panel.Panel{Names: names, Game: game},
	}
}

// press returns what comes of the last key.
func press(m *dialog.Model, keys string) (choice dialog.Choice, err error) {
	special := map[rune]tea.KeyType{'⏎': tea.KeyEnter, '⎋': tea.KeyEsc, '←': tea.KeyLeft, '→': tea.KeyRight, '↑': tea.KeyUp, '↓': tea.KeyDown}
	for _, r := range keys {
		k := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
		if keyType, ok := special[r]; ok {
			k = tea.KeyMsg{Type: keyType}
		}
		choice, err = m.HandleKey(k, frame(match.Game{}, image.Pt(80, 24)))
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
		{over, "⏎", dialog.Start}, {over, "n", dialog.Quit}, {over, "⎋", dialog.Stay}, {over, "←⏎", dialog.Start}, {over, "⎋y", dialog.Start}, {over, "⎋n", dialog.Quit},
	} {
		if got, _ := press(open(stateOf(t, c.game)), c.keys); got != c.want {
			t.Errorf("%s after %s: got %v, want %v", c.keys, c.game, got, c.want)
		}
	}
}

func TestEnterResumesASavedGameWithTheSameSettings(t *testing.T) {
	state := stateOf(t, atLaunch)
	state.Saved = new(stateOf(t, underWay).Game)
	for keys, want := range map[string]dialog.Choice{"⏎": dialog.Resume, "→⏎": dialog.Start, "→←⏎": dialog.Resume} {
		if got, _ := press(open(state), keys); got != want {
			t.Errorf("%s: got %v, want %v", keys, got, want)
		}
	}
}

func TestKeysChangeTheSettings(t *testing.T) {
	for keys, want := range map[string]string{
		"→":        "human against adaptive on 3x3, three in a row",
		"→↓←":      "human against expert on 3x3, three in a row",
		"→↓←↑←→":   "human against expert on 3x3, three in a row",
		"→w":       "adaptive against human on 3x3, three in a row",
		"→↓↓↓→":    "adaptive against human on 3x3, three in a row",
		"→↓↓↓←↓→":  "adaptive against easy on 3x3, three in a row",
		"↓15":      "human against human on 15x15, five in a row",
		"↓←↓4↓9↓6": "human against human on 4x9, six in a row",
		"↓→":       "human against human on Ultimate",
		"↓→→→":     "human against human on 4x4, four in a row",
	} {
		m := open(stateOf(t, atLaunch))
		if _, err := press(m, keys); err != nil || m.Settings.Pairing() != want {
			t.Errorf("%s: got %s, %v", keys, m.Settings.Pairing(), err)
		}
	}
}

func TestSizeThatCannotBeIsRefused(t *testing.T) {
	for _, keys := range []string{"↓2y", "↓99⏎", "↓2↓"} {
		m := open(stateOf(t, atLaunch))
		if choice, err := press(m, keys); choice != dialog.Stay || err == nil || !strings.HasPrefix(err.Error(), "Choose from 3 to") {
			t.Errorf("%s: got %v, %v", keys, choice, err)
		}
	}
}

func TestGuardHoldsEnterUntilItsOwnMessage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := open(stateOf(t, over))
		msg := m.IgnoreEnterBriefly()().(dialog.AllowEnterMsg)
		m.AllowEnter(msg - 1)
		guarded, _ := press(m, "⏎")
		m.AllowEnter(msg)
		if free, _ := press(m, "⏎"); guarded != dialog.Stay || free != dialog.Start {
			t.Errorf("got %v, and then %v", guarded, free)
		}
	})
}

func TestRematchChangesSidesAndOnlyTheHostSetsTheRules(t *testing.T) {
	for seat, side := range map[match.Player]int{match.Human: 4, match.Guest: 3} {
		state := stateOf(t, over)
		state.Seat, state.Game.O = seat, match.Guest
		m := open(state)
		m.ShowSettings()
		_, _ = press(m, "→→→")
		want := match.Settings{X: match.Guest, O: match.Human, Rules: engine.Rules{Rows: side, Cols: side, InARow: side}}
		if _, err := press(m, "w"); m.Settings != want || err == nil {
			t.Errorf("%s: got %+v, %v", seat, m.Settings, err)
		}
	}
}

func TestArrowsReachEveryButton(t *testing.T) {
	for _, c := range []struct {
		game, keys string
		want       dialog.Choice
	}{
		{atLaunch, "↓↓↓⏎", dialog.Start}, {atLaunch, "↓↓↓→⏎", dialog.Command}, {atLaunch, "↑→→⏎", dialog.Quit}, {atLaunch, "↑→→↑⏎", dialog.Start},
		{underWay, "↑→⏎", dialog.Start}, {over, "↓⏎", dialog.Command}, {over, "↓↓⏎", dialog.Quit}, {over, "→→⏎", dialog.Quit},
	} {
		if got, _ := press(open(stateOf(t, c.game)), c.keys); got != c.want {
			t.Errorf("%s after %s: got %v, want %v", c.keys, c.game, got, c.want)
		}
	}
}

func TestButtonsCanBeClickedInEveryWindow(t *testing.T) {
	for _, c := range []struct {
		game, label string
		want        dialog.Choice
	}{
		{atLaunch, "Start", dialog.Start}, {atLaunch, "Quit", dialog.Quit}, {over, "Play again", dialog.Start}, {over, "Quit", dialog.Quit},
	} {
		for i := range 21 * 8 {
			state := stateOf(t, c.game)
			m, game := open(state), frame(state.Game, layout.Smallest.Add(image.Pt(i/21*7, i%21)))
			view, got := m.View(game), dialog.Stay
			for y, line := range strings.Split(view, "\n") {
				if before, after, found := strings.Cut(line, c.label); found && !strings.HasPrefix(after, " a game") {
					got, _ = m.HandleClick(image.Pt(ansi.StringWidth(before), y), game)
				}
			}
			if got != c.want {
				t.Fatalf("%v: %s gives %v in\n%s", game.Window, c.label, got, view)
			}
		}
	}
}

func TestSmallWindowLosesThePictureThenDescriptionsThenButtonsThenRows(t *testing.T) {
	parts := []string{"───┼───", "Three in a row", "Puzzle", "○ Friend"}
	for window, gone := range map[image.Point]int{{80, 24}: 0, {60, 24}: 1, {39, 10}: 2, {30, 10}: 4} {
		state := stateOf(t, atLaunch)
		state.Game.O = match.Adaptive
		game := frame(state.Game, window)
		game.Footer.Keys = []key.Binding{keymap.PuzzleKey}
		view := open(state).View(game)
		for i, part := range parts {
			if strings.Contains(view, part) != (i >= gone) {
				t.Errorf("%v: wrong about %q in\n%s", window, part, view)
			}
		}
	}
}
