package menu

import (
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/widget/layout"
)

func (r row) isName() bool { return r == nameRow || r == secondNameRow }

// nameIn returns the name that a row holds, and the one that it must differ from.
func (e *editor) nameIn(r row) (own *people.Name, other people.Name) {
	if r == secondNameRow || e.Settings.LoneHuman() == engine.O {
		return &e.Settings.OName, e.Settings.XName
	}
	return &e.Settings.XName, e.Settings.OName
}

// addName puts a name among those that the rows offer, and returns it as it is spelled there.
func (e *editor) addName(name people.Name) people.Name {
	if i := slices.IndexFunc(e.names, name.Is); i >= 0 {
		return e.names[i]
	}
	e.names = append(slices.Clip(e.names), name)
	return name
}

// stepName goes from no name through the known ones, and after the last to a new one.
func (e *editor) stepName(step int) {
	own, other := e.nameIn(e.focus)
	choices := slices.DeleteFunc(slices.Clone(e.names), func(name people.Name) bool { return name != "" && name.Is(other) })
	i := slices.IndexFunc(choices, own.Is)
	if e.naming {
		i = len(choices)
	}
	i = cycle(i+step, len(choices)+1)
	e.naming = i == len(choices)
	if !e.naming {
		*own = choices[i]
	}
}

// TakesText reports whether a key is part of a new name. On a name's row, one
// begins with a capital, a paste, or any character that is no command.
func (e *editor) TakesText(k tea.KeyMsg) bool {
	begins := k.Type == tea.KeyRunes && (k.Paste || unicode.IsUpper(k.Runes[0]) || !layout.IsBound(k))
	return e.naming || e.focus.isName() && begins
}

// typeName takes such a key. It reports false for one that leaves the name, such as an arrow.
func (e *editor) typeName(k tea.KeyMsg) (taken bool, err error) {
	const mostTyped = 200 // far more than a name, which then gets its refusal
	typed := []rune(e.typedName)
	switch {
	case k.Type == tea.KeyRunes || k.Type == tea.KeySpace:
		line, _, _ := strings.Cut(string(k.Runes), "\n")
		typed = append(typed, []rune(strings.ReplaceAll(line, "\t", " "))...)
	case key.Matches(k, layout.EraseKey):
		typed = typed[:max(len(typed)-1, 0)]
	case key.Matches(k, layout.EscKey):
		e.naming, e.typedName = false, ""
		return true, nil
	case key.Matches(k, layout.EnterKey):
		return true, e.acceptName()
	default:
		return !key.Matches(k, layout.UpKey, layout.DownKey, layout.LeftKey, layout.RightKey, layout.NextKey, layout.BackKey), nil
	}
	e.naming, e.typedName = true, string(typed[:min(len(typed), mostTyped)])
	if _, err := people.ReadName(e.typedName); err != nil && strings.TrimSpace(e.typedName) != "" {
		return true, match.Refusal(match.Capitalize(err.Error()))
	}
	return true, nil
}

// acceptName ends the typing of a name. A bad one stays, to be mended.
func (e *editor) acceptName() error {
	own, other := e.nameIn(e.focus)
	name, err := people.ReadName(e.typedName)
	if err == nil && name.Is(other) {
		err = people.ErrSameName
	}
	if err != nil {
		return match.Refusal(match.Capitalize(err.Error()))
	}
	*own, e.naming, e.typedName = e.addName(name), false, ""
	return nil
}

// leaveName is acceptName for a player who turns to something else, and may have typed nothing.
func (e *editor) leaveName() error {
	if strings.TrimSpace(e.typedName) != "" {
		return e.acceptName()
	}
	e.naming, e.typedName = false, ""
	return nil
}
