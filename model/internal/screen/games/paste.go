package games

import (
	"fmt"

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
// the board. It leaves a single move to the coordinate input.
func Paste(s *screen.Session, open Opener) screen.Addon { return paste{s, open} }

func (p paste) Update(msg tea.Msg, showing screen.Showing) (screen.Action, bool) {
	s := p.session
	k, _ := msg.(tea.KeyMsg)
	text := string(k.Runes)
	if !k.Paste || gamefile.IsOneMove(text) {
		return nil, false
	}
	if s.State().Seat != "" {
		return screen.Refuse(match.Refusal("Only a move can be pasted in a game over SSH")), true
	}
	players := s.State().Game.Settings
	if showing.Place == screen.InMenu {
		players = showing.Settings
	}
	games := gamefile.Reader{Style: s.State().Style}.Paste(text, s.Chosen().Empty())
	if len(games.Texts) > 1 {
		return ListFile(s, games, players, p.open), true
	}
	game, err := games.Read(0)
	if err != nil {
		return screen.Refuse(fmt.Errorf("%w: %w", errNotOpened, err)), true
	}
	return p.open(s, players.TakeOver(game)), true
}

func (paste) Decorate(*frame.Model, screen.Showing) {}
