// Package tips holds the two add-ons that advise on the position on the board:
// the tip and the analysis.
package tips

import (
	"context"
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/gameview"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

type tip struct {
	session *screen.Session
	finding screen.Job[int] // about a revision of the match

	found       *bot.Tip
	awaited     bool // a tip is on its way
	movesCursor bool // it will take the cursor, since the player has not moved it
	showsLine   bool // its moves are numbered on the board
}

type tipMsg bot.Tip

// Tip returns the add-on that shows the best move, and says why it is best.
func Tip(s *screen.Session) screen.Addon { return &tip{session: s} }

func (t *tip) Update(msg tea.Msg, focus screen.Focus) (screen.Action, bool) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if key.Matches(msg, keymap.Tip) && focus.Place.Is(screen.OnBoardOrDialog) {
			return t.ask(), true
		}
		// An Enter that outruns the tip is meant for the tip's cell.
		if key.Matches(msg, keymap.Play) && focus.Place == screen.OnBoard && t.awaited && t.movesCursor {
			return screen.AwaitCursor{Key: msg}, true
		}
	case screen.CursorMovedMsg:
		t.movesCursor = false
	case screen.ChangedMsg:
		t.found, t.awaited, t.showsLine = nil, false, false
	case tipMsg:
		t.session.MarkHelped()
		t.found, t.awaited = new(bot.Tip(msg)), false
		if t.movesCursor {
			return screen.MoveCursor{Cell: msg.Cell}, true
		}
	}
	return nil, false
}

// ask has a tip looked for. Asked again, it shows or hides the tip's line.
func (t *tip) ask() screen.Action {
	if err := coach.CheckAdvice(t.session.State()); err != nil {
		return screen.Refuse(err)
	}
	askedBefore := t.awaited || t.found != nil
	t.showsLine = askedBefore && !t.showsLine
	if t.found != nil {
		return screen.Sequence{screen.HideDialog{}, screen.MoveCursor{Cell: t.found.Cell}}
	}
	t.awaited, t.movesCursor = true, true
	return screen.HideDialog{}
}

func (t *tip) Sync(screen.Focus) tea.Cmd {
	state := t.session.State()
	t.session.Spinner.TurnIf(t.awaited)
	return t.finding.Ensure(t.session.Context, t.awaited, state.Revision, func(ctx context.Context) tea.Cmd {
		return screen.Once(ctx, func() tea.Msg { return tipMsg(coach.Advise(ctx, state.Game.Board())) })
	})
}

func (t *tip) Decorate(v *gameview.Model, focus screen.Focus) {
	if t.found != nil && focus.Place.Is(screen.OnBoardOrDialog) {
		v.Scene.Best, v.Scene.TipCells, v.Scene.Upcoming = t.found.Cell, t.found.Cells, t.shownLine()
		v.Footer.Preview = layout.Note{}
	}
	if focus.Place == screen.OnBoard {
		v.Footer.News = append(v.Footer.News, t.note(focus.Game.Board()))
	}
}

// shownLine returns the moves to number on the board, if any.
func (t *tip) shownLine() []engine.Cell {
	if t.showsLine && t.found != nil && len(t.found.Line) > 1 {
		return t.found.Line
	}
	return nil
}

// note returns the tip in words, if there is one.
func (t *tip) note(b engine.Board) layout.Note {
	explain, line := coach.Explain(t.session.State().Names()), t.shownLine()
	switch {
	case t.awaited:
		return layout.Say(styles.Muted, t.session.Spinner.View()+" Looking for a tip")
	case t.found == nil:
		return layout.Note{}
	case len(line) > 9 && b.Kind() != engine.Vanishing: // In that game a cell may come twice, so numbers would not do.
		return layout.Say(styles.Good, fmt.Sprintf("The line is numbered on the board, %v first", b.Turn()))
	case line != nil:
		return layout.Say(styles.Good, "The line: "+explain.BestPlay(b, line))
	case len(t.found.Line) > 1:
		return layout.Say(styles.Good, "Tip: "+explain.Tip(*t.found, b)+layout.Separator+keymap.Name(keymap.Tip)+" shows the line")
	default:
		return layout.Say(styles.Good, "Tip: "+explain.Tip(*t.found, b))
	}
}

func (t *tip) Help(focus screen.Focus) []keymap.Group {
	if !focus.Place.Is(screen.OnBoardOrDialog) || !isCoached(t.session.State()) || focus.Game.Watched() {
		return nil
	}
	return []keymap.Group{keymap.Under(keymap.Advice, keymap.Described("get a tip: the best move", keymap.Tip))}
}

// isCoached reports whether there is a game under way in which advice is fair.
func isCoached(state match.State) bool { return state.UnderWay() && coach.CheckFair(state) == nil }
