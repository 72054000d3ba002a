package games

import (
	"errors"
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/frame"
)

const errNotOpened match.Refusal = "Paste not opened"

type paste struct {
	session *screen.Session
	open    Opener
}

// Paste returns the add-on that opens a pasted game, for the players who are at
// the board. In a hosted game such a paste is only text.
func Paste(s *screen.Session, open Opener) screen.Addon { return paste{s, open} }

func (p paste) Update(msg tea.Msg, showing screen.Showing) (screen.Action, bool) {
	s := p.session
	k, _ := msg.(tea.KeyMsg)
	text := string(k.Runes)
	if !k.Paste || s.State().Seat != "" || gamefile.IsOneMove(text) {
		return nil, false
	}
	read, err := gamefile.Reader{Style: s.State().Style}.Paste(text, s.Chosen().Empty())
	if errors.Is(err, gamefile.ErrUnknownForm) && showing.TakesMoves && !strings.Contains(text, "\n") {
		return nil, false // It goes in the input, where it can be made into a move.
	}
	s.Stack.CloseIf(screen.IsPage) // A page would hide the game, or its refusal.
	if err != nil {
		s.Rejected = fmt.Errorf("%w: %w", errNotOpened, err)
		return screen.Refuse(s.Rejected), true
	}
	players := s.State().Game.Settings
	if showing := s.Showing(); showing.Place == screen.InMenu {
		players = showing.Settings
	}
	game, _ := players.Replay(read) // The reader has checked every move.
	s.Rejected = match.Refusal("That game is open now: play a move")
	if read.Note != "" {
		return screen.Sequence{p.open(s, game), screen.Inform(read.Note)}, true
	}
	return p.open(s, game), true
}

func (paste) Decorate(*frame.Model, screen.Showing) {}
