package remote

import (
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/layout"
)

// An offer is a command that one side has given, and the other must agree to.
// It lapses when the game changes, or the guest leaves.
type offer struct {
	by       match.Player
	revision int
	command  match.Command
}

const (
	declined = "Your friend has declined"
	lapsed   = "The offer has lapsed"
)

// isFor reports whether there is an offer for a player to answer.
func (o offer) isFor(who match.Player) bool { return o.by != "" && o.by != who }

// openOffer returns the offer that waits for an answer, or the zero one.
func (t *table) openOffer() offer {
	if t.offer.revision != t.match.Current().Revision {
		return offer{}
	}
	return t.offer
}

// makeOffer accepts the friend's offer if that is the same, and otherwise takes its place.
// A player cannot change their own, which might be just before the answer.
func (s *seat) makeOffer(command match.Command) (match.News, error) {
	t := s.table
	_, isUndo := command.(match.Undo)
	switch open := t.openOffer(); {
	case t.guest == nil:
		return match.News{}, match.Refusal("Your friend is away")
	case open.by == s.who:
		return match.News{}, match.Refusal("Wait for your friend's answer")
	case isUndo && s.Current().Game.LastBy(s.who) == 0:
		return match.News{}, match.ErrNothingToUndo
	case open.command == command:
		t.offer = offer{}
		return s.change(command)
	}
	t.offer = offer{s.who, s.Current().Revision, command}
	s.tellFriend("", friendActed)
	return match.News{}, nil
}

// answer settles the offer that the player sees.
func (s *seat) answer(accepts bool) screen.Action {
	news, err := s.act(func() (match.News, error) {
		if s.table.openOffer() != s.seen.offer {
			return match.News{}, match.Refusal(lapsed)
		}
		s.table.offer = offer{}
		if accepts {
			return s.change(s.seen.offer.command)
		}
		s.tellFriend(declined, friendActed)
		return match.News{}, nil
	})
	if err != nil || !accepts {
		return screen.Refuse(err)
	}
	return screen.Sequence{screen.HideMenu{}, screen.Inform(news.Text)}
}

// words returns the offer as the friend reads it, as in "offers a draw",
// and as its own side does, as in "offered a draw".
func (o offer) words(game match.Game) (forFriend, forOwn string) {
	switch command := o.command.(type) {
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
