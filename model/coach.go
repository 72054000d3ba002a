package model

import (
	"cmp"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// An advice holds the advice on the position that is on the board.
type advice struct {
	analysing bool
	analysis  coach.Overview

	tip         *bot.Tip
	showsLine   bool // its moves are numbered on the board
	awaited     bool // a tip is on its way
	movesCursor bool // and will take the cursor, since the player has not moved it

	// held is an Enter that is meant for the awaited tip, and the keys after it.
	held []tea.KeyMsg
}

// forget drops the tip. Analysis stays on.
func (c *advice) forget() { *c = advice{analysing: c.analysing, analysis: c.analysis} }

// ask has a tip looked for. Asked again, it shows or hides the tip's line.
func (c *advice) ask() {
	c.showsLine = (c.awaited || c.tip != nil) && !c.showsLine
	c.awaited, c.movesCursor = c.tip == nil, true
}

// line returns the moves to number on the board, if any.
func (c *advice) line() []engine.Cell {
	if c.showsLine && c.tip != nil && len(c.tip.Line) > 1 {
		return c.tip.Line
	}
	return nil
}

// defers keeps a key that would play, if the cursor has yet to reach the tip.
func (c *advice) defers(k tea.KeyMsg) bool {
	if c.awaited && c.movesCursor {
		c.held = []tea.KeyMsg{k}
	}
	return c.holding()
}

func (c *advice) holding() bool { return len(c.held) > 0 }

// holds keeps a key that must wait its turn behind a deferred one.
func (c *advice) holds(k tea.KeyMsg) bool {
	if c.holding() {
		c.held = append(c.held, k)
	}
	return c.holding()
}

// show takes the tip, and returns the keys that waited for it.
func (c *advice) show(tip bot.Tip) (held []tea.KeyMsg) {
	held, c.held = c.held, nil
	c.tip, c.awaited = &tip, false
	return held
}

// advice returns the tip in words, if there is one.
func (c *advice) advice(n match.Names, b engine.Board, s spinner) layout.Note {
	switch {
	case c.awaited:
		return layout.Say(styles.Muted, s.String()+" Looking for a tip")
	case len(c.line()) > 9 && b.Kind() != engine.Vanishing: // where a cell may come twice
		return layout.Say(styles.Good, fmt.Sprintf("The line is numbered on the board, %v first", b.Turn()))
	case c.line() != nil:
		return layout.Say(styles.Good, "The line: "+coach.Explain(n).BestPlay(b, c.line()))
	case c.tip != nil && len(c.tip.Line) > 1:
		return layout.Say(styles.Good, "Tip: "+coach.Explain(n).Tip(*c.tip, b)+layout.Separator+keymap.Name(keymap.Tip)+" shows the line")
	case c.tip != nil:
		return layout.Say(styles.Good, "Tip: "+coach.Explain(n).Tip(*c.tip, b))
	default:
		return layout.Note{}
	}
}

// legend explains the analysis.
func (c *advice) legend(turn engine.Mark) layout.Note {
	return layout.Say(styles.Muted, cmp.Or(c.analysis.Legend, fmt.Sprintf("For %v: analysing…", turn)))
}
