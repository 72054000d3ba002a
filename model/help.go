package model

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

// newHelp restyles the help bubble, whose own colours would query the terminal.
func newHelp(theme *styles.Theme) help.Model {
	name, does, muted := theme.Style(styles.Strong), theme.Style(styles.Plain), theme.Style(styles.Muted)
	return help.Model{
		ShortSeparator: separator,
		FullSeparator:  "   ",
		Styles: help.Styles{
			ShortKey: does, ShortDesc: muted, ShortSeparator: muted,
			FullKey: name, FullDesc: does, FullSeparator: does,
		},
	}
}

// helpLine names as many of the keys that matter now as fit, the way out first.
func (m *model) helpLine(width int) string {
	bindings := []key.Binding{keys.quit, keys.help}
	switch {
	case m.page != nil:
		bindings = []key.Binding{keys.esc}
		if m.page.overflow(m.pageContent(), m.window) > 0 {
			bindings = append(bindings, doing("scroll", keys.up, keys.down))
		}
	case m.review != nil:
		bindings = []key.Binding{keys.esc, doing("step", keys.left, keys.right), doing("play from here", keys.enter), keys.help}
		if len(m.review.Mistakes()) > 0 {
			bindings = slices.Insert(bindings, len(bindings)-1, keys.tab)
		}
	case m.dialog != nil && m.match.Game().Over():
		bindings = append(bindings, keys.review, keys.undo, arrows("choose"), keys.swap, doing("hide", keys.esc))
	case m.dialog != nil:
		bindings = append(bindings, arrows("choose"), keys.swap, keys.stats)
	case m.match.Game().Over():
		bindings = append(bindings, keys.newGame, keys.review, keys.undo, keys.stats)
	case m.match.Game().Watched():
		bindings = append(bindings, keys.newGame, keys.analysis, keys.review, keys.stats)
	case m.entry.typing():
		bindings = append(bindings, keys.enter, doing("clear", keys.esc))
	default:
		bindings = append(bindings, arrows("move"), keys.play, keys.tip, keys.undo, keys.newGame, keys.analysis, keys.review)
	}

	// The bubble's own limit lets a line overflow, so drop whole keys here.
	for bubble := newHelp(m.theme); ; bindings = bindings[:len(bindings)-1] {
		if line := bubble.ShortHelpView(bindings); ansi.StringWidth(line) <= width {
			return line
		}
	}
}

// helpText is the page of rules, keys and signs.
func helpText(theme *styles.Theme, n match.Notation, rules engine.Rules, width int) []string {
	inGame := []key.Binding{
		bind("←↑↓→ hjkl", "move the cursor", "up"),
		bind("enter space ", "play, or click", "enter"),
		bind(n.Example()+" enter", "play row, column", "enter"),
		doing("clear, or close", keys.esc),
		doing("tip, with reason", keys.tip),
		doing("analysis on, off", keys.analysis),
		doing("review the game", keys.review),
		keys.tab,
		keys.undo,
		keys.redo,
	}
	around := []key.Binding{
		keys.newGame,
		doing("start (dialog)", keys.yes),
		doing("quit (dialog)", keys.no),
		doing("swap sides (dialog)", keys.swap),
		doing("resume (dialog)", keys.resume),
		keys.stats, keys.help, keys.quit, keys.abort, keys.suspend,
	}
	columns := func(groups ...[]key.Binding) []string {
		return strings.Split(newHelp(theme).FullHelpView(groups), "\n")
	}
	table := columns(inGame, around)
	if ansi.StringWidth(table[0]) > width {
		table = slices.Concat(columns(inGame[:3]), columns(inGame[3:]), columns(around))
	}

	const signs = "On the board: [ ] cursor, ► ◄ last move, { } both, ★ best move, * * what the tip speaks of, W D L analysis."
	goal := strings.Replace(match.Goal(rules), match.Size(rules), size(rules), 1)
	return slices.Concat(wrap(theme, styles.Plain, goal, width), []string{""}, table, []string{""}, wrap(theme, styles.Muted, signs, width))
}
