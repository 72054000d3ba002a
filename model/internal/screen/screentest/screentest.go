// Package screentest lets a test drive one screen or add-on, with no root model.
package screentest

import (
	"image"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/screen"
	"tictactoe/styles"
)

// NewSession returns a session of 80×24 with no colour and no store. On its
// table is a game such as "3x3/3: b2 a3", between a human as X and the opponent.
func NewSession(t *testing.T, game string, opponent match.Player) *screen.Session {
	t.Helper()
	read, err := gamefile.Reader{}.Text(game)
	if err != nil {
		t.Fatal(err)
	}
	played := match.Settings{X: match.Human, O: opponent}.TakeOver(read)
	table, err := match.New(match.Config{Settings: played.Settings})
	if err != nil {
		t.Fatal(err)
	}
	_, _ = table.Do(match.Open{Game: played}) // It never fails.
	s := screen.NewSession(t.Context(), table, nil, people.NewMemory(nil), styles.New(styles.Bare, styles.Unicode), io.Discard)
	s.Window = image.Pt(80, 24)
	return s
}

// Key returns the key of a character. Other keys are written as tea.KeyMsg{Type: tea.KeyEsc}.
func Key(r rune) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}} }

// Shows stops a test unless a screen shows some text.
func Shows(t *testing.T, s screen.Screen, text string) {
	t.Helper()
	if view := s.View(); !strings.Contains(view, text) {
		t.Fatalf("no %q in\n%s", text, view)
	}
}

// Answers runs the background work that a Sync returned, and returns all its answers.
func Answers(work tea.Cmd) []tea.Msg {
	if work == nil {
		return nil
	}
	switch msg := work().(type) {
	case screen.AnswerMsg:
		return append([]tea.Msg{msg.Answer}, Answers(msg.Next)...)
	case tea.BatchMsg:
		answers := make([][]tea.Msg, len(msg))
		var running sync.WaitGroup
		for i, part := range msg {
			running.Go(func() { answers[i] = Answers(part) })
		}
		running.Wait()
		return slices.Concat(answers...)
	default:
		return nil
	}
}
