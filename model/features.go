package model

import (
	"sync"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/assist"
	"tictactoe/model/internal/screen/games"
	"tictactoe/model/internal/screen/learn"
	"tictactoe/model/internal/screen/pages"
	"tictactoe/model/internal/screen/remote"
	"tictactoe/model/internal/screen/review"
	"tictactoe/model/internal/sshd"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/model/internal/widget/menu"
)

// addFeatures gives a session the screens and add-ons that stand beside the game's own.
func addFeatures(s *screen.Session) {
	findings := new(coach.Findings)
	reviews := review.Opener{Findings: findings}
	s.Shortcuts = []screen.Shortcut{
		{Key: layout.Described("review the game", layout.ReviewKey), Heading: layout.AdviceHeading, From: screen.OnBoardOrMenu, Hosted: true, Check: review.Check, Open: reviews.Open},
		{Key: layout.Described("learn, in nine lessons", layout.LearnKey), From: screen.InMenu, Open: learn.OpenLessons(learn.OpenNext)},
		{Key: layout.Described("solve a puzzle", layout.PuzzleKey), From: screen.InMenu, Open: learn.OpenPuzzle},
		{Key: layout.Described("list your games", layout.GamesKey), From: screen.InMenu, Check: games.Check, Open: games.List(openGame(reviews))},
		{Key: layout.Described("see your progress", layout.StatsKey), From: screen.Anywhere, Hosted: true, Check: pages.CheckProgress, Open: pages.OpenProgress},
		{Key: layout.Described("open or close this help", layout.HelpKey), From: screen.Anywhere, Hosted: true, Open: pages.OpenHelp},
	}
	s.Addons = append(s.Addons,
		assist.Computer(s),
		assist.Tip(s, findings),
		assist.Analysis(s, findings),
		games.Paste(s, openGame(reviews)),
	)
}

// featureButtons stand between the menu's own. Each presses the key of a shortcut.
var featureButtons = menu.Buttons{
	InMenu: []menu.Button{menu.ButtonFor("Learn", layout.LearnKey), menu.ButtonFor("Puzzle", layout.PuzzleKey), menu.ButtonFor("Your games", layout.GamesKey)},
	OnCard: []menu.Button{menu.ButtonFor("Review", layout.ReviewKey)},
}

// withHosting returns the program for a root model. It stays out of the way until
// the player starts a game over SSH, in which the guest runs a second root model.
func withHosting(root *model, listen func() (remote.Server, error), serving *sync.WaitGroup) *remote.Program {
	newGuestModel := func(s *screen.Session) tea.Model { return newModel(s) }
	return remote.New(root.session, root, remote.Config{Listen: listen, Serving: serving, NewModel: newGuestModel})
}

// listen opens the port for a game over SSH.
func (l launch) listen() (remote.Server, error) {
	address, _ := sshd.Address(l.Listen) // It has been checked.
	seed, isKept := l.autosave.HostKey()
	return sshd.Listen(address, sshd.Key{Seed: seed, IsKept: isKept})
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
