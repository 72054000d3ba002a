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
	contents := g.contents()
	if !g.dialogOpen {
		return contents.View()
	}
	frame, place := layout.NewFrame(contents.Window), g.placeDialog(contents)
	drawBehindDialog(frame, contents, place.Under, place.Box)
	frame.Lay(place.Box.Min, g.dialog.View(contents.Theme, place, g.session.Notice)...)
	return frame.String()
}

// drawBehindDialog draws the game around the dialog's box, or the logo if no board is shown.
func drawBehindDialog(frame layout.Frame, contents gameview.Model, behind layout.Layout, box image.Rectangle) {
	footerTop := contents.Footer.Top(contents.Theme, behind)
	if behind.Board.Empty() {
		frame.LayCentred(footerTop, contents.Footer.View(contents.Theme, behind.Footer.Dx())...)
		if box.Min.Y >= dialog.LogoHeight {
			frame.Lay(box.Min.Add(image.Pt(1, -dialog.LogoHeight)), board.Logo(contents.Theme)...)
		}
		return
	}
	showPanel := !behind.Aside.Empty() && !box.Overlaps(behind.Aside)
	contents.Draw(frame, behind, showPanel)
	// Erase the lines of the title and the footer that the dialog would partly cover.
	frame.Wipe(image.Pt(0, box.Min.Y), behind.Title.Max.Y)
	frame.Wipe(image.Pt(behind.FooterLeft(), footerTop), box.Max.Y)
}

// contents gathers everything that is shown, apart from the dialog.
func (g *game) contents() gameview.Model {
	state, notice := g.session.State(), g.session.Notice
	game := state.Game
	v := g.session.NewView(game)
	v.Scene.Strike = g.strike
	if !game.Over() {
		v.Scene.Cursor = g.field.Target()
	}

	// The footer shows the status, then the news, the preview and the remarks.
	f := &v.Footer
	f.Status = footer.Status(state)
	f.News = []layout.Note{layout.Say(styles.Strong, game.Outcome())}
	if !g.dialogOpen || !dialog.HasRoomFor(notice) {
		f.News = append(f.News, notice)
	}
	f.KeepUncovered = len(f.Warnings) > 0 || !dialog.HasRoomFor(notice)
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
func (g *game) placeDialog(contents gameview.Model) dialog.Place {
	l := contents.Layout()
	if !g.session.State().Started || l.Board.Empty() {
		l = layout.NoBoard(contents.Window)
	}
	footerTop := contents.Footer.Top(contents.Theme, l)
	fitsAboveFooter := footerTop >= layout.Smallest.Y-layout.FooterHeight
	if contents.Footer.KeepUncovered && fitsAboveFooter {
		return g.dialog.Place(l, footerTop)
	}
	return g.dialog.Place(l, l.Footer.Max.Y-1)
}
