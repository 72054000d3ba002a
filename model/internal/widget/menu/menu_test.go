package menu_test

import (
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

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
	game, err := gamefile.Reader{}.Text(text)
	if err != nil {
		t.Fatal(err)
	}
	return match.State{Game: game, Started: game.Played() > 0}
}

const atLaunch, underWay, over = "3x3/3:", "3x3/3: b2", "3x3/3: a1 a2 b1 b2 c1"

func open(state match.State) *menu.Model {
	return new(menu.New(theme, state, state.Game.Next(), []menu.Button{menu.ButtonFor("Puzzle", layout.PuzzleKey)}))
}

// gameFrame returns what the menu stands in.
func gameFrame(game match.Game, window image.Point) frame.Model {
	names := match.State{}.NamesOn(game.Board().Rules())
	return frame.Model{
		Theme: theme, Window: window, NoteRoom: layout.ShortNotes, Scene: board.NewScene(names.Names, game), Panel: frame.Panel{Names: names, Game: game},
	}
}

// A box is the menu or a card.
type box interface {
	HandleKey(tea.KeyMsg) menu.Choice
	HandleClick(image.Point, frame.Model) menu.Choice
	View(frame.Model) string
}

// press names what comes of the last key.
func press(b box, keys string) (last string) {
	special := map[rune]tea.KeyType{'⏎': tea.KeyEnter, '⎋': tea.KeyEsc, '←': tea.KeyLeft, '→': tea.KeyRight, '↑': tea.KeyUp, '↓': tea.KeyDown, '⇥': tea.KeyTab}
	for _, r := range keys {
		k := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
		if keyType, ok := special[r]; ok {
			k = tea.KeyMsg{Type: keyType}
		}
		last = name(b.HandleKey(k))
	}
	return last
}

func name(choice menu.Choice) string {
	switch {
	case choice.Refusal != nil:
		return choice.Refusal.Error()
	case choice.Key != nil:
		return choice.Key.Help().Desc
	case choice.Closes:
		return "back"
	case choice.Command != nil:
		return reflect.TypeOf(choice.Command).Name()
	default:
		return ""
	}
}

func TestNoSlipThrowsAGameAwayOrQuits(t *testing.T) {
	for _, c := range []struct{ game, keys, want string }{
		{atLaunch, "⏎", "Start"}, {atLaunch, "1", "Start"}, {atLaunch, "n", "quit"}, {atLaunch, "0", "quit"}, {atLaunch, "⎋", ""},
		{underWay, "⏎", "back"}, {underWay, "→⏎", "Start"}, {underWay, "→←⏎", "back"}, {underWay, "w⏎", "Start"},
		{underWay, "n", "back"}, {underWay, "0", `"0" does nothing here`}, {underWay, "y", "Start"},
		{over, "⏎", "Start"}, {over, "n", "quit"}, {over, "⎋", "back"},
	} {
		if got := press(open(stateOf(t, c.game)), c.keys); got != c.want {
			t.Errorf("%s after %s: got %q, want %q", c.keys, c.game, got, c.want)
		}
	}
}

func TestEnterResumesASavedGameBetweenTheSamePlayersWhoeverBeganIt(t *testing.T) {
	state := stateOf(t, atLaunch)
	state.Saved = new(stateOf(t, underWay).Game)
	for range 2 {
		for keys, want := range map[string]string{"⏎": "Resume", "→⏎": "Start", "→←⏎": "Resume", "w⏎": "Start"} {
			if got := press(open(state), keys); got != want {
				t.Errorf("%s: got %q, want %q", keys, got, want)
			}
		}
		state.Saved.Settings = state.Saved.Swapped()
	}
}

func TestKeysChangeTheSettings(t *testing.T) {
	for keys, want := range map[string]string{
		"→":            "human against adaptive on 3x3, three in a row",
		"→↓←":          "human against expert on 3x3, three in a row",
		"→↓←↑←→":       "human against expert on 3x3, three in a row",
		"→w":           "adaptive against human on 3x3, three in a row",
		"w→":           "human against adaptive on 3x3, three in a row",
		"→↓↓↓→→":       "adaptive against human on 3x3, three in a row",
		"→↓↓↓←↓→":      "adaptive against easy on 3x3, three in a row",
		"↓15":          "human against human on 15x15, five in a row",
		"↓←↓4↓9↓6":     "human against human on 4x9, six in a row",
		"↓→":           "human against human on Ultimate",
		"↓→→→":         "human against human on 4x4, four in a row",
		"↓↓y↓n↓w":      "n against y on 3x3, three in a row",
		"↓↓y⇥n⇥↓→":     "y against adaptive on 3x3, three in a row",
		"↓↓ak←nn←i⏎b⎋": "anink against human on 3x3, three in a row",
	} {
		m := open(stateOf(t, atLaunch))
		if press(m, keys); m.Settings.Pairing() != want {
			t.Errorf("%s: got %s", keys, m.Settings.Pairing())
		}
	}
}

