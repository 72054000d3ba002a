package model

import (
	"cmp"
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

// A review steps through a game on the board while its mistakes are found.
type review struct {
	match.Review
	played int // the number of moves on the board
}

func (r *review) shown() match.Game { return r.Game.At(r.played) }

// step moves through the game, and reports whether the key was one for that.
func (r *review) step(k tea.KeyMsg) bool {
	switch d := direction(k); {
	case d != nowhere:
		r.played = min(max(r.played+d.X+d.Y, 0), r.Game.Played())
	case k.Type == tea.KeyHome:
		r.played = 0
	case k.Type == tea.KeyEnd:
		r.played = r.Game.Played()
	case key.Matches(k, keys.tab):
		if mistake, ok := r.mistakeFrom(r.played + 2); ok {
			r.played = mistake.Number - 1 // where it can be played better
		}
	default:
		return false
	}
	return true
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
// been made on the board or is about to be, or noCell.
func (r *review) better() engine.Cell {
	if m, ok := r.mistakeFrom(r.played); ok && (m.Number == r.played || m.Number == r.played+1) {
		return m.Better
	}
	return noCell
}

func (r *review) status() string {
	return fmt.Sprintf("Review: %d of %s", r.played, match.Count(r.Game.Played(), "move"))
}

func (r *review) notes(n match.Notation, spinner string) []note {
	notes := []note{{fmt.Sprintf("%s %d%%", spinner, r.Percent), styles.Muted}}
	if r.Complete() {
		notes[0] = note{cmp.Or(r.Conclusion(), match.Count(len(r.Mistakes()), "mistake")), styles.Plain}
	}
	if mistake, ok := r.mistakeFrom(r.played); ok {
		notes = append(notes, note{n.Mistake(mistake), styles.Warning})
	}
	return notes
}
