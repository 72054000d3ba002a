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
	"tictactoe/model/internal/widget/dialog"
	"tictactoe/model/internal/widget/field"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// game is the screen on which tic-tac-toe is played: a board with a cursor and
// a coordinate input, and the dialog that starts a game. view.go draws it.
type game struct {
	session    *screen.Session
	field      field.Model
	win        board.WinAnimation
	dialog     dialog.Model
	dialogOpen bool // The dialog receives the keys. After a game this is always true, even when the card is hidden.
}

func newGame(session *screen.Session) *game {
	g := &game{session: session}
	g.resetBoard()
	if !session.State().UnderWay() {
		g.openDialog()
	}
	return g
}

func (g *game) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	g.field.SetNames(g.session.State().Names()) // The dialog can change them, at either end of a table.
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
	case dialog.AllowEnterMsg:
		g.dialog.AllowEnter(msg)
	}
	return nil, nil
}

// Sync has no work to start: even the computer is an add-on.
func (g *game) Sync(bool) tea.Cmd { return nil }

// Showing tells the features whether the board or the dialog is showing.
func (g *game) Showing(showing screen.Showing) screen.Showing {
	showing.Place, showing.TakesMoves = screen.OnBoard, true
	if g.dialogOpen {
		showing.Place, showing.Settings, showing.TakesMoves = screen.InDialog, g.dialog.Settings, showing.Game.Over()
	}
	return showing
}

// TakesText reports whether a key is part of a name that is typed in the dialog.
func (g *game) TakesText(k tea.KeyMsg) bool { return g.dialogOpen && g.dialog.TakesText(k) }

// handleKey takes a key as text if it can, and otherwise as a command.
func (g *game) handleKey(k tea.KeyMsg) screen.Action {
	if g.TakesText(k) {
		return g.afterDialog(g.dialog.HandleKey(k, g.contents()))
	}
	refusal := g.session.RepeatRefusal(k, &g.field)
	if g.dialogOpen && !g.isLateMove(k) {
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
	case result == field.Ignored:
		return g.handleCommand(commandKey)
	case result == field.Chosen:
		return g.play()
	case g.dialogOpen && !mayBeCommand:
		return screen.Refuse(match.ErrGameOver)
	default:
		return nil
	}
}

// isLateMove reports whether a key in the dialog is part of a move, typed by a
// player who has not yet seen that the game is over.
func (g *game) isLateMove(k tea.KeyMsg) bool {
	switch state := g.session.State(); {
	case !state.Game.Over() || key.Matches(k, keymap.HelpKey):
		return false
	case key.Matches(k, keymap.EnterKey):
		return g.field.Typing()
	case keymap.IsLetter(k):
		return state.Names().StartsMove(k.Runes[0])
	default: // While a size has the focus in the dialog, a first digit belongs to that size.
		return g.field.IsText(k) && (g.field.Typing() || !g.dialog.TakesDigits())
	}
}

// handleCommand gives a key to the features first, then to the game, and last
// to the dialog or the cursor.
func (g *game) handleCommand(k tea.KeyMsg) screen.Action {
	noRoom := g.session.CheckRoom(g.session.State().Game)
	if noRoom != nil && key.Matches(k, keymap.UndoKey, keymap.RedoKey, keymap.DrawKey) {
		return screen.Refuse(noRoom)
	}
	action, taken := g.session.AskFeatures(k)
	switch {
	case taken:
		return action
	case key.Matches(k, keymap.QuitKey):
		return screen.Quit{}
	case key.Matches(k, keymap.NewGameKey):
		return screen.ShowDialog{}
	case key.Matches(k, keymap.UndoKey):
		return screen.Do{Command: match.Undo{}}
	case key.Matches(k, keymap.RedoKey):
		return screen.Do{Command: match.Redo{}}
	case key.Matches(k, keymap.DrawKey):
		return screen.Do{Command: match.Draw{}}
	case g.dialogOpen: // The commands above work in the dialog too.
		g.field.Clear()
		return g.afterDialog(g.dialog.HandleKey(k, g.contents()))
	}
	result := g.field.Press(k)
	if result == field.Moved {
		g.session.AskFeatures(screen.CursorMovedMsg{})
	}
	if result == field.Chosen {
		return g.play()
	}
	return nil
}

func (g *game) handleClick(at image.Point) screen.Action {
	contents := g.contents()
	if g.dialogOpen && !g.dialog.Hidden() {
		g.field.Clear()
		return g.afterDialog(g.dialog.HandleClick(at, contents))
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

// openDialog opens the start dialog, which after a game is the result card.
func (g *game) openDialog() {
	g.dialog, g.dialogOpen = dialog.New(g.session.State(), featureButtons), true
}

func (g *game) showDialog() {
	if !g.dialogOpen {
		g.openDialog()
	}
	g.dialog.ShowSettings()
	g.field.Clear()
}

func (g *game) hideDialog() {
	g.dialogOpen = false
	g.field.Clear()
}

// afterDialog turns what the player has chosen in the dialog into an action.
func (g *game) afterDialog(choice dialog.Choice, err error) screen.Action {
	switch choice {
	case dialog.Start:
		return screen.Do{Command: match.Start{Settings: g.dialog.Settings, Swapped: g.dialog.Swapped}}
	case dialog.Resume:
		return screen.Do{Command: match.Resume{}}
	case dialog.Swap:
		return screen.Inform("Sides swapped")
	case dialog.NameCells:
		return screen.Do{Command: match.NameCells{Letters: g.dialog.Letters}}
	case dialog.Command:
		return g.handleCommand(g.dialog.CommandKey())
	case dialog.Hide:
		return screen.HideDialog{}
	case dialog.Quit:
		return g.handleCommand(keymap.Press(keymap.QuitKey))
	default:
		return screen.Refuse(err)
	}
}

// do gives the table a command, and returns what to tell the player.
func (g *game) do(command match.Command) layout.Note {
	news, err := g.session.Table.Do(command)
	if err != nil {
		return layout.Say(styles.Warning, err.Error())
	}
	g.session.Warn(news.Warnings)
	switch command.(type) {
	case match.Start:
		if g.session.State().Saved != nil {
			news.Text = "Until you move, " + keymap.KeyName(keymap.NewGameKey) + " then " + keymap.KeyName(keymap.ResumeKey) + " resumes the old game"
		}
	case match.Undo, match.Redo, match.Draw:
		g.field.Clear()
	case match.Forget: // The dialog may have offered to resume that game.
		g.dialog.SetResumable(g.session.State().Saved)
	}
	return layout.Say(styles.Plain, news.Text)
}

func (g *game) resetBoard() {
	state := g.session.State()
	g.field, g.win = field.New(g.session.Theme, state.Names(), state.Game.Board()), board.WinAnimation{}
}

// afterChange shows the board while the game goes on, and the result card once it is over.
func (g *game) afterChange(change screen.ChangedMsg) tea.Cmd {
	if change.NewGame {
		g.resetBoard()
	}
	state := g.session.State()
	g.field.Follow(state.Game.Board())
	g.dialogOpen = state.Game.Over()
	if !g.dialogOpen {
		return nil
	}
	g.openDialog()
	return tea.Batch(g.win.Start(state.Revision), g.dialog.IgnoreEnterBriefly())
}
