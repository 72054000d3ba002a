package learn

import (
	"context"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/training"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// OpenPuzzle sets the puzzle that is due, on the board that is chosen.
func OpenPuzzle(s *screen.Session) screen.Action {
	return openNext(s, training.PuzzlesFor(s.Chosen(), s.Journal))
}

// openNext sets the next exercise of a series.
func openNext(s *screen.Session, series training.Series) screen.Action {
	order := series.Next()
	placeholder := match.Classic().From(order.Empty)
	early := input.New(s.Theme, s.State().NamesOn(placeholder.Rules), placeholder.Board())
	return screen.Open{Screen: &making{session: s, series: series, order: order, placeholder: placeholder, field: early}}
}

// making waits for an exercise. It holds none, so no move can reach one that is
// not ready.
type making struct {
	session     *screen.Session
	series      training.Series
	order       training.Order
	placeholder match.Game  // gives the frame its layout meanwhile
	field       input.Model // takes a move that is typed too early, or its letters would be commands
	job         screen.Job[struct{}]
}

type madeMsg struct {
	exercise training.Exercise
	err      error
}

func (m *making) Showing(screen.Showing) screen.Showing { return showingOf(m.placeholder) }

// showingOf names an exercise's board, so that the help gives its rules.
func showingOf(game match.Game) screen.Showing {
	return screen.Showing{Place: screen.Elsewhere, Game: game, Settings: game.Settings, TakesMoves: true}
}

// waysOut are on the help page of both screens.
func waysOut(kind training.SeriesKind) layout.KeyGroup {
	return layout.KeysUnder(layout.MoreHeading, layout.Described("leave the "+string(kind), layout.EscKey), layout.QuitKey)
}

func (m *making) Help(screen.Showing) []layout.KeyGroup {
	return []layout.KeyGroup{waysOut(m.series.Kind())}
}

func (m *making) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.handleKey(msg), nil
	case madeMsg:
		if msg.err != nil {
			return screen.Sequence{screen.Close{}, screen.Refuse(msg.err)}, nil
		}
		return screen.Sequence{screen.Close{}, OpenExercise(m.session, m.series, msg.exercise)}, nil
	}
	return nil, nil
}

func (m *making) handleKey(k tea.KeyMsg) (action screen.Action) {
	m.session.Rejected = nil // No Enter plays here, so none needs refusing.
	result, k := m.field.Type(k)
	switch result {
	case input.Chosen:
		m.field.Clear()
	case input.Ignored:
		action, _ = handleExerciseCommand(m.session, m.series.Kind(), &m.field, k)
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

var whatIsMade = map[training.SeriesKind]string{training.PuzzleSeries: "a puzzle", training.LessonSeries: "an exercise"}

func (m *making) View() string {
	v := exerciseView(m.session, m.placeholder, match.Capitalize(string(m.series.Kind())))
	v.HideBoard = true
	v.Footer.Status = layout.Say(styles.Muted, m.session.Spinner.View()+" Making "+whatIsMade[m.series.Kind()])
	m.field.AddToFooter(&v.Footer, !m.placeholder.Over())
	return v.View()
}

// handleExerciseCommand takes the keys that both screens have.
func handleExerciseCommand(s *screen.Session, kind training.SeriesKind, f *input.Model, k tea.KeyMsg) (action screen.Action, taken bool) {
	switch {
	case key.Matches(k, layout.EscKey) && f.Typing():
		f.Clear()
		return nil, true
	case key.Matches(k, layout.EscKey):
		return screen.Close{}, true
	case key.Matches(k, layout.NewGameKey):
		return screen.ShowMenu{}, true
	case key.Matches(k, layout.QuitKey):
		return screen.Quit{}, true
	case key.Matches(k, layout.AnalysisKey, layout.ReviewKey, layout.DrawKey, layout.RedoKey):
		return screen.Refuse(match.Refusal("Not in a " + string(kind) + ": " + layout.EscKey.Help().Key + " leaves it")), true
	default:
		return s.AskFeatures(k)
	}
}

// exerciseView returns what both screens show.
func exerciseView(s *screen.Session, game match.Game, heading string) frame.Model {
	v := s.NewView(game)
	v.Panel.Heading, v.ScoreInTitle = heading, true
	v.Footer.News = []layout.Note{s.Notice}
	v.Footer.Keys = []key.Binding{layout.EscKey}
	return v
}
