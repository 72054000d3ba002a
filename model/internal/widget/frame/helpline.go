package frame

import (
	"slices"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// NewHelp restyles the help bubble, whose own colours would query the terminal.
func NewHelp(theme *styles.Theme) help.Model {
	strong, plain, muted := theme.Style(styles.Strong), theme.Style(styles.Plain), theme.Style(styles.Muted)
	return help.Model{
		ShortSeparator: layout.Separator,
		Styles: help.Styles{
			ShortKey: plain, ShortDesc: muted, ShortSeparator: muted,
			FullKey: strong, FullDesc: plain,
		},
	}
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
		if line := NewHelp(theme).ShortHelpView(append(shown, keys[0])); ansi.StringWidth(line) <= width {
			return line
		}
	}
	return ""
}

func isHelpKey(k key.Binding) bool { return slices.Equal(k.Keys(), layout.HelpKey.Keys()) }
