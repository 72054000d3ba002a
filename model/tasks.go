package model

import (
	"context"
	"iter"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
)

// pace holds every duration of the full screen, so that tests can run without.
type pace struct {
	reply    time.Duration // the least that the computer takes, so that its move is seen
	backstop time.Duration // the most that a move or a tip takes
	spinner  time.Duration // between its frames
	ending   time.Duration // the winning line is struck, and Enter does nothing
}

var realTime = pace{
	reply:    time.Second / 3,
	backstop: match.MoveTime,
	spinner:  80 * time.Millisecond,
	ending:   time.Second / 2,
}

// tasks are the kinds of background work. At most one of each kind counts.
type tasks struct {
	move, tip, analysis, review, stats, ending, spinner task
}

// A task is running if it has a cancel function.
type task struct{ cancel context.CancelFunc }

func (t *task) stop() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}

// An answer is one message from a task. The task's context is its id.
type answer struct {
	task context.Context
	msg  tea.Msg
	next tea.Cmd // waits for the answer after this one
}

// current reports whether the answer is still wanted.
func (a answer) current() bool { return a.task.Err() == nil }

// start replaces a task's work. The work runs inside commands, where a panic
// still restores the terminal, and must return soon after its context ends.
func (m *model) start(t *task, work func(ctx context.Context, send func(tea.Msg))) {
	t.stop()
	ctx, cancel := context.WithCancel(m.ctx)
	t.cancel = cancel
	pull, _ := iter.Pull(func(yield func(tea.Msg) bool) { // always pulled to its end
		work(ctx, func(msg tea.Msg) { yield(msg) })
	})
	var next tea.Cmd
	next = func() tea.Msg {
		for msg, ok := pull(); ok; msg, ok = pull() {
			if ctx.Err() == nil {
				return answer{ctx, msg, next}
			}
		}
		return nil
	}
	m.run(next)
}

// sleep reports whether the time passed before the context ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// rethink drops the computer's move and the analysis, and starts them anew if
// what is on the screen calls for them.
func (m *model) rethink() {
	m.tasks.move.stop()
	if m.thinking() {
		m.thinkOfMove()
	}

	m.tasks.analysis.stop()
	m.coach.analysis = nil
	// A lone human would only be confused by a flash of the computer's view.
	game := m.shown()
	if m.coach.analysing && m.match.Started() && !game.Over() && (!m.thinking() || game.LoneHuman() == engine.Empty) {
		m.coach.analysis = match.Analysis{}
		m.start(&m.tasks.analysis, func(ctx context.Context, send func(tea.Msg)) {
			for cell, value := range bot.Analyze(ctx, game.Board(), match.AnalysisEffort) {
				send(cellJudged{cell, value})
			}
		})
	}
}

func (m *model) thinkOfMove() {
	think, pace := m.match.Thinker(), m.pace
	m.start(&m.tasks.move, func(ctx context.Context, send func(tea.Msg)) {
		due := time.Now().Add(pace.reply)
		limited, cancel := context.WithTimeout(ctx, pace.backstop)
		defer cancel()
		if cell, err := think(limited); err == nil && sleep(ctx, time.Until(due)) {
			send(computerMoved(cell))
		}
	})
}

func (m *model) thinkOfTip() {
	board, backstop := m.match.Game().Board(), m.pace.backstop
	m.start(&m.tasks.tip, func(ctx context.Context, send func(tea.Msg)) {
		ctx, cancel := context.WithTimeout(ctx, backstop)
		defer cancel()
		if tip, err := bot.Advise(ctx, board); err == nil {
			send(tip)
		}
	})
}

// celebrate strikes the winning line through, and then lets Enter work again.
func (m *model) celebrate() {
	const frames = 16
	m.board.struck, m.board.justEnded = 0, true
	frame := m.pace.ending / frames
	m.start(&m.tasks.ending, func(ctx context.Context, send func(tea.Msg)) {
		start := time.Now()
		for i := 1; i <= frames && sleep(ctx, time.Until(start.Add(time.Duration(i)*frame))); i++ {
			send(lineStruck(float64(i) / frames))
		}
		send(resultSeen{})
	})
}

// keepSpinning runs the spinner for just as long as something is awaited, so
// that an idle screen writes nothing.
func (m *model) keepSpinning() {
	switch busy := m.thinking() || m.coach.awaited || m.review != nil && !m.review.Complete(); {
	case !busy || m.quitting:
		m.tasks.spinner.stop()
		m.spin = 0
	case m.tasks.spinner.cancel == nil:
		frame := m.pace.spinner
		m.start(&m.tasks.spinner, func(ctx context.Context, send func(tea.Msg)) {
			for sleep(ctx, frame) {
				send(spinnerTick{})
			}
		})
	}
}
