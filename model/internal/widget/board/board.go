// Package board is the grid on the screen: its cursor, geometry and marks.
package board

import (
	"image"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/styles"
)

// A Model is what the screen remembers about the grid. The marks are the match's.
type Model struct {
	Cursor engine.Cell

	rules  engine.Rules
	strike StrikeMsg // the latest
}

// A StrikeMsg draws more of the winning line.
type StrikeMsg struct {
	tag  int // tells one game's end from another's
	left int // frames
}

const (
	strikeFrames = 16
	strikeTime   = time.Second / 2
)

// New returns a board with its cursor in the centre.
func New(r engine.Rules) Model {
	return Model{Cursor: engine.Cell{Row: r.Rows / 2, Col: r.Cols / 2}, rules: r}
}

// Follow puts the cursor in the small board that must be played, in Ultimate.
func (m *Model) Follow(b engine.Board) {
	if b.Kind() != engine.Ultimate {
		return
	}
	if legal := b.Legal(); len(legal) > 0 && !slices.Contains(legal, m.Cursor) {
		m.Cursor = legal[len(legal)/2]
	}
}

// Strike starts to draw the winning line. Each call needs a tag of its own.
func (m *Model) Strike(tag int) tea.Cmd {
	m.strike.tag = tag
	return m.Update(StrikeMsg{tag, strikeFrames})
}

// Update moves the cursor, which stops at the edges, or the winning line.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		step, _ := keymap.Direction(msg)
		if to := (engine.Cell{Row: m.Cursor.Row + step.Y, Col: m.Cursor.Col + step.X}); m.rules.Contains(to) {
			m.Cursor = to
		}
	case StrikeMsg:
		if msg.tag != m.strike.tag {
			break
		}
		m.strike = msg
		if msg.left > 0 {
			return tea.Tick(strikeTime/strikeFrames, func(time.Time) tea.Msg { return StrikeMsg{msg.tag, msg.left - 1} })
		}
	}
	return nil
}

// View draws a scene as large as the room allows.
func (m *Model) View(theme *styles.Theme, s Scene, room image.Point) []string {
	g, struck := Fit(s.Position, room), 1.0
	if !s.Still {
		struck -= float64(m.strike.left) / strikeFrames
	}
	d := drawing{s, g, newMarks(theme, g.cell), struck}
	if g.nested {
		return d.drawUltimate(theme).lines(theme)
	}
	return d.draw().lines(theme)
}
