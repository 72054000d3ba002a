package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/keymap"
)

const errOtherAlphabet match.Refusal = "Keys need a Latin keyboard"

// typeText takes a key that is text, or the Enter that ends text, and reports
// whether it was one.
func (m *model) typeText(k tea.KeyMsg) (cmd tea.Cmd, ok bool) {
	n, dropped := m.names(), m.entry.dropped
	m.entry.dropped = nil
	switch ends := key.Matches(k, keymap.Enter); {
	case ends && m.entry.typing():
		return m.enterText(), true
	case ends && dropped != nil && m.mode().playsMoves():
		m.refuse(dropped)
	case m.mode().playsMoves() && m.entry.takes(k, n):
		m.entry.Update(k)
	case m.mode() == inDialog && m.isLateMove(k):
		m.entry.Update(k)
		if _, ok := m.entry.loneKey(n); !ok {
			m.refuse(match.ErrGameOver)
		}
	default:
		return nil, false
	}
	return nil, true
}

// isLateMove reports whether a key in the dialog is text from a player who has
// not seen the end yet. Letters that name no column stay keys there.
func (m *model) isLateMove(k tea.KeyMsg) bool {
	switch n := m.names(); {
	case !m.match.Game.Over():
		return false
	case isLetter(k):
		return n.StartsMove(k.Runes[0])
	default:
		return m.entry.takes(k, n) && (m.entry.typing() || !m.dialog.TakesDigits()) && !key.Matches(k, keymap.Help)
	}
}

// cursor returns where the cursor is drawn: on the typed cell, if there is one.
func (m *model) cursor() engine.Cell {
	if cell, ok := m.entry.preview(m.names()); ok {
		return cell
	}
	return m.board.Cursor
}

func (m *model) enterText() tea.Cmd {
	if lone, ok := m.entry.loneKey(m.names()); ok {
		m.entry.clear()
		return m.pressInGame(lone)
	}
	game := m.shown()
	cell, err := m.entry.read(m.names())
	if m.refuse(m.outOfTurn()) { // the text stays, to be played in a moment
		return nil
	}
	m.entry.clear()
	if game.Over() && m.mode() != inPuzzle {
		err = match.ErrGameOver
	}
	if m.refuse(err) {
		return nil
	}
	return m.playByHand(cell)
}
