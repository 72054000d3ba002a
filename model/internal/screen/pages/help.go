// Package pages holds the two pages of text, the help and a person's progress, and
// the line of that progress which the menu shows.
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
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// OpenHelp opens the page of the rules, and of the keys that work on the screen under it.
func OpenHelp(s *screen.Session) screen.Action {
	page := &screen.Page{Session: s, Title: "How to play", Key: layout.HelpKey, Text: func(width int) []string { return helpText(s, width) }}
	return screen.Open{Screen: page}
}

const signs = "On the board, [ ] is the cursor, ► ◄ is the last move, and { } is both."

func helpText(s *screen.Session, width int) []string {
	showing, ownKeys := s.Under()
	names := s.State().NamesOn(showing.Game.Rules)
	lines := layout.Say(styles.Plain, layout.Typeset(match.Goal(showing.Settings.Empty()))).Wrap(s.Theme, width)

	var blocks []string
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
		blocks = append(blocks, "\n"+s.Theme.Paint(styles.Cursor, group.Heading)+"\n"+keyList(s.Theme, keys, width))
	}
	lines = append(lines, strings.Split(inColumns(blocks, width), "\n")...)
	if showing.TakesMoves || showing.Place == screen.Browsing {
		lines = append(lines, layout.Say(styles.Muted, "\n"+signs).Wrap(s.Theme, width)...)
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
		if showing.Place.Is(shortcut.From) && shortcut.Refusal(s) == nil {
			add(layout.KeysUnder(cmp.Or(shortcut.Heading, layout.MoreHeading), shortcut.Key))
		}
	}
	add(layout.KeysUnder(layout.MoreHeading, layout.AbortKey))
	if !s.Remote && tty.CanSuspend() {
		add(layout.KeysUnder(layout.MoreHeading, layout.SuspendKey))
	}
	return all
}

// keyList gives each key a line, or more than one if the page is narrow.
func keyList(theme *styles.Theme, keys []key.Binding, width int) string {
	if table := frame.NewHelp(theme).FullHelpView([][]key.Binding{keys}); lipgloss.Width(table) <= width {
		return table
	}
	var lines []string
	for _, k := range keys {
		name := theme.Paint(styles.Strong, k.Help().Key) + " "
		does := layout.Say(styles.Plain, k.Help().Desc).Wrap(theme, width-lipgloss.Width(name))
		lines = append(lines, lipgloss.JoinHorizontal(lipgloss.Top, name, strings.Join(does, "\n")))
	}
	return strings.Join(lines, "\n")
}

// inColumns puts the first half of the blocks beside the second, if there is room.
func inColumns(blocks []string, width int) string {
	half := (len(blocks) + 1) / 2
	left, right := lipgloss.JoinVertical(lipgloss.Left, blocks[:half]...), lipgloss.JoinVertical(lipgloss.Left, blocks[half:]...)
	if both := lipgloss.JoinHorizontal(lipgloss.Top, left, "   ", right); lipgloss.Width(both) <= width {
		return both
	}
	return strings.Join(blocks, "\n")
}
