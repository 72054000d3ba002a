package model

import (
	"fmt"
	"image"

	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/dialog"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

func (m *model) layout() layout.Layout {
	if m.mode() == inList {
		rows, picture := listRoom(m.window)
		return layout.Layout{Window: m.window, Footer: image.Rect(rows.Min.X+2, rows.Max.Y, max(rows.Max.X, picture.Max.X), rows.Max.Y+layout.FooterHeight)}
	}
	return layout.New(m.window, board.Sizes(m.shown().Board(), m.window))
}

func (m *model) View() string {
	f, l := layout.NewFrame(m.window), m.layout()
	switch {
	case !layout.Fits(layout.Smallest, m.window):
		m.drawTooSmall(f)
	case m.mode() == onPage:
		lines := m.page.View(m.theme, m.pageText(), m.window)
		f.Lay(layout.Centred(image.Pt(pageWidth(m.window), len(lines)), image.Rectangle{Max: m.window}).Min, lines...)
	case m.mode() == inList:
		m.list.Draw(f, m.theme, m.window)
		m.drawFooter(f, l)
	case m.mode() == inDialog:
		m.drawWithDialog(f, m.placeDialog(l))
	default:
		m.drawGame(f, l, !l.Aside.Empty())
	}
	return f.String()
}

func (m *model) drawGame(f layout.Frame, l layout.Layout, withPanel bool) {
	switch {
	case l.Board.Empty():
		m.drawTooSmall(f)
	case m.mode() != inPuzzle || !m.puzzle.awaited:
		f.Lay(l.Board.Min, m.board.View(m.theme, m.scene(), l.Board.Size())...)
	}
	if !l.Title.Empty() {
		f.Lay(l.Title.Min, m.panel().title(m.theme, l.Title.Dx(), !withPanel && !m.open[inDialog] && !m.open[inList]))
	}
	if withPanel {
		f.Lay(l.Panel().Min, m.panel().View(m.theme, l.Panel().Size())...)
	}
	m.drawFooter(f, l)
}

func (m *model) drawFooter(f layout.Frame, l layout.Layout) {
	footer := m.footer().View(m.theme, l.Footer.Dx())
	top := l.Footer.Max.Y - len(footer)
	f.Wipe(image.Pt(l.FooterLeft(), top), m.window.Y)
	f.Lay(image.Pt(l.Footer.Min.X, top), footer...)
}

// placeDialog keeps the dialog above the help line, and above any warnings
// while there is room.
func (m *model) placeDialog(l layout.Layout) dialog.Place {
	if !m.match.Started || l.Board.Empty() {
		l = layout.NoBoard(m.window)
	}
	if top := m.footer().top(m.theme, l); (len(m.warnings) > 0 || !dialog.Shows(m.notice) || m.seat != nil) && top >= layout.Smallest.Y-3 {
		return m.dialog.Place(l, top)
	}
	return m.dialog.Place(l, l.Footer.Max.Y-1)
}

func (m *model) drawWithDialog(f layout.Frame, place dialog.Place) {
	l, box := place.Under, place.Box
	top := m.footer().top(m.theme, l)
	if l.Board.Empty() {
		f.LayCentred(top, m.footer().View(m.theme, l.Footer.Dx())...)
		if box.Min.Y >= dialog.LogoHeight {
			f.Lay(box.Min.Add(image.Pt(1, -dialog.LogoHeight)), board.Logo(m.theme)...)
		}
	} else {
		m.drawGame(f, l, !l.Aside.Empty() && !box.Overlaps(l.Aside))
		// What it leaves of the title or the status would be scraps of words.
		f.Wipe(image.Pt(0, box.Min.Y), l.Title.Max.Y)
		f.Wipe(image.Pt(l.FooterLeft(), top), box.Max.Y)
	}
	f.Lay(box.Min, m.dialog.View(m.theme, place, m.notice)...)
}

func (m *model) drawTooSmall(f layout.Frame) {
	need := layout.Needed(board.Sizes(m.shown().Board(), m.window))
	size := fmt.Sprintf("%d×%d", need.X, need.Y)
	lines := layout.Say(styles.Strong, "This board needs a window of "+size).Wrap(m.theme, m.window.X)
	if len(lines) > m.window.Y {
		lines = layout.Say(styles.Strong, "Need "+size).Wrap(m.theme, m.window.X)
	}
	f.LayCentred(max(m.window.Y-layout.FooterHeight-len(lines), 0)/2, lines...)
}
