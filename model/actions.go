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
		cmds = append(cmds, m.do(action))
	case screen.ShowNotice:
		m.stack.SetNotice(layout.Note(action))
	case screen.Open:
		m.stack.Open(action.Screen)
	case screen.Close:
		m.stack.CloseTop()
	case screen.ShowMenu:
		m.stack.CloseAll()
		m.game.showMenu()
	case screen.HideMenu:
		m.game.showGame()
	case screen.MoveCursor:
		m.game.field.Cursor = action.Cell
	case screen.Copy:
		return m.stack.Copy(action.Text)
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

// do gives the table a command, unless an add-on has something else to do for it.
func (m *model) do(action screen.Do) tea.Cmd {
	if instead, taken := m.session.AskFeatures(action); taken {
		return m.apply(instead)
	}
	news, err := m.session.Table.Do(action.Command)
	if err != nil {
		return m.apply(screen.Refuse(err))
	}
	m.session.Warn(news.Warnings)
	return tea.Batch(m.apply(screen.Inform(news.Text)), m.broadcast(screen.DoneMsg(action)))
}

// notifyIfChanged tells the screens if the game has changed, whoever changed it.
func (m *model) notifyIfChanged() tea.Cmd {
	before := m.lastState
	m.lastState = m.session.State()
	if m.lastState.Revision == before.Revision {
		return nil
	}
	m.stack.CloseIf(func(open screen.Screen) bool { return !screen.IsLasting(open) })
	return m.broadcast(screen.ChangedMsg{NewGame: m.lastState.Starts != before.Starts})
}
