package learn

import (
	"context"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/training"
	"tictactoe/model/internal/widget/frame"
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
	return screen.Open{Screen: &making{session: s, series: series, order: order, placeholder: placeholder}}
}

// replaceWithNext closes the top screen, and sets the next exercise in its place.
func replaceWithNext(s *screen.Session, series training.Series) screen.Action {
	return screen.Sequence{screen.Close{}, openNext(s, series)}
}

// making waits for an exercise. It takes no key but those that close it, so a move
// that is typed too early does nothing.
type making struct {
	session     *screen.Session
	series      training.Series
	order       training.Order
	placeholder match.Game // gives the frame its layout meanwhile
	job         screen.Job[struct{}]
}

type madeMsg struct {
	exercise training.Exercise
	err      error
}

func (m *making) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if key.Matches(msg, layout.EscKey, layout.QuitKey) {
			return screen.Close{}, nil
		}
	case madeMsg:
		if msg.err != nil {
			return screen.Sequence{screen.Close{}, screen.Refuse(msg.err)}, nil
		}
		return screen.Sequence{screen.Close{}, OpenExercise(m.session, m.series, msg.exercise)}, nil
	}
	return nil, nil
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
	v := exerciseView(m.session, m.series, m.placeholder, match.Capitalize(string(m.series.Kind())))
	v.HideBoard = true
	v.Footer.Status = m.session.Spinner.Note("Making " + whatIsMade[m.series.Kind()])
	return v.View()
}

func (*making) HelpLine() []key.Binding { return []key.Binding{layout.EscKey} }

// exerciseView returns what the screens of an exercise share. The heading also says whose exercise it is.
func exerciseView(s *screen.Session, series training.Series, game match.Game, heading string) frame.Model {
	if series.Person() != "" {
		heading += layout.Separator + string(series.Person())
	}
	v := s.NewView(game)
	v.Panel.Heading, v.ScoreInTitle = heading, true
	v.Footer.Keys = []key.Binding{layout.EscKey}
	if count := series.Count(); count.Needed > 0 {
		dots := layout.Say(styles.Good, count.Dots()+"  "+count.String())
		v.Footer.Remarks = []layout.Note{layout.Say(styles.Strong, count.Remark)}
		if v.Layout().Aside.Empty() {
			v.Footer.Remarks = append(v.Footer.Remarks, dots)
		}
		v.Panel.Count = dots
	}
	return v
}
