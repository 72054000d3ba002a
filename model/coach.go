package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/layout"
	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

// A coach holds the advice on the position that is on the board.
type coach struct {
	analysing bool
	analysis  match.Analysis

	tip         *bot.Tip
	awaited     bool // a tip is on its way
	movesCursor bool // and will take the cursor, since the player has not moved it

	// held is an Enter that is meant for the awaited tip, and the keys after it.
	held []tea.KeyMsg
}

// forget drops the tip. Analysis stays on.
func (c *coach) forget() { *c = coach{analysing: c.analysing, analysis: c.analysis} }

// ask has a tip looked for, unless there is one already.
func (c *coach) ask() { c.awaited, c.movesCursor = c.tip == nil, true }

// defers keeps a key that would play, if the cursor has yet to reach the tip.
func (c *coach) defers(k tea.KeyMsg) bool {
	if c.awaited && c.movesCursor {
		c.held = []tea.KeyMsg{k}
	}
	return c.holding()
}

func (c *coach) holding() bool { return len(c.held) > 0 }

// holds keeps a key that must wait its turn behind a deferred one.
func (c *coach) holds(k tea.KeyMsg) bool {
	if c.holding() {
		c.held = append(c.held, k)
	}
	return c.holding()
}

// show takes the tip, and returns the keys that waited for it.
func (c *coach) show(tip bot.Tip) (held []tea.KeyMsg) {
	held, c.held = c.held, nil
	c.tip, c.awaited = &tip, false
	return held
}

// advice returns the tip in words, if there is one.
func (c *coach) advice(n match.Names, turn engine.Mark, s spinner) layout.Note {
	switch {
	case c.awaited:
		return layout.Say(styles.Muted, s.String()+" Looking for a tip")
	case c.tip != nil:
		return layout.Say(styles.Good, "Tip: "+n.Tip(*c.tip, turn))
	default:
		return layout.Note{}
	}
}

// legend explains the analysis.
func (c *coach) legend(turn engine.Mark) layout.Note {
	if len(c.analysis) == 0 {
		return layout.Say(styles.Muted, match.Legend(turn, "so far all"))
	}
	return layout.Say(styles.Muted, match.Legend(turn, "others"))
}
