// Package review is the screen that steps through a game while the coach finds
// its mistakes, and the sentence on the card that says why a game was lost.
package review

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"sync"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/layout"
)

// A review can leave its game for the moves that win from some position, and come back.
type review struct {
	session       *screen.Session
	try           TrialOpener
	found         coach.Review
	played        int  // the number of the game's moves on the board
	hasStepped    bool // the player has chosen that position, so the turning point must not take its place
	fromSavedGame bool // the game is not the table's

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

// A TrialOpener opens the screen on which another move is tried, in place of the one with a number.
type TrialOpener func(s *screen.Session, game match.Game, number int) screen.Action

var showWinKey = layout.Described("show me", layout.TipKey)

// Check refuses a review of no moves, and while a game against a player elsewhere goes on.
func Check(s *screen.Session) error {
	if err := coach.CheckFair(s.State()); err != nil || s.State().Game.Played() > 0 {
		return err
	}
	return coach.ErrNoMoves
}

// Open reviews the table's game.
func Open(s *screen.Session, try TrialOpener) screen.Action {
	return open(s, s.State().Game, try, false)
}

// OpenSaved reviews another game, and leaves the table's alone.
func OpenSaved(s *screen.Session, game match.Game, try TrialOpener) screen.Action {
	return open(s, game, try, true)
}

func open(s *screen.Session, game match.Game, try TrialOpener, fromSavedGame bool) screen.Action {
	found, err := s.Findings.NewReview(game)
	if err != nil {
		return screen.Refuse(err)
	}
	return screen.Open{Screen: &review{session: s, try: try, found: found, played: game.Played(), fromSavedGame: fromSavedGame}}
}

func (r *review) onWinningLine() bool { return r.winningLine.Played() > 0 }

// shown returns the game as it stands on the board.
func (r *review) shown() match.Game {
	if r.onWinningLine() {
		return r.winningLine
	}
	return r.found.Game.At(r.played)
}

func (r *review) Showing(screen.Showing) screen.Showing {
	return screen.Showing{Place: screen.Browsing, Game: r.shown(), Settings: r.found.Game.Settings}
}

func (r *review) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return r.handleKey(msg), nil
	case progressMsg:
		r.found = coach.Review(msg)
		if r.found.Turning > 0 && !r.hasStepped {
			r.played = r.found.Turning
		}
		r.markHelped()
	case winMsg:
		return screen.Refuse(r.startWinningLine(msg)), nil
	}
	return nil, nil
}

func (r *review) markHelped() {
	if !r.fromSavedGame {
		r.session.MarkHelped()
	}
}

func (r *review) handleKey(k tea.KeyMsg) screen.Action {
	// On the winning line these keys lead back to the game, as most others do.
	if !r.onWinningLine() || !key.Matches(k, layout.HelpKey, layout.ProgressKey, layout.AnalysisKey) {
		action, taken := r.session.AskFeatures(k)
		if taken {
			return action
		}
	}
	switch step, isArrow := layout.Direction(k); {
	case r.onWinningLine() && isArrow:
		r.winningLine = r.winningLine.At(min(r.winningLine.Played()+step.X+step.Y, len(r.winningLine.Moves())))
	case r.onWinningLine():
		r.winningLine = match.Game{}
	case key.Matches(k, layout.EscKey, layout.QuitKey, layout.ReviewKey):
		return screen.Close{}
	case key.Matches(k, layout.MenuKey):
		return screen.ShowMenu{}
	case key.Matches(k, layout.CopyKey):
		return screen.CopyGame(r.found.Game)
	case key.Matches(k, layout.EnterKey, showWinKey) && !r.found.Game.CanBeJudged():
		return screen.Refuse(r.found.Game.CheckRule())
	case key.Matches(k, layout.EnterKey):
		r.hasStepped = true
		r.markHelped()
		return r.try(r.session, r.found.Game, max(r.played, 1))
	default:
		return r.step(k)
	}
	return nil
}

