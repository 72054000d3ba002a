package model

import (
	"image"

	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/dialog"
	"tictactoe/model/internal/widget/footer"
	"tictactoe/model/internal/widget/gameview"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

func (g *game) View() string {
	view := g.view()
	if !g.dialogOpen {
		return view.View()
	}

	frame, place := layout.NewFrame(view.Window), g.placeDialog(view)
	l, box := place.Under, place.Box
	footerTop := view.Footer.Top(view.Theme, l)
	if l.Board.Empty() {
		frame.LayCentred(footerTop, view.Footer.View(view.Theme, l.Footer.Dx())...)
		if box.Min.Y >= dialog.LogoHeight {
			frame.Lay(box.Min.Add(image.Pt(1, -dialog.LogoHeight)), board.Logo(view.Theme)...)
		}
	} else {
		view.Draw(frame, l, !l.Aside.Empty() && !box.Overlaps(l.Aside))
		// Whatever the dialog left of the title or the status would be scraps of words.
		frame.Wipe(image.Pt(0, box.Min.Y), l.Title.Max.Y)
		frame.Wipe(image.Pt(l.FooterLeft(), footerTop), box.Max.Y)
	}
	frame.Lay(box.Min, g.dialog.View(view.Theme, place, g.session.Notice)...)
	return frame.String()
}

// view gathers everything that is shown, apart from the dialog.
func (g *game) view() gameview.Model {
	state, notice := g.session.State(), g.session.Notice
	game := state.Game
	v := g.session.NewView(game)
	v.Scene.Strike = g.strike
	if !game.Over() {
		v.Scene.Cursor = g.field.Target()
	}

	f := &v.Footer
	f.Status = footer.Status(state)
	f.News = []layout.Note{layout.Say(styles.Strong, game.Outcome())}
	if !g.dialogOpen || !dialog.Shows(notice) {
		f.News = append(f.News, notice)
	}
	f.Important = len(f.Warnings) > 0 || !dialog.Shows(notice)
	if g.dialogOpen {
		f.Remarks, f.Keys = []layout.Note{footer.Ending(game)}, dialogKeys(game)
	} else {
		v.ScoreInTitle = true
		f.Remarks = []layout.Note{layout.Say(styles.Muted, state.Names().Warning(game.Board())), footer.Ending(game)}
		f.Keys = boardKeys(game)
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

// placeDialog keeps the dialog above the help line, and above important notes
// while there is room.
func (g *game) placeDialog(view gameview.Model) dialog.Place {
	l := view.Layout()
	if !g.session.State().Started || l.Board.Empty() {
		l = layout.NoBoard(view.Window)
	}
	if top := view.Footer.Top(view.Theme, l); view.Footer.Important && top >= layout.Smallest.Y-layout.FooterHeight {
		return g.dialog.Place(l, top)
	}
	return g.dialog.Place(l, l.Footer.Max.Y-1)
}
