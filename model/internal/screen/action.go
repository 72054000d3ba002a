package screen

import (
	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// An Action is what a screen or an add-on asks of the root. A nil one asks nothing.
type Action interface{ isAction() }

type (
	// Open puts a screen on top of the stack.
	Open struct{ Screen Screen }

	// Close takes the top screen off the stack.
	Close struct{}

	// Do gives the table a command, unless an add-on takes it, and shows its news or its
	// refusal. If the game changes, every screen over it closes, except a [Lasting] one.
	Do struct{ Command match.Command }

	// ShowNotice shows a notice until the next key or click.
	ShowNotice layout.Note

	// ShowMenu closes every screen over the game, and opens the start menu.
	ShowMenu struct{}

	// HideMenu goes back from the start menu to the board, or to the card after a game.
	HideMenu struct{}

	// MoveCursor moves the game's cursor.
	MoveCursor struct{ Cell engine.Cell }

	// Copy asks the terminal to put a text on the clipboard. Not every terminal
	// does, and none answers, so the text is also shown until the next key.
	Copy struct{ Text string }

	// Quit ends the program.
	Quit struct{}

	// Sequence is several actions, one after another.
	Sequence []Action
)

func (Open) isAction()       {}
func (Close) isAction()      {}
func (Do) isAction()         {}
func (ShowNotice) isAction() {}
func (ShowMenu) isAction()   {}
func (HideMenu) isAction()   {}
func (MoveCursor) isAction() {}
func (Copy) isAction()       {}
func (Quit) isAction()       {}
func (Sequence) isAction()   {}

// Inform returns the action that shows an ordinary notice.
func Inform(text string) Action { return ShowNotice{styles.Plain, text} }

// CopyGame returns the action that copies a game line, unless that would be taken for another game.
func CopyGame(game match.Game) Action {
	if !game.CanBeJudged() {
		return Refuse(match.ErrNoLineForRule)
	}
	return Copy{Text: game.GameText()}
}

// Refuse returns the action that shows an error, or nil if there is none.
func Refuse(err error) Action {
	if err == nil {
		return nil
	}
	return ShowNotice(layout.ErrorNote(err))
}
