// Package puzzle plays a series of exercises: the day's puzzles, or those of a
// lesson. It has two screens: one waits while an exercise is made, and the other
// plays it. Neither touches the table's game.
package puzzle

import (
	"context"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/exercise"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/puzzles"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/field"
	"tictactoe/model/internal/widget/gameview"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// Open sets the puzzle that is due, on the board that is chosen.
func Open(s *screen.Session) screen.Action { return Next(s, puzzles.For(s.Chosen(), s.Journal)) }

// Next sets the next exercise of a series.
func Next(s *screen.Session, series exercise.Series) screen.Action {
	order := series.Next()
	placeholder := match.Classic().From(order.Empty)
	early := field.New(s.Theme, s.State().NamesOn(placeholder.Rules), placeholder.Board())
	return screen.Open{Screen: &making{session: s, series: series, order: order, placeholder: placeholder, field: early}}
}

// making waits for an exercise. It holds none, so no move can reach one that is
// not ready.
type making struct {
	session     *screen.Session
	series      exercise.Series
	order       exercise.Order
	placeholder match.Game  // gives the frame its layout meanwhile
	field       field.Model // takes a move that is typed too early, or its letters would be commands
	job         screen.Job[struct{}]
}

type madeMsg struct {
	exercise exercise.Exercise
	err      error
}

func (m *making) Focus(screen.Focus) screen.Focus { return focusOn(m.placeholder) }

// focusOn names an exercise's board in the focus, so that the help gives its rules.
func focusOn(game match.Game) screen.Focus {
	return screen.Focus{Place: screen.Elsewhere, Game: game, Settings: game.Settings, TakesMoves: true}
}

// waysOut are on the help page of both screens.
func waysOut(kind exercise.Kind) keymap.Group {
	return keymap.Under(keymap.More, keymap.Described("leave the "+string(kind), keymap.Esc), keymap.Quit)
}

func (m *making) Help(screen.Focus) []keymap.Group { return []keymap.Group{waysOut(m.series.Kind())} }

func (m *making) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.handleKey(msg), nil
	case madeMsg:
		if msg.err != nil {
			return screen.Sequence{screen.Close{}, screen.Refuse(msg.err)}, nil
		}
		return screen.Sequence{screen.Close{}, Solve(m.session, m.series, msg.exercise)}, nil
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
		action, _ = handleCommand(m.session, m.series.Kind(), &m.field, k)
	}
	return action
}

func (m *making) Sync(onTop bool) tea.Cmd {
	m.session.Spinner.TurnIf(onTop)
	order := m.order
	return m.job.Ensure(m.session.Context, onTop, struct{}{}, func(ctx context.Context) tea.Cmd {
		return screen.Once(ctx, func() tea.Msg {
			made, err := order.Make(ctx)
			return madeMsg{made, err}
		})
	})
}

var whatIsMade = map[exercise.Kind]string{exercise.Puzzle: "a puzzle", exercise.Lesson: "an exercise"}

func (m *making) View() string {
	v := newView(m.session, m.placeholder, match.Capitalize(string(m.series.Kind())))
	v.HideBoard = true
	v.Footer.Status = layout.Say(styles.Muted, m.session.Spinner.View()+" Making "+whatIsMade[m.series.Kind()])
	m.field.AddToFooter(&v.Footer, !m.placeholder.Over())
	return v.View()
}

// handleCommand takes the keys that both screens have.
func handleCommand(s *screen.Session, kind exercise.Kind, f *field.Model, k tea.KeyMsg) (action screen.Action, taken bool) {
	switch {
	case key.Matches(k, keymap.Esc) && f.Typing():
		f.Clear()
		return nil, true
	case key.Matches(k, keymap.Esc):
		return screen.Close{}, true
	case key.Matches(k, keymap.NewGame):
		return screen.ShowDialog{}, true
	case key.Matches(k, keymap.Quit):
		return screen.Quit{}, true
	case key.Matches(k, keymap.Analysis, keymap.Review, keymap.Draw, keymap.Redo):
		return screen.Refuse(match.Refusal("Not in a " + string(kind) + ": " + keymap.Esc.Help().Key + " leaves it")), true
	default:
		return s.Offer(k)
	}
}

// newView returns what both screens show.
func newView(s *screen.Session, game match.Game, heading string) gameview.Model {
	v := s.NewView(game)
	v.Panel.Heading, v.ScoreInTitle = heading, true
	v.Footer.News = []layout.Note{s.Notice}
	v.Footer.Keys = []key.Binding{keymap.Esc}
	return v
}
