//go:build unix

package tty

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/cancelreader"
	"golang.org/x/sys/unix"
)

// CanSuspend reports whether a shell could bring a suspended program back.
func CanSuspend() bool {
	session, err := unix.Getsid(0)
	group, _ := unix.Getpgid(0)
	return err == nil && session != group
}

// A job is a program's hold on a terminal that it shares with a shell. In the
// background it leaves the terminal alone, and so is never stopped for using it.
type job struct {
	term.File // the output
	in        *os.File
	keyboard  cancelreader.CancelReader
	found     *term.State
	away      atomic.Bool // the shell has the terminal
	signals   chan os.Signal
	program   *tea.Program
}

// continuedMsg follows a stop that gave no warning.
type continuedMsg struct{}

// A shell sends no signal when it brings a running job to the foreground.
const foregroundPoll = 20 * time.Millisecond

func (t Terminal) run(ctx context.Context, model tea.Model) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	signal.Ignore(unix.SIGTTIN, unix.SIGTTOU) // a job that these stop outlives "kill %1"
	j := &job{File: t.Out, in: t.In, signals: make(chan os.Signal, 1)}
	if err := j.awaitForeground(ctx); err != nil {
		return err
	}
	j.found, err = term.MakeRaw(t.In.Fd())
	if err != nil {
		return err
	}
	defer j.restore()
	j.keyboard, err = cancelreader.NewReader(t.In)
	if err != nil {
		return err
	}
	defer j.keyboard.Cancel()

	signal.Notify(j.signals, unix.SIGTSTP, unix.SIGCONT)
	defer signal.Stop(j.signals)
	j.program = NewProgram(ctx, model, t.Env, j, tea.WithFilter(func(_ tea.Model, msg tea.Msg) tea.Msg {
		return j.control(ctx, msg)
	}))
	go j.forward(ctx)
	go func() {
		defer cancel()
		ReadInput(j, j.program.Send)
		_ = j.keyboard.Close()
	}()
	_, err = j.program.Run()
	return err
}

func (j *job) forward(ctx context.Context) {
	for {
		select {
		case s := <-j.signals:
			if s == unix.SIGTSTP {
				j.program.Send(tea.Suspend())
			} else {
				j.program.Send(continuedMsg{})
			}
		case <-ctx.Done():
			return
		}
	}
}

// control gives the terminal back and takes it anew. As a filter it runs between
// updates, where nothing else changes the terminal's modes.
func (j *job) control(ctx context.Context, msg tea.Msg) tea.Msg {
	_, suspend := msg.(tea.SuspendMsg)
	if _, continued := msg.(continuedMsg); !suspend && !continued {
		return msg
	}
	if suspend && !CanSuspend() {
		return nil
	}
	signal.Stop(j.signals) // or coming back would count as another stop
	defer signal.Notify(j.signals, unix.SIGTSTP, unix.SIGCONT)
	_ = j.program.ReleaseTerminal() // these fail only on an input of Bubble Tea's own
	j.restore()
	j.away.Store(true)
	if suspend {
		stopJob()
	}
	if j.awaitForeground(ctx) != nil {
		return nil
	}
	_, _ = term.MakeRaw(j.in.Fd()) // if the terminal has gone, so has the input
	j.away.Store(false)
	_ = j.program.RestoreTerminal()
	return tea.EnableMouseCellMotion()
}

// stopJob returns once the job is continued. It sends SIGSTOP, since a Go
// program that has ever listened for SIGTSTP is no longer stopped by it.
func stopJob() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)
	if unix.Kill(0, unix.SIGSTOP) == nil {
		<-continued
	}
}

func (j *job) inBackground() bool {
	foreground, err := unix.IoctlGetInt(int(j.in.Fd()), unix.TIOCGPGRP)
	group, _ := unix.Getpgid(0)
	return err == nil && foreground != group
}

func (j *job) awaitForeground(ctx context.Context) error {
	for j.inBackground() && ctx.Err() == nil {
		time.Sleep(foregroundPoll)
	}
	return ctx.Err()
}

func (j *job) restore() {
	if !j.inBackground() {
		_ = term.Restore(j.in.Fd(), j.found) // fails if the terminal has gone
	}
}

// Read waits out the errors of reading in the background.
func (j *job) Read(p []byte) (int, error) {
	for {
		n, err := j.keyboard.Read(p)
		if !errors.Is(err, unix.EIO) || !IsTerminal(j.in) {
			return n, err
		}
		time.Sleep(foregroundPoll)
	}
}

// Write keeps a program that is killed while away from erasing the shell's prompt.
func (j *job) Write(p []byte) (int, error) {
	if j.away.Load() {
		return len(p), nil
	}
	return j.File.Write(p)
}
