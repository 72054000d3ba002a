// Package frame puts together the frame of a screen that shows a game: the
// title, the board, the coach's box, the panel and the footer.
package frame

import (
	"fmt"
	"image"

	"tictactoe/engine"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Model is everything that such a frame shows. A screen makes one for each frame.
type Model struct {
	Theme  *styles.Theme
	Window image.Point

	Scene     board.Scene
	Coach     []CoachBox
	Panel     Panel
	Footer    Footer
	MenuNotes MenuNotes
	Reason    Reason

	NoteRoom     layout.NoteRoom
	HideBoard    bool // its room stays empty
	ScoreInTitle bool // but only if there is no room for the panel
}

// MenuNotes are what the menu says of its people.
type MenuNotes struct {
	Lead             string // who has won more of the games between the two
	Lessons, Puzzles string // how far "You" are with them
}

// A Reason is what the card says of why a game was lost.
type Reason struct {
	layout.Note
	IsKnown bool // Until then, the note only says that the coach is looking for it.
}

// Layout returns where things go.
func (m Model) Layout() layout.Layout {
	return layout.New(m.Window, board.Sizes(m.Scene.Position, m.Window), m.NoteRoom)
}

// View returns the whole frame.
func (m Model) View() string { return m.Draw(m.Layout()).String() }

// Draw lays the game in a frame, for a screen that adds to it.
func (m Model) Draw(l layout.Layout) layout.Frame {
	f := layout.NewFrame(m.Window)
	switch {
	case l.Board.Empty():
		m.DrawTooSmall(f)
	case !m.HideBoard:
		f.Lay(l.Board.Min, m.Scene.View(m.Theme, l.Board.Size())...)
	}
	if !l.Title.Empty() {
		f.Lay(l.Title.Min, m.Panel.Title(m.Theme, l.Title.Dx(), m.ScoreInTitle && l.Aside.Empty()))
	}

	coach := m.placeCoach(l)
	foot := m.Footer.View(m.Theme, l)
	f.Lay(image.Pt(l.Footer.Min.X, foot.Top), foot.Lines...)
	if l.Aside.Empty() {
		return f
	}

	// The panel has what the coach leaves above it, and the notes below.
	room := l.Panel()
	if len(coach) > 0 {
		room.Max.Y = l.Aside.Max.Y
	}
	notesTop := max(room.Max.Y-len(foot.Beside), l.Aside.Min.Y)
	bottom := min(notesTop, foot.Top)
	if len(coach) > 0 {
		coachTop := max(min(room.Min.Y, bottom-len(coach)), l.Aside.Min.Y)
		f.Lay(image.Pt(room.Min.X, coachTop), coach...)
		room.Min = image.Pt(room.Min.X+layout.BoxEdge, coachTop+len(coach)+1)
	}
	f.Lay(image.Pt(l.Aside.Min.X, notesTop), foot.Beside...)
	f.Lay(room.Min, m.Panel.View(m.Theme, image.Pt(room.Dx(), min(bottom, l.Panel().Max.Y)-room.Min.Y))...)
	return f
}

// DrawTooSmall says what size of window the board needs.
func (m Model) DrawTooSmall(f layout.Frame) {
	need := layout.Needed(board.Sizes(m.Scene.Position, m.Window))
	size := fmt.Sprintf("%d×%d", need.X, need.Y)
	lines := layout.Say(styles.Strong, "This board needs a window of "+size).Wrap(m.Theme, m.Window.X)
	if len(lines) > m.Window.Y {
		lines = layout.Say(styles.Strong, "Need "+size).Wrap(m.Theme, m.Window.X)
	}
	f.LayCentred(max(m.Window.Y-layout.FooterHeight-len(lines), 0)/2, lines...)
}

// CellAt returns the cell that is drawn at a point of the window, if any.
func (m Model) CellAt(at image.Point) (engine.Cell, bool) {
	l := m.Layout()
	if !at.In(l.Board) {
		return board.NoCell, false
	}
	return m.geometryIn(l).CellAt(at.Sub(l.Board.Min))
}

// Geometry returns where the cells are in this frame, and how large.
func (m Model) Geometry() board.Geometry { return m.geometryIn(m.Layout()) }

func (m Model) geometryIn(l layout.Layout) board.Geometry {
	return board.Fit(m.Scene.Position, l.Board.Size())
}
