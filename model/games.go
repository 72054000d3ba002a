package model

import (
	"io"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/widget/dialog"
)

// What the root does with saved and pasted games. The list itself is in list.go.

func (m *model) openList() {
	if m.store == nil {
		m.refuse(match.ErrNoRecord)
		return
	}
	m.list, m.open[inList] = list{}, true
	m.fillList()
}

// fillList reads the games around the chosen one. That takes a few milliseconds,
// so it happens at once, and no key can outrun it.
func (m *model) fillList() {
	first, count := m.list.wanted()
	var games []match.Game
	skipped := 0
	m.refuse(m.store.Games(m.ctx, func(game match.Game) bool {
		if skipped++; skipped > first {
			games = append(games, game)
		}
		return len(games) < count
	}))
	m.list.fill(first, games)
	m.warnings = append(m.warnings, m.store.Warnings()...)
}

// chooseInList carries out what the player has chosen in the list.
func (m *model) chooseInList(c listChoice, refusal error) tea.Cmd {
	switch m.refuse(refusal); c {
	case closeList:
		m.open[inList] = false
	case openChosen:
		return m.openGame(m.store.Reload(m.list.chosen()))
	case copyChosen:
		return m.copyLine(m.list.chosen().ShareText())
	case deleteChosen:
		if game := m.list.chosen(); !m.refuse(m.store.Delete(game)) {
			m.inform("Deleted")
			_, _ = m.match.Do(match.Forget{Game: game})
			m.dialog = dialog.New(m.match.State)
		}
		m.fillList()
	case readMore:
		m.fillList()
	}
	return nil
}

// openGame plays on from an unfinished game. A finished one is only reviewed,
// which leaves the match as it is.
func (m *model) openGame(game match.Game) tea.Cmd {
	m.entry.clear()
	if !game.Over() || game.Played() == 0 {
		return m.begun(m.match.Do(match.Open{Game: game}))
	}
	m.openReview(game)
	m.review.aside = true
	return nil
}

// openPasted opens a game line, for the players who are at the board.
func (m *model) openPasted(text string) tea.Cmd {
	m.open[onPage] = false
	players := m.match.Game.Settings
	if m.mode() == inDialog {
		players = m.dialog.Settings
	}
	read, err := notation.Reader{Style: m.names().Style}.Text(text)
	if m.refuse(err) {
		m.entry.dropped = err
		return nil
	}
	game, _ := players.Replay(read) // the reader has played every move
	cmd := m.openGame(game)
	m.entry.dropped = match.Refusal("That game is open now: play a move")
	return cmd
}

// copyLine asks the terminal to put a game line on the clipboard. Not every
// terminal does, and none answers, so the line is shown as well.
func (m *model) copyLine(line string) tea.Cmd {
	m.inform("Copied: " + line)
	return func() tea.Msg {
		_, _ = io.WriteString(m.out, ansi.SetSystemClipboard(line)) // the frames would fail too
		return nil
	}
}
