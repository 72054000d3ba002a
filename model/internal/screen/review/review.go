// Package review is the screen that steps through a game while the coach finds
// its mistakes.
package review

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/keymap"
)

// A review can leave its game for the moves that win from some position, and come back.
type review struct {
	session       *screen.Session
	found         coach.Review
	played        int  // the number of the game's moves on the board
	fromSavedGame bool // the game is not the table's
	overBoard     bool // the review was opened from the board

	wantsWin    bool       // the winning line from the position on the board is being looked for
	winningLine match.Game // that position and its line; zero while the game itself is shown

	findingMistakes screen.Job[struct{}]
	findingWin      screen.Job[engine.Board]
}

// The answers of the background work.
type (
	progressMsg coach.Review
	winMsg      []engine.Cell
)

var showWinKey = keymap.Described("show the win", keymap.Tip)

// Check refuses a review of no moves, and while a game against a player elsewhere goes on.
func Check(s *screen.Session) error {
	_, noMoves := coach.NewReview(s.State().Game)
	return cmp.Or(coach.CheckFair(s.State()), noMoves)
}

// Open reviews the table's game.
func Open(s *screen.Session) screen.Action { return open(s, s.State().Game, false) }

// OpenSaved reviews another game, and leaves the table's alone.
func OpenSaved(s *screen.Session, game match.Game) screen.Action { return open(s, game, true) }

func open(s *screen.Session, game match.Game, fromSavedGame bool) screen.Action {
	found, err := coach.NewReview(game)
	if err != nil {
		return screen.Refuse(err)
	}
	overBoard := s.Focus().Place == screen.OnBoard
	return screen.Open{Screen: &review{session: s, found: found, played: game.Played(), fromSavedGame: fromSavedGame, overBoard: overBoard}}
}

func (r *review) onWinningLine() bool { return r.winningLine.Played() > 0 }

// shown returns the game as it stands on the board.
func (r *review) shown() match.Game {
	if r.onWinningLine() {
		return r.winningLine
	}
	return r.found.Game.At(r.played)
}

func (r *review) Focus(screen.Focus) screen.Focus {
	return screen.Focus{Place: screen.Browsing, Game: r.shown(), Settings: r.found.Game.Settings}
}

func (r *review) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return r.handleKey(msg), nil
	case progressMsg:
		r.found = coach.Review(msg)
		if !r.fromSavedGame {
			r.session.MarkHelped()
		}
	case winMsg:
		return screen.Refuse(r.startWinningLine(msg)), nil
	}
	return nil, nil
}

func (r *review) handleKey(k tea.KeyMsg) screen.Action {
	// On the winning line these keys lead back to the game, as most others do.
	if !r.onWinningLine() || !key.Matches(k, keymap.Help, keymap.Stats, keymap.Analysis) {
		action, taken := r.session.Offer(k)
		if taken {
			return action
		}
	}
	switch step, isArrow := keymap.Direction(k); {
	case r.onWinningLine() && isArrow:
		r.winningLine = r.winningLine.At(min(r.winningLine.Played()+step.X+step.Y, len(r.winningLine.Moves())))
	case r.onWinningLine():
		r.winningLine = match.Game{}
	case key.Matches(k, keymap.Esc, keymap.Quit, keymap.Review):
		return screen.Close{}
	case key.Matches(k, keymap.NewGame):
		return screen.ShowDialog{}
	case key.Matches(k, keymap.Copy):
		return screen.CopyAndShow(r.found.Game.ShareText())
	case key.Matches(k, keymap.Enter) && r.fromSavedGame:
		return screen.Do{Command: match.Open{Game: r.shown()}}
	case key.Matches(k, keymap.Enter):
		return screen.Sequence{screen.Close{}, screen.Do{Command: match.Seek{Played: r.played}}}
	default:
		return r.step(k)
	}
	return nil
}

// step goes through the game. To any other key it answers with what to press.
func (r *review) step(k tea.KeyMsg) screen.Action {
	r.wantsWin = false
	switch step, isArrow := keymap.Direction(k); {
	case isArrow:
		r.played = min(max(r.played+step.X+step.Y, 0), r.found.Game.Played())
	case key.Matches(k, keymap.First):
		r.played = 0
	case key.Matches(k, keymap.Last):
		r.played = r.found.Game.Played()
	case key.Matches(k, keymap.NextMistake):
		if mistake, ok := r.mistakeFrom(r.played + 2); ok {
			r.played = mistake.Number - 1 // Stop before it, where a better move can be played.
		}
	case key.Matches(k, showWinKey):
		mistake, ok := r.currentMistake()
		losesTheGame := ok && mistake.After == bot.Loss && mistake.Before != bot.Loss
		if losesTheGame && (mistake.Number == r.played+1 || r.shown().Over()) {
			r.played = mistake.Number // The win to show is the one that this mistake allowed.
		}
		r.wantsWin = true
	default:
		return screen.Inform(fmt.Sprintf("Press an arrow to step, %s to play from here, or %s", keymap.Name(keymap.Enter), keymap.Name(keymap.Esc)))
	}
	return nil
}

// startWinningLine shows the first of the moves that were looked for.
func (r *review) startWinningLine(moves []engine.Cell) error {
	r.wantsWin = false
	if moves == nil {
		return match.Refusal("No win is proved from here")
	}
	line, err := r.found.Game.Replay(notation.Game{Start: r.shown().Board(), Moves: moves})
	if err == nil {
		r.winningLine = line.At(1)
	}
	return err
}

// mistakeFrom returns the first mistake with that number or a later one, or
// else the first of the game.
func (r *review) mistakeFrom(number int) (coach.Mistake, bool) {
	mistakes := r.found.Mistakes()
	if len(mistakes) == 0 {
		return coach.Mistake{}, false
	}
	return mistakes[max(slices.IndexFunc(mistakes, func(m coach.Mistake) bool { return m.Number >= number }), 0)], true
}

// currentMistake returns the mistake that is about to be made on the board, or
// has just been. Elsewhere it is the turning point, if there is one.
func (r *review) currentMistake() (coach.Mistake, bool) {
	for _, number := range []int{r.played + 1, r.played} {
		if m, ok := r.mistakeFrom(number); ok && m.Number == number {
			return m, true
		}
	}
	if r.found.Turning != nil {
		return r.mistakeFrom(r.found.Turning.Number)
	}
	return r.mistakeFrom(r.played)
}

func (r *review) Sync(onTop bool) tea.Cmd {
	wantsMistakes, wantsWin := onTop && !r.found.Complete(), onTop && r.wantsWin
	r.session.Spinner.TurnIf(wantsMistakes || wantsWin)
	return tea.Batch(
		r.findingMistakes.Ensure(r.session.Context, wantsMistakes, struct{}{}, r.findMistakes),
		r.findingWin.Ensure(r.session.Context, wantsWin, r.shown().Board(), r.findWin))
}

func (r *review) findMistakes(ctx context.Context) tea.Cmd {
	work, reviewing := r.found.Work(ctx), r.session.Reviewing
	return screen.Stream(ctx, func(send func(tea.Msg)) {
		select {
		case reviewing <- struct{}{}:
			defer func() { <-reviewing }()
		case <-ctx.Done():
			return
		}
		for progress := range work {
			send(progressMsg(progress))
		}
	})
}

func (r *review) findWin(ctx context.Context) tea.Cmd {
	position := r.shown().Board()
	return screen.Once(ctx, func() tea.Msg { return winMsg(coach.BestPlay(ctx, position)) })
}
