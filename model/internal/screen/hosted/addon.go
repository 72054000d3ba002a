package hosted

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/gameview"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// An addon shows a seat's player how things stand at the table, and takes
// their answer to a request. Both work in a review too.
type addon struct{ *seat }

func (a addon) Update(msg tea.Msg, focus screen.Focus) (screen.Action, bool) {
	k, _ := msg.(tea.KeyMsg)
	// The dialog's own yes answers a rematch, since it may ask for other rules.
	dialogAnswers := a.table.request.isRematch() && focus.Place == screen.InDialog
	switch {
	case focus.Place == screen.Elsewhere:
		return nil, false
	case a.isAsked() && (key.Matches(k, keymap.No) || key.Matches(k, keymap.Yes) && !dialogAnswers):
		a.table.answer(key.Matches(k, keymap.Yes))
		return nil, true
	case key.Matches(k, keymap.Undo):
		return screen.Do{Command: match.Undo{}}, true
	case key.Matches(k, keymap.Redo):
		return screen.Refuse(match.ErrHosted), true
	default:
		return nil, false
	}
}

func (addon) Sync(screen.Focus) tea.Cmd { return nil }

func (a addon) Decorate(v *gameview.Model, focus screen.Focus) {
	v.Footer.News = append(a.notes(), v.Footer.News...)
	if focus.Place == screen.OnBoard {
		v.Footer.Keys = []key.Binding{keymap.Quit, keymap.Help, keymap.Move, keymap.Play, keymap.Described("ask to undo", keymap.Undo)}
	}
}

// notes says which side the player has, and what they wait for or are asked.
func (a addon) notes() []layout.Note {
	t, what := a.table, "to take a move back"
	if t.request.isRematch() {
		what = "for a rematch on " + layout.Typeset(match.BoardName(t.request.rematch.Empty()))
	}
	notes := []layout.Note{a.side()}
	switch {
	case !t.hasGuest():
		notes = append(notes, layout.Say(styles.Warning, "Your friend has left"), layout.Say(styles.Strong, "To come back: "+t.invitation.Command))
	case a.isAsked():
		notes = append(notes, layout.Say(styles.Good, "Your friend asks "+what+": "+keymap.Name(keymap.Yes)+" or "+keymap.Name(keymap.No)+"?"))
	case t.hasRequest():
		notes = append(notes, layout.Say(styles.Plain, "You have asked "+what))
	}
	return notes
}

func (a addon) side() layout.Note {
	game, mark := a.table.match.Game, engine.O
	if game.X == a.who {
		mark = engine.X
	}
	text := "You are " + mark.String()
	switch {
	case game.Over(): // The result card says who has won.
		text = ""
	case game.Board().Turn() == mark:
		text += ": your turn"
	}
	return layout.Say(board.Role(mark), text)
}
