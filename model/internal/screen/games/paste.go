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

func (p paste) Update(msg tea.Msg, focus screen.Focus) (screen.Action, bool) {
	k, _ := msg.(tea.KeyMsg)
	if !k.Paste || p.session.State().Seat != "" || !notation.IsGameLine(string(k.Runes)) {
		return nil, false
	}
	read, err := notation.Reader{Style: p.session.State().Style}.Text(string(k.Runes))
	if err != nil {
		return screen.Sequence{screen.Refuse(err), screen.RejectText{Refusal: err}}, true
	}
	game, _ := focus.Settings.Replay(read) // The reader has checked every move.
	return screen.Sequence{p.open(p.session, game), screen.RejectText{Refusal: match.Refusal("That game is open now: play a move")}}, true
}

func (paste) Decorate(*gameview.Model, screen.Focus) {}

func (paste) Sync(screen.Focus) tea.Cmd { return nil }
