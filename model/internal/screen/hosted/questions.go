package hosted

import (
	"cmp"

	"github.com/charmbracelet/bubbles/key"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/keymap"
)

// yesOrNo asks for the answer to a request. The box may come just before an Enter
// that was meant for a move, so Enter says yes only if that is harmless.
func (s *seat) yesOrNo(text string, isHarmless bool) *box {
	lit := 1
	if isHarmless {
		lit = 0
	}
	return s.newBox(friendsQuestion, text, lit,
		button{"Yes", []key.Binding{keymap.Yes}, func() screen.Action { return s.answer(true) }},
		button{"No", []key.Binding{keymap.No, keymap.Esc}, func() screen.Action { return s.answer(false) }})
}

func (s *seat) nothingToAnswer() *box {
	return s.newBox(lapsed, "There is nothing to answer now.", 0, newButton("OK", nil, keymap.Esc))
}

func (s *seat) reallyQuit() *box {
	text := "Quit? That ends the game for your friend too."
	if s.session.Store != nil && s.Current().Game.Begun {
		text += " It is saved for next time."
	}
	return s.newBox(ownChoice, text, 1, newButton("Quit", screen.Quit{}, keymap.Yes), newButton("Stay", nil, keymap.No, keymap.Esc))
}

// waysToEnd is what the key for a new game offers during a game. No single key resigns.
func (s *seat) waysToEnd() *box {
	rematch := match.Start{Settings: s.Current().Game.Swapped(), Swapped: true}
	buttons := []button{
		newButton("Back", nil, keymap.Esc, keymap.No),
		newButton("Offer a draw", screen.Do{Command: match.AgreeToDraw{}}, keymap.Draw),
		newButton("Resign", screen.Do{Command: match.Resign{}}),
		newButton("Start again", screen.Do{Command: rematch}, keymap.Yes),
	}
	if s.who == match.Human {
		buttons = append(buttons, newButton("Change game", screen.ShowDialog{}, keymap.NewGame))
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

// reopen follows a move by the other side, which has closed a box. The key that was
// meant for that box must not play a move, or quit.
func (s *seat) reopen(closed *box) {
	switch {
	case closed.kind == ownChoice && s.Current().UnderWay():
		s.session.Stack.Open(closed)
	case closed.kind != lapsed:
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
	switch open := s.openBox(); {
	case asked == s.shown || open != nil && open.kind == ownChoice:
		return
	case asked == request{}:
		s.session.Stack.Open(s.nothingToAnswer())
	default:
		friend := cmp.Or(string(state.Game.Name(s.mark().Opponent())), "Your friend")
		_, isRematch := asked.command.(match.Start)
		does, _ := asked.words()
		s.session.Stack.Open(s.yesOrNo(friend+" "+does+".", isRematch && state.Game.Over()))
	}
	s.shown = asked
}
