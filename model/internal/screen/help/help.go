// Package help is the page of rules, keys and signs.
package help

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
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

const signs = "On the board: [ ] cursor, ► ◄ last move, { } both, ★ best move, * * what the tip speaks of. Analysis: W wins, = draws, L loses."

func text(s *screen.Session, width int) []string {
	settings := s.Focus().Settings
	names, goal := s.State().NamesOn(settings.Rules), match.Goal(settings.Empty())
	typedMove := keymap.Enter
	typedMove.SetHelp(names.Example()+" "+keymap.Enter.Help().Key, "play row, column")
	if names.Letters {
		typedMove.SetHelp(typedMove.Help().Key, "play that cell")
		goal += "\nA key that is also a column's letter needs " + keymap.Name(keymap.Enter) + " after it."
	}
	return slices.Concat(
		layout.Say(styles.Plain, layout.Typeset(goal)).Wrap(s.Theme, width), []string{""},
		keyTable(s, typedMove, width), []string{""},
		layout.Say(styles.Muted, signs).Wrap(s.Theme, width))
}

// keyTable lists the keys in two columns, or in one if the page is narrow.
func keyTable(s *screen.Session, typedMove key.Binding, width int) []string {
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
		keymap.NextMistake,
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
	// A shortcut that has no place above is added at the end.
	for _, shortcut := range s.Shortcuts {
		sameKey := func(listed key.Binding) bool { return slices.Equal(listed.Keys(), shortcut.Key.Keys()) }
		if !slices.ContainsFunc(slices.Concat(inGame, betweenGames), sameKey) {
			betweenGames = append(betweenGames, shortcut.Key)
		}
	}

	columns := func(groups ...[]key.Binding) []string {
		return strings.Split(footer.NewHelp(s.Theme).FullHelpView(groups), "\n")
	}
	if table := columns(slices.Concat(moving, inGame), betweenGames); ansi.StringWidth(table[0]) <= width {
		return table
	}
	return slices.Concat(columns(moving), columns(inGame), columns(betweenGames))
}
