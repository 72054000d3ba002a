package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/layout"
)

// apply carries out what a screen or an add-on has asked for.
func (m *model) apply(action screen.Action) tea.Cmd {
	var cmds []tea.Cmd
	switch action := action.(type) {
	case screen.Do:
		m.session.Notice = m.game.do(action.Command)
	case screen.Say:
		m.session.Notice = layout.Note(action)
	case screen.Open:
		m.session.Stack.Open(action.Screen)
		if !screen.IsPage(action.Screen) {
			m.game.field.Clear()
		}
	case screen.Close:
		m.session.Stack.CloseTop()
	case screen.ShowMenu:
		m.session.Stack.CloseAll()
		m.game.showMenu()
	case screen.HideMenu:
		m.game.hideMenu()
	case screen.AwaitCursor:
		m.heldKeys = []tea.KeyMsg{action.Key}
	case screen.MoveCursor:
		m.game.field.Cursor = action.Cell
		keys := m.heldKeys
		m.heldKeys = nil
		return m.handleKeys(keys)
	case screen.Copy:
		return m.session.Copy(action.Text)
	case screen.Quit:
		m.quitting = true
		return tea.Quit
	case screen.Sequence:
		for _, each := range action {
			cmds = append(cmds, m.apply(each))
		}
	}
	return tea.Batch(append(cmds, m.notifyIfChanged())...)
}

// notifyIfChanged tells the screens if the game has changed, whoever changed it.
// Only a page of text stays open over a game that has changed.
func (m *model) notifyIfChanged() tea.Cmd {
	before := m.lastState
	m.lastState = m.session.State()
	if m.lastState.Revision == before.Revision {
		return nil
	}
	m.heldKeys = nil
	m.session.Stack.CloseIf(func(open screen.Screen) bool { return !screen.IsPage(open) })
	return m.broadcast(screen.ChangedMsg{NewGame: m.lastState.Starts != before.Starts})
}
