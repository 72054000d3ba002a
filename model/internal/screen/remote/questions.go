package remote

import (
	"cmp"

	"github.com/charmbracelet/bubbles/key"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/layout"
)

// yesOrNo asks for the answer to a request. The box may come just before an Enter
// that was meant for a move, so Enter says yes only if that is harmless.
func (s *seat) yesOrNo(text string, isHarmless bool) *box {
	lit := 1
	if isHarmless {
		lit = 0
	}
	return s.newBox(friendsQuestion, text, lit,
		button{"Yes", []key.Binding{layout.YesKey}, func() screen.Action { return s.answer(true) }},
		button{"No", []key.Binding{layout.NoKey, layout.EscKey}, func() screen.Action { return s.answer(false) }})
}

func (s *seat) nothingToAnswer() *box {
	cause := "The game has moved on"
	switch {
	case s.table.guest == nil:
		cause = "Your friend has left"
	case s.Current().Game.Over():
		cause = "The game is over"
	}
	return s.newBox(lapsed, cause+".\nNothing to answer.", 0, newButton("OK", nil, layout.EscKey))
}

func (s *seat) reallyQuit() *box {
	const text = "Quit? That ends the game for your friend too."
	return s.newBox(ownChoice, text, 1, newButton("Quit", screen.Quit{}, layout.YesKey), newButton("Stay", nil, layout.NoKey, layout.EscKey))
}

// waysToEnd is what the key for a new game offers during a game. No single key resigns.
func (s *seat) waysToEnd() *box {
	rematch := func() screen.Action {
		return screen.Do{Command: match.Start{Settings: s.Current().Game.Swapped(), Swapped: true}}
	}
	buttons := []button{
		newButton("Back", nil, layout.EscKey, layout.NoKey),
		newButton("Offer a draw", screen.Do{Command: match.AgreeToDraw{}}, layout.DrawKey),
		newButton("Resign", screen.Do{Command: match.Resign{}}),
		{"Start again", []key.Binding{layout.YesKey}, rematch},
	}
	if s.who == match.Human {
		buttons = append(buttons, newButton("Change game", screen.ShowMenu{}, layout.NewGameKey))
	}
	return s.newBox(ownChoice, "End this game?", 0, buttons...)
}

// openBox returns the box that is among the seat's screens, or nil.
func (s *seat) openBox() *box {
	for _, open := range s.session.Stack {
		if b, ok := open.(*box); ok {
			return b
		}
	}
	return nil
}

// restore brings back a box that the other side has closed by changing the game, or
// puts a stand-in there. The key that was meant for the box must not play a move, or quit.
func (s *seat) restore(closed *box) {
	switch isUnderWay := s.Current().UnderWay(); {
	case closed.kind == ownChoice && isUnderWay:
		s.session.Stack.Open(closed)
	case closed.kind != lapsed || !isUnderWay:
		s.session.Stack.Open(s.nothingToAnswer())
	}
}

// showQuestion opens the box for the other side's request. If the request lapses,
// another box takes its place, so that a late answer cannot reach the game.
func (s *seat) showQuestion() {
	asked, state := s.table.openRequest(), s.Current()
	if asked.by == s.who {
		asked = request{}
	}
	switch {
	case asked == s.shown || s.isBusy():
		return
	case asked == request{}:
		s.session.Stack.Open(s.nothingToAnswer())
	default:
		friend := cmp.Or(string(state.Game.Name(s.mark().Opponent())), "Your friend")
		_, isRematch := asked.command.(match.Start)
		forOther, _ := asked.words(state.Game)
		s.session.Stack.Open(s.yesOrNo(friend+" "+forOther+".", isRematch && state.Game.Over()))
	}
	s.shown = asked
}

// isBusy reports whether a question must wait, since the player's next y or n is for something else.
func (s *seat) isBusy() bool {
	if open := s.openBox(); open != nil {
		return open.kind == ownChoice
	}
	typist, ok := s.session.Stack.Top().(screen.Typist)
	return ok && typist.TakesText(layout.Press(layout.YesKey))
}
