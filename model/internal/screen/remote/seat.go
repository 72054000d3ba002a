package remote

import (
	"slices"
	"time"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A seat is the [screen.Table] of one player.
type seat struct {
	table   *table
	who     match.Player
	session *screen.Session

	wake       chan struct{} // has one slot, so that neither program ever waits for the other
	hasNews    bool          // that this seat's screens have yet to hear
	rings      bool          // the bell, with that news
	lastInput  time.Time
	lastAnswer time.Time
	shown      request // whose question is on the screen
}

// patience is how long a player waits before the bell calls them back.
const patience = 15 * time.Second

func (t *table) newSeat(who match.Player, session *screen.Session) *seat {
	s := &seat{table: t, who: who, session: session, wake: make(chan struct{}, 1), lastInput: time.Now()}
	session.Table, session.Addons = s, slices.Insert(session.Addons, 0, screen.Addon(addon{s}))
	return s
}

func (s *seat) Current() match.State {
	state := s.table.match.Current()
	if s.table.isOpen() {
		state.Seat, state.Saved = s.who, nil
	}
	if s.who == match.Guest {
		state.Roster = nil
	}
	return state
}

// Do refuses a move out of turn, and turns what needs both players into a request.
func (s *seat) Do(command match.Command) (match.News, error) {
	if !s.table.isOpen() {
		return s.doAlone(command)
	}
	switch command := command.(type) {
	case match.Play:
		if err := s.Current().CheckTurn(); err != nil {
			return match.News{}, err
		}
		return s.change(command)
	case match.Draw:
		return s.change(command)
	case match.Resign:
		return s.change(match.Resign{Loser: s.mark()})
	case match.NameCells:
		if s.table.guest != nil {
			s.table.guest.tell("")
		}
		return s.table.do(command)
	case match.Undo:
		return match.News{}, s.ask(match.Undo{By: s.who})
	case match.AgreeToDraw:
		return match.News{}, s.ask(command)
	case match.Start:
		if s.who == match.Human && !command.Settings.Has(match.Guest) {
			s.table.close()
			return s.doAlone(command)
		}
		return match.News{}, s.ask(command)
	case match.MarkHelped: // No level is at stake.
		return match.News{}, nil
	default:
		return match.News{}, match.ErrHosted
	}
}

// doAlone passes a command on to the match, unless it begins a game with a guest.
func (s *seat) doAlone(command match.Command) (match.News, error) {
	var next match.Settings
	switch command := command.(type) {
	case match.Start:
		next = command.Settings
	case match.Resume: // With another opponent chosen, a guest's game goes on at this keyboard.
		if saved, chosen := s.Current().Saved, s.session.Chosen(); saved != nil && chosen.Has(match.Guest) {
			next = saved.Settings
		}
	}
	if !next.Has(match.Guest) {
		return s.table.match.Do(command)
	}
	if err := s.table.open(next); err != nil {
		return match.News{}, match.Refusal(match.Capitalize(err.Error()))
	}
	return match.News{}, nil
}

// change carries out a command, and tells the other player.
func (s *seat) change(command match.Command) (match.News, error) {
	news, err := s.table.do(command)
	if err == nil {
		s.callOther(news.Text)
	}
	return news, err
}

// callOther tells the other player that this one has done something.
func (s *seat) callOther(text string) {
	other := s.table.host
	if s == other {
		other = s.table.guest
	}
	if other != nil {
		other.tell(text)
		other.rings = other.rings || time.Since(other.lastInput) >= patience
	}
}

// tell wakes the seat's program, with any notice for its player.
func (s *seat) tell(notice string) {
	s.hasNews, s.session.Notice, s.session.Copied = true, layout.Say(styles.Plain, notice), ""
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *seat) mark() engine.Mark {
	if s.Current().Game.X == s.who {
		return engine.X
	}
	return engine.O
}
