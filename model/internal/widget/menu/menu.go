// Package menu is the box in which the next game is set up. After a game it is
// a card with the result. A [Question] is a smaller box with the same buttons.
package menu

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
)

// A Model is the menu. It hands back at once what the player has chosen.
type Model struct {
	editor
	Swapped bool // the sides have been swapped an odd number of times

	state    match.State // as it was when the menu opened
	features Buttons
	shape    shape
	button   Button // the one with the focus, while that is on the buttons
	guarded  bool   // against an Enter that was meant for one more move
}

// A shape is how much of the menu is shown. Its keys work in all of them.
type shape uint8

const (
	form   shape = iota // the settings, in place of the board
	card                // the result, beside the finished board
	hidden              // the finished board alone
)

// A Choice is what the player wants of the menu.
type Choice uint8

// The choices.
const (
	Stay Choice = iota
	Swap
	Start
	Resume
	Hide
	Quit
	NameCells // Letters has changed
	Command   // a button stands for the key that [Model.CommandKey] returns
)

var errUnknownKey = match.Refusal("Press " + layout.KeyName(layout.YesKey) + " or " + layout.KeyName(layout.NoKey) + ", or an arrow")

// New returns the menu, with the settings of the match's game. In a hosted
// game it offers a rematch with the sides changed, and only the host has rows.
func New(state match.State, features Buttons) Model {
	m := Model{editor: newEditor(state), state: state, features: features}
	if state.Seat != "" {
		m.Settings, m.Swapped = state.Game.Swapped(), true
	}
	if state.Game.Over() {
		m.shape = card
	}
	m.focusOnFirst()
	return m
}

// ShowSettings turns the card into the whole menu. A guest has only the card.
func (m *Model) ShowSettings() {
	if m.seat == match.Guest {
		m.shape = card
	} else if m.shape != form {
		m.shape = form
		m.focusOnFirst()
	}
}

// ShowsSettings reports whether the whole menu is shown, and not the card.
func (m *Model) ShowsSettings() bool { return m.shape == form }

// Hidden reports whether the card has been put away.
func (m *Model) Hidden() bool { return m.shape == hidden }

// SetResumable changes the game that can be resumed.
func (m *Model) SetResumable(saved *match.Game) {
	m.state.Saved = saved
	m.focusOnFirst()
}

// focusOnFirst passes over the opponent in a hosted game, so that no slip sends the friend away.
func (m *Model) focusOnFirst() {
	m.focus, m.button = m.stops()[0], m.defaultButton()
	if m.focus == opponentRow && m.seat != "" {
		m.focus = boardRow
	}
}

// stops returns the rows that can have the focus, with the buttons last.
func (m *Model) stops() []row {
	if m.shape != form {
		return []row{buttonRow}
	}
	return append(m.rows(), buttonRow)
}

const guardTime = time.Second / 2

// An AllowEnterMsg ends [Model.IgnoreEnterBriefly]. It is tagged with the revision of the match.
type AllowEnterMsg int

// IgnoreEnterBriefly makes Enter do nothing until the end of the game has been seen.
func (m *Model) IgnoreEnterBriefly() tea.Cmd {
	m.guarded = true
	over := AllowEnterMsg(m.state.Revision)
	return tea.Tick(guardTime, func(time.Time) tea.Msg { return over })
}

// AllowEnter lets Enter work again, unless the message is about an earlier game.
func (m *Model) AllowEnter(msg AllowEnterMsg) {
	if int(msg) == m.state.Revision {
		m.guarded = false
	}
}

