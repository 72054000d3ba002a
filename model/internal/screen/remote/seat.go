package remote

import (
	"context"
	"slices"
	"time"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
)

// A seat is the [screen.Table] of one player. It shows them the table as they last
// heard of it, so that no frame can mix in a move that its screens do not know.
type seat struct {
	table   *table
	ctx     context.Context // ends when the player leaves the table
	who     match.Player
	session *screen.Session

	seen    snapshot      // belongs to the player's own program
	mailbox mailbox       // is filled by the other, under the table's lock
	wake    chan struct{} // has one slot, so that neither program ever waits for the other
}

// A snapshot is the table as one player sees it.
type snapshot struct {
	state        match.State
	offer        offer
	friendIsAway bool
}

// A mailbox holds what a player has yet to be told.
type mailbox struct {
	urgency  urgency
	notice   string
	warnings []string
}

// An urgency tells whether news is shown, and whether it rings the bell.
type urgency uint8

const (
	noNews        urgency = iota
	quietNews             // never rings
	friendActed           // rings after a long wait
	friendArrived         // always rings
)

// newSeat makes the seat the session's table, and its first add-on.
func (t *table) newSeat(ctx context.Context, who match.Player, session *screen.Session) *seat {
	s := &seat{table: t, ctx: ctx, who: who, session: session, wake: make(chan struct{}, 1)}
	s.refresh()
	session.Table, session.Addons = s, slices.Concat([]screen.Addon{&addon{seat: s, lastInput: time.Now()}}, session.Addons)
	return s
}

func (s *seat) Current() match.State { return s.seen.state }

// refresh brings the player's snapshot up to date. The caller has the lock.
func (s *seat) refresh() {
	t := s.table
	state := t.match.Current()
	state.Seat, state.Saved = s.who, nil
	if s.who == match.Guest {
		state.Roster = nil
	}
	s.seen = snapshot{state, t.openOffer(), s.who == match.Human && t.guest == nil}
}

// isTaken is false once a guest has left, or has sat down again elsewhere.
func (s *seat) isTaken() bool { return s == s.table.host || s == s.table.guest }

// collectMail brings the player's snapshot up to date, and returns their mail.
func (s *seat) collectMail() (news mailbox) {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	if s.isTaken() {
		news, s.mailbox = s.mailbox, mailbox{}
		s.refresh()
	}
	return news
}

// act does something at the table, unless the game has changed since the player saw it.
func (s *seat) act(do func() (match.News, error)) (match.News, error) {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	if !s.isTaken() || s.seen.state.Revision != s.table.match.Current().Revision {
		return match.News{}, match.Refusal("The game has moved on")
	}
	defer s.refresh()
	return do()
}

// Do refuses a move out of turn, and turns what needs both players into an offer.
func (s *seat) Do(command match.Command) (match.News, error) {
	return s.act(func() (match.News, error) {
		switch state := s.Current(); command := command.(type) {
		case match.Play:
			if err := state.CheckTurn(); err != nil {
				return match.News{}, err
			}
			return s.change(command)
		case match.Draw:
			if state.Game.Blocked() || state.Game.Over() {
				return s.change(command)
			}
			return s.makeOffer(match.AgreeToDraw{})
		case match.Resign:
			return s.change(match.Resign{Loser: s.side().Mark})
		case match.Undo:
			return s.makeOffer(match.Undo{By: s.who})
		case match.Start:
			if s.who == match.Guest { // Only the host names the host.
				command.Settings = command.Settings.Named(state.Game.Person(), "")
			}
			return s.makeOffer(command)
		case match.NameCells, match.RememberNames, match.Rename:
			if s.who == match.Human {
				if _, isRename := command.(match.Rename); isRename { // An offer of a rematch has the old name.
					s.table.offer = offer{}
				}
				s.tellFriend("", quietNews)
				return s.table.do(command)
			}
		case match.MarkHelped: // No level is at stake.
			return match.News{}, nil
		}
		return match.News{}, match.ErrHosted
	})
}

// change carries out a command, and tells the friend. It declines any offer of theirs.
func (s *seat) change(command match.Command) (match.News, error) {
	declines := s.table.openOffer().isFor(s.who)
	news, err := s.table.do(command)
	switch {
	case err != nil:
	case declines:
		s.tellFriend(declined, friendActed)
	default:
		s.tellFriend(news.Text, friendActed)
	}
	return news, err
}

func (s *seat) tellFriend(notice string, how urgency) {
	friend := s.table.host
	if s == friend {
		friend = s.table.guest
	}
	if friend != nil {
		friend.tell(notice, how)
	}
}

func (s *seat) tell(notice string, how urgency) {
	s.mailbox.notice, s.mailbox.urgency = notice, max(s.mailbox.urgency, how)
	s.wakeUp()
}

func (s *seat) wakeUp() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *seat) side() match.Side { return s.Current().Game.Sides(s.who)[0] }
