package remote

import (
	"time"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/layout"
)

// A request is a command that one side has given, and the other must agree to.
// It lapses when the game changes, or the guest leaves.
type request struct {
	by       match.Player
	revision int
	command  match.Command
}

// openRequest returns the request that waits for an answer, or the zero one.
func (t *table) openRequest() request {
	if t.request.revision != t.match.Current().Revision {
		return request{}
	}
	return t.request
}

// ask makes a request. There is one at a time, so that no question can change
// just before it is answered.
func (s *seat) ask(command match.Command) error {
	t := s.table
	_, isUndo := command.(match.Undo)
	switch {
	case t.guest == nil:
		return match.Refusal("Your friend is away")
	case t.openRequest() != request{}:
		return match.Refusal("One question at a time")
	case isUndo && s.Current().Game.LastBy(s.who) == 0:
		return match.ErrNothingToUndo
	}
	t.request = request{s.who, s.Current().Revision, command}
	s.callOther("")
	return nil
}

// answer settles the request that is shown.
func (s *seat) answer(yes bool) screen.Action {
	command := s.shown.command
	s.table.request, s.shown = request{}, request{}
	s.lastAnswer = time.Now()
	if !yes {
		s.callOther("The answer is no")
		return nil
	}
	news, _ := s.change(command) // It was checked when it was asked for, and the game is the same.
	return screen.Inform(news.Text)
}

// words returns the request as the other side reads it, as in "offers a draw",
// and as its own side does, as in "offered a draw".
func (r request) words(game match.Game) (forOther, forAsker string) {
	switch command := r.command.(type) {
	case match.Start:
		what := "for a rematch on " + layout.Typeset(match.BoardName(command.Settings.Empty()))
		if !game.Over() {
			what = "to drop this game " + what
		}
		return "asks " + what, "asked " + what
	case match.AgreeToDraw:
		return "offers a draw", "offered a draw"
	default:
		return "asks to take a move back", "asked to take a move back"
	}
}
