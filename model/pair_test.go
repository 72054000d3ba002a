package model_test

import (
	"context"
	"errors"
	"image"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/model/internal/screen/remote"
	"tictactoe/model/internal/sshd"
	"tictactoe/model/internal/tty"
)

// A port stands in for the network. It lets a test's guest in with no SSH.
type port struct {
	isBusy, isOpen bool
	ctx            context.Context
	letIn          sshd.Screen
}

func (p *port) listen() (remote.Server, error) {
	if p.isBusy || p.isOpen {
		return nil, errors.New("the port is in use")
	}
	p.isOpen = true
	return p, nil
}

func (p *port) Invitation() sshd.Invitation {
	return sshd.Invitation{
		Command: "ssh -p 2222 1234@192.0.2.1", OtherAddresses: []string{"198.51.100.7"},
		Fingerprint: "SHA256:abc", ForgetOldKey: `ssh-keygen -R "[192.0.2.1]:2222"`,
	}
}

func (p *port) Serve(ctx context.Context, letIn sshd.Screen) { p.ctx, p.letIn = ctx, letIn }

func (p *port) Close() { p.isOpen = false }

// A pair is the two screens of a hosted game.
type pair struct {
	t           *testing.T
	host, guest *screen
	drop        func() // cuts the guest's line
}

// The steps of a hosted game. With hears, a screen takes what the other has done.
var (
	chooseSSH = left
	invite    = steps(chooseSSH, enter, hears)
	hears     = pause(10 * time.Millisecond)
	offerDraw = draw
	resign    = steps(toMenu, typed("xy"))
)

// hosting runs a story from the wait for a guest, in a window of 100×24.
func hosting(t *testing.T, state string, story func(*pair)) {
	t.Helper()
	setup{state: state, window: image.Pt(100, 24)}.withGuest(t, func(p *pair) {
		p.host.do(invite)
		story(p)
	})
}

// withGuest runs a story from the menu.
func (su setup) withGuest(t *testing.T, story func(*pair)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { story(&pair{t: t, host: su.launch(t)}) })
}

func (p *pair) join() {
	synctest.Wait()
	ctx, drop := context.WithCancel(p.host.port.ctx)
	s := &screen{t: p.t, theme: tty.Env{}.Theme(false)}
	s.model = p.host.port.letIn(ctx, tty.Env{}, &s.terminal)
	if cmd := s.model.Init(); cmd != nil {
		s.waiting = append(s.waiting, cmd)
	}
	p.t.Cleanup(func() {
		drop()
		s.do(wait)
	})
	p.guest, p.drop = s.do(resize(image.Pt(100, 24))), drop
}

func (p *pair) playToHostsWin() {
	for _, move := range [][2]string{{"00", "10"}, {"01", "11"}} {
		p.host.do(moves(move[0]))
		p.guest.do(moves(move[1]))
	}
	p.host.do(moves("02"), pause(time.Second))
	p.guest.do(pause(time.Second))
}

// portIsBusy also keeps a story from the wait for a guest, in which the program is never idle.
func portIsBusy(isBusy bool) step { return func(s *screen) { s.port.isBusy = isBusy } }

func listens(want bool) step {
	return is("listening", want, func(s *screen) bool { return s.port.isOpen })
}

// These take the place of exited, which waits until the program is idle. One at an open table never is.
var (
	isRunning = steps(hears, is("exited", false, func(s *screen) bool { return s.exited }))
	hasQuit   = steps(hears, is("exited", true, func(s *screen) bool { return s.exited }))
)

// hasRung checks how often the bell has rung so far.
func hasRung(want int) step {
	return steps(hears, is("bells", want, func(s *screen) int { return strings.Count(s.terminal.String(), "\a") }))
}
