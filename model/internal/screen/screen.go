// Package screen holds the contracts between the root model and the features.
// Each package below it is one feature: a [Screen] or an [Addon].
package screen

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
)

// A Screen fills the window and has the keys while it is on top of the stack.
type Screen interface {
	// Update gets single keys and the mouse while the screen is on top. While it
	// is open it also gets the answers of background work, and each [ChangedMsg].
	// The action, which may be nil, is carried out before the next key.
	Update(tea.Msg) (Action, tea.Cmd)

	// View returns a frame no larger than the window.
	View() string

	// HelpLine returns the keys on the frame's last line, where a click presses them.
	HelpLine() []key.Binding
}

// A Lasting screen stays open when the game changes. It closes when another screen opens.
type Lasting interface{ IsLasting() }

// A Worker is a screen with background work.
type Worker interface {
	// Sync follows every update. It starts the background work that is wanted,
	// and cancels the rest. A screen that is not on top wants none.
	Sync(onTop bool) tea.Cmd
}

// An Opener returns the action that opens a screen, or refuses to.
type Opener func(*Session) Action

// A Shortcut opens a screen when its key is pressed.
type Shortcut struct {
	Key     key.Binding
	Heading string               // under which the help page lists the key; if empty, it goes under the last heading
	From    Place                // where the key works
	Hosted  bool                 // it is also offered in a hosted game, on both sides
	Check   func(*Session) error // if set, returns why the key is not offered now
	Open    Opener
}

// WhyNot returns why the shortcut is not offered now, or nil.
func (c Shortcut) WhyNot(s *Session) error {
	switch {
	case s.State().Seat != "" && !c.Hosted:
		return match.ErrHosted
	case c.Check != nil:
		return c.Check(s)
	default:
		return nil
	}
}

// A Guide is a screen or an add-on that lists its own keys on the help page.
type Guide interface {
	Help(Showing) []layout.KeyGroup
}

// A Typist is a screen in which a person may type freely.
type Typist interface {
	// TakesText reports whether a key is text. It then comes as it was typed, and
	// is no command.
	TakesText(tea.KeyMsg) bool
}

// An Addon joins in a game without the game's screen knowing what it is.
type Addon interface {
	// Update gets the keys that a screen offers, the answers of background work, and
	// each [Do], [DoneMsg] and [ChangedMsg]. A message that is taken goes no further.
	Update(tea.Msg, Showing) (action Action, taken bool)

	// Decorate adds signs, notes and keys to a frame before it is drawn.
	Decorate(*frame.Model, Showing)
}

// A WorkingAddon is an add-on with background work.
type WorkingAddon interface {
	// Sync is as in [Worker].
	Sync(Showing) tea.Cmd
}

// A Listener is an add-on that gets news from outside the program.
type Listener interface {
	// Listen comes before every message, so that a key meets the game as it now is.
	Listen(tea.Msg) Action
}

// A Table is where the game is played: a local match, or one seat of a hosted one.
type Table interface {
	Current() match.State
	Do(match.Command) (match.News, error)
}

// Showing is what the player is looking at.
type Showing struct {
	Place      Place
	Game       match.Game     // the game on the board
	Settings   match.Settings // those that are being chosen in the menu, or else played
	TakesMoves bool           // moves can be typed, so a column's letter is no command by itself
	TakesName  bool           // a name can be typed, so no letter is a command
}

// A GameScreen is a screen that shows a game, and tells the features which. It is
// given what the screen below it shows, with the place set to [Elsewhere]. Any
// other screen leaves it like that.
type GameScreen interface {
	Showing(below Showing) Showing
}

// A Place is one or more kinds of screen.
type Place uint8

// The places.
const (
	OnBoard   Place = 1 << iota // the game's screen, with the focus on the board
	InMenu                      // the same, with the focus in the menu
	OnCard                      // the same, with the focus on the card after a game
	Browsing                    // a screen that steps through a game, and plays no move
	Elsewhere                   // any other screen

	InMenuOrOnCard = InMenu | OnCard
	OnGameScreen   = OnBoard | InMenuOrOnCard
	Anywhere       = OnGameScreen | Browsing | Elsewhere
)

// Is reports whether the place is one of some others.
func (p Place) Is(places Place) bool { return p&places != 0 }

// The messages that the root adds to Bubble Tea's.
type (
	// A ClickMsg is a left click at a point of the window.
	ClickMsg image.Point

	// A ChangedMsg says that the table's game has changed, whoever changed it.
	ChangedMsg struct{ NewGame bool }

	// A DoneMsg says that the table has carried out the command of a [Do].
	DoneMsg struct{ Command match.Command }
)
