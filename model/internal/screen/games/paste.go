package games

import (
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/gameview"
)

type paste struct {
	session *screen.Session
	open    Opener
}

// Paste returns the add-on that opens a pasted game line, for the players who
// are at the board. In a hosted game such a paste is only text.
func Paste(s *screen.Session, open Opener) screen.Addon { return paste{s, open} }

func (p paste) Update(msg tea.Msg, _ screen.Focus) (screen.Action, bool) {
	s := p.session
	k, _ := msg.(tea.KeyMsg)
	if !k.Paste || s.State().Seat != "" || !notation.IsGameLine(string(k.Runes)) {
		return nil, false
	}
	s.Stack.CloseIf(screen.IsPage) // A page would hide the game, or its refusal.
	read, err := notation.Reader{Style: s.State().Style}.Text(string(k.Runes))
	if err != nil {
		s.Rejected = err
		return screen.Refuse(err), true
	}
	players := s.State().Game.Settings
	if focus := s.Focus(); focus.Place == screen.InDialog {
		players = focus.Settings
	}
	game, _ := players.Replay(read) // The reader has checked every move.
	s.Rejected = match.Refusal("That game is open now: play a move")
	return p.open(s, game), true
}

func (paste) Decorate(*gameview.Model, screen.Focus) {}

func (paste) Sync(screen.Focus) tea.Cmd { return nil }
