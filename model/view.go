package model

import (
	"github.com/charmbracelet/bubbles/key"

	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
)

func (g *game) View() string {
	switch g.focus {
	case screen.InMenu:
		return g.menu.View(g.contents())
	case screen.OnCard:
		return g.card.View(g.contents())
	default:
		return g.contents().View()
	}
}

func (g *game) HelpLine() []key.Binding { return g.contents().Footer.Keys }

// contents gathers everything that is shown, apart from the menu and the card.
func (g *game) contents() frame.Model {
	state := g.session.State()
	game := state.Game
	v := g.session.NewView(game)
	v.Scene.Win, v.ScoreInTitle = g.win, true
	if !game.Over() {
		v.Scene.Cursor = g.field.Target()
	}

	f := &v.Footer
	f.Status, f.Remarks = frame.Status(state), []layout.Note{frame.EndingRemark(game)}
	isPaused := state.UnderWay() && g.session.CheckRoom(game) != nil
	if isPaused {
		f.Status = frame.Paused
	}
	switch g.focus {
	case screen.InMenu:
		f.Keys = g.menu.HelpLine()
	case screen.OnCard:
		f.Keys = g.card.HelpLine()
	default:
		f.Keys = boardKeys(game, isPaused)
		if state.CheckTurn() == nil && g.session.Notice().Text == "" {
			f.Preview = frame.Preview(game.Board(), g.field.Target())
		}
	}

	g.session.Decorate(&v)
	if g.focus == screen.OnBoard {
		v.AddUltimateRule(game)
		v.AddVanishing()
		g.field.AddToFooter(f)
	}
	return v
}
