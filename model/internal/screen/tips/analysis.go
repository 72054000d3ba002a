package tips

import (
	"cmp"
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
	analysing screen.Job[engine.Board]
	on        bool
	overview  coach.Overview // of the position on the board, as far as it has come
}

type overviewMsg coach.Overview

// Analysis returns the add-on that marks what each free cell leads to. Once it
// is switched on, it follows whatever position is on the board.
func Analysis(s *screen.Session) screen.Addon { return &analysis{session: s} }

func (a *analysis) Update(msg tea.Msg, focus screen.Focus) (screen.Action, bool) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if key.Matches(msg, keymap.Analysis) && focus.Place != screen.Elsewhere {
			return a.toggle(focus), true
		}
	case screen.ChangedMsg:
		a.on = a.on && coach.CheckFair(a.session.State()) == nil
	case overviewMsg:
		a.session.MarkHelped()
		a.overview = coach.Overview(msg)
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
		a.overview = coach.Overview{}
		explain := coach.Explain(a.session.State().NamesOn(position.Rules()))
		return screen.Stream(ctx, func(send func(tea.Msg)) {
			for overview := range explain.Analyze(ctx, position) {
				send(overviewMsg(overview))
			}
		})
	})
}

func (a *analysis) Decorate(v *gameview.Model, focus screen.Focus) {
	if a.isShown(focus) {
		legend := cmp.Or(a.overview.Legend, fmt.Sprintf("For %v: analysing…", focus.Game.Board().Turn()))
		v.Scene.Signs = a.overview.Signs
		v.Footer.Remarks = append(v.Footer.Remarks, layout.Say(styles.Muted, legend))
	}
}

func (a *analysis) Help(focus screen.Focus) []keymap.Group {
	if focus.Place == screen.Browsing || focus.Place != screen.Elsewhere && isCoached(a.session.State()) {
		return []keymap.Group{keymap.Under(keymap.Advice, keymap.Described("analysis: see which cells win", keymap.Analysis))}
	}
	return nil
}
