package board

import (
	"math"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/styles"
)

// A WinAnimation fills the cells of a winning line, one after another. In the
// zero value the whole line is filled.
type WinAnimation struct {
	tag        int // tells one game's end from another's
	framesLeft int
}

// A WinStepMsg is the next step of a [WinAnimation].
type WinStepMsg WinAnimation

const (
	winFrames = 16
	winTime   = time.Second / 2
)

// Start begins to fill the line. Each call needs a tag of its own.
func (a *WinAnimation) Start(tag int) tea.Cmd {
	a.tag = tag
	return a.Update(WinStepMsg{tag, winFrames})
}

// Update fills more of the line, unless the message is about an earlier game.
func (a *WinAnimation) Update(msg WinStepMsg) tea.Cmd {
	if msg.tag != a.tag {
		return nil
	}
	a.framesLeft = msg.framesLeft
	if a.framesLeft == 0 {
		return nil
	}
	return tea.Tick(winTime/winFrames, func(time.Time) tea.Msg { return WinStepMsg{msg.tag, msg.framesLeft - 1} })
}

// drawWin fills the cells of a line, as far as the animation has come. Stars
// tell the line where there is no reverse video.
func (s drawing) drawWin(c canvas, line engine.Line, winner engine.Mark) {
	progress := 1 - float64(s.Win.framesLeft)/winFrames
	for _, cell := range line[:int(math.Round(progress*float64(len(line))))] {
		r := s.Rect(cell)
		if s.cell.drawn() && r.Dy() < roomyHeight { // So small a picture cannot be read as a hole in the colour.
			c.clear(r)
			c.write(middle(r), Role(winner), winner.String())
		}
		if s.theme.Colors() == styles.Bare {
			flank(c, r, middle(r).Y, Role(winner), "★", "★")
		} else {
			s.fill(c, r, winner)
		}
	}
}
