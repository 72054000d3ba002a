package model

import (
	"cmp"
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/board"
	"tictactoe/model/internal/keymap"
	"tictactoe/model/internal/layout"
	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

// A review steps through a game on the board while its mistakes are found.
type review struct {
	match.Review
	played int    // the number of moves on the board
	line   string // the whole game
	aside  bool   // it is not the game of the match
}

var nextMistake = keymap.Described("next mistake", keymap.Next)

func newReview(work match.Review) review {
	return review{Review: work, played: work.Game.Played(), line: work.Game.Line()}
}

func (r *review) shown() match.Game { return r.Game.At(r.played) }

// Update steps through the game. To any other key it answers with what to press.
func (r *review) Update(k tea.KeyMsg) (answer string) {
	switch step, isArrow := keymap.Direction(k); {
	case isArrow:
		r.played = min(max(r.played+step.X+step.Y, 0), r.Game.Played())
	case key.Matches(k, keymap.First):
		r.played = 0
	case key.Matches(k, keymap.Last):
		r.played = r.Game.Played()
	case key.Matches(k, nextMistake):
		if mistake, ok := r.mistakeFrom(r.played + 2); ok {
			r.played = mistake.Number - 1 // where it can be played better
		}
	default:
		return fmt.Sprintf("Press an arrow to step, %s to play from here, or %s", keymap.Name(keymap.Enter), keymap.Name(keymap.Esc))
	}
	return ""
}

// keys returns the help line's keys.
func (r *review) keys() []key.Binding {
	keys := []key.Binding{keymap.Esc, keymap.Described("step", keymap.Left, keymap.Right), keymap.Described("play from here", keymap.Enter)}
	if len(r.Mistakes()) > 0 {
		keys = append(keys, nextMistake)
	}
	return append(keys, keymap.Copy, keymap.Help)
}

// mistakeFrom returns the first mistake with that number or a later one, or
// else the first of the game.
func (r *review) mistakeFrom(number int) (match.Mistake, bool) {
	mistakes := r.Mistakes()
	for _, m := range mistakes {
		if m.Number >= number {
			return m, true
		}
	}
	if len(mistakes) == 0 {
		return match.Mistake{}, false
	}
	return mistakes[0], true
}

// better returns the cell that would have avoided the mistake that has just
// been made on the board or is about to be, or no cell.
func (r *review) better() engine.Cell {
	if m, ok := r.mistakeFrom(r.played); ok && (m.Number == r.played || m.Number == r.played+1) {
		return m.Better
	}
	return board.NoCell
}

func (r *review) status() layout.Note {
	return layout.Say(styles.Strong, fmt.Sprintf("Review: %d of %s", r.played, match.Count(r.Game.Played(), "move")))
}

func (r *review) notes(n match.Names, s spinner) []layout.Note {
	notes := []layout.Note{layout.Say(styles.Muted, fmt.Sprintf("%v %d%%", s, r.Percent))}
	if r.Complete() {
		notes[0] = layout.Say(styles.Plain, cmp.Or(r.Conclusion(), match.Count(len(r.Mistakes()), "mistake")))
	}
	if mistake, ok := r.mistakeFrom(r.played); ok {
		notes = append(notes, layout.Say(styles.Warning, n.Mistake(mistake)))
	}
	return notes
}
