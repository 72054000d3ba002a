package model

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
)

// replyTime is the least that the computer takes, so that its move is seen.
const replyTime = time.Second / 3

// jobs are the kinds of background work.
type jobs struct{ move, tip, analysis, review, stats, spinner job }

// Their answers.
type (
	moveMsg   engine.Cell
	tipMsg    bot.Tip
	reviewMsg match.Review
	statsMsg  struct {
		*match.Stats
		err error
	}
	spinMsg     struct{}
	analysisMsg struct {
		cell  engine.Cell
		value bot.Value
	}
)

// think ends every Update. It compares what should be thought about with what
// is, and starts or cancels work; nothing else does.
func (m *model) think() tea.Cmd {
	game := topic{revision: m.match.Revision}
	position := topic{position: m.shown().Board()}
	reviewing := m.mode() == inReview && !m.review.Complete()
	counting := m.mode() == onPage && m.page.awaitsStats() && m.store != nil
	busy := m.thinking() || m.coach.awaited || reviewing
	if !busy { // so that an idle screen writes nothing
		m.spinner = 0
	}
	return tea.Batch(
		m.jobs.move.keep(m.ctx, m.thinking(), game, m.findMove),
		m.jobs.tip.keep(m.ctx, m.coach.awaited, game, m.findTip),
		m.jobs.analysis.keep(m.ctx, m.analysing(), position, m.analyse),
		m.jobs.review.keep(m.ctx, reviewing, topic{game: m.review.line}, m.findMistakes),
		m.jobs.stats.keep(m.ctx, counting, game, m.countGames),
		m.jobs.spinner.keep(m.ctx, busy, topic{}, spin),
	)
}

// hear takes an answer that is still wanted.
func (m *model) hear(answer tea.Msg) tea.Cmd {
	switch answer := answer.(type) {
	case moveMsg:
		return m.play(engine.Cell(answer))
	case tipMsg:
		m.match.Help()
		if m.coach.movesCursor {
			m.board.Cursor = answer.Cell
		}
		return m.pressAll(m.coach.show(bot.Tip(answer)))
	case analysisMsg:
		m.match.Help()
		m.coach.analysis[answer.cell] = answer.value
	case reviewMsg:
		if !m.review.aside {
			m.match.Help()
		}
		m.review.Review = match.Review(answer)
	case statsMsg:
		m.page.stats, m.page.unread = answer.Stats, answer.err
		m.warnings = append(m.warnings, m.store.Warnings()...)
	case spinMsg:
		m.spinner++
	}
	return nil
}

// thinking reports whether the computer is at work on a move. It waits while
// anything covers the game, so that nothing happens out of sight.
func (m *model) thinking() bool { return m.match.Game.ComputerToMove() && m.mode() == onBoard }

// analysing reports whether an analysis is on the board. A lone human would
// only be confused by a flash of the computer's view.
func (m *model) analysing() bool {
	game := m.shown()
	return m.coach.analysing && m.mode() != onPage && m.mode() != inList && !game.Over() && (!m.thinking() || game.LoneHuman() == engine.Empty)
}

func (m *model) findMove(ctx context.Context) tea.Cmd {
	think := m.match.Thinker()
	return once(ctx, func() tea.Msg {
		seen := time.After(replyTime)
		cell := think(ctx)
		select {
		case <-seen:
		case <-ctx.Done():
		}
		return moveMsg(cell)
	})
}

func (m *model) findTip(ctx context.Context) tea.Cmd {
	position := m.match.Game.Board()
	return once(ctx, func() tea.Msg { return tipMsg(match.Advise(ctx, position)) })
}

func (m *model) analyse(ctx context.Context) tea.Cmd {
	position := m.shown().Board()
	m.coach.analysis = match.Analysis{}
	return stream(ctx, func(send func(tea.Msg)) {
		for cell, value := range match.Analyze(ctx, position) {
			send(analysisMsg{cell, value})
		}
	})
}

func (m *model) findMistakes(ctx context.Context) tea.Cmd {
	work := m.review.Work(ctx)
	return stream(ctx, func(send func(tea.Msg)) {
		for progress := range work {
			send(reviewMsg(progress))
		}
	})
}

func (m *model) countGames(ctx context.Context) tea.Cmd {
	files := m.store
	return once(ctx, func() tea.Msg {
		stats, err := files.Stats(ctx)
		return statsMsg{stats, err}
	})
}

// A spinner is the number of its frame.
type spinner int

func (s spinner) String() string {
	frames := []rune("⠋⠙⠹⠸⠼⠴⠦⠧")
	return string(frames[int(s)%len(frames)])
}

func spin(ctx context.Context) tea.Cmd { return every(ctx, 80*time.Millisecond, spinMsg{}) }
