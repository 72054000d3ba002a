package model

import (
	"tictactoe/model/internal/widget/footer"
	"tictactoe/model/internal/widget/gameview"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

func (g *game) View() string {
	if g.dialogOpen {
		return g.dialog.View(g.contents())
	}
	return g.contents().View()
}

// contents gathers everything that is shown, apart from the dialog.
func (g *game) contents() gameview.Model {
	state, notice := g.session.State(), g.session.Notice
	game := state.Game
	v := g.session.NewView(game)
	v.Scene.Win, v.ScoreInTitle = g.win, true
	if !game.Over() {
		v.Scene.Cursor = g.field.Target()
	}

	f := &v.Footer
	f.Status, f.News, f.Remarks = footer.Status(state), []layout.Note{notice}, []layout.Note{footer.EndingRemark(game)}
	isPaused := state.UnderWay() && g.session.CheckRoom(game) != nil
	if isPaused {
		f.Status = footer.Paused
	}
	if g.dialogOpen {
		f.Keys = g.dialog.HelpLine()
	} else {
		f.Keys = boardKeys(game, isPaused)
		f.Remarks = append(f.Remarks, layout.Say(styles.Muted, state.Names().Warning(game.Board())))
		if state.CheckTurn() == nil && notice.Text == "" {
			f.Preview = footer.Preview(game.Board(), g.field.Target())
		}
	}

	g.session.Decorate(&v)
	if !g.dialogOpen || game.Over() { // After the end, a move may still be typed into the dialog.
		g.field.AddToFooter(f, !game.Over())
	}
	return v
}