// HandleKey takes a key. The game's frame tells how much of the menu fits.
// The error is for the player.
func (m *Model) HandleKey(k tea.KeyMsg, game frame.Model) (Choice, error) {
	if m.TakesText(k) {
		if taken, err := m.typeName(k); taken {
			return Stay, err
		}
	}
	atLaunch, isOver := !m.state.Started, m.state.Game.Over()
	switch _, isArrow := layout.Direction(k); {
	case m.TakesDigits() && isNumber(k):
		if len(m.digits) >= 2 { // No size is longer, so this is a new one.
			m.digits = ""
		}
		return Stay, m.typeDigits(m.digits + string(k.Runes))
	case m.TakesDigits() && key.Matches(k, layout.EraseKey):
		return Stay, m.typeDigits(m.digits[:max(len(m.digits)-1, 0)])
	case key.Matches(k, layout.YesKey) || atLaunch && key.Matches(k, layout.YesDigitKey):
		return m.press(startButton)
	case key.Matches(k, layout.EnterKey) && m.guarded:
		return Stay, nil
	case key.Matches(k, layout.EnterKey):
		return m.press(m.enterButton(draw(m, game).buttons))
	case key.Matches(k, layout.NoKey, layout.EscKey) && m.state.UnderWay():
		return Hide, nil
	case key.Matches(k, layout.NoKey) || atLaunch && key.Matches(k, layout.NoDigitKey):
		return Quit, nil
	case key.Matches(k, layout.EscKey) && isOver:
		m.stepBack()
		return Stay, nil
	case key.Matches(k, layout.ResumeKey, layout.SwapKey) && m.state.Seat != "":
		return Stay, match.ErrHosted
	case key.Matches(k, layout.ResumeKey):
		return Resume, nil
	case key.Matches(k, layout.SwapKey):
		m.Settings, m.Swapped = m.Settings.Swapped(), !m.Swapped
		return Swap, nil
	case key.Matches(k, layout.PlayKey) && isOver:
		return Stay, match.ErrGameOver
	case isArrow || key.Matches(k, layout.NextKey, layout.BackKey):
		return m.move(k, draw(m, game).buttons)
	default:
		return Stay, errUnknownKey
	}
}

// stepBack goes from the settings to the card, forgetting any change to them,
// and from the card to the finished board.
func (m *Model) stepBack() {
	if m.shape == form {
		guarded := m.guarded
		*m = New(m.state, m.features)
		m.guarded = guarded
		return
	}
	m.shape, m.button = hidden, m.defaultButton()
}

// move takes an arrow or a tab. The ends of the buttons stop an arrow, so that a
// stray one cannot come round to Quit.
func (m *Model) move(k tea.KeyMsg, buttons []Button) (Choice, error) {
	if m.shape == hidden {
		m.shape = card
		return Stay, nil
	}
	step, isArrow := layout.Direction(k)
	if !isArrow {
		step = image.Pt(0, 1)
	}
	if key.Matches(k, layout.BackKey) {
		step.Y = -1
	}

	stops := m.stops()
	if m.focus == buttonRow && (!isArrow || step.X != 0 || len(stops) == 1) {
		next := slices.Index(buttons, m.enterButton(buttons)) + step.X + step.Y
		if isArrow || 0 <= next && next < len(buttons) {
			m.button = buttons[min(max(next, 0), len(buttons)-1)]
			return Stay, nil
		}
	}
	switch {
	case isArrow:
		m.button = m.defaultButton()
	case step.Y > 0:
		m.button = buttons[0]
	default:
		m.button = buttons[len(buttons)-1]
	}
	return m.turnTo(stops[cycle(slices.Index(stops, m.focus)+step.Y, len(stops))], step.X)
}

// turnTo gives a row the focus and steps its value.
func (m *Model) turnTo(r row, step int) (Choice, error) {
	if stepsOn := r == m.focus && m.typedName == ""; !stepsOn { // An arrow passes over an empty new name.
		if err := m.leaveName(); err != nil {
			return Stay, err
		}
	}
	refusedDigits := m.endDigits()
	m.focus = r
	if step == 0 {
		return Stay, refusedDigits
	}
	err := cmp.Or(m.stepValue(step), refusedDigits)
	if r == cellsRow {
		m.state.BigLetters = m.Letters
		return NameCells, err
	}
	return Stay, err
}

func cycle(i, n int) int { return (i + n) % n }
