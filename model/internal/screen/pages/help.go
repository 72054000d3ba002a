// Package pages holds the two pages of text, the help and a person's progress, and
// the part of that progress which the menu shows.
package pages

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/tty"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// OpenHelp opens the page of the rules, and of the keys that work on the screen under it.
func OpenHelp(s *screen.Session) screen.Action {
	page := &screen.Page{Session: s, Title: "How to play", Key: layout.HelpKey, Text: func(width int) []string { return helpText(s, width) }}
	return screen.Open{Screen: page}
}

func helpText(s *screen.Session, width int) []string {
	showing, ownKeys := s.Under()
	names := s.State().NamesIn(showing.Game)
	goal := match.Goal(showing.Settings.Empty())
	if err := showing.Game.CheckRule(); err != nil && showing.Place != screen.InMenu {
		goal = err.Error() + "."
	}
	lines := layout.Say(styles.Plain, layout.Typeset(goal)).Wrap(s.Theme, width)

	var groups []layout.KeyGroup
	for _, group := range keyGroups(s, ownKeys, showing) {
		keys := slices.Clone(group.Keys)
		if showing.Place == screen.OnCard {
			keys = slices.DeleteFunc(keys, func(k key.Binding) bool { return input.IsColumn(names, k) })
		}
		for i := range keys {
			if showing.TakesMoves {
				keys[i] = input.AsTyped(names, keys[i])
			}
		}
		groups = append(groups, layout.KeysUnder(group.Heading, keys...))
	}
	lines = append(lines, strings.Split(inColumns(s.Theme, groups, width), "\n")...)
	under := s.NewView(showing.Game)
	if showing.Place == screen.Browsing {
		under.NoteRoom = layout.LongNotes
	}
	if (showing.TakesMoves || showing.Place == screen.Browsing) && !under.Geometry().IsRoomy() {
		lines = append(lines, layout.Say(styles.Muted, "\n"+board.Legend).Wrap(s.Theme, width)...)
	}
	return lines
}

// keyGroups gathers the keys of a screen, and of the add-ons and shortcuts that work there.
func keyGroups(s *screen.Session, ownKeys []layout.KeyGroup, showing screen.Showing) (all []layout.KeyGroup) {
	add := func(groups ...layout.KeyGroup) {
		for _, group := range groups {
			i := slices.IndexFunc(all, func(g layout.KeyGroup) bool { return g.Heading == group.Heading })
			if i < 0 {
				i, all = len(all), append(all, layout.KeysUnder(group.Heading))
			}
			all[i].Keys = append(all[i].Keys, group.Keys...)
		}
	}
	add(ownKeys...)
	for _, addon := range s.Addons {
		if guide, ok := addon.(screen.Guide); ok {
			add(guide.Help(showing)...)
		}
	}
	for _, shortcut := range s.Shortcuts {
		if showing.Place.Is(shortcut.From) && shortcut.WhyNot(s) == nil {
			add(layout.KeysUnder(cmp.Or(shortcut.Heading, layout.MoreHeading), shortcut.Key))
		}
	}
	add(layout.KeysUnder(layout.MoreHeading, layout.AbortKey))
	if !s.Remote && tty.CanSuspend() {
		add(layout.KeysUnder(layout.MoreHeading, layout.SuspendKey))
	}
	return all
}

// keyColumn gives each key a line, or more than one if the page is narrow. What the keys do begins in one column.
func keyColumn(theme *styles.Theme, groups []layout.KeyGroup, width int) string {
	nameWidth := 0
	for _, group := range groups {
		for _, k := range group.Keys {
			nameWidth = max(nameWidth, lipgloss.Width(k.Help().Key)+1)
		}
	}
	var lines []string
	for _, group := range groups {
		lines = append(lines, "", theme.Paint(styles.Cursor, group.Heading))
		for _, k := range group.Keys {
			name := theme.Style(styles.Strong).Width(nameWidth).Render(k.Help().Key)
			does := layout.Say(styles.Plain, k.Help().Desc).Wrap(theme, width-nameWidth)
			lines = append(lines, lipgloss.JoinHorizontal(lipgloss.Top, name, strings.Join(does, "\n")))
		}
	}
	return strings.Join(lines, "\n")
}

// inColumns puts the first half of the groups beside the second, if there is room.
func inColumns(theme *styles.Theme, groups []layout.KeyGroup, width int) string {
	half := (len(groups) + 1) / 2
	both := lipgloss.JoinHorizontal(lipgloss.Top, keyColumn(theme, groups[:half], width), "   ", keyColumn(theme, groups[half:], width))
	if lipgloss.Width(both) <= width {
		return both
	}
	return keyColumn(theme, groups, width)
}