// step goes through the game. To any other key it answers with what to press.
func (r *review) step(k tea.KeyMsg) screen.Action {
	r.wantsWin = false
	mistakes := r.found.Mistakes()
	from, hasWin := r.winToShow()
	switch step, isArrow := layout.Direction(k); {
	case isArrow:
		r.played = min(max(r.played+step.X+step.Y, 0), r.found.Game.Played())
	case key.Matches(k, layout.FirstKey):
		r.played = 0
	case key.Matches(k, layout.LastKey):
		r.played = r.found.Game.Played()
	case key.Matches(k, layout.NextMistakeKey) && len(mistakes) > 0: // The first comes after the last.
		r.played = mistakes[max(slices.IndexFunc(mistakes, func(m coach.Mistake) bool { return m.Number > r.played }), 0)].Number
	case key.Matches(k, showWinKey) && hasWin:
		r.played, r.wantsWin = from, true
	case key.Matches(k, showWinKey):
		return screen.Refuse(errNoWin)
	case !r.found.Game.CanBeJudged():
		return screen.Inform("Press an arrow to step, or " + layout.KeyName(layout.EscKey))
	default:
		return screen.Inform(fmt.Sprintf("Press an arrow to step, %s to try another move, or %s", layout.KeyName(layout.EnterKey), layout.KeyName(layout.EscKey)))
	}
	r.hasStepped = true
	return nil
}

const errNoWin match.Refusal = "No win is proved from here"

// winToShow returns the position whose win the coach can show now, by its number
// of moves: the one that was missed, the one on the board, or the one that ended the game.
func (r *review) winToShow() (played int, ok bool) {
	if m, isMistake := r.found.MistakeAt(r.played); isMistake && m.LostAWin() {
		return r.played - 1, true
	}
	if r.shown().Over() && r.shown().Ending() == "" {
		return r.found.Turning, r.found.IsDecided(r.found.Turning) // With none, the game may have been lost from its start.
	}
	return r.played, r.found.IsDecided(r.played)
}

// startWinningLine shows the first of the moves that were looked for.
func (r *review) startWinningLine(moves []engine.Cell) error {
	r.wantsWin = false
	if moves == nil {
		return errNoWin
	}
	line, err := r.found.Game.Replay(notation.Game{Start: r.shown().Board(), Moves: moves})
	if err == nil {
		line.File = r.found.Game.File
		r.winningLine = line.At(1)
	}
	return err
}

func (r *review) Sync(onTop bool) tea.Cmd {
	r.found = r.found.ReopenedIfOutdated(r.played)
	wantsMistakes, wantsWin := onTop && r.found.Stage != coach.Complete, onTop && r.wantsWin
	r.session.Spinner.TurnIf(wantsMistakes || wantsWin)
	return tea.Batch(
		r.findingMistakes.Ensure(r.session.Context, wantsMistakes, struct{}{}, r.findMistakes),
		r.findingWin.Ensure(r.session.Context, wantsWin, r.shown().Board(), r.findWin))
}

func (r *review) findMistakes(ctx context.Context) tea.Cmd {
	found := r.found
	return screen.Stream(ctx, func(send func(tea.Msg)) {
		for progress := range workInTurn(ctx, r.session, found) {
			send(progressMsg(progress))
		}
	})
}

// workInTurn is a review's work, whose first stage waits for that of any other review.
func workInTurn(ctx context.Context, s *screen.Session, found coach.Review) iter.Seq[coach.Review] {
	return func(yield func(coach.Review) bool) {
		select {
		case s.Reviewing <- struct{}{}:
		case <-ctx.Done():
			return
		}
		endTurn := sync.OnceFunc(func() { <-s.Reviewing })
		defer endTurn()
		for progress := range found.Work(ctx) {
			if progress.Stage > coach.Looking {
				endTurn()
			}
			if !yield(progress) {
				return
			}
		}
	}
}

func (r *review) findWin(ctx context.Context) tea.Cmd {
	position := r.shown().Board()
	return screen.Once(ctx, func() tea.Msg { return winMsg(r.session.Findings.BestPlay(ctx, position).Moves) })
}
