package menu_test

import (
	"image"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/model/internal/widget/menu"
	"tictactoe/styles"
)

var theme = styles.New(styles.Bare, styles.Unicode)

// stateOf returns the state with a game on the board, or at launch if that has no moves.
func stateOf(t *testing.T, text string) match.State {
	read, err := gamefile.Reader{}.Text(text)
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

func open(state match.State) *menu.Model {
	return new(menu.New(state, menu.Buttons{InMenu: []menu.Button{menu.ButtonFor("Puzzle", layout.PuzzleKey)}}))
}

// gameFrame returns what the menu stands in.
func gameFrame(game match.Game, window image.Point) frame.Model {
	names := match.State{}.NamesOn(game.Board().Rules())
	return frame.Model{
		Theme: theme, Window: window, NoteRoom: layout.ShortNotes, Scene: board.NewScene(names.Names, game), Panel: frame.Panel{Names: names, Game: game},
	}
}

// press returns what comes of the last key.
func press(m *menu.Model, keys string) (choice menu.Choice, err error) {
	special := map[rune]tea.KeyType{'⏎': tea.KeyEnter, '⎋': tea.KeyEsc, '←': tea.KeyLeft, '→': tea.KeyRight, '↑': tea.KeyUp, '↓': tea.KeyDown}
	for _, r := range keys {
		k := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
		if keyType, ok := special[r]; ok {
			k = tea.KeyMsg{Type: keyType}
		}
		choice, err = m.HandleKey(k, gameFrame(match.Game{}, image.Pt(80, 24)))
	}
	return choice, err
}

func TestNoSlipThrowsAGameAwayOrQuits(t *testing.T) {
	for _, c := range []struct {
		game, keys string
		want       menu.Choice
	}{
		{atLaunch, "⏎", menu.Start}, {atLaunch, "1", menu.Start}, {atLaunch, "n", menu.Quit}, {atLaunch, "⎋", menu.Stay},
		{underWay, "⏎", menu.Hide}, {underWay, "→⏎", menu.Start}, {underWay, "→←⏎", menu.Hide}, {underWay, "w⏎", menu.Start},
		{underWay, "n", menu.Hide}, {underWay, "0", menu.Stay}, {underWay, "y", menu.Start},
		{over, "⏎", menu.Start}, {over, "n", menu.Quit}, {over, "⎋", menu.Stay}, {over, "←⏎", menu.Start}, {over, "⎋y", menu.Start}, {over, "⎋n", menu.Quit},
	} {
		if got, _ := press(open(stateOf(t, c.game)), c.keys); got != c.want {
			t.Errorf("%s after %s: got %v, want %v", c.keys, c.game, got, c.want)
		}
	}
}

func TestEnterResumesASavedGameWithTheSameSettings(t *testing.T) {
	state := stateOf(t, atLaunch)
	state.Saved = new(stateOf(t, underWay).Game)
	for keys, want := range map[string]menu.Choice{"⏎": menu.Resume, "→⏎": menu.Start, "→←⏎": menu.Resume} {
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
		if choice, err := press(m, keys); choice != menu.Stay || err == nil || !strings.HasPrefix(err.Error(), "Choose from 3 to") {
			t.Errorf("%s: got %v, %v", keys, choice, err)
		}
	}
}

func TestGuardHoldsEnterUntilItsOwnMessage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := open(stateOf(t, over))
		msg := m.IgnoreEnterBriefly()().(menu.AllowEnterMsg)
		m.AllowEnter(msg - 1)
		guarded, _ := press(m, "⏎")
		m.AllowEnter(msg)
		if free, _ := press(m, "⏎"); guarded != menu.Stay || free != menu.Start {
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
		want       menu.Choice
	}{
		{atLaunch, "↓↓↓⏎", menu.Start}, {atLaunch, "↓↓↓→⏎", menu.Command}, {atLaunch, "↑→→⏎", menu.Quit}, {atLaunch, "↑→→↑⏎", menu.Start},
		{underWay, "↑→⏎", menu.Start}, {over, "↓⏎", menu.Command}, {over, "↓↓⏎", menu.Quit}, {over, "→→⏎", menu.Quit},
	} {
		if got, _ := press(open(stateOf(t, c.game)), c.keys); got != c.want {
			t.Errorf("%s after %s: got %v, want %v", c.keys, c.game, got, c.want)
		}
	}
}

func TestButtonsCanBeClickedInEveryWindow(t *testing.T) {
	for _, c := range []struct {
		game, label string
		want        menu.Choice
	}{
		{atLaunch, "Start", menu.Start}, {atLaunch, "Quit", menu.Quit}, {over, "Play again", menu.Start}, {over, "Quit", menu.Quit},
	} {
		for i := range 21 * 8 {
			state := stateOf(t, c.game)
			m, game := open(state), gameFrame(state.Game, layout.Smallest.Add(image.Pt(i/21*7, i%21)))
			view, got := m.View(game), menu.Stay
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
		game := gameFrame(state.Game, window)
		game.Footer.Keys = []key.Binding{layout.PuzzleKey}
		view := open(state).View(game)
		for i, part := range parts {
			if strings.Contains(view, part) != (i >= gone) {
				t.Errorf("%v: wrong about %q in\n%s", window, part, view)
			}
		}
	}
}
