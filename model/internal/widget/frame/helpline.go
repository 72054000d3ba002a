package frame

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// newHelp restyles the help bubble, whose own colours would query the terminal.
func newHelp(theme *styles.Theme) help.Model {
	plain, muted := theme.Style(styles.Plain), theme.Style(styles.Muted)
	return help.Model{ShortSeparator: layout.Separator, Styles: help.Styles{ShortKey: plain, ShortDesc: muted, ShortSeparator: muted}}
}

// HelpLine names as many of the keys as fit, from the first on. The first should
// be the way out, which is shown at the end of the line, after the help's key.
func HelpLine(theme *styles.Theme, keys []key.Binding, width int) string {
	// The bubble's own limit lets a line overflow, so drop whole keys here.
	for ; len(keys) > 0; keys = keys[:len(keys)-1] {
		shown := slices.Clone(keys[1:])
		if i := slices.IndexFunc(shown, isHelpKey); i >= 0 {
			shown = append(slices.Delete(shown, i, i+1), layout.HelpKey)
		}
		if line := newHelp(theme).ShortHelpView(append(shown, keys[0])); ansi.StringWidth(line) <= width {
			return line
		}
	}
	return ""
}

func isHelpKey(k key.Binding) bool { return slices.Equal(k.Keys(), layout.HelpKey.Keys()) }

// KeysAt returns the keys that a click presses in a column of a help line, if it is on an entry.
func KeysAt(theme *styles.Theme, keys []key.Binding, line string, column int) []tea.KeyMsg {
	for _, k := range keys {
		entry := ansi.Strip(newHelp(theme).ShortHelpView([]key.Binding{k}))
		before, _, isShown := strings.Cut(ansi.Strip(line), entry)
		if offset := column - ansi.StringWidth(before); isShown && 0 <= offset && offset < ansi.StringWidth(entry) {
			return presses(k, offset)
		}
	}
	return nil
}

// presses returns the keys of an entry. Of several arrows, that is the one that is
// clicked, or the last for a click on the word after them.
func presses(entry key.Binding, offset int) []tea.KeyMsg {
	name := []rune(entry.Help().Key)
	for _, arrow := range layout.ArrowKeys {
		if arrow.Help().Key == string(name[min(offset, len(name)-1)]) {
			return []tea.KeyMsg{layout.Press(arrow)}
		}
	}
	if strings.HasSuffix(entry.Help().Key, layout.ThenEnter) {
		return []tea.KeyMsg{layout.Press(entry), layout.Press(layout.EnterKey)}
	}
	return []tea.KeyMsg{layout.Press(entry)}
}
