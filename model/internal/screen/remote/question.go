package remote

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/model/internal/widget/menu"
	"tictactoe/styles"
)

// A question is a card that asks the player before something that cannot be undone.
type question struct {
	session *screen.Session
	card    menu.Card
	yes     screen.Action
}

// ask returns the action that opens a question. Enter alone says no.
func ask(s *screen.Session, text, yesLabel string, yes screen.Action) screen.Action {
	card := menu.NewCard([]layout.Note{layout.Say(styles.Warning, text)}, menu.ButtonFor("Play on", layout.NoKey), menu.ButtonFor(yesLabel, layout.YesKey))
	return screen.Open{Screen: &question{s, card, yes}}
}

// IsLasting keeps the question open when the friend moves, since its answer may be on its way.
func (*question) IsLasting() {}

func (q *question) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	var choice menu.Choice
	switch msg := msg.(type) {
	case screen.ClickMsg:
		choice = q.card.HandleClick(image.Point(msg), q.contents())
	case tea.KeyMsg:
		if key.Matches(msg, layout.YesKey) {
			return screen.Sequence{screen.Close{}, q.yes}, nil
		}
		if key.Matches(msg, layout.NoKey, layout.EscKey, layout.QuitKey) {
			return screen.Close{}, nil
		}
		choice = q.card.HandleKey(msg)
	}
	if choice.Key != nil {
		return q.Update(layout.Press(*choice.Key))
	}
	return screen.Refuse(choice.Refusal), nil
}

func (q *question) View() string { return q.card.View(q.contents()) }

func (*question) HelpLine() []key.Binding {
	return []key.Binding{layout.Described("no", layout.NoKey), layout.Described("yes", layout.YesKey)}
}

func (q *question) contents() frame.Model {
	v := q.session.NewView(q.session.State().Game)
	v.Footer.Keys = q.HelpLine()
	return v
}
