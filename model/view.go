package model

import (
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

func (g *game) View() string {
	if g.menuOpen {
		return g.menu.View(g.contents())
	}
	return g.contents().View()
}

// contents gathers everything that is shown, apart from the menu.
func (g *game) contents() frame.Model {
	state, notice := g.session.State(), g.session.Notice
	game := state.Game
	v := g.session.NewView(game)
	v.Scene.Win, v.ScoreInTitle = g.win, true
	if !game.Over() {
		v.Scene.Cursor = g.field.Target()
	}

	f := &v.Footer
	f.Status, f.News, f.Remarks = frame.Status(state), []layout.Note{notice}, []layout.Note{frame.EndingRemark(game)}
	isPaused := state.UnderWay() && g.session.CheckRoom(game) != nil
	if isPaused {
		f.Status = frame.Paused
	}
	if g.menuOpen {
		f.Keys = g.menu.HelpLine()
	} else {
		f.Keys = boardKeys(game, isPaused)
		f.Remarks = append(f.Remarks, layout.Say(styles.Muted, state.Names().Warning(game.Board())))
		if state.CheckTurn() == nil && notice.Text == "" {
			f.Preview = frame.Preview(game.Board(), g.field.Target())
		}
	}

	g.session.Decorate(&v)
	if !g.menuOpen || game.Over() { // After the end, a move may still be typed into the menu.
		g.field.AddToFooter(f, !game.Over())
	}
	return v
}
