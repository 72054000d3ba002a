package board

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// A Strike is the animation that draws a winning line. In the zero value the
// whole line is drawn.
type Strike struct {
	tag        int // tells one game's end from another's
	framesLeft int
}

// A StrikeMsg is the next frame of a [Strike].
type StrikeMsg Strike

const (
	strikeFrames = 16
	strikeTime   = time.Second / 2
)

// Start begins to draw the line. Each call needs a tag of its own.
func (s *Strike) Start(tag int) tea.Cmd {
	s.tag = tag
	return s.Update(StrikeMsg{tag, strikeFrames})
}

// Update draws more of the line, unless the message is about an earlier game.
func (s *Strike) Update(msg StrikeMsg) tea.Cmd {
	if msg.tag != s.tag {
		return nil
	}
	s.framesLeft = msg.framesLeft
	if s.framesLeft == 0 {
		return nil
	}
	return tea.Tick(strikeTime/strikeFrames, func(time.Time) tea.Msg { return StrikeMsg{msg.tag, msg.framesLeft - 1} })
}

// progress returns how much of the line is drawn, from 0 to 1.
func (s Strike) progress() float64 { return 1 - float64(s.framesLeft)/strikeFrames }
