package model

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
)

// A job is one kind of background work, on one topic at a time.
type job struct {
	topic  topic
	cancel context.CancelFunc // nil while nothing is wanted
}

// A topic is what a job is about, as far as it matters to that job.
type topic struct {
	revision int // of the match
	position engine.Board
	game     string // as a game line
}

// keep has the job done once for each topic, for as long as it is wanted.
func (j *job) keep(ctx context.Context, wanted bool, t topic, start func(context.Context) tea.Cmd) tea.Cmd {
	if j.cancel != nil && (!wanted || t != j.topic) {
		j.cancel()
		j.cancel = nil
	}
	if j.cancel != nil || !wanted {
		return nil
	}
	j.topic = t
	ctx, j.cancel = context.WithCancel(ctx)
	return start(ctx)
}

// An answerMsg is a message tagged with the context of the job that sent it, so
// that an answer to an old question is dropped.
type answerMsg struct {
	job    context.Context
	answer tea.Msg
	next   tea.Cmd // waits for the answer after this one
}

func (a answerMsg) wanted() bool { return a.job.Err() == nil }

// once is work with one answer.
func once(ctx context.Context, work tea.Cmd) tea.Cmd {
	return func() tea.Msg { return answerMsg{ctx, work(), nil} }
}

// every sends a message again and again.
func every(ctx context.Context, interval time.Duration, msg tea.Msg) tea.Cmd {
	return tea.Tick(interval, func(time.Time) tea.Msg { return answerMsg{ctx, msg, every(ctx, interval, msg)} })
}

// stream is work with many answers. It runs as a command, where a panic still
// restores the terminal, and must return soon after its context ends.
func stream(ctx context.Context, work func(send func(tea.Msg))) tea.Cmd {
	answers := make(chan tea.Msg)
	var listen tea.Cmd
	listen = func() tea.Msg {
		if answer, ok := <-answers; ok {
			return answerMsg{ctx, answer, listen}
		}
		return nil
	}
	return tea.Batch(listen, func() tea.Msg {
		defer close(answers)
		work(func(answer tea.Msg) {
			select {
			case answers <- answer:
			case <-ctx.Done():
			}
		})
		return nil
	})
}
