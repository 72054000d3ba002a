package model

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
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
		if line := bubble.ShortHelpView(keys); ansi.StringWidth(line) <= max(width, 0) {
			return line
		}
	}
}

// boardKeys returns the help line's keys on the board.
func boardKeys(game match.Game) []key.Binding {
	keys := []key.Binding{keymap.Quit, keymap.Help}
	switch {
	case game.Over():
		return append(keys, keymap.NewGame, keymap.Review, keymap.Undo, keymap.Stats)
	case game.Blocked():
		return append(keys, keymap.Draw, keymap.NewGame, keymap.Undo)
	case game.Watched():
		return append(keys, keymap.NewGame, keymap.Analysis, keymap.Review, keymap.Stats)
	default:
		move := keymap.Described("move", keymap.Arrows...)
		return append(keys, move, keymap.Play, keymap.Tip, keymap.Undo, keymap.NewGame, keymap.Analysis, keymap.Review)
	}
}

// typingKeys returns them while there is text, which may be a lone key.
func typingKeys(lone tea.KeyMsg, isLone bool) []key.Binding {
	enter := keymap.Enter
	if isLone {
		enter = keymap.Described("the key "+lone.String(), keymap.Enter)
	}
	return []key.Binding{keymap.Described("clear", keymap.Esc), enter, keymap.Described("quit", keymap.Abort)}
}

// withEnter names an Enter after each key that would start a move.
func withEnter(keys []key.Binding, n match.Names) []key.Binding {
	for i, k := range keys {
		if name := k.Help().Key; len(name) == 1 && n.StartsMove(rune(name[0])) {
			keys[i].SetHelp(name+" "+keymap.Enter.Help().Key, k.Help().Desc)
		}
	}
	return keys
}

// dialogKeys returns the help line's keys in the dialog.
func dialogKeys(game match.Game) []key.Binding {
	choose := keymap.Described("choose", keymap.Arrows...)
	if game.Over() {
		return []key.Binding{keymap.Quit, keymap.Help, keymap.Review, keymap.Undo, keymap.Swap, keymap.Described("hide", keymap.Esc), keymap.Games}
	}
	return []key.Binding{keymap.Quit, keymap.Help, choose, keymap.Swap, keymap.Puzzle, keymap.Games, keymap.Stats}
}

// helpText is the page of rules, keys and signs.
func helpText(theme *styles.Theme, style notation.Style, b engine.Board, width int) []string {
	typedMove, goal := keymap.Enter, match.Goal(b)
	typedMove.SetHelp(style.On(b.Rules()).Example()+" "+keymap.Enter.Help().Key, "play row, column")
	if style.Letters {
		typedMove.SetHelp(typedMove.Help().Key, "play that cell")
		goal += "\nA key that is also a column's letter needs " + keymap.Name(keymap.Enter) + " after it."
	}
	moving := []key.Binding{
		keymap.InFull("move the cursor", keymap.Arrows...),
		keymap.InFull("play, or click", keymap.Play),
		typedMove,
	}
	inGame := []key.Binding{
		keymap.Described("clear, or close", keymap.Esc),
		keymap.Described("tip; again: line", keymap.Tip),
		keymap.Described("analysis on, off", keymap.Analysis),
		keymap.Described("review the game", keymap.Review),
		nextMistake,
		keymap.Described("copy (review)", keymap.Copy),
		keymap.Undo,
		keymap.Redo,
		keymap.Suspend,
	}
	betweenGames := []key.Binding{
		keymap.Described("draw, if nobody can win", keymap.Draw),
		keymap.NewGame,
		keymap.Described("start (dialog)", keymap.Yes),
		keymap.Described("quit (dialog)", keymap.No),
		keymap.Described("swap sides (dialog)", keymap.Swap),
		keymap.Described("resume (dialog)", keymap.Resume),
		keymap.Described("your games (dialog)", keymap.Games),
		keymap.Described("puzzle (dialog)", keymap.Puzzle),
		keymap.Stats, keymap.Help, keymap.Quit, keymap.Abort,
	}
	columns := func(groups ...[]key.Binding) []string {
		return strings.Split(newHelp(theme).FullHelpView(groups), "\n")
	}
	table := columns(slices.Concat(moving, inGame), betweenGames)
	if ansi.StringWidth(table[0]) > width {
		table = slices.Concat(columns(moving), columns(inGame), columns(betweenGames))
	}

	signs := layout.Say(styles.Muted, "On the board: [ ] cursor, ► ◄ last move, { } both, ★ best move, * * what the tip speaks of. Analysis: W wins, = draws, L loses.")
	return slices.Concat(layout.Say(styles.Plain, layout.Typeset(goal)).Wrap(theme, width), []string{""}, table, []string{""}, signs.Wrap(theme, width))
}
