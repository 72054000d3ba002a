package remote

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/model/internal/widget/menu"
)

// A box is the screen of a question about the table's game.
type box struct {
	seat     *seat
	question menu.Question
	buttons  []button
	kind     boxKind
	opened   time.Time
}

type boxKind uint8

const (
	ownChoice boxKind = iota // the player has opened it, and the other side's questions wait for it
	friendsQuestion
	lapsed // it stands in for a box that can no longer be answered
)

// readingTime is the least that a player needs to notice a question.
const readingTime = time.Second

// A button closes its box, and then does something.
type button struct {
	label string
	keys  []key.Binding // that press it too; the first is on the help line
	do    func() screen.Action
}

func newButton(label string, action screen.Action, keys ...key.Binding) button {
	return button{label, keys, func() screen.Action { return action }}
}

func (s *seat) newBox(kind boxKind, text string, lit int, buttons ...button) *box {
	b := &box{seat: s, question: menu.Question{Text: text, Lit: lit}, buttons: buttons, kind: kind, opened: time.Now()}
	for _, each := range buttons {
		b.question.Answers = append(b.question.Answers, each.label)
	}
	return b
}

func (b *box) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return b.handleKey(msg)
	case screen.ClickMsg:
		if clicked, ok := b.question.AnswerAt(image.Point(msg), b.game()); ok {
			return b.press(clicked), nil
		}
	}
	return nil, nil
}

func (b *box) handleKey(k tea.KeyMsg) (screen.Action, tea.Cmd) {
	s := b.seat.session
	pressed := slices.IndexFunc(b.buttons, func(each button) bool { return key.Matches(k, each.keys...) })
	switch {
	case pressed >= 0:
		return b.press(pressed), nil
	case key.Matches(k, layout.PlayKey):
		return b.press(b.question.Lit), nil
	case b.kind == lapsed && key.Matches(k, layout.YesKey, layout.NoKey):
		return nil, nil
	case b.kind == lapsed: // Any other key is no answer, so it is meant for the game.
		s.Stack.CloseTop()
		return s.Stack.Top().Update(k)
	case b.kind == friendsQuestion && time.Since(b.opened) < readingTime: // An arrow was meant for the cursor, and must not light Yes.
		return nil, nil
	case b.question.Move(k):
		return nil, nil
	case key.Matches(k, layout.HelpKey, layout.StatsKey):
		action, _ := s.AskFeatures(k)
		return action, nil
	default:
		return screen.Inform("Choose with the arrows, then press " + layout.KeyName(layout.EnterKey)), nil
	}
}

func (b *box) press(i int) screen.Action { return screen.Sequence{screen.Close{}, b.buttons[i].do()} }

func (b *box) View() string { return b.question.View(b.game()) }

// game returns the frame that the box stands in.
func (b *box) game() frame.Model {
	s := b.seat.session
	v := s.NewView(s.State().Game)
	v.Footer.Status = frame.Status(s.State())
	v.Footer.News = append([]layout.Note{s.Notice}, b.seat.notes()...)
	v.Footer.Keys = b.keys()
	return v
}

// keys returns the help line, with the way out first.
func (b *box) keys() []key.Binding {
	if len(b.buttons) == 2 {
		no, yes := b.buttons[1], b.buttons[0]
		return []key.Binding{layout.Described(strings.ToLower(no.label), no.keys[0]), layout.Described(strings.ToLower(yes.label), yes.keys[0])}
	}
	keys := []key.Binding{layout.EscKey}
	if b.kind != lapsed {
		keys = append(keys, layout.Described("choose", layout.UpKey, layout.DownKey), layout.Described(strings.ToLower(b.buttons[b.question.Lit].label), layout.EnterKey))
	}
	return keys
}
