package model

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A review steps through a game on the board while its mistakes are found. It
// can leave the game for the line that wins from some position, and come back.
type review struct {
	coach.Review
	played int    // the number of the game's moves on the board
	line   string // the whole game
	aside  bool   // it is not the game of the match

	wantsLine bool       // from the position on the board
	detour    match.Game // that position and its line; zero in the game itself
}

var (
	nextMistake = keymap.Described("next mistake", keymap.Next)
	showWin     = keymap.Described("show the win", keymap.Tip)
)

func newReview(work coach.Review) review {
	return review{Review: work, played: work.Game.Played(), line: work.Game.ShareText()}
}

func (r *review) onDetour() bool { return r.detour.Played() > 0 }

func (r *review) shown() match.Game {
	if r.onDetour() {
		return r.detour
	}
	return r.Game.At(r.played)
}

// follow starts on the line that was wanted, or refuses if there is none.
func (r *review) follow(line []engine.Cell) (err error) {
	if r.wantsLine = false; line == nil {
		return match.Refusal("No win is proved from here")
	}
	r.detour, err = r.Game.Replay(notation.Game{Start: r.shown().Board(), Moves: line})
	r.detour = r.detour.At(1)
	return err
}

// stepDetour takes a key on a detour. Any but a step comes back to the game.
func (r *review) stepDetour(k tea.KeyMsg) {
	if step, isArrow := keymap.Direction(k); isArrow {
		r.detour = r.detour.At(min(r.detour.Played()+step.X+step.Y, len(r.detour.Moves())))
	} else {
		r.detour = match.Game{}
	}
}

// Update steps through the game. To any other key it answers with what to press.
func (r *review) Update(k tea.KeyMsg) (answer string) {
	r.wantsLine = false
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
	case key.Matches(k, showWin):
		if mistake, ok := r.current(); ok && mistake.After == bot.Loss && mistake.Before != bot.Loss && (mistake.Number == r.played+1 || r.shown().Over()) {
			r.played = mistake.Number // to show its refutation
		}
		r.wantsLine = true
	default:
		return fmt.Sprintf("Press an arrow to step, %s to play from here, or %s", keymap.Name(keymap.Enter), keymap.Name(keymap.Esc))
	}
	return ""
}

// keys returns the help line's keys.
func (r *review) keys() []key.Binding {
	step := keymap.Described("step", keymap.Left, keymap.Right)
	if r.onDetour() {
		return []key.Binding{keymap.Described("back to the game", keymap.Esc), step}
	}
	keys := []key.Binding{keymap.Esc, step, keymap.Described("play on", keymap.Enter)}
	if len(r.Mistakes()) > 0 {
		keys = append(keys, nextMistake, showWin)
	}
	return append(keys, keymap.Copy, keymap.Help)
}

// mistakeFrom returns the first mistake with that number or a later one, or
// else the first of the game.
func (r *review) mistakeFrom(number int) (coach.Mistake, bool) {
	mistakes := r.Mistakes()
	if len(mistakes) == 0 {
		return coach.Mistake{}, false
	}
	return mistakes[max(slices.IndexFunc(mistakes, func(m coach.Mistake) bool { return m.Number >= number }), 0)], true
}

// current returns the mistake that is about to be made on the board, or has just
// been. Elsewhere it is the turning point, if there is one.
func (r *review) current() (coach.Mistake, bool) {
	for _, number := range []int{r.played + 1, r.played} {
		if m, ok := r.mistakeFrom(number); ok && m.Number == number {
			return m, true
		}
	}
	if r.Turning != nil {
		return r.mistakeFrom(r.Turning.Number)
	}
	return r.mistakeFrom(r.played)
}

// better returns the cell that would have avoided the mistake that has just
// been made on the board or is about to be, or no cell.
func (r *review) better() engine.Cell {
	if m, ok := r.current(); ok && !r.onDetour() && (m.Number == r.played || m.Number == r.played+1) {
		return m.Better
	}
	return board.NoCell
}

// numbers returns the number of the move that put each mark on the board.
func (r *review) numbers() map[engine.Cell]int {
	game, numbers := r.shown(), map[engine.Cell]int{}
	for number := 1; number <= game.Played(); number++ {
		if cell := game.Move(number).Cell; game.Board().At(cell) != engine.Empty {
			numbers[cell] = number
		}
	}
	return numbers
}

func (r *review) status() layout.Note {
	if r.onDetour() {
		return layout.Say(styles.Good, fmt.Sprintf("Review: the win after move %d, step %d of %d", r.played, r.detour.Played(), len(r.detour.Moves())))
	}
	return layout.Say(styles.Strong, fmt.Sprintf("Review: %d of %s", r.played, match.Count(r.Game.Played(), "move")))
}

func (r *review) notes(n match.Names, s spinner) []layout.Note {
	notes := []layout.Note{layout.Say(styles.Muted, fmt.Sprintf("%v %d%%", s, r.Percent))}
	switch {
	case r.onDetour():
		return []layout.Note{layout.Say(styles.Plain, n.Plays(r.detour.Move(r.detour.Played())))}
	case r.wantsLine:
		notes[0].Text = s.String() + " Looking for the win"
	case r.Complete():
		notes[0] = layout.Say(styles.Plain, cmp.Or(r.Conclusion(), match.Count(len(r.Mistakes()), "mistake")))
	}
	if mistake, ok := r.current(); ok {
		for _, remark := range coach.Explain(n).Remarks(r.Review, mistake) {
			notes = append(notes, layout.Say(styles.Warning, remark))
		}
	}
	return notes
}
