package model

import (
	"context"
	"image"
	"io"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/tty"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/dialog"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// model is the root of the full screen. It routes keys and clicks to the
// components (route.go), carries out what they mean (moves.go), keeps the
// computer at work (computer.go) and composes the frame (view.go).
type model struct {
	ctx   context.Context // ends with the screen
	match *match.Match
	store *store.Store
	seat  *seat // nil unless the game is hosted
	theme *styles.Theme
	out   io.Writer // the terminal, for what is no part of a frame

	window image.Point // zero until the terminal has told its size
	keys   tty.Keys
	open   [modes]bool

	board  board.Model
	entry  entry
	coach  advice
	dialog dialog.Model
	puzzle puzzle
	list   list
	review review
	page   page

	notice   layout.Note // the answer to the last key
	warnings []string    // from the store; they stay until a human moves
	spinner  spinner
	jobs     jobs
	quitting bool
}

// A mode is what has the keys. Each lies over the ones before it.
type mode uint8

const (
	onBoard mode = iota
	inDialog
	inPuzzle
	inList
	inReview
	onPage
	modes
)

func (in mode) playsMoves() bool { return in == onBoard || in == inPuzzle }

// mode returns the topmost mode that is open. Keys, clicks, the frame and the
// help line all ask it.
func (m *model) mode() mode {
	top := modes - 1
	for top > onBoard && !m.open[top] {
		top--
	}
	return top
}

func newModel(ctx context.Context, sitting *match.Match, files *store.Store, theme *styles.Theme, out io.Writer) *model {
	m := &model{ctx: ctx, match: sitting, store: files, warnings: files.Warnings(), theme: theme, out: out, entry: newEntry(theme)}
	m.board = board.New(sitting.Game.Rules)
	m.board.Follow(sitting.Game.Board())
	if !sitting.UnderWay() {
		m.openDialog()
	}
	if sitting.Game.Over() && sitting.Game.Played() > 0 {
		m.openReview(sitting.Game)
	}
	return m
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	cmd := m.handle(msg)
	return m, tea.Batch(cmd, m.think())
}

func (m *model) handle(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.pressAll(m.keys.Split(msg))
	case tea.MouseMsg:
		if msg.Action == tea.MouseActionPress && msg.Button == tea.MouseButtonLeft {
			return m.click(image.Pt(msg.X, msg.Y))
		}
		if m.mode() == inList {
			return m.chooseInList(m.list.Update(msg, m.window))
		}
	case tea.WindowSizeMsg:
		m.window = tty.Window(msg)
	case tty.PasteTooLongMsg:
		m.entry.clear()
		m.entry.dropped = match.Refusal("That paste is too long: over " + msg.Limit)
		m.refuse(m.entry.dropped)
	case board.StrikeMsg:
		return m.board.Update(msg)
	case dialog.GuardMsg:
		return m.choose(m.dialog.Update(msg))
	case answerMsg:
		if msg.wanted() {
			return tea.Batch(m.hear(msg.answer), msg.next)
		}
	}
	return nil
}

// shown returns the game as it stands on the screen.
func (m *model) shown() match.Game {
	switch m.mode() {
	case inReview:
		return m.review.shown()
	case inPuzzle:
		return m.puzzle.Game
	default:
		return m.match.Game
	}
}

// names returns the names of its cells.
func (m *model) names() match.Names { return m.match.NamesOn(m.shown().Rules) }

func (m *model) inform(text string) { m.notice = layout.Say(styles.Plain, text) }

// refuse shows a refusal, and reports whether there was one.
func (m *model) refuse(err error) bool {
	if err != nil {
		m.notice = layout.Say(styles.Warning, err.Error())
	}
	return err != nil
}
