package hosted

import (
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
)

// A seat is the [screen.Table] of one player.
type seat struct {
	table   *Table
	who     match.Player
	session *screen.Session
	wake    chan struct{} // has one slot, so that neither program ever waits for the other
	version int           // of the table, when this seat last showed its news
}

func (s *seat) Current() match.State {
	state := s.table.match.State
	state.Seat, state.Saved = s.who, nil
	return state
}

// Do refuses a move out of turn, and turns an undo or a start into a request.
func (s *seat) Do(command match.Command) (match.News, error) {
	switch command := command.(type) {
	case match.Play:
		if err := s.Current().CheckTurn(); err != nil {
			return match.News{}, err
		}
		return s.change(command)
	case match.Draw, match.NameCells:
		return s.change(command)
	case match.Undo:
		return match.News{}, s.ask(request{})
	case match.Start:
		return match.News{}, s.ask(request{rematch: command.Settings})
	case match.Seek, match.MarkHelped: // Seeking would take moves back unasked, and no level is at stake.
		return match.News{}, nil
	default:
		return match.News{}, match.ErrHosted
	}
}

// change carries out a command that needs no consent.
func (s *seat) change(command match.Command) (match.News, error) {
	news, err := s.table.match.Do(command)
	if err == nil {
		s.table.announce("")
		s.version = s.table.version
	}
	return news, err
}

// isAsked reports whether the other side waits for this one's answer.
func (s *seat) isAsked() bool { return s.table.hasRequest() && s.table.request.by != s.who }

// ask makes a request. If both want a rematch they have one, unless the host
// wants other rules.
func (s *seat) ask(r request) error {
	t := s.table
	bothWantRematch := r.isRematch() && s.isAsked() && t.request.isRematch()
	switch {
	case !t.hasGuest():
		return match.Refusal("Your friend is away")
	case !r.isRematch() && t.match.Game.LastBy(s.who) == 0:
		return match.ErrNothingToUndo
	case bothWantRematch && (s.who == match.Guest || t.request.rematch == r.rematch):
		t.answer(true)
	default:
		t.request = request{s.who, t.match.Revision, r.rematch}
		t.announce("")
	}
	return nil
}
