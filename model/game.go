package model

import (
	"cmp"
	"image"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/tty"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/model/internal/widget/menu"
	"tictactoe/styles"
)

// game is the screen on which tic-tac-toe is played: a board with a cursor and
// a coordinate input, and the menu that starts a game. view.go draws it.
type game struct {
	session  *screen.Session
	field    input.Model
	win      board.WinAnimation
	menu     menu.Model
	menuOpen bool // The menu receives the keys. After a game this is always true, even when the card is hidden.
}

func newGame(session *screen.Session) *game {
	g := &game{session: session}
	g.resetBoard()
	if !session.State().UnderWay() {
		g.openMenu()
	}
	return g
}

func (g *game) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	g.field.SetNames(g.session.State().Names()) // The menu can change them, at either end of a table.
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return g.handleKey(msg), nil
	case screen.ClickMsg:
		return g.handleClick(image.Point(msg)), nil
	case screen.ChangedMsg:
		return nil, g.afterChange(msg)
	case tty.PasteTooLongMsg:
		g.field.Clear()
	case board.FrameMsg:
		return nil, g.win.Update(msg)
	case menu.AllowEnterMsg:
		g.menu.AllowEnter(msg)
	}
	return nil, nil
}

// Showing tells the features whether the board or the menu is showing.
func (g *game) Showing(showing screen.Showing) screen.Showing {
	showing.Place, showing.TakesMoves = screen.OnBoard, true
	if g.menuOpen {
		showing.Place, showing.Settings, showing.TakesMoves = screen.InMenu, g.menu.Settings, showing.Game.Over()
	}
	return showing
}

// TakesText reports whether a key is part of a name that is typed in the menu.
func (g *game) TakesText(k tea.KeyMsg) bool { return g.menuOpen && g.menu.TakesText(k) }

// handleKey takes a key as text if it can, and otherwise as a command.
func (g *game) handleKey(k tea.KeyMsg) screen.Action {
	if g.TakesText(k) {
		return g.afterMenu(g.menu.HandleKey(k, g.contents()))
	}
	refusal := g.session.RepeatRefusal(k, &g.field)
	if g.menuOpen && !g.isLateMove(k) {
		return g.handleCommand(k)
	}
	if refusal != nil {
		return refusal
	}
	// With --letters, "a" may be a column or a command, so the field keeps it as
	// text. If Enter comes next, the field returns it as the command.
	result, commandKey := g.field.Type(k)
	_, mayBeCommand := g.field.TypedCommand()
	switch {
	case result == input.Ignored:
		return g.handleCommand(commandKey)
	case result == input.Chosen:
		return g.play()
	case g.menuOpen && !mayBeCommand:
		return screen.Refuse(match.ErrGameOver)
	default:
		return nil
	}
}

// isLateMove reports whether a key in the menu is part of a move, typed by a
// player who has not yet seen that the game is over.
func (g *game) isLateMove(k tea.KeyMsg) bool {
	switch state := g.session.State(); {
	case !state.Game.Over() || key.Matches(k, layout.HelpKey):
		return false
	case key.Matches(k, layout.EnterKey):
		return g.field.Typing()
	case layout.IsLetter(k):
		return state.Names().StartsMove(k.Runes[0])
	default: // While a size has the focus in the menu, a first digit belongs to that size.
		return g.field.IsText(k) && (g.field.Typing() || !g.menu.TakesDigits())
	}
}

// handleCommand gives a key to the features first, then to the game, and last
// to the menu or the cursor.
func (g *game) handleCommand(k tea.KeyMsg) screen.Action {
	noRoom := g.session.CheckRoom(g.session.State().Game)
	if noRoom != nil && key.Matches(k, layout.UndoKey, layout.RedoKey, layout.DrawKey) {
		return screen.Refuse(noRoom)
	}
	action, taken := g.session.AskFeatures(k)
	switch {
	case taken:
		return action
	case key.Matches(k, layout.QuitKey):
		return screen.Quit{}
	case key.Matches(k, layout.NewGameKey):
		return screen.ShowMenu{}
	case key.Matches(k, layout.UndoKey):
		return screen.Do{Command: match.Undo{}}
	case key.Matches(k, layout.RedoKey):
		return screen.Do{Command: match.Redo{}}
	case key.Matches(k, layout.DrawKey):
		return screen.Do{Command: match.Draw{}}
	case g.menuOpen: // The commands above work in the menu too.
		g.field.Clear()
		return g.afterMenu(g.menu.HandleKey(k, g.contents()))
	}
	result := g.field.Press(k)
	if result == input.Moved {
		g.session.AskFeatures(screen.CursorMovedMsg{})
	}
	if result == input.Chosen {
		return g.play()
	}
	return nil
}

