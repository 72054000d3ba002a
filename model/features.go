package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/host"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/computer"
	"tictactoe/model/internal/screen/games"
	"tictactoe/model/internal/screen/help"
	"tictactoe/model/internal/screen/hosted"
	"tictactoe/model/internal/screen/puzzle"
	"tictactoe/model/internal/screen/review"
	"tictactoe/model/internal/screen/stats"
	"tictactoe/model/internal/screen/tips"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/widget/keymap"
)

// addFeatures gives a session the screens and add-ons that stand beside the game's own.
func addFeatures(s *screen.Session) {
	s.Shortcuts = []screen.Shortcut{
		{Key: keymap.Help, From: screen.Anywhere, Hosted: true, Open: help.Open},
		{Key: keymap.Stats, From: screen.Anywhere, Hosted: true, Open: stats.Open},
		{Key: keymap.Review, From: screen.OnBoardOrDialog, Hosted: true, Open: review.Open},
		{Key: keymap.Games, From: screen.InDialog, Open: games.List(openGame)},
		{Key: keymap.Puzzle, From: screen.InDialog, Open: puzzle.Open},
	}
	s.Addons = append(s.Addons,
		computer.New(s),
		tips.Tip(s),
		tips.Analysis(s),
		games.Paste(s, openGame),
	)
}

// newHostedTable returns the table of a game over SSH. Each seat runs the whole
// program, with one more add-on.
func newHostedTable(c match.Config, files *store.Store, invitation host.Invitation) *hosted.Table {
	return hosted.NewTable(c, files, invitation, func(s *screen.Session) tea.Model { return newModel(s) })
}

// openGame reviews a finished game from the list or a paste, and plays on from any other.
func openGame(s *screen.Session, game match.Game) screen.Action {
	if game.Over() && game.Played() > 0 {
		return review.OpenSaved(s, game)
	}
	return screen.Do{Command: match.Open{Game: game}}
}

// boardKeys returns the help line on the board. Keys that do not fit are left
// out from the end.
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
		return append(keys, keymap.Move, keymap.Play, keymap.Tip, keymap.Undo, keymap.NewGame, keymap.Analysis, keymap.Review)
	}
}

// dialogKeys returns the help line in the dialog.
func dialogKeys(game match.Game) []key.Binding {
	keys := []key.Binding{keymap.Quit, keymap.Help}
	if game.Over() {
		return append(keys, keymap.Review, keymap.Undo, keymap.Swap, keymap.Described("hide", keymap.Esc), keymap.Games)
	}
	return append(keys, keymap.Described("choose", keymap.Arrows...), keymap.Swap, keymap.Puzzle, keymap.Games, keymap.Stats)
}