func TestSizeThatCannotBeIsRefused(t *testing.T) {
	for _, keys := range []string{"↓2y", "↓99", "↓99⏎", "↓2↓"} {
		if got := press(open(stateOf(t, atLaunch)), keys); !strings.HasPrefix(got, "Choose from 3 to") {
			t.Errorf("%s: got %q", keys, got)
		}
	}
}

func TestOnlyTheHostSetsTheRules(t *testing.T) {
	for seat, side := range map[match.Player]int{match.Human: 4, match.Guest: 3} {
		state := stateOf(t, over)
		state.Seat, state.Game.O = seat, match.Guest
		m := open(state)
		press(m, "↑↑→→→")
		if want := (match.Settings{X: match.Guest, O: match.Human, Rules: engine.Rules{Rows: side, Cols: side, InARow: side}}); m.Settings != want {
			t.Errorf("%s: got %+v", seat, m.Settings)
		}
	}
}

func TestArrowsReachEveryButton(t *testing.T) {
	for _, c := range []struct{ game, keys, want string }{
		{atLaunch, "↓↓↓↓⏎", "Start"}, {atLaunch, "↓↓↓↓→⏎", "puzzle"}, {atLaunch, "↑→→→⏎", "quit"}, {atLaunch, "↑→→↑⏎", "Start"},
		{atLaunch, "↑←⏎", "Start"}, {atLaunch, "↑⇥⏎", "puzzle"}, {underWay, "↑→⏎", "Start"},
	} {
		if got := press(open(stateOf(t, c.game)), c.keys); got != c.want {
			t.Errorf("%s after %s: got %q, want %q", c.keys, c.game, got, c.want)
		}
	}
}

func TestButtonsCanBeClickedInEveryWindow(t *testing.T) {
	launch, end := stateOf(t, atLaunch), stateOf(t, over)
	for _, c := range []struct {
		box         box
		game        match.Game
		label, want string
	}{
		{open(launch), launch.Game, "Start", "Start"}, {open(launch), launch.Game, "Puzzle", "puzzle"}, {open(launch), launch.Game, "Quit", "quit"},
		{new(menu.NewResult(end, nil)), end.Game, "Play again", "Start"}, {new(menu.NewResult(end, nil)), end.Game, "Quit", "quit"},
	} {
		for i := range 21 * 8 {
			game := gameFrame(c.game, layout.Smallest.Add(image.Pt(i/21*7, i%21)))
			view, got := c.box.View(game), ""
			for y, line := range strings.Split(view, "\n") {
				if before, after, found := strings.Cut(line, c.label); found && !strings.HasPrefix(after, " a game") {
					got = name(c.box.HandleClick(image.Pt(ansi.StringWidth(before), y), game))
				}
			}
			if got != c.want {
				t.Fatalf("%v: %s gives %q in\n%s", game.Window, c.label, got, view)
			}
		}
	}
}

func TestFocusIsAlwaysInViewAndIsTheOneThingFilled(t *testing.T) {
	state := stateOf(t, atLaunch)
	state.Game.X, state.Game.O, state.Game.Rules = "easy", "hard", engine.Rules{Rows: 12, Cols: 11, InARow: 5}
	inColour := styles.New(styles.Monochrome, styles.Unicode)
	for _, window := range []image.Point{{80, 24}, {60, 24}, {80, 12}, {30, 10}} {
		m, game := new(menu.New(inColour, state, state.Game.Settings, nil)), gameFrame(state.Game, window)
		for range 12 {
			view := m.View(game)
			if strings.Count(view, "►") != 1 || strings.Count(view, "7m") != 1 || strings.Contains(view, ":::") != (window == image.Pt(80, 24)) {
				t.Fatalf("%v: got\n%s", window, view)
			}
			press(m, "↓")
		}
	}
}

func TestEnterThatIsHeldDownNeverPressesACardsButton(t *testing.T) {
	for name, c := range map[string]struct {
		pauses []time.Duration // in milliseconds, before each Enter
		want   string          // of the last
	}{
		"too soon":        {[]time.Duration{799}, ""},
		"after a look":    {[]time.Duration{800}, "Start"},
		"twice":           {[]time.Duration{100, 700}, "Start"},
		"held":            {append([]time.Duration{660}, slices.Repeat([]time.Duration{200}, 50)...), ""},
		"held and let go": {[]time.Duration{660, 200, 200, 250}, "Start"},
	} {
		synctest.Test(t, func(t *testing.T) {
			card, got := menu.NewResult(stateOf(t, over), nil), ""
			for _, pause := range c.pauses {
				time.Sleep(pause * time.Millisecond)
				got += press(&card, "⏎")
			}
			if got != c.want {
				t.Errorf("%s: got %q, want %q", name, got, c.want)
			}
		})
	}
}
