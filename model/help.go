package model

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/model/internal/keymap"
	"tictactoe/model/internal/layout"
	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

// newHelp restyles the help bubble, whose own colours would query the terminal.
func newHelp(theme *styles.Theme) help.Model {
	name, does, muted := theme.Style(styles.Strong), theme.Style(styles.Plain), theme.Style(styles.Muted)
	return help.Model{
		ShortSeparator: layout.Separator,
		FullSeparator:  "   ",
		Styles: help.Styles{
			ShortKey: does, ShortDesc: muted, ShortSeparator: muted,
			FullKey: name, FullDesc: does, FullSeparator: does,
		},
	}
}

// helpLine names as many of the keys as fit, so the way out comes first.
func helpLine(theme *styles.Theme, keys []key.Binding, width int) string {
	// The bubble's own limit lets a line overflow, so drop whole keys here.
	for bubble := newHelp(theme); ; keys = keys[:len(keys)-1] {
		if line := bubble.ShortHelpView(keys); ansi.StringWidth(line) <= width {
			return line
		}
	}
}

// boardKeys returns the help line's keys on the board.
func boardKeys(game match.Game, typing bool) []key.Binding {
	keys := []key.Binding{keymap.Quit, keymap.Help}
	switch {
	case game.Over():
		return append(keys, keymap.NewGame, keymap.Review, keymap.Undo, keymap.Stats)
	case game.Watched():
		return append(keys, keymap.NewGame, keymap.Analysis, keymap.Review, keymap.Stats)
	case typing:
		return append(keys, keymap.Enter, keymap.Described("clear", keymap.Esc))
	default:
		move := keymap.Described("move", keymap.Arrows...)
		return append(keys, move, keymap.Play, keymap.Tip, keymap.Undo, keymap.NewGame, keymap.Analysis, keymap.Review)
	}
}

// dialogKeys returns the help line's keys in the dialog.
func dialogKeys(game match.Game) []key.Binding {
	choose := keymap.Described("choose", keymap.Arrows...)
	if game.Over() {
		return []key.Binding{keymap.Quit, keymap.Help, keymap.Review, keymap.Undo, choose, keymap.Swap, keymap.Described("hide", keymap.Esc)}
	}
	return []key.Binding{keymap.Quit, keymap.Help, choose, keymap.Swap, keymap.Stats}
}

// helpText is the page of rules, keys and signs.
func helpText(theme *styles.Theme, n match.Notation, rules engine.Rules, width int) []string {
	typedMove := keymap.Enter
	typedMove.SetHelp(n.Example()+" "+typedMove.Help().Key, "play row, column")
	moving := []key.Binding{
		keymap.InFull("move the cursor", keymap.Arrows...),
		keymap.InFull("play, or click", keymap.Play),
		typedMove,
	}
	inGame := []key.Binding{
		keymap.Described("clear, or close", keymap.Esc),
		keymap.Described("tip, with reason", keymap.Tip),
		keymap.Described("analysis on, off", keymap.Analysis),
		keymap.Described("review the game", keymap.Review),
		nextMistake,
		keymap.Undo,
		keymap.Redo,
	}
	betweenGames := []key.Binding{
		keymap.NewGame,
		keymap.Described("start (dialog)", keymap.Yes),
		keymap.Described("quit (dialog)", keymap.No),
		keymap.Described("swap sides (dialog)", keymap.Swap),
		keymap.Described("resume (dialog)", keymap.Resume),
		keymap.Stats, keymap.Help, keymap.Quit, keymap.Abort, keymap.Suspend,
	}
	columns := func(groups ...[]key.Binding) []string {
		return strings.Split(newHelp(theme).FullHelpView(groups), "\n")
	}
	table := columns(slices.Concat(moving, inGame), betweenGames)
	if ansi.StringWidth(table[0]) > width {
		table = slices.Concat(columns(moving), columns(inGame), columns(betweenGames))
	}

	goal := layout.Say(styles.Plain, layout.Typeset(match.Goal(rules)))
	signs := layout.Say(styles.Muted, "On the board: [ ] cursor, ► ◄ last move, { } both, ★ best move, * * what the tip speaks of, W D L analysis.")
	return slices.Concat(goal.Wrap(theme, width), []string{""}, table, []string{""}, signs.Wrap(theme, width))
}
