package model

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/tty"
	"tictactoe/styles"
)

func (m *model) inform(text string) { m.notice = note{text, styles.Plain} }

// refuse shows a refusal, and reports whether there was one.
func (m *model) refuse(err error) bool {
	if err != nil {
		m.notice = note{err.Error(), styles.Warning}
	}
	return err != nil
}

// cursor returns where the cursor is drawn: on the typed cell, if there is one.
func (m *model) cursor() engine.Cell {
	if cell, ok := m.entry.preview(m.match.Notation, m.match.Game().Rules); ok {
		return cell
	}
	return m.board.cursor
}

func (m *model) playTyped() {
	game := m.match.Game()
	if game.ComputerToMove() { // the text stays, to be played in a moment
		m.refuse(match.ErrComputersTurn)
		return
	}
	cell, err := m.match.ParseMove(m.entry.text(), game.Rules)
	m.entry.clear()
	if game.Over() {
		err = match.ErrGameOver
	}
	if !m.refuse(err) {
		m.playByHand(cell)
	}
}

func (m *model) playByHand(cell engine.Cell) {
	if m.match.Game().ComputerToMove() {
		m.refuse(match.ErrComputersTurn)
	} else if m.play(cell) {
		m.board.cursor = cell
		m.warnings = nil
	}
}

// play is where the cursor, typing, the mouse and the computer all end up. It
// reports whether the move was made.
func (m *model) play(cell engine.Cell) bool {
	if m.refuse(m.match.Play(cell)) {
		return false
	}
	m.positionChanged()
	return true
}

// travel follows an undo or a redo.
func (m *model) travel(news string, refusal error) {
	if !m.refuse(refusal) {
		m.entry.clear()
		m.positionChanged()
		m.inform(news)
	}
}

// positionChanged follows every change of the position. It drops whatever was
// said or is being thought about the old one.
func (m *model) positionChanged() {
	m.notice, m.dialog = note{}, nil
	m.tasks.tip.stop()
	m.coach = coach{analysing: m.coach.analysing}
	m.tasks.ending.stop()
	m.board.justEnded = false
	if m.match.Game().Over() {
		m.dialog = newDialog(m.match)
		m.celebrate()
	}
	m.rethink()
}

// choose carries out what the player has chosen in the dialog.
func (m *model) choose(c choice, refusal error) {
	switch m.refuse(refusal); c {
	case swapSides:
		m.inform("Sides swapped")
	case startGame:
		m.begin(m.match.Start(m.dialog.settings, m.dialog.swapped))
		if m.match.Shelved() != nil {
			m.inform("Until you move, g then c resumes the old game")
		}
	case resumeGame:
		m.begin(m.match.Resume())
	case hideDialog:
		m.dialog = nil
		m.rethink()
	case quitGame:
		m.quit()
	}
}

func (m *model) begin(refusal error) {
	if !m.refuse(refusal) {
		m.board = newBoard(m.match.Game().Rules)
		m.positionChanged()
	}
}

func (m *model) openDialog() {
	if m.dialog == nil {
		m.dialog = newDialog(m.match)
		m.entry.clear()
		m.rethink()
	}
}

func (m *model) openPage(kind pageKind) {
	m.closePage()
	m.page = &page{kind: kind}
	m.rethink()
	if files := m.store; kind == statsPage && files != nil {
		m.start(&m.tasks.stats, func(_ context.Context, send func(tea.Msg)) { send(files.Stats()) })
	}
}

func (m *model) closePage() {
	if m.page != nil {
		m.tasks.stats.stop()
		m.page = nil
		m.rethink()
	}
}

func (m *model) openReview() {
	work, err := m.match.Review()
	if m.refuse(err) {
		return
	}
	m.review = &review{Review: work, played: work.Game.Played()}
	m.entry.clear()
	m.rethink()
	m.start(&m.tasks.review, func(ctx context.Context, send func(tea.Msg)) {
		for progress := range work.Work(ctx) {
			send(progress)
		}
	})
}

func (m *model) closeReview() {
	m.tasks.review.stop()
	m.review = nil
	m.rethink()
}

func (m *model) askForTip() {
	if m.refuse(m.match.Coachable()) {
		return
	}
	m.dialog = nil
	m.entry.clear()
	m.coach.awaited, m.coach.steers = true, true
	m.thinkOfTip()
}

func (m *model) showTip(tip bot.Tip) {
	if m.coach.steers {
		m.board.cursor = tip.Cell
	}
	held := m.coach.held
	m.coach.tip, m.coach.awaited, m.coach.held = &tip, false, nil
	for _, k := range held {
		m.press(k)
	}
}

func (m *model) toggleAnalysis() {
	switch {
	case m.coach.analysing:
		m.inform("Analysis is off")
	case m.review != nil:
	case m.match.UnderWay():
		m.dialog = nil
	default:
		m.refuse(m.match.Coachable())
		return
	}
	m.coach.analysing = !m.coach.analysing
	m.rethink()
}

func (m *model) suspend() {
	if tty.CanSuspend() {
		m.run(tea.Suspend)
	} else {
		m.inform("No shell to suspend to")
	}
}

func (m *model) quit() {
	m.quitting = true
	m.run(tea.Quit)
}
