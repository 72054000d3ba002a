package assist

import (
	"context"
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

type analysis struct {
	session   *screen.Session
	analysing screen.Job[engine.Board]
	on        bool
	survey    *coach.Survey // of the position on the board, as far as it has come
}

type surveyMsg struct{ coach.Survey }

// Analysis returns the add-on that marks what each free cell leads to. Once it
// is switched on, it follows whatever position is on the board.
func Analysis(s *screen.Session) screen.Addon {
	return &analysis{session: s}
}

func (a *analysis) Update(msg tea.Msg, showing screen.Showing) (screen.Action, bool) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if key.Matches(msg, layout.AnalysisKey) && showing.Place != screen.Elsewhere {
			return a.toggle(showing), true
		}
	case screen.ChangedMsg:
		a.on = a.on && coach.CheckFair(a.session.State()) == nil
	case surveyMsg:
		a.session.MarkHelped()
		a.survey = &msg.Survey
	}
	return nil, false
}

func (a *analysis) toggle(showing screen.Showing) screen.Action {
	switch state := a.session.State(); {
	case a.on:
		a.on = false
		return screen.Inform("Analysis is off")
	case !showing.Game.CanBeJudged():
		return screen.Refuse(showing.Game.CheckRule())
	case showing.Place == screen.Browsing:
		a.on = true
		return nil
	case isCoached(state):
		a.on = true
		return screen.HideMenu{}
	default:
		return screen.Refuse(coach.CheckAdvice(state))
	}
}

// isShown is false while a lone human waits for the computer's move, since a
// flash of the computer's view would only confuse them.
func (a *analysis) isShown(showing screen.Showing) bool {
	game := showing.Game
	humanWaits := showing.Place == screen.OnBoard && game.ComputerToMove() && game.LoneHuman() != engine.Empty
	return a.on && showing.Place != screen.Elsewhere && !game.Over() && game.CanBeJudged() && !humanWaits
}

func (a *analysis) Sync(showing screen.Showing) tea.Cmd {
	position := showing.Game.Board()
	return a.analysing.Ensure(a.session.Context, a.isShown(showing), position, func(ctx context.Context) tea.Cmd {
		a.survey = nil
		return screen.Stream(ctx, func(send func(tea.Msg)) {
			for survey := range a.session.Findings.Analyze(ctx, position) {
				send(surveyMsg{survey})
			}
		})
	})
}

func (a *analysis) Decorate(v *frame.Model, showing screen.Showing) {
	if !a.isShown(showing) {
		return
	}
	turn := showing.Game.Board().Turn()
	overview := coach.Overview{Legend: fmt.Sprintf("For %v: analysing…", turn)}
	if a.survey != nil {
		overview = coach.Explainer{Names: a.session.State().NamesIn(showing.Game), OnScreen: true}.Overview(*a.survey)
	}
	legend := layout.Say(styles.Plain, overview.Legend)
	if a.survey != nil && v.Geometry().HasWords() {
		legend.Text = overview.Caption
	}
	// A cell that has another sign keeps it. Only a tip's star speaks of the same move, and so can share.
	others := v.Scene.Signs
	v.Scene.Signs = slices.Concat(others, slices.DeleteFunc(overview.Signs, func(sign coach.Sign) bool {
		return slices.ContainsFunc(others, func(other coach.Sign) bool { return other.Cell == sign.Cell && other.Meaning != coach.Best })
	}))
	v.Coach = append(v.Coach, frame.CoachBox{Title: "Analysis", Sentences: []layout.Note{legend, layout.Say(styles.Muted, overview.Expected)}, Short: legend})
}

func (a *analysis) Help(showing screen.Showing) []layout.KeyGroup {
	if showing.Place == screen.Browsing && showing.Game.CanBeJudged() || showing.Place != screen.Elsewhere && isCoached(a.session.State()) {
		return []layout.KeyGroup{layout.KeysUnder(layout.AdviceHeading, layout.Described("see which moves win", layout.AnalysisKey))}
	}
	return nil
}
