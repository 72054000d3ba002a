package remote

import (
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// An addon shows a seat's player how things stand at an open table, and takes
// the keys that mean something else there.
type addon struct{ *seat }

func (a addon) Update(msg tea.Msg, showing screen.Showing) (screen.Action, bool) {
	k, _ := msg.(tea.KeyMsg)
	switch {
	case !a.table.isOpen() || showing.Place == screen.Elsewhere:
		return nil, false
	case key.Matches(k, layout.NoKey) && time.Since(a.lastAnswer) < readingTime: // On the card, a no that is pressed twice would quit.
		return nil, true
	case key.Matches(k, layout.UndoKey):
		return screen.Do{Command: match.Undo{}}, true
	case key.Matches(k, layout.RedoKey):
		return screen.Refuse(match.ErrHosted), true
	case showing.Place == screen.Browsing:
		return nil, false
	case key.Matches(k, layout.NewGameKey) && showing.Place == screen.OnBoard:
		return screen.Open{Screen: a.waysToEnd()}, true
	case key.Matches(k, layout.NewGameKey) && a.who == match.Guest:
		return screen.Sequence{screen.ShowMenu{}, screen.Inform("Your friend chooses the board")}, true
	case key.Matches(k, layout.QuitKey) && a.who == match.Human && a.Current().UnderWay():
		return screen.Open{Screen: a.reallyQuit()}, true
	case key.Matches(k, layout.CopyKey) && a.table.guest == nil:
		return screen.Copy{Text: a.table.server.Invitation().Command}, true
	default:
		return nil, false
	}
}

func (a addon) Decorate(v *frame.Model, showing screen.Showing) {
	if !a.table.isOpen() {
		return
	}
	v.Footer.News = append(a.notes(), v.Footer.News...)
	if showing.Place != screen.OnBoard {
		return
	}
	v.Footer.Keys = []key.Binding{layout.QuitKey, layout.HelpKey, layout.MoveKeys, layout.PlayKey, layout.Described("end game", layout.NewGameKey), layout.Described("ask to undo", layout.UndoKey)}
	if a.table.guest == nil {
		v.Footer.Keys = slices.Insert(v.Footer.Keys, 2, copyKey)
	}
}

// notes says which side the player has, and what they wait for.
func (s *seat) notes() []layout.Note {
	t, notes := s.table, []layout.Note{s.side()}
	switch asked := t.openRequest(); {
	case t.guest == nil:
		notes = append(notes, layout.Say(styles.Warning, "Your friend has left"), layout.Say(styles.Strong, "To come back: "+t.server.Invitation().Command))
	case asked.by == s.who:
		_, forAsker := asked.words(s.Current().Game)
		notes = append(notes, layout.Say(styles.Plain, "You have "+forAsker))
	}
	return notes
}

func (s *seat) side() layout.Note {
	game, mark := s.Current().Game, s.mark()
	text := "You are " + mark.String()
	switch {
	case game.Over(): // The result card says who has won.
		text = ""
	case game.Board().Turn() == mark:
		text += ": your turn"
	}
	return layout.Say(board.Role(mark), text)
}
