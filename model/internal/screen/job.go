package screen

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// A Job is one kind of background work, on one topic at a time. The zero value
// is ready to use.
type Job[Topic comparable] struct {
	topic  Topic
	cancel context.CancelFunc // nil while nothing is wanted
}

// Ensure has the work done once for each topic, for as long as it is wanted. The
// topic is what the work is about, such as a position: a new one starts it again.
// start returns the work, made with [Once], [Reply] or [Stream].
func (j *Job[Topic]) Ensure(ctx context.Context, wanted bool, topic Topic, start func(context.Context) tea.Cmd) tea.Cmd {
	if j.cancel != nil && (!wanted || topic != j.topic) {
		j.cancel()
		j.cancel = nil
	}
	if j.cancel != nil || !wanted {
		return nil
	}
	j.topic = topic
	ctx, j.cancel = context.WithCancel(ctx)
	return start(ctx)
}

// An AnswerMsg carries a job's answer to the root, which passes it on only if
// the job is still wanted.
type AnswerMsg struct {
	job    context.Context
	Answer tea.Msg
	Next   tea.Cmd // waits for the answer after this one
}

// Wanted reports whether the question is still open.
func (a AnswerMsg) Wanted() bool { return a.job.Err() == nil }

// Once is work with one answer.
func Once(ctx context.Context, work tea.Cmd) tea.Cmd {
	return func() tea.Msg { return AnswerMsg{ctx, work(), nil} }
}

// replyTime is the least that the computer takes for a move, so that the player
// sees their own move first.
const replyTime = time.Second / 3

// Reply is [Once] for work whose answer is the computer's move.
func Reply(ctx context.Context, work tea.Cmd) tea.Cmd {
	return Once(ctx, func() tea.Msg {
		earliest := time.After(replyTime)
		answer := work()
		select {
		case <-earliest:
		case <-ctx.Done():
		}
		return answer
	})
}

// Stream is work with many answers. It runs as a command, where a panic still
// restores the terminal, and must return soon after its context ends.
func Stream(ctx context.Context, work func(send func(tea.Msg))) tea.Cmd {
	answers := make(chan tea.Msg)
	var listen tea.Cmd
	listen = func() tea.Msg {
		if answer, ok := <-answers; ok {
			return AnswerMsg{ctx, answer, listen}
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