func (g *game) handleClick(at image.Point) screen.Action {
	contents := g.contents()
	if g.menuOpen && !g.menu.Hidden() {
		g.field.Clear()
		return g.afterMenu(g.menu.HandleClick(at, contents))
	}
	cell, ok := contents.CellAt(at)
	if !ok {
		return nil
	}
	g.field.MoveTo(cell)
	g.session.AskFeatures(screen.CursorMovedMsg{})
	return g.play()
}

// play is where the cursor, typing and the mouse all end up.
func (g *game) play() screen.Action {
	state := g.session.State()
	notNow := cmp.Or(g.session.CheckRoom(state.Game), state.CheckTurn())
	cell, err := g.field.Take(notNow) // If no move can be made now, typed text stays for later.
	if state.Game.Over() {
		err = match.ErrGameOver
	}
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

// openMenu opens the start menu, which after a game is the result card.
func (g *game) openMenu() {
	g.menu, g.menuOpen = menu.New(g.session.State(), featureButtons), true
}

func (g *game) showMenu() {
	if !g.menuOpen {
		g.openMenu()
	}
	g.menu.ShowSettings()
	g.field.Clear()
}

func (g *game) hideMenu() {
	g.menuOpen = false
	g.field.Clear()
}

// afterMenu turns what the player has chosen in the menu into an action.
func (g *game) afterMenu(choice menu.Choice, err error) screen.Action {
	switch choice {
	case menu.Start:
		if g.menu.ShowsSettings() {
			g.session.Store.KeepMenu(g.menu.Settings)
		}
		return screen.Do{Command: match.Start{Settings: g.menu.Settings, Swapped: g.menu.Swapped}}
	case menu.Resume:
		return screen.Do{Command: match.Resume{}}
	case menu.Swap:
		return screen.Inform("Sides swapped")
	case menu.NameCells:
		return screen.Do{Command: match.NameCells{Letters: g.menu.Letters}}
	case menu.Command:
		return g.handleCommand(g.menu.CommandKey())
	case menu.Hide:
		return screen.HideMenu{}
	case menu.Quit:
		return g.handleCommand(layout.Press(layout.QuitKey))
	default:
		return screen.Refuse(err)
	}
}

// do gives the table a command, and returns what to tell the player.
func (g *game) do(command match.Command) layout.Note {
	news, err := g.session.Table.Do(command)
	if err != nil {
		return layout.Refusal(err)
	}
	g.session.Warn(news.Warnings)
	switch command.(type) {
	case match.Start:
		if g.session.State().Saved != nil {
			news.Text = "Until you move, " + layout.KeyName(layout.NewGameKey) + " then " + layout.KeyName(layout.ResumeKey) + " resumes the old game"
		}
	case match.Undo, match.Redo, match.Draw:
		g.field.Clear()
	case match.Forget: // The menu may have offered to resume that game.
		g.menu.SetResumable(g.session.State().Saved)
	}
	return layout.Say(styles.Plain, news.Text)
}

func (g *game) resetBoard() {
	state := g.session.State()
	g.field, g.win = input.New(g.session.Theme, state.Names(), state.Game.Board()), board.WinAnimation{}
}

// afterChange shows the board while the game goes on, and the result card once it is over.
func (g *game) afterChange(change screen.ChangedMsg) tea.Cmd {
	if change.NewGame {
		g.resetBoard()
	}
	state := g.session.State()
	g.field.Follow(state.Game.Board())
	g.menuOpen = state.Game.Over()
	if !g.menuOpen {
		return nil
	}
	g.openMenu()
	return tea.Batch(g.win.Start(state.Revision), g.menu.IgnoreEnterBriefly())
}
