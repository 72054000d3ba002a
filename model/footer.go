package model

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A footer stands under the board: the status, the entry and the help line.
type footer struct {
	status layout.Note
	notes  []layout.Note // the most pressing first
	entry  string        // empty where no move can be typed
	typing bool
	keys   []key.Binding
}

// View puts notes after the status while they fit. The rest take the place of
// an empty entry, and then make the footer taller.
func (f footer) View(theme *styles.Theme, width int) []string {
	dot := theme.Paint(styles.Muted, layout.Separator)
	first, second := []string{f.status.Paint(theme)}, []string(nil)
	extend := func(lines []string, text string) bool {
		last := len(lines) - 1
		if last < 0 || lines[last] == "" || ansi.StringWidth(lines[last]+dot+text) > width {
			return false
		}
		lines[last] += dot + text
		return true
	}
	for _, n := range f.notes {
		if text := n.Paint(theme); text != "" && !extend(first, text) && !extend(second, text) {
			second = append(second, n.Wrap(theme, width)...)
		}
	}
	if f.typing || len(second) == 0 {
		second = append(second, f.entry)
	}
	return append(append(first, second...), helpLine(theme, f.keys, width))
}

// top returns the footer's first line, which a long note can push up.
func (f footer) top(theme *styles.Theme, l layout.Layout) int {
	return l.Footer.Max.Y - len(f.View(theme, l.Footer.Dx()))
}

func thinkingNote(turn engine.Mark, s spinner) layout.Note {
	return layout.Say(board.Role(turn), fmt.Sprintf("Player %v is thinking %v", turn, s))
}

// status says how a sitting stands, seen from the board or from the dialog.
func status(sitting match.State, in mode, s spinner) layout.Note {
	turn, result := sitting.Game.Board().Turn(), sitting.Game.Result()
	switch {
	case !sitting.Started:
		return layout.Note{}
	case sitting.Game.Over():
		return layout.Say(board.Role(result.Winner()), match.Result(result))
	case sitting.Game.HumanToMove():
		return layout.Say(board.Role(turn), match.ToMove(turn))
	case in == onBoard:
		return thinkingNote(turn, s)
	default:
		return layout.Say(styles.Strong, "Paused")
	}
}

// remark says what a player might miss about a position.
func remark(game match.Game, in mode) layout.Note {
	switch {
	case in == inList:
		return layout.Note{}
	case game.EndedAgain() && in != inReview:
		return layout.Say(styles.Muted, "Only the first result counts")
	case game.Blocked() && in == inReview:
		return layout.Say(styles.Plain, match.NobodyCanWin)
	case game.Blocked():
		return layout.Say(styles.Plain, match.NobodyCanWin+": "+keymap.Name(keymap.Draw)+" ends it in a draw")
	default:
		return layout.Note{}
	}
}
