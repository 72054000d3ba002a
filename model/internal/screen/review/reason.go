package review

import (
	"context"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

type reason struct {
	session *screen.Session
	try     TrialOpener
	looking screen.Job[int] // about a revision of the match

	found      *coach.Review // as far as its turning point
	wantsTrial bool          // as soon as that is found
}

type reasonMsg coach.Review

// Reason returns the add-on that says on the card why a game was lost, and offers to try that
// move again. It must come before the tip among the add-ons, since they share a key.
func Reason(s *screen.Session, try TrialOpener) screen.Addon { return &reason{session: s, try: try} }

func (r *reason) isWanted(showing screen.Showing) bool {
	return showing.Place == screen.OnCard && coach.HasLoser(r.session.State())
}

func (r *reason) Update(msg tea.Msg, showing screen.Showing) (action screen.Action, taken bool) {
	switch msg := msg.(type) {
	case screen.ChangedMsg:
		r.found = nil
	case tea.KeyMsg:
		taken = key.Matches(msg, layout.TryKey) && r.isWanted(showing)
		r.wantsTrial = taken
	case reasonMsg:
		r.found, taken = new(coach.Review(msg)), true
	}
	if !taken || !r.wantsTrial || r.found == nil {
		return nil, taken
	}
	r.wantsTrial = false
	if r.found.Turning == 0 {
		return screen.Inform("No one move lost this game. In the review, you can try any move again"), true
	}
	return r.try(r.session, r.found.Game, r.found.Turning), true
}

func (r *reason) Sync(showing screen.Showing) tea.Cmd {
	state, wanted := r.session.State(), r.isWanted(showing) && r.found == nil
	r.wantsTrial = r.wantsTrial && wanted
	r.session.Spinner.TurnIf(r.wantsTrial)
	return r.looking.Ensure(r.session.Context, wanted, state.Revision, func(ctx context.Context) tea.Cmd {
		found, _ := r.session.Findings.NewReview(state.Game) // It has a move, or nobody would have lost.
		return screen.Once(ctx, func() tea.Msg {
			for progress := range workInTurn(ctx, r.session, found) {
				if progress.Stage > coach.CheckingTurning {
					return reasonMsg(progress)
				}
			}
			return nil
		})
	})
}

func (r *reason) Decorate(v *frame.Model, showing screen.Showing) {
	if !r.isWanted(showing) {
		return
	}
	v.Reason.Note = layout.Say(styles.Muted, "The coach is looking for what went wrong")
	if state := r.session.State(); r.found != nil {
		found := *r.found
		found.Game.Settings = state.Game.Settings // A player may have been renamed since.
		v.Reason = frame.Reason{Note: layout.Say(styles.Plain, found.Why(state.Seat)), IsKnown: true}
	} else if r.wantsTrial {
		v.Footer.News = append(v.Footer.News, r.session.Spinner.Note("Looking for the move to try"))
	}
}

func (r *reason) Help(showing screen.Showing) []layout.KeyGroup {
	if !r.isWanted(showing) {
		return nil
	}
	return []layout.KeyGroup{layout.KeysUnder(layout.AdviceHeading, layout.TryKey)}
}
