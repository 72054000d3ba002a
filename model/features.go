package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/assist"
	"tictactoe/model/internal/screen/games"
	"tictactoe/model/internal/screen/learn"
	"tictactoe/model/internal/screen/pages"
	"tictactoe/model/internal/screen/remote"
	"tictactoe/model/internal/screen/review"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/model/internal/widget/menu"
)

// New returns the full screen of a session. It shows the game, and over it a first
// screen, if there is one. A guest who joins over SSH gets a second root model.
func New(session *screen.Session, first screen.Opener, hosting remote.Hosting) *remote.Program {
	root := newModel(session)
	program := remote.New(session, root, hosting, func(guest *screen.Session) tea.Model { return newModel(guest) })
	if first != nil {
		root.apply(first(session))
	}
	return program
}

// addFeatures gives a session the screens and add-ons that stand beside the game's own.
func addFeatures(s *screen.Session) {
	s.Shortcuts = []screen.Shortcut{
		{Key: layout.Described("review the game", layout.ReviewKey), Heading: layout.AdviceHeading, From: screen.OnBoardOrMenu, Hosted: true, Check: review.Check, Open: review.Open},
		{Key: layout.Described("learn, in nine lessons", layout.LearnKey), From: screen.InMenu, Open: learn.OpenLessons},
		{Key: layout.Described("solve a puzzle", layout.PuzzleKey), From: screen.InMenu, Open: learn.OpenPuzzle},
		{Key: layout.Described("list your games", layout.GamesKey), From: screen.InMenu, Check: games.Check, Open: games.List(openGame)},
		{Key: layout.Described("see your progress", layout.StatsKey), From: screen.Anywhere, Hosted: true, Check: pages.CheckProgress, Open: pages.OpenProgress},
		{Key: layout.Described("open or close this help", layout.HelpKey), From: screen.Anywhere, Hosted: true, Open: pages.OpenHelp},
	}
	s.Addons = append(s.Addons, assist.Computer(s), assist.Tip(s), assist.Analysis(s), games.Paste(s, openGame))
}

// featureButtons stand between the menu's own. Each presses the key of a shortcut.
var featureButtons = menu.Buttons{
	InMenu: []menu.Button{menu.ButtonFor("Learn", layout.LearnKey), menu.ButtonFor("Puzzle", layout.PuzzleKey), menu.ButtonFor("Your games", layout.GamesKey)},
	OnCard: []menu.Button{menu.ButtonFor("Review", layout.ReviewKey)},
}

// openGame reviews a finished game from the list or a paste, and plays on from any other.
func openGame(s *screen.Session, game match.Game) screen.Action {
	if game.IsForReview() {
		return review.OpenSaved(s, game)
	}
	return screen.Do{Command: match.Open{Game: game}}
}

// boardKeys returns the help line on the board. Keys that do not fit are left
// out from the end.
func boardKeys(game match.Game, isPaused bool) []key.Binding {
	keys := []key.Binding{layout.QuitKey, layout.HelpKey}
	switch {
	case isPaused:
		return append(keys, layout.NewGameKey)
	case game.Blocked():
		return append(keys, layout.DrawKey, layout.NewGameKey, layout.UndoKey)
	case game.Watched():
		return append(keys, layout.NewGameKey, layout.AnalysisKey)
	default:
		return append(keys, layout.MoveKeys, layout.PlayKey, layout.TipKey, layout.UndoKey, layout.NewGameKey)
	}
}

// Help lists the keys of the board or the menu, for the help page.
func (g *game) Help(screen.Showing) (groups []layout.KeyGroup) {
	state := g.session.State()
	commands := layout.KeysUnder(layout.GameHeading)
	switch {
	case g.menuOpen:
		groups = append(groups, g.menu.Help())
	case !state.Game.Watched():
		groups = append(groups, g.field.Help())
	}
	switch {
	case !state.Started || state.Game.Watched():
	case state.Seat != "":
		commands.Keys = append(commands.Keys, layout.Described("ask to undo your move", layout.UndoKey))
	default:
		commands.Keys = append(commands.Keys, layout.Described("undo your last move", layout.UndoKey), layout.Described("redo it", layout.RedoKey))
	}
	newGame := layout.Described("set up a new game", layout.NewGameKey)
	if state.Seat != "" {
		newGame = layout.Described("offer a draw, or resign", layout.NewGameKey)
	}
	if !g.menuOpen {
		commands.Keys = append(commands.Keys, layout.Described("draw, once nobody can win", layout.DrawKey), newGame)
	}
	commands.Keys = append(commands.Keys, layout.QuitKey)
	return append(groups, commands)
}
