package model

import (
	"sync"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/host"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/computer"
	"tictactoe/model/internal/screen/games"
	"tictactoe/model/internal/screen/help"
	"tictactoe/model/internal/screen/hosted"
	"tictactoe/model/internal/screen/learn"
	"tictactoe/model/internal/screen/puzzle"
	"tictactoe/model/internal/screen/review"
	"tictactoe/model/internal/screen/stats"
	"tictactoe/model/internal/screen/tips"
	"tictactoe/model/internal/widget/dialog"
	"tictactoe/model/internal/widget/keymap"
)

// addFeatures gives a session the screens and add-ons that stand beside the game's own.
func addFeatures(s *screen.Session) {
	findings := new(coach.Findings)
	reviews := review.Opener{Findings: findings}
	s.Shortcuts = []screen.Shortcut{
		{Key: keymap.Described("review the game", keymap.ReviewKey), Heading: keymap.AdviceHeading, From: screen.OnBoardOrDialog, Hosted: true, Check: review.Check, Open: reviews.Open},
		{Key: keymap.Described("learn, in nine lessons", keymap.LearnKey), From: screen.InDialog, Open: learn.OpenLessons(puzzle.OpenNext)},
		{Key: keymap.Described("solve a puzzle", keymap.PuzzleKey), From: screen.InDialog, Open: puzzle.OpenPuzzle},
		{Key: keymap.Described("list your games", keymap.GamesKey), From: screen.InDialog, Check: games.Check, Open: games.List(openGame(reviews))},
		{Key: keymap.Described("see your progress", keymap.StatsKey), From: screen.Anywhere, Hosted: true, Check: stats.CheckProgress, Open: stats.OpenProgress},
		{Key: keymap.Described("open or close this help", keymap.HelpKey), From: screen.Anywhere, Hosted: true, Open: help.OpenHelp},
	}
	s.Addons = append(s.Addons,
		computer.Computer(s),
		tips.Tip(s, findings),
		tips.Analysis(s, findings),
		games.Paste(s, openGame(reviews)),
	)
}

// featureButtons stand between the dialog's own. Each presses the key of a shortcut.
var featureButtons = dialog.Buttons{
	InDialog: []dialog.Button{dialog.ButtonFor("Learn", keymap.LearnKey), dialog.ButtonFor("Puzzle", keymap.PuzzleKey), dialog.ButtonFor("Your games", keymap.GamesKey)},
	OnCard:   []dialog.Button{dialog.ButtonFor("Review", keymap.ReviewKey)},
}

// withHosting returns the program for a root model. It stays out of the way until
// the player starts a game over SSH, in which the guest runs a second root model.
func withHosting(root *model, listen func() (hosted.Server, error), serving *sync.WaitGroup) *hosted.Program {
	newGuestModel := func(s *screen.Session) tea.Model { return newModel(s) }
	return hosted.New(root.session, root, hosted.Config{Listen: listen, Serving: serving, NewModel: newGuestModel})
}

// listen opens the port for a game over SSH.
func (l launch) listen() (hosted.Server, error) {
	address, _ := host.Address(l.Listen) // It has been checked.
	seed, isKept := l.autosave.HostKey()
	return host.Listen(address, host.Key{Seed: seed, IsKept: isKept})
}

// openGame reviews a finished game from the list or a paste, and plays on from any other.
func openGame(reviews review.Opener) games.Opener {
	return func(s *screen.Session, game match.Game) screen.Action {
		if game.Over() && game.Played() > 0 {
			return reviews.OpenSaved(s, game)
		}
		return screen.Do{Command: match.Open{Game: game}}
	}
}

// boardKeys returns the help line on the board. Keys that do not fit are left
// out from the end.
func boardKeys(game match.Game, isPaused bool) []key.Binding {
	keys := []key.Binding{keymap.QuitKey, keymap.HelpKey}
	switch {
	case isPaused:
		return append(keys, keymap.NewGameKey)
	case game.Blocked():
		return append(keys, keymap.DrawKey, keymap.NewGameKey, keymap.UndoKey)
	case game.Watched():
		return append(keys, keymap.NewGameKey, keymap.AnalysisKey)
	default:
		return append(keys, keymap.MoveKeys, keymap.PlayKey, keymap.TipKey, keymap.UndoKey, keymap.NewGameKey)
	}
}

// Help lists the keys of the board or the dialog, for the help page.
func (g *game) Help(screen.Showing) (groups []keymap.KeyGroup) {
	state := g.session.State()
	commands := keymap.KeysUnder(keymap.GameHeading)
	switch {
	case g.dialogOpen:
		groups = append(groups, g.dialog.Help())
	case !state.Game.Watched():
		groups = append(groups, g.field.Help())
	}
	switch {
	case !state.Started || state.Game.Watched():
	case state.Seat != "":
		commands.Keys = append(commands.Keys, keymap.Described("ask to undo your move", keymap.UndoKey))
	default:
		commands.Keys = append(commands.Keys, keymap.Described("undo your last move", keymap.UndoKey), keymap.Described("redo it", keymap.RedoKey))
	}
	newGame := keymap.Described("set up a new game", keymap.NewGameKey)
	if state.Seat != "" {
		newGame = keymap.Described("offer a draw, or resign", keymap.NewGameKey)
	}
	if !g.dialogOpen {
		commands.Keys = append(commands.Keys, keymap.Described("draw, once nobody can win", keymap.DrawKey), newGame)
	}
	commands.Keys = append(commands.Keys, keymap.QuitKey)
	return append(groups, commands)
}
