package model

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/puzzles"
	"tictactoe/model/internal/statistics"
)

// replyTime is the least that the computer takes, so that its move is seen.
const replyTime = time.Second / 3

// jobs are the kinds of background work.
type jobs struct{ move, tip, analysis, review, line, puzzle, stats, spinner job }

// Their answers.
type (
	moveMsg   engine.Cell
	tipMsg    bot.Tip
	reviewMsg coach.Review
	statsMsg  struct {
		*statistics.Stats
		err error
	}
	spinMsg     struct{}
	analysisMsg coach.Overview
	lineMsg     []engine.Cell
	puzzleMsg   struct {
		puzzles.Puzzle
		err error
	}
)

// think ends every Update. It compares what should be thought about with what
// is, and starts or cancels work; nothing else does.
func (m *model) think() tea.Cmd {
	game := topic{revision: m.match.Revision}
	position := topic{position: m.shown().Board()}
	reviewing := m.mode() == inReview && !m.review.Complete()
	counting := m.mode() == onPage && m.page.awaitsStats() && m.store != nil
	refuting := m.mode() == inReview && m.review.wantsLine
	puzzling := m.mode() == inPuzzle && m.puzzle.busy()
	busy := m.thinking() || m.coach.awaited || reviewing || refuting || puzzling
	if !busy { // so that an idle screen writes nothing
		m.spinner = 0
	}
	return tea.Batch(
		m.jobs.move.keep(m.ctx, m.thinking(), game, m.findMove),
		m.jobs.tip.keep(m.ctx, m.coach.awaited, game, m.findTip),
		m.jobs.analysis.keep(m.ctx, m.analysing(), position, m.analyse),
		m.jobs.review.keep(m.ctx, reviewing, topic{game: m.review.line}, m.findMistakes),
		m.jobs.line.keep(m.ctx, refuting, position, m.findLine),
		m.jobs.puzzle.keep(m.ctx, puzzling, topic{revision: m.puzzle.wanted.Number, position: position.position}, m.workOnPuzzle),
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
		_, _ = m.match.Do(match.MarkHelped{})
		if m.coach.movesCursor {
			m.board.Cursor = answer.Cell
		}
		return m.pressAll(m.coach.show(bot.Tip(answer)))
	case analysisMsg:
		_, _ = m.match.Do(match.MarkHelped{})
		m.coach.analysis = coach.Overview(answer)
	case reviewMsg:
		if !m.review.aside {
			_, _ = m.match.Do(match.MarkHelped{})
		}
		m.review.Review = coach.Review(answer)
	case lineMsg:
		m.refuse(m.review.follow(answer))
	case puzzleMsg:
		m.hearPuzzle(answer)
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
	return m.coach.analysing && (m.mode() <= inDialog || m.mode() == inReview) && !game.Over() && (!m.thinking() || game.LoneHuman() == engine.Empty)
}

func (m *model) findMove(ctx context.Context) tea.Cmd {
	think := m.match.State.ComputerMove
	return reply(ctx, func() tea.Msg { return moveMsg(think(ctx)) })
}

// reply is work whose answer is a move, which waits until the last has been seen.
func reply(ctx context.Context, work tea.Cmd) tea.Cmd {
	return once(ctx, func() tea.Msg {
		seen, answer := time.After(replyTime), work()
		select {
		case <-seen:
		case <-ctx.Done():
		}
		return answer
	})
}

func (m *model) findTip(ctx context.Context) tea.Cmd {
	position := m.match.Game.Board()
	return once(ctx, func() tea.Msg { return tipMsg(coach.Advise(ctx, position)) })
}

func (m *model) analyse(ctx context.Context) tea.Cmd {
	position, n := m.shown().Board(), m.names()
	m.coach.analysis = coach.Overview{}
	return stream(ctx, func(send func(tea.Msg)) {
		for overview := range coach.Explain(n).Analyze(ctx, position) {
			send(analysisMsg(overview))
		}
	})
}

func (m *model) findMistakes(ctx context.Context) tea.Cmd {
	work, seat := m.review.Work(ctx), m.seat
	return stream(ctx, func(send func(tea.Msg)) {
		if seat != nil { // two at once would outgrow the limit on memory
			seat.reviewing.Lock()
			defer seat.reviewing.Unlock()
		}
		for progress := range work {
			send(reviewMsg(progress))
		}
	})
}

func (m *model) findLine(ctx context.Context) tea.Cmd {
	position := m.review.shown().Board()
	return once(ctx, func() tea.Msg { return lineMsg(coach.BestPlay(ctx, position)) })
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
