// Package puzzle sets the day's puzzles. It has two screens: one waits while a
// puzzle is made, and the other plays it. Neither touches the table's game.
package puzzle

import (
	"context"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/puzzles"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/field"
	"tictactoe/model/internal/widget/gameview"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// Check refuses a puzzle while another game than the classic one is chosen.
func Check(s *screen.Session) error {
	if s.Focus().Settings.Kind != engine.Classic {
		return puzzles.ErrClassicOnly
	}
	return nil
}

// Open sets today's puzzle.
func Open(s *screen.Session) screen.Action {
	return makePuzzle(s, puzzles.Request{Date: time.Now()}, s.State().Game.At(0))
}

func makePuzzle(s *screen.Session, request puzzles.Request, placeholder match.Game) screen.Action {
	early := field.New(s.Theme, s.State().NamesOn(placeholder.Rules), placeholder.Board())
	return screen.Open{Screen: &making{session: s, request: request, placeholder: placeholder, field: early}}
}

// making waits for a puzzle. It holds none, so no move can reach a puzzle that
// is not ready.
type making struct {
	session     *screen.Session
	request     puzzles.Request
	placeholder match.Game  // gives the frame its layout meanwhile
	field       field.Model // takes a move that is typed too early, or its letters would be commands
	job         screen.Job[struct{}]
}

type madeMsg struct {
	puzzle puzzles.Puzzle
	err    error
}

func (m *making) Focus(screen.Focus) screen.Focus { return focusOn(m.placeholder) }

// focusOn names a puzzle's board in the focus, so that the help gives its rules.
func focusOn(game match.Game) screen.Focus {
	return screen.Focus{Place: screen.Elsewhere, Game: game, Settings: game.Settings, Typed: true}
}

// waysOut are on the help page of both screens.
var waysOut = keymap.Under(keymap.More, keymap.Described("leave the puzzle", keymap.Esc), keymap.Quit)

func (m *making) Help(screen.Focus) []keymap.Group { return []keymap.Group{waysOut} }

func (m *making) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.handleKey(msg), nil
	case madeMsg:
		if msg.err != nil {
			return screen.Sequence{screen.Close{}, screen.Refuse(msg.err)}, nil
		}
		return screen.Sequence{screen.Close{}, Solve(m.session, msg.puzzle)}, nil
	}
	return nil, nil
}

func (m *making) handleKey(k tea.KeyMsg) (action screen.Action) {
	m.session.Rejected = nil // No Enter plays here, so none needs refusing.
	result, k := m.field.Type(k)
	switch result {
	case field.Chosen:
		m.field.Clear()
	case field.Ignored:
		action, _ = handleCommand(m.session, &m.field, k)
	}
	return action
}

func (m *making) Sync(onTop bool) tea.Cmd {
	m.session.Spinner.TurnIf(onTop)
	request := m.request
	return m.job.Ensure(m.session.Context, onTop, struct{}{}, func(ctx context.Context) tea.Cmd {
		return screen.Once(ctx, func() tea.Msg {
			puzzle, err := request.Make(ctx)
			return madeMsg{puzzle, err}
		})
	})
}

func (m *making) View() string {
	v := newView(m.session, m.placeholder, m.request)
	v.HideBoard = true
	v.Footer.Status = layout.Say(styles.Muted, m.session.Spinner.View()+" Making a puzzle")
	m.field.AddToFooter(&v.Footer, !m.placeholder.Over())
	return v.View()
}

// handleCommand takes the keys that both screens have.
func handleCommand(s *screen.Session, f *field.Model, k tea.KeyMsg) (action screen.Action, taken bool) {
	switch {
	case key.Matches(k, keymap.Esc) && f.Typing():
		f.Clear()
		return nil, true
	case key.Matches(k, keymap.Esc, keymap.NewGame):
		return screen.Close{}, true
	case key.Matches(k, keymap.Quit):
		return screen.Quit{}, true
	case key.Matches(k, keymap.Analysis, keymap.Review, keymap.Draw, keymap.Redo):
		return screen.Refuse(match.Refusal("Not in a puzzle: " + keymap.Esc.Help().Key + " leaves it")), true
	default:
		return s.Offer(k)
	}
}

// newView returns what both screens show.
func newView(s *screen.Session, game match.Game, request puzzles.Request) gameview.Model {
	v := s.NewView(game)
	v.Panel.Heading = "Puzzle of " + request.Date.Format(time.DateOnly)
	v.Footer.News = []layout.Note{s.Notice}
	v.Footer.Keys = []key.Binding{keymap.Quit, keymap.Esc}
	return v
}
