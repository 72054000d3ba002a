package tips

import (
	"context"
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/gameview"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

type analysis struct {
	session   *screen.Session
	findings  *coach.Findings
	analysing screen.Job[engine.Board]
	on        bool
	survey    *coach.Survey // of the position on the board, as far as it has come
}

type surveyMsg struct{ coach.Survey }

// Analysis returns the add-on that marks what each free cell leads to. Once it
// is switched on, it follows whatever position is on the board.
func Analysis(s *screen.Session, findings *coach.Findings) screen.Addon {
	return &analysis{session: s, findings: findings}
}

func (a *analysis) Update(msg tea.Msg, focus screen.Focus) (screen.Action, bool) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if key.Matches(msg, keymap.Analysis) && focus.Place != screen.Elsewhere {
			return a.toggle(focus), true
		}
	case screen.ChangedMsg:
		a.on = a.on && coach.CheckFair(a.session.State()) == nil
	case surveyMsg:
		a.session.MarkHelped()
		a.survey = &msg.Survey
	}
	return nil, false
}

func (a *analysis) toggle(focus screen.Focus) screen.Action {
	switch state := a.session.State(); {
	case a.on:
		a.on = false
		return screen.Inform("Analysis is off")
	case focus.Place == screen.Browsing:
		a.on = true
		return nil
	case isCoached(state):
		a.on = true
		return screen.HideDialog{}
	default:
		return screen.Refuse(coach.CheckAdvice(state))
	}
}

// isShown is false while a lone human waits for the computer's move, since a
// flash of the computer's view would only confuse them.
func (a *analysis) isShown(focus screen.Focus) bool {
	game := focus.Game
	humanWaits := focus.Place == screen.OnBoard && game.ComputerToMove() && game.LoneHuman() != engine.Empty
	return a.on && focus.Place != screen.Elsewhere && !game.Over() && !humanWaits
}

func (a *analysis) Sync(focus screen.Focus) tea.Cmd {
	position := focus.Game.Board()
	return a.analysing.Ensure(a.session.Context, a.isShown(focus), position, func(ctx context.Context) tea.Cmd {
		a.survey = nil
		return screen.Stream(ctx, func(send func(tea.Msg)) {
			for survey := range a.findings.Analyze(ctx, position) {
				send(surveyMsg{survey})
			}
		})
	})
}

func (a *analysis) Decorate(v *gameview.Model, focus screen.Focus) {
	if !a.isShown(focus) {
		return
	}
	overview := coach.Overview{Legend: fmt.Sprintf("For %v: analysing…", focus.Game.Board().Turn())}
	if a.survey != nil {
		overview = coach.Explainer{Names: a.session.State().NamesOn(focus.Game.Rules), OnScreen: true}.Overview(*a.survey)
	}
	legend := layout.Say(styles.Plain, overview.Legend)
	v.Scene.Signs = overview.Signs
	v.Coach = append(v.Coach, gameview.CoachBox{Title: "Analysis", Sentences: []layout.Note{legend, layout.Say(styles.Muted, overview.Expected)}, Short: legend})
}

func (a *analysis) Help(focus screen.Focus) []keymap.Group {
	if focus.Place == screen.Browsing || focus.Place != screen.Elsewhere && isCoached(a.session.State()) {
		return []keymap.Group{keymap.Under(keymap.Advice, keymap.Described("analysis: see which cells win", keymap.Analysis))}
	}
	return nil
}
