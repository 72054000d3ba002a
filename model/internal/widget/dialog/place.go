package dialog

import (
	"image"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/layout"
)

// A Place is where the dialog stands, in what form, and the layout under it.
type Place struct {
	Box   image.Rectangle
	Under layout.Layout
	form  form
}

// LogoHeight is the room that is left above a dialog that stands alone.
const LogoHeight = 5

// Place puts the dialog above a line of the window: beside the board if there
// is room. After a game it folds rather than cover the board, and where even
// that is not enough it keeps clear of the winning line.
func (d *Model) Place(l layout.Layout, bottom int) Place {
	room := image.Rect(0, 0, l.Window.X, bottom)
	f := d.form(room.Dy())
	if l.Board.Empty() {
		room.Min.Y = max(room.Max.Y-25, 0)
		if f.size().Y+LogoHeight <= room.Dy() {
			room.Min.Y += LogoHeight
		}
		return Place{layout.Centred(f.size(), room), l, f}
	}

	game := d.sitting.Game
	winning := board.Winning(game.Board(), l.Board.Size())
	if whole := []image.Rectangle{{Max: l.Board.Size()}}; game.Over() && !d.touched {
		if box, ok := l.Overlay(f.size(), room, whole); ok {
			return Place{box, l, f}
		}
		size := folded.size()
		if wide := ansi.StringWidth(match.Result(game.Result())+d.afterResult()) + 2*layout.BoxEdge; wide <= room.Dx() {
			size.X = max(size.X, wide)
		}
		for _, under := range []layout.Layout{l, l.Raised()} {
			if box, ok := under.Overlay(size, room, whole); ok && under.Board.Min.Y >= 0 {
				return Place{box, under, folded}
			}
		}
	}
	box, ok := l.Overlay(f.size(), room, winning)
	if ok || d.touched {
		return Place{box, l, f}
	}
	box, ok = l.Overlay(folded.size(), room, winning)
	if !ok {
		l = l.Raised() // the line that this frees, and two of the footer, hold it
		box, _ = l.Overlay(folded.size(), room, winning)
	}
	return Place{box, l, folded}
}
