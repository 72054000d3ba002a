package menu

import (
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// IsOnName reports whether a name's row has the focus.
func (e *editor) IsOnName() bool { return e.focus.isName() }

// TakesText reports whether a key is part of a new name. On a name's row, any character begins one.
func (e *editor) TakesText(k tea.KeyMsg) bool {
	return e.typedName != nil || e.focus.isName() && (k.Type == tea.KeyRunes || k.Type == tea.KeySpace)
}

// names returns the name in the row that has the focus, and the one that it must differ from.
func (e *editor) names() (own, other people.Name) {
	if e.focus == friendRow {
		return e.Settings.Friend(), e.Settings.Person()
	}
	return e.Settings.Person(), e.Settings.Friend()
}

func (e *editor) setName(name people.Name) {
	if e.focus == friendRow {
		e.Settings = e.Settings.Named(e.Settings.Person(), name)
	} else {
		e.Settings = e.Settings.Named(name, e.Settings.Friend())
	}
}

// stepName goes through the known names, and passes over that of the other row.
func (e *editor) stepName(step int) {
	own, other := e.names()
	name := e.state.Roster.Step(own, step)
	if name != "" && name.Is(other) {
		name = e.state.Roster.Step(name, step)
	}
	e.setName(name)
}

// endName keeps any name that is being typed. A bad one stays, to be mended.
func (e *editor) endName() error {
	if e.typedName == nil {
		return nil
	}
	name, err := e.typedName.Read()
	switch _, other := e.names(); {
	case err != nil:
		return err
	case name != "" && name.Is(other):
		return match.Refusal(match.Capitalize(people.ErrSameName.Error()))
	case name != "":
		e.setName(e.state.Roster.Of(name).Name)
	}
	e.typedName = nil
	return nil
}
