package model

import (
	"cmp"
	"image"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/model/internal/widget/menu"
)

// game is the screen on which tic-tac-toe is played: a board with a cursor and a
// coordinate input, the menu that starts a game, and the card that ends one. One of
// the three has the focus, and gets the keys. view.go draws it.
type game struct {
	session *screen.Session
	focus   screen.Place // OnBoard, InMenu or OnCard
	field   input.Model
	win     board.WinAnimation
	menu    menu.Model
	card    menu.Result
}

func newGame(session *screen.Session) *game {
	g := &game{session: session}
	g.resetBoard()
	g.showGame()
	if !session.State().Started {
		g.showMenu()
	}
	return g
}

func (g *game) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	state := g.session.State() // The names of cells and of people can change with no key pressed here.
	g.field.SetNames(state.Names())
	if g.focus == screen.OnCard && g.card.IsOutdated(state) {
		g.showGame()
	}
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return g.handleKey(msg), nil
	case screen.ClickMsg:
		return g.handleClick(image.Point(msg)), nil
	case screen.ChangedMsg:
		return nil, g.afterChange(msg)
	case screen.DoneMsg:
		return g.afterCommand(msg.Command), nil
	case board.WinStepMsg:
		return nil, g.win.Update(msg)
	}
	return nil, nil
}

// Showing tells the features what has the focus.
func (g *game) Showing(showing screen.Showing) screen.Showing {
	showing.Place, showing.TakesMoves = g.focus, g.focus == screen.OnBoard
	if g.focus == screen.InMenu {
		showing.Settings, showing.TakesName = g.menu.Settings, g.menu.IsOnName()
	}
	return showing
}

// TakesText reports whether a key is part of a name that is typed in the menu.
func (g *game) TakesText(k tea.KeyMsg) bool { return g.focus == screen.InMenu && g.menu.TakesText(k) }

// handleKey lets whatever has the focus keep a key. Any other key is a command.
func (g *game) handleKey(k tea.KeyMsg) screen.Action {
	switch {
	case g.TakesText(k):
		return g.afterChoice(g.menu.HandleKey(k))
	case g.focus == screen.OnCard && g.card.Ignores(k):
		return nil
	case g.focus != screen.OnBoard:
		return g.handleCommand(k)
	}
	switch result, command := g.field.HandleKey(k); result {
	case input.Entered:
		return g.play()
	case input.PassedOn:
		return g.handleCommand(command)
	default:
		return nil
	}
}

// handleCommand tries the features' keys, then those that work wherever the focus is, and then the rest.
func (g *game) handleCommand(k tea.KeyMsg) screen.Action {
	state := g.session.State()
	if noRoom := g.session.CheckRoom(state.Game); noRoom != nil && key.Matches(k, layout.UndoKey, layout.RedoKey, layout.DrawKey) {
		return screen.Refuse(noRoom)
	}
	action, taken := g.session.AskFeatures(k)
	switch {
	case taken:
		return action
	case key.Matches(k, layout.QuitKey):
		return screen.Quit{}
	case key.Matches(k, layout.MenuKey):
		return screen.ShowMenu{}
	case key.Matches(k, layout.UndoKey):
		return screen.Do{Command: match.Undo{}}
	case key.Matches(k, layout.RedoKey):
		return screen.Do{Command: match.Redo{}}
	case key.Matches(k, layout.DrawKey):
		return screen.Do{Command: match.Draw{}}
	case g.focus == screen.InMenu:
		return g.afterChoice(g.menu.HandleKey(k))
	case g.focus == screen.OnCard:
		return g.afterChoice(g.card.HandleKey(k))
	case key.Matches(k, layout.EscKey):
		return screen.ShowMenu{}
	case key.Matches(k, layout.PlayKey):
		return g.play()
	default:
		return screen.Refuse(input.Unknown(k))
	}
}

func (g *game) handleClick(at image.Point) screen.Action {
	contents := g.contents()
	switch cell, isCell := contents.CellAt(at); {
	case g.focus == screen.InMenu:
		return g.afterChoice(g.menu.HandleClick(at, contents))
	case g.focus == screen.OnCard:
		return g.afterChoice(g.card.HandleClick(at, contents))
	case isCell:
		g.field.MoveTo(cell)
		return g.play()
	default:
		return nil
	}
}

// play is where the cursor, typing and the mouse all end up. On a finished board it brings the card back.
func (g *game) play() screen.Action {
	state := g.session.State()
	if state.Game.Over() {
		g.showGame()
		return nil
	}
	notNow := cmp.Or(g.session.CheckRoom(state.Game), state.CheckTurn())
	cell, err := g.field.Take(notNow) // If no move can be made now, typed text stays for later.
	if err != nil {
		return screen.Refuse(err)
	}
	// A legal move takes the cursor with it, and ends any warnings about files.
	if slices.Contains(state.Game.Board().Legal(), cell) {
		g.field.Cursor = cell
		g.session.Warnings = nil
	}
	return screen.Do{Command: match.Play{Cell: cell}}
}

// showGame gives the focus to the board, or to the card once the game is over.
func (g *game) showGame() {
	g.focus = screen.OnBoard
	if state := g.session.State(); state.Game.Over() {
		g.focus, g.card = screen.OnCard, menu.NewResult(state, cardButtons(state))
		g.field.Clear()
	}
}

func (g *game) showMenu() {
	state := g.session.State()
	next := state.Game.Next()
	if g.focus == screen.OnCard { // The sides may have been swapped there.
		next = g.card.Next
	}
	if g.focus != screen.InMenu {
		g.focus, g.menu = screen.InMenu, menu.New(g.session.Theme, state, next, menuButtons(state))
	}
	g.field.Clear()
}

// afterChoice turns what the player has chosen in the menu or on the card into an action.
func (g *game) afterChoice(choice menu.Choice) screen.Action {
	actions := screen.Sequence{screen.Refuse(choice.Refusal)}
	switch choice.Command.(type) {
	case match.Start, match.RememberNames:
		if g.focus == screen.InMenu {
			g.session.Store.KeepMenu(g.menu.Settings)
		}
	}
	if choice.Command != nil {
		actions = append(actions, screen.Do{Command: choice.Command})
	}
	switch {
	case choice.Key != nil:
		actions = append(actions, g.handleCommand(layout.Press(*choice.Key)))
	case choice.Closes && g.focus == screen.OnCard:
		g.focus = screen.OnBoard
	case choice.Closes:
		g.showGame()
	}
	return actions
}

func (g *game) afterCommand(done match.Command) screen.Action {
	state := g.session.State()
	g.menu.Follow(done, state)
	if _, started := done.(match.Start); started && state.Saved != nil {
		return screen.Inform("Until you move, " + layout.KeyName(layout.MenuKey) + " then " + layout.KeyName(layout.ResumeKey) + " resumes the old game")
	}
	return nil
}

func (g *game) afterChange(change screen.ChangedMsg) tea.Cmd {
	if change.NewGame {
		g.resetBoard()
	}
	state := g.session.State()
	g.field.Follow(state.Game.Board())
	if menuStaysOpen := g.menu.FollowChange(state); g.focus != screen.InMenu || !menuStaysOpen {
		g.showGame()
	}
	if state.Game.Over() {
		return g.win.Start(state.Revision)
	}
	return nil
}

func (g *game) resetBoard() {
	state := g.session.State()
	g.field, g.win = input.New(g.session.Theme, state.Names(), state.Game.Board()), board.WinAnimation{}
}
