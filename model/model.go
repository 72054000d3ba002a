package model

import (
	"context"
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/tty"
	"tictactoe/styles"
)

// model is the root of the full screen. It routes messages to the components
// (route.go), carries out what they mean (actions.go), keeps the background
// work in step (tasks.go) and composes the frame (view.go).
type model struct {
	ctx   context.Context
	match *match.Match
	store *store.Store
	theme *styles.Theme
	pace  pace

	window image.Point // zero until the terminal has told its size
	keys   tty.Keys

	// The topmost that is open has the keys. The board and the entry share them.
	page   *page
	review *review
	dialog *dialog
	board  board
	entry  entry

	coach    coach
	notice   note     // the answer to the last key
	warnings []string // from the store; they stay until a human moves
	spin     int      // the spinner's frame

	tasks    tasks
	commands []tea.Cmd // gathered during an Update
	quitting bool
}

func newModel(ctx context.Context, m *match.Match, s *store.Store, theme *styles.Theme) *model {
	return &model{
		ctx: ctx, match: m, store: s, theme: theme, pace: realTime,
		dialog: newDialog(m), entry: newEntry(theme), warnings: s.Notices(),
	}
}

// The answers of background work.
type (
	computerMoved engine.Cell
	cellJudged    struct {
		cell  engine.Cell
		value bot.Value
	}
	lineStruck  float64  // how much of the winning line
	resultSeen  struct{} // Enter may be trusted again
	spinnerTick struct{}
)

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.handle(msg)
	m.warnings = append(m.warnings, m.store.Notices()...)
	m.keepSpinning()
	commands := m.commands
	m.commands = nil
	return m, tea.Batch(commands...)
}

func (m *model) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		for _, k := range m.keys.Split(msg) {
			m.press(k)
		}
	case tea.MouseMsg:
		if !m.quitting && msg.Action == tea.MouseActionPress && msg.Button == tea.MouseButtonLeft {
			m.click(image.Pt(msg.X, msg.Y))
		}
	case tea.WindowSizeMsg:
		m.window = image.Pt(msg.Width, msg.Height)
		if msg.Width <= 0 || msg.Height <= 0 { // a serial line or a bare pty
			m.window = image.Pt(80, 24)
		}
	case tea.ResumeMsg:
		m.run(tea.EnableMouseCellMotion) // suspending turned it off

	case answer:
		m.run(msg.next)
		if msg.current() {
			m.handle(msg.msg)
		}
	case computerMoved:
		m.play(engine.Cell(msg))
	case bot.Tip:
		m.showTip(msg)
	case cellJudged:
		m.coach.analysis[msg.cell] = msg.value
	case match.Review:
		m.review.Review = msg
	case *match.Stats:
		m.page.stats = msg
	case lineStruck:
		m.board.struck = float64(msg)
	case resultSeen:
		m.board.justEnded = false
	case spinnerTick:
		m.spin++
	}
}

// run has Bubble Tea run a command after this Update.
func (m *model) run(cmd tea.Cmd) { m.commands = append(m.commands, cmd) }

// shown returns the game as it stands on the screen.
func (m *model) shown() match.Game {
	if m.review != nil {
		return m.review.shown()
	}
	return m.match.Game()
}

// thinking reports whether the computer is at work on a move. It waits while
// anything covers the game, so that nothing happens out of sight.
func (m *model) thinking() bool {
	return m.match.Game().ComputerToMove() && m.page == nil && m.review == nil && m.dialog == nil
}
