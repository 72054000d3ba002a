package model

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/puzzles"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/dialog"
	"tictactoe/model/internal/widget/keymap"
)

// moveCursor puts the cursor where the player wants it. Typed text goes, and a
// tip that is on its way no longer takes the cursor.
func (m *model) moveCursor(to engine.Cell) {
	m.board.Cursor, m.coach.movesCursor = to, false
	m.entry.clear()
}

// outOfTurn returns the refusal of a move that is not this screen's to make.
func (m *model) outOfTurn() error {
	switch game := m.shown(); {
	case game.ComputerToMove():
		return match.ErrComputersTurn
	case m.seat != nil && !game.Over() && game.Board().Turn() != m.seat.mark():
		return match.Refusal("It is not your turn")
	default:
		return nil
	}
}

func (m *model) playByHand(cell engine.Cell) tea.Cmd {
	game := m.shown()
	if m.refuse(m.outOfTurn()) {
		return nil
	}
	if m.mode() == inPuzzle {
		m.playInPuzzle(cell)
		return nil
	}
	if _, err := game.Board().Play(cell); err == nil {
		m.board.Cursor, m.warnings = cell, nil
	}
	return m.play(cell)
}

// play is where the cursor, typing, the mouse and the computer all end up.
func (m *model) play(cell engine.Cell) tea.Cmd { return m.changed(m.match.Do(match.Play{Cell: cell})) }

// rewound follows an undo, a redo or a draw.
func (m *model) rewound(news match.News, refusal error) tea.Cmd {
	if refusal == nil {
		m.entry.clear()
	}
	return m.changed(news, refusal)
}

// begun follows the start of a game, new or resumed.
func (m *model) begun(news match.News, refusal error) tea.Cmd {
	if refusal == nil {
		m.board = board.New(m.match.Game.Rules)
	}
	return m.changed(news, refusal)
}

// changed follows every attempt to change the game. It drops what was said of
// the old position, and brings the dialog back after the end.
func (m *model) changed(news match.News, refusal error) tea.Cmd {
	if m.refuse(refusal) {
		return nil
	}
	m.inform(news.Text)
	m.warnings = append(m.warnings, news.Warnings...)
	m.coach.forget()
	m.board.Follow(m.match.Game.Board())
	m.open = [modes]bool{}
	if m.open[inDialog] = m.match.Game.Over(); !m.open[inDialog] {
		return nil
	}
	m.dialog = m.newDialog()
	return tea.Batch(m.board.Strike(m.match.Revision), m.dialog.GuardEnter())
}

// choose carries out what the player has chosen in the dialog.
func (m *model) choose(c dialog.Choice, refusal error) (cmd tea.Cmd) {
	switch m.refuse(refusal); c {
	case dialog.Swap:
		m.inform("Sides swapped")
	case dialog.Start:
		if m.seat != nil {
			m.refuse(m.seat.ask(wish{rematch: m.dialog.Settings}))
			break
		}
		cmd = m.begun(m.match.Do(match.Start{Settings: m.dialog.Settings, Swapped: m.dialog.Swapped}))
		if m.match.Saved != nil {
			m.inform("Until you move, " + keymap.Name(keymap.NewGame) + " then " + keymap.Name(keymap.Resume) + " resumes the old game")
		}
	case dialog.Resume:
		cmd = m.begun(m.match.Do(match.Resume{}))
	case dialog.Games:
		m.openList()
	case dialog.Puzzle:
		m.askForPuzzle(puzzles.Request{Date: time.Now()})
	case dialog.Hide:
		m.open[inDialog] = false
	case dialog.Quit:
		cmd = m.quit()
	}
	return cmd
}

func (m *model) newDialog() dialog.Model {
	if m.seat != nil {
		return dialog.Rematch(m.match.State, m.seat.who)
	}
	return dialog.New(m.match.State)
}

func (m *model) openDialog() {
	if !m.open[inDialog] {
		m.dialog, m.open[inDialog] = m.newDialog(), true
		m.entry.clear()
	}
}

func (m *model) openPage(kind pageKind) { m.page, m.open[onPage] = page{kind: kind}, true }

func (m *model) openReview(game match.Game) {
	if work, err := coach.NewReview(game); !m.refuse(err) {
		m.review, m.open[inReview] = newReview(work), true
		m.entry.clear()
	}
}

// playOn leaves a review for the position that it shows.
func (m *model) playOn() tea.Cmd {
	if m.seat != nil { // where it would take moves back unasked
		m.open[inReview] = false
		return nil
	}
	if m.review.aside {
		return m.begun(m.match.Do(match.Open{Game: m.review.shown()}))
	}
	return m.changed(m.match.Do(match.Seek{Played: m.review.played}))
}

func (m *model) askForTip() {
	if m.refuse(coach.CheckAdvice(m.match.State)) {
		return
	}
	m.open[inDialog] = false
	m.entry.clear()
	if m.coach.ask(); !m.coach.awaited {
		m.board.Cursor = m.coach.tip.Cell
	}
}

func (m *model) toggleAnalysis() {
	switch {
	case m.coach.analysing:
		m.inform("Analysis is off")
	case m.mode() == inReview:
	case m.match.UnderWay():
		m.open[inDialog] = false
	default:
		m.refuse(coach.CheckAdvice(m.match.State))
		return
	}
	m.coach.analysing = !m.coach.analysing
}
