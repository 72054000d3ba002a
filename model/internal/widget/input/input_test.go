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

// press gives a field keys as a screen with no commands would, and returns the last result.
func press(f *input.Model, keys string) (result input.Result) {
	special := map[rune]tea.KeyType{'⏎': tea.KeyEnter, '⎋': tea.KeyEsc, '←': tea.KeyLeft, '↑': tea.KeyUp, '↓': tea.KeyDown, '⌫': tea.KeyBackspace}
	for _, r := range keys {
		k := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
		if keyType, ok := special[r]; ok {
			k = tea.KeyMsg{Type: keyType}
		}
		result, k = f.Type(k)
		if result == input.Ignored {
			result = f.Press(k)
		}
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
		result := press(f, keys)
		if got, err := f.Take(nil); result != input.Chosen || got != want || err != nil || f.Typing() {
			t.Errorf("%s: got %v, %v and %v", keys, result, got, err)
		}
	}
}

func TestRefusedTextGoesButTextThatMustWaitStays(t *testing.T) {
	f, notNow := newField(engine.Board{}, notation.Style{}), errors.New("not now")
	press(f, "xh⏎")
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
	f.AddToFooter(&foot, true)
	if foot.Keys[0].Help().Key != "a enter" || foot.Keys[1].Help().Key != "q" || !strings.HasPrefix(foot.Input, "cell ›") {
		t.Errorf("got %+v", foot)
	}
	press(f, "a")
	if result, k := f.Type(tea.KeyMsg{Type: tea.KeyEnter}); result != input.Ignored || !key.Matches(k, layout.AnalysisKey) || f.Typing() {
		t.Errorf("got %v and %v", result, k)
	}
}

func TestCursorStartsInTheSmallBoardThatMustBePlayed(t *testing.T) {
	b, err := engine.Ultimate.Board().Play(engine.Cell{Row: 3, Col: 5})
	if got := newField(b, notation.Style{}).Cursor; err != nil || got != (engine.Cell{Row: 1, Col: 7}) {
		t.Errorf("got %v, %v", got, err)
	}
}
