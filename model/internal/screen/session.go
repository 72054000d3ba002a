package screen

import (
	"context"
	"image"
	"io"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/training"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Session is what all the screens and add-ons on one terminal share.
type Session struct {
	Context context.Context // ends with the program
	Table   Table
	Store   *store.Store // nil if no files may be read or written
	Journal people.Journal
	Theme   *styles.Theme
	Out     io.Writer // the terminal, for what is no part of a frame

	// These outlast the screens that fill them in.
	Findings *coach.Findings  // what the tips, the analysis and the reviews have proved
	Course   *training.Course // the exercises that the lessons have set

	// Reviewing has one slot, which is full during the many short searches with which a review begins.
	// The sessions of one process share it, since two of those would outgrow the limit on memory.
	Reviewing chan struct{}

	// Remote is set for a guest, whose terminal is not the process's own.
	Remote bool

	Shortcuts []Shortcut
	Addons    []Addon

	Window   image.Point // zero until the terminal has told its size
	Warnings []string    // from the store; they stay until a human moves
	Spinner  Spinner

	stack *Stack // which only the root changes
}

// NewSession returns a session with no screens and no features.
func NewSession(ctx context.Context, table Table, files *store.Store, journal people.Journal, theme *styles.Theme, out io.Writer) *Session {
	return &Session{
		Context: ctx, Table: table, Store: files, Journal: journal, Theme: theme, Out: out,
		Findings: new(coach.Findings), Course: new(training.Course),
		Reviewing: make(chan struct{}, 1), Warnings: files.TakeWarnings(), stack: new(Stack),
	}
}

// State returns the table's match as it stands.
func (s *Session) State() match.State { return s.Table.Current() }

// Notice returns the answer to the last key.
func (s *Session) Notice() layout.Note { return s.stack.notice }

// Chosen returns the settings that are being chosen in the menu, or else played.
func (s *Session) Chosen() match.Settings {
	return s.showingWith(s.stack.screens[:min(len(s.stack.screens), 1)]).Settings
}

// Warn adds to the warnings.
func (s *Session) Warn(warnings []string) { s.Warnings = append(s.Warnings, warnings...) }

// Write returns the command that sends the terminal something that is no part of a frame.
func (s *Session) Write(sequence string) tea.Cmd {
	return func() tea.Msg {
		_, _ = io.WriteString(s.Out, sequence) // A terminal that cannot be written to shows no error either.
		return nil
	}
}

// MarkHelped notes that the player has had advice in the table's game.
func (s *Session) MarkHelped() {
	_, _ = s.Table.Do(match.MarkHelped{}) // It has no news, and never fails.
}

// CheckRoom returns a refusal while the window is too small to show a game's
// board. The game is then paused. Keys typed before the size is known still count.
func (s *Session) CheckRoom(game match.Game) error {
	if s.Window == (image.Point{}) || board.Fits(game.Board(), s.Window) {
		return nil
	}
	return ErrNoRoom
}

// ErrNoRoom refuses a move in a game that is paused.
const ErrNoRoom match.Refusal = "Make the window bigger to play"

// Showing returns what the player is looking at.
func (s *Session) Showing() Showing { return s.showingWith(s.stack.screens) }

// Under returns what is under the top screen, and the keys for the help page that work there.
func (s *Session) Under() (showing Showing, keys []layout.KeyGroup) {
	under := s.stack.screens[:max(len(s.stack.screens)-1, 0)]
	showing = s.showingWith(under)
	if len(under) > 0 {
		if guide, ok := under[len(under)-1].(Guide); ok {
			keys = guide.Help(showing)
		}
	}
	return showing, keys
}

func (s *Session) showingWith(screens []Screen) Showing {
	game := s.State().Game
	showing := Showing{Place: OnBoard, Game: game, Settings: game.Settings}
	for _, open := range screens {
		showing.Place, showing.TakesMoves, showing.TakesName = Elsewhere, false, false
		if gameScreen, ok := open.(GameScreen); ok {
			showing = gameScreen.Showing(showing)
		}
	}
	return showing
}

// Listen returns what the add-ons that are a [Listener] have to do before a message.
func (s *Session) Listen(msg tea.Msg) Action {
	var actions Sequence
	for _, addon := range s.Addons {
		if listener, ok := addon.(Listener); ok {
			actions = append(actions, listener.Listen(msg))
		}
	}
	return actions
}

// AskFeatures hands a message to the add-ons, and then a key to the shortcuts, until
// one of them takes it. A screen offers the keys that the features may have.
func (s *Session) AskFeatures(msg tea.Msg) (action Action, taken bool) {
	showing := s.Showing()
	for _, addon := range s.Addons {
		action, taken = addon.Update(msg, showing)
		if taken {
			return action, true
		}
	}
	k, _ := msg.(tea.KeyMsg)
	i := slices.IndexFunc(s.Shortcuts, func(c Shortcut) bool { return key.Matches(k, c.Key) && showing.Place.Is(c.From) })
	if i < 0 {
		return nil, false
	}
	if err := s.Shortcuts[i].WhyNot(s); err != nil {
		return Refuse(err), true
	}
	return s.Shortcuts[i].Open(s), true
}

// NewView returns the frame of a game, with the score, the notice and any warnings, for a
// screen to complete.
func (s *Session) NewView(game match.Game) frame.Model {
	state := s.State()
	names := state.NamesIn(game)
	return frame.Model{
		Theme:    s.Theme,
		Window:   s.Window,
		Scene:    board.NewScene(names.Names, game),
		Panel:    frame.Panel{Names: names, Game: game, Seat: state.Seat, Shown: game.Played()},
		Footer:   frame.Footer{News: []layout.Note{s.Notice()}, Warnings: s.Warnings},
		NoteRoom: layout.ShortNotes,
	}
}

// Decorate lets every add-on add to a frame.
func (s *Session) Decorate(view *frame.Model) {
	showing := s.Showing()
	for _, addon := range s.Addons {
		addon.Decorate(view, showing)
	}
}
