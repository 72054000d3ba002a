package input_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

func newField(b engine.Board, style notation.Style) *input.Model {
	return new(input.New(styles.New(styles.Bare, styles.Unicode), match.Names{Names: style.On(b.Rules())}, b))
}

// press gives a field keys, and returns the last result.
func press(f *input.Model, keys string) (result input.Result) {
	special := map[rune]tea.KeyType{'⏎': tea.KeyEnter, '⎋': tea.KeyEsc, '←': tea.KeyLeft, '↑': tea.KeyUp, '↓': tea.KeyDown, '⌫': tea.KeyBackspace}
	for _, r := range keys {
		k := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
		if keyType, ok := special[r]; ok {
			k = tea.KeyMsg{Type: keyType}
		}
		result, _ = f.HandleKey(k)
	}
	return result
}

func TestCursorAndTextEachGiveACell(t *testing.T) {
	for keys, want := range map[string]engine.Cell{
		"⏎":       {Row: 1, Col: 1},
		"←←←↑↑ ":  {Row: 0, Col: 0},
		"jl⏎":     {Row: 2, Col: 2},
		"0 2⏎":    {Row: 0, Col: 2},
		"0 2⌫1⏎":  {Row: 0, Col: 1},
		"0 2⎋⏎":   {Row: 1, Col: 1},
		"(0, 2↓⏎": {Row: 1, Col: 2},
	} {
		f := newField(engine.Board{}, notation.Style{})
		press(f, keys)
		if got, err := f.Take(nil); got != want || err != nil || f.Typing() {
			t.Errorf("%s: got %v and %v", keys, got, err)
		}
	}
}

func TestRefusedTextGoesButTextThatMustWaitStays(t *testing.T) {
	f, notNow := newField(engine.Board{}, notation.Style{}), errors.New("not now")
	press(f, "1h⏎")
	if _, err := f.Take(notNow); !errors.Is(err, notNow) || !f.Typing() {
		t.Fatalf("got %v", err)
	}
	if _, err := f.Take(nil); !errors.Is(err, notation.ErrNotAMove) || f.Typing() {
		t.Errorf("got %v", err)
	}
}

func TestColumnLetterWithEnterIsACommand(t *testing.T) {
	f := newField(engine.Board{}, notation.Style{Letters: true})
	foot := frame.Footer{Keys: []key.Binding{layout.AnalysisKey, layout.QuitKey}}
	f.AddToFooter(&foot)
	if foot.Keys[0].Help().Key != "a enter" || foot.Keys[1].Help().Key != "q" || !strings.HasPrefix(foot.Input, "cell ›") {
		t.Errorf("got %+v", foot)
	}
	press(f, "a")
	if result, k := f.HandleKey(tea.KeyMsg{Type: tea.KeyEnter}); result != input.PassedOn || !key.Matches(k, layout.AnalysisKey) || f.Typing() {
		t.Errorf("got %v and %v", result, k)
	}
}

func TestCursorStartsInTheSmallBoardThatMustBePlayed(t *testing.T) {
	b, err := engine.Ultimate.Board().Play(engine.Cell{Row: 3, Col: 5})
	if got := newField(b, notation.Style{}).Cursor; err != nil || got != (engine.Cell{Row: 1, Col: 7}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestOnlyTheStartOfAMoveBeginsTheText(t *testing.T) {
	for keys, want := range map[string]input.Result{
		"x": input.PassedOn, "xq": input.PassedOn, "⎋": input.PassedOn, "⏎": input.PassedOn, "1⌫q": input.PassedOn, "1⎋q": input.PassedOn, "1↓q": input.PassedOn,
		"1": input.Handled, "1q": input.Handled, "(q": input.Handled, "1⎋": input.Handled, "1q⏎": input.Entered, "3x3: b2⏎": input.PassedOn,
		"3x3:" + strings.Repeat(" ", 194) + "b2c3⏎": input.Entered, // The limit has cut this game.
	} {
		if got := press(newField(engine.Board{}, notation.Style{}), keys); got != want {
			t.Errorf("%s: got %v, want %v", keys, got, want)
		}
	}
}

func TestPromptHasATextCursorOnlyWhileItHasText(t *testing.T) {
	for keys, want := range map[string]bool{"": false, "1": true, "1⌫": false} {
		f, foot := new(input.New(styles.New(styles.Monochrome, styles.Unicode), match.State{}.NamesOn(engine.Board{}.Rules()), engine.Board{})), frame.Footer{}
		press(f, keys)
		f.AddToFooter(&foot)
		if !strings.Contains(foot.Input, "row col ›") || strings.Contains(foot.Input, "[7") != want {
			t.Errorf("%q: got %q", keys, foot.Input)
		}
	}
}
