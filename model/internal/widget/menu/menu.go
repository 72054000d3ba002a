// Package menu holds the two boxes that take the keys from the board: the menu,
// in which the next game is set up, and the card, which tells a result or asks a question.
package menu

import (
	"cmp"
	"image"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Model is the menu. It hands back at once what the player has chosen.
type Model struct {
	editor
	features []Button // stand between Start and Quit
	button   Button   // the one that the arrows have chosen, if any
}

// A Choice is what a key or a click has come to. The zero value asks nothing.
type Choice struct {
	Refusal error         // is for the player, and comes alone
	Command match.Command // is for the table
	Key     *key.Binding  // is to be carried out as if it had been pressed
	Closes  bool          // the player wants to see the game
}

// New returns the menu with the settings for the next game.
func New(theme *styles.Theme, state match.State, next match.Settings, features []Button) Model {
	m := Model{editor: newEditor(theme, state, next), features: features}
	if state.Seat != "" { // An arrow that is meant for a button must not choose another opponent.
		m.focus = buttonRow
	}
	return m
}

// Follow brings the menu up to date after a command has been carried out.
func (m *Model) Follow(done match.Command, state match.State) {
	m.state = state
	if rename, ok := done.(match.Rename); ok {
		m.Settings = m.Settings.Renamed(rename.From, rename.To)
	}
}

// FollowChange brings the menu up to date with a game that has changed, and reports whether it keeps the
// focus. News from another machine must not send the keys that were meant for the menu elsewhere.
func (m *Model) FollowChange(now match.State) (staysOpen bool) {
	before := m.state
	m.state = now
	return before.Seat != "" && now.Seat != "" && (now.Starts == before.Starts && now.UnderWay() || m.focus.isName())
}

// HandleKey takes a key.
func (m *Model) HandleKey(k tea.KeyMsg) Choice {
	atLaunch := !m.state.Started
	switch _, isArrow := layout.Direction(k); {
	case m.TakesText(k):
		return m.typeName(k)
	case m.focus.isSize() && (isDigit(k) || key.Matches(k, layout.EraseKey)):
		return Choice{Refusal: m.typeSize(k)}
	case key.Matches(k, layout.EnterKey):
		return m.press(m.litButton())
	case key.Matches(k, layout.YesKey) || atLaunch && key.Matches(k, layout.YesDigitKey):
		return m.press(startButton)
	case key.Matches(k, layout.EscKey) || key.Matches(k, layout.NoKey) && m.state.UnderWay():
		return Choice{Closes: !atLaunch}
	case key.Matches(k, layout.NoKey) || atLaunch && key.Matches(k, layout.NoDigitKey):
		return m.press(quitButton)
	case key.Matches(k, layout.ResumeKey):
		return m.press(resumeButton)
	case key.Matches(k, layout.SwapKey):
		m.Settings = m.Settings.Swapped()
		return Choice{}
	case isArrow || key.Matches(k, layout.NextKey, layout.PreviousKey):
		return m.move(k)
	default:
		return Choice{Refusal: input.Unknown(k)}
	}
}

// typeName takes a key that is text. Enter keeps the name, and so does a key that leaves its row.
func (m *Model) typeName(k tea.KeyMsg) Choice {
	if m.typedName == nil {
		m.typedName = input.NewName(m.theme)
	}
	switch {
	case key.Matches(k, layout.EscKey):
		m.typedName = nil
		return Choice{}
	case key.Matches(k, layout.EnterKey):
		return m.focusAndStep(m.focus, 0)
	case k.Type != tea.KeyRunes && key.Matches(k, layout.UpKey, layout.DownKey, layout.NextKey, layout.PreviousKey):
		return m.move(k)
	default:
		return Choice{Refusal: m.typedName.Type(k)}
	}
}

// HandleClick takes a click at a point of the window.
func (m *Model) HandleClick(at image.Point, game frame.Model) Choice {
	return m.draw(game).click(at)
}

// View returns the whole frame, with the footer of the game's.
func (m *Model) View(game frame.Model) string { return m.draw(game).frame.String() }

// stops returns the rows that can have the focus, with the buttons last.
func (m *Model) stops() []row { return append(m.rows(), buttonRow) }

// move takes an arrow or a tab. The ends of the buttons stop an arrow, so that a
// stray one cannot come round to Quit.
func (m *Model) move(k tea.KeyMsg) Choice {
	step, isArrow := direction(k)
	if buttons := m.buttons(); m.focus == buttonRow && (step.X != 0 || !isArrow || len(m.rows()) == 0) {
		next := slices.Index(buttons, m.litButton()) + step.X + step.Y
		if isArrow || 0 <= next && next < len(buttons) {
			m.button = buttons[min(max(next, 0), len(buttons)-1)]
			return Choice{}
		}
	}
	stops := m.stops()
	m.button = Button{}
	return m.focusAndStep(stops[cycle(slices.Index(stops, m.focus)+step.Y, len(stops))], step.X)
}

// direction is [layout.Direction], with Tab for down and Shift+Tab for up.
func direction(k tea.KeyMsg) (step image.Point, isArrow bool) {
	switch {
	case key.Matches(k, layout.NextKey):
		return image.Pt(0, 1), false
	case key.Matches(k, layout.PreviousKey):
		return image.Pt(0, -1), false
	default:
		return layout.Direction(k)
	}
}

// focusAndStep ends any typing, gives a row the focus, and steps its value.
func (m *Model) focusAndStep(r row, step int) Choice {
	setsName := m.typedName != nil || r.isName() && step != 0
	if err := m.endName(); err != nil {
		return Choice{Refusal: err}
	}
	refusal := m.endDigits()
	m.focus = r
	if step != 0 {
		refusal = cmp.Or(m.stepValue(step), refusal)
	}
	switch {
	case refusal != nil:
		return Choice{Refusal: refusal}
	case r == cellsRow && step != 0:
		return Choice{Command: match.NameCells{Letters: !m.state.BigLetters}}
	case setsName:
		return Choice{Command: match.RememberNames{Settings: m.Settings}}
	default:
		return Choice{}
	}
}

func cycle(i, n int) int { return (i%n + n) % n }
