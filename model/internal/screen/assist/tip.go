package assist

import (
	"context"
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine/bot"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

type tip struct {
	session *screen.Session
	looking screen.Job[int] // about a revision of the match

	found     *bot.Tip
	awaited   bool // a tip is on its way
	showsLine bool // its moves are numbered on the board
}

type tipMsg bot.Tip

// Tip returns the add-on that shows the best move, and says why it is best.
// It must come before the analysis among the add-ons, to hear what that finds.
func Tip(s *screen.Session) screen.Addon {
	return &tip{session: s}
}

func (t *tip) Update(msg tea.Msg, showing screen.Showing) (screen.Action, bool) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if key.Matches(msg, layout.TipKey) && showing.Place.Is(screen.OnGameScreen) {
			return t.ask(), true
		}
		// An Enter that outruns the tip is meant for the tip's cell, so it must not play another.
		return nil, key.Matches(msg, layout.PlayKey) && showing.Place == screen.OnBoard && t.awaited
	case screen.ChangedMsg:
		t.found, t.awaited, t.showsLine = nil, false, false
	case surveyMsg: // The analysis may have proved a better move.
		if t.found != nil && showing.Game.Board() == t.session.State().Game.Board() {
			t.found = &msg.Tip
		}
	case tipMsg:
		t.session.MarkHelped()
		t.found, t.awaited = new(bot.Tip(msg)), false
		return screen.MoveCursor{Cell: msg.Cell}, true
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
		return screen.Sequence{screen.HideMenu{}, screen.MoveCursor{Cell: t.found.Cell}}
	}
	t.awaited = true
	return screen.HideMenu{}
}

func (t *tip) Sync(screen.Showing) tea.Cmd {
	state := t.session.State()
	t.session.Spinner.TurnIf(t.awaited)
	return t.looking.Ensure(t.session.Context, t.awaited, state.Revision, func(ctx context.Context) tea.Cmd {
		return screen.Once(ctx, func() tea.Msg { return tipMsg(t.session.Findings.Tip(ctx, state.Game.Board())) })
	})
}

func (t *tip) Decorate(v *frame.Model, showing screen.Showing) {
	if showing.Place != screen.OnBoard {
		return
	}
	if t.awaited {
		v.Footer.News = append(v.Footer.News, t.session.Spinner.Note("Looking for a tip"))
	}
	if t.found == nil {
		return
	}
	b := showing.Game.Board()
	advice := coach.Explainer{Names: t.session.State().Names(), OnScreen: true}.TipAdvice(*t.found, b)
	v.Scene.Signs, v.Footer.Preview = advice.Signs, layout.Note{}
	star := "★ "
	switch line := coach.NumberedMoves(b, t.found.BestPlay.Moves); {
	case len(line) > 1 && t.showsLine:
		v.Scene.Signs, star = line, ""
		advice.Reason = fmt.Sprintf("The numbers show the next moves, %v first.", b.Turn())
		advice.Short = advice.Reason
	case len(line) > 1:
		v.Footer.Keys = slices.Insert(slices.DeleteFunc(v.Footer.Keys, isTipKey), 2, layout.Described("show me", layout.TipKey))
	}
	v.Coach = append(v.Coach, frame.CoachBox{
		Title:     advice.Title,
		Sentences: []layout.Note{layout.Say(styles.Good, star+advice.Remedy), layout.Say(styles.Plain, advice.Reason)},
		Short:     layout.Say(styles.Good, advice.Short),
	})
}

func isTipKey(k key.Binding) bool { return slices.Equal(k.Keys(), layout.TipKey.Keys()) }

func (t *tip) Help(showing screen.Showing) []layout.KeyGroup {
	if !showing.Place.Is(screen.OnGameScreen) || !isCoached(t.session.State()) || showing.Game.Watched() {
		return nil
	}
	return []layout.KeyGroup{layout.KeysUnder(layout.AdviceHeading, layout.Described("get a tip: the best move", layout.TipKey))}
}

// isCoached reports whether there is a game under way in which advice is fair.
func isCoached(state match.State) bool {
	return state.UnderWay() && coach.CheckFair(state) == nil && state.Game.CanBeJudged()
}
