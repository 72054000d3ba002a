package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

// A coach holds the advice on the position that is on the board. Only analysing
// outlasts a move.
type coach struct {
	analysing bool
	analysis  match.Analysis // nil when none is shown

	tip     *bot.Tip
	awaited bool // a tip is on its way
	steers  bool // and will take the cursor, since the player has not moved it

	// held is an Enter that is meant for the awaited tip, and the keys after it.
	held []tea.KeyMsg
}

// advice returns the tip in words, if there is one.
func (c coach) advice(n match.Notation, turn engine.Mark, spinner string) note {
	switch {
	case c.awaited:
		return note{spinner + " Looking for a tip", styles.Muted}
	case c.tip != nil:
		return note{"Tip: " + n.Tip(*c.tip, turn), styles.Good}
	default:
		return note{}
	}
}

// legend explains the analysis, if one is shown.
func (c coach) legend(turn engine.Mark) note {
	switch {
	case c.analysis == nil:
		return note{}
	case len(c.analysis) == 0:
		return note{match.Legend(turn, "so far all"), styles.Muted}
	default:
		return note{match.Legend(turn, "others"), styles.Muted}
	}
}
