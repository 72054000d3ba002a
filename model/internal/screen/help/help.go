// Package help is the page of the rules, and of the keys that work on the screen under it.
package help

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/tty"
	"tictactoe/model/internal/widget/field"
	"tictactoe/model/internal/widget/footer"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// Open opens the page.
func Open(s *screen.Session) screen.Action {
	page := &screen.Page{Session: s, Title: "How to play", Key: keymap.Help, Text: func(width int) []string { return text(s, width) }}
	return screen.Open{Screen: page}
}

const signs = "On the board, [ ] is the cursor, ► ◄ is the last move, and { } is both."

func text(s *screen.Session, width int) []string {
	under := s.Stack[:len(s.Stack)-1]
	focus := s.FocusOf(under)
	lines := layout.Say(styles.Plain, layout.Typeset(match.Goal(focus.Settings.Empty()))).Wrap(s.Theme, width)

	var blocks []string
	for _, group := range groups(s, under.Top(), focus) {
		keys := slices.Clone(group.Keys)
		for i := range keys {
			if focus.TakesMoves {
				keys[i] = field.AsTyped(s.State().NamesOn(focus.Game.Rules), keys[i])
			}
		}
		blocks = append(blocks, "\n"+s.Theme.Paint(styles.Cursor, group.Heading)+"\n"+keyList(s.Theme, keys, width))
	}
	lines = append(lines, strings.Split(inColumns(blocks, width), "\n")...)
	if showsBoard := focus.Place != screen.InDialog && focus.TakesMoves || focus.Place == screen.Browsing; showsBoard {
		lines = append(lines, layout.Say(styles.Muted, "\n"+signs).Wrap(s.Theme, width)...)
	}
	return lines
}

// groups gathers the keys of a screen, and of the add-ons and shortcuts that work there.
func groups(s *screen.Session, top screen.Screen, focus screen.Focus) (all []keymap.Group) {
	add := func(groups ...keymap.Group) {
		for _, group := range groups {
			i := slices.IndexFunc(all, func(g keymap.Group) bool { return g.Heading == group.Heading })
			if i < 0 {
				i, all = len(all), append(all, keymap.Under(group.Heading))
			}
			all[i].Keys = append(all[i].Keys, group.Keys...)
		}
	}
	if guide, ok := top.(screen.Guide); ok {
		add(guide.Help(focus)...)
	}
	for _, addon := range s.Addons {
		if guide, ok := addon.(screen.Guide); ok {
			add(guide.Help(focus)...)
		}
	}
	for _, shortcut := range s.Shortcuts {
		if focus.Place.Is(shortcut.From) && shortcut.Refusal(s) == nil {
			add(keymap.Under(cmp.Or(shortcut.Heading, keymap.More), shortcut.Key))
		}
	}
	add(keymap.Under(keymap.More, keymap.Abort))
	if !s.Remote && tty.CanSuspend() {
		add(keymap.Under(keymap.More, keymap.Suspend))
	}
	return all
}

// keyList gives each key a line, or more than one if the page is narrow.
func keyList(theme *styles.Theme, keys []key.Binding, width int) string {
	if table := footer.NewHelp(theme).FullHelpView([][]key.Binding{keys}); lipgloss.Width(table) <= width {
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
