package dialog

import (
	"image"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/widget/layout"
)

// A ClickMsg is a click on the dialog, where it stands in the window.
type ClickMsg struct {
	Place Place
	At    image.Point
}

// click takes a point counted from the corner of the dialog.
func (d *Model) click(place Place, at image.Point) (Choice, error) {
	f, x, y := place.form, at.X-layout.BoxEdge, at.Y-1
	switch {
	case len(f) == len(folded):
		return d.clickFolded(place.Box.Dx(), at)
	case y < 0 || y >= len(f):
	case f[y].kind == buttonLine && x < formWidth/2:
		return d.confirm(Start)
	case f[y].kind == buttonLine:
		return d.onNo(), nil
	case f[y].kind != fieldLine:
	case f[y].field == resumeField:
		return Resume, nil
	case x < labelWidth-1:
		return Stay, d.turnTo(f[y].field, 0)
	case x < labelWidth+3:
		return Stay, d.turnTo(f[y].field, -1)
	default:
		return Stay, d.turnTo(f[y].field, +1)
	}
	return Stay, nil
}

func (d *Model) clickFolded(width int, at image.Point) (Choice, error) {
	caption, ends := foldedCaption()
	x, start := at.X-(width-ansi.StringWidth(caption))/2, 0
	for i, button := range foldedButtons {
		if at.Y == folded.size().Y-1 && start <= x && x < ends[i] {
			return button.choice, nil
		}
		start = ends[i] + ansi.StringWidth(layout.Separator)
	}
	return Stay, d.move(image.Point{})
}
