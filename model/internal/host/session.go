package host

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/crypto/ssh"

	"tictactoe/model/internal/tty"
)

// The limits on a guest.
const (
	maxPaste       = 4 << 10 // characters
	keysPerSecond  = 500
	bytesPerSecond = 1 << 20
	sizesPerSecond = 50

	stallTime   = 10 * time.Second // for a write, or for the answer to a keepalive
	goodbyeTime = time.Second
)

// Why a session has ended, in words for the guest.
var (
	errReplaced = farewell("You have joined from another place. Goodbye.")
	errLeft     = farewell("Goodbye. The same command takes your seat again.")
	errFault    = farewell("Something went wrong. The same command takes your seat again.")
)

type farewell string

func (f farewell) Error() string { return string(f) }

// A session is the one channel of a connection that had the code.
type session struct {
	client  ssh.Conn
	channel ssh.Channel
	end     context.CancelCauseFunc
	seat    func()

	env    tty.Env
	window *tea.WindowSizeMsg // nil without a terminal
}

func (s *session) run(ctx context.Context, asked ssh.NewChannel, screen Screen) {
	defer s.survive()
	channel, requests, err := asked.Accept()
	if err != nil {
		return
	}
	s.channel = channel
	last, status := "This game takes no command, and needs a terminal: try ssh -t.", uint32(1)
	if s.prepare(requests) {
		s.seat()
		s.play(ctx, requests, screen)
		words := farewell("Your friend has left. Goodbye.")
		errors.As(context.Cause(ctx), &words)
		last, status = string(words), 0
	} else {
		go ssh.DiscardRequests(requests)
	}
	// If these fail, the guest has gone already.
	_, _ = io.WriteString(s, last+"\r\n")
	_, _ = channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{status}))
	_ = channel.Close()
	s.end(nil) // the client hangs up, or else is cut off after a moment
}

// survive is deferred by every goroutine of a session, so that a fault ends only that.
func (s *session) survive() {
	if recover() != nil {
		s.end(errFault)
	}
}

// prepare answers requests up to the one that starts something, and reports
// whether that is a game.
func (s *session) prepare(requests <-chan *ssh.Request) bool {
	for request := range requests {
		switch request.Type {
		case "shell":
			_ = request.Reply(true, nil)
			return s.window != nil && s.env.Getenv("TERM") != "dumb"
		case "exec", "subsystem":
			_ = request.Reply(false, nil)
			return false
		default:
			_ = request.Reply(s.describe(request), nil)
		}
	}
	return false
}

// describe takes what a request tells of the guest's terminal, if anything.
func (s *session) describe(request *ssh.Request) bool {
	var pty struct {
		Term                      string
		Cols, Rows, Width, Height uint32
		Modes                     string
	}
	var size struct{ Cols, Rows, Width, Height uint32 }
	var variable struct{ Name, Value string }
	switch {
	case len(request.Payload) > 1024 || len(s.env) > 32:
		return false
	case request.Type == "pty-req" && ssh.Unmarshal(request.Payload, &pty) == nil:
		s.env, s.window = append(s.env, "TERM="+pty.Term), windowOf(pty.Cols, pty.Rows)
	case request.Type == "window-change" && s.window != nil && ssh.Unmarshal(request.Payload, &size) == nil:
		s.window = windowOf(size.Cols, size.Rows)
	case request.Type == "env" && ssh.Unmarshal(request.Payload, &variable) == nil &&
		slices.Contains([]string{"LANG", "LC_ALL", "LC_CTYPE", "NO_COLOR", "COLORTERM"}, variable.Name):
		s.env = append(s.env, variable.Name+"="+variable.Value)
	default:
		return false
	}
	return true
}

func windowOf(cols, rows uint32) *tea.WindowSizeMsg {
	size := tty.Window(tea.WindowSizeMsg{Width: int(min(cols, 1<<16)), Height: int(min(rows, 1<<16))})
	return &tea.WindowSizeMsg{Width: size.X, Height: size.Y}
}

// play runs the guest's screen until the session ends.
func (s *session) play(ctx context.Context, requests <-chan *ssh.Request, screen Screen) {
	defer s.end(errLeft)
	program := tty.NewProgram(ctx, guarded{screen(ctx, s.env, s), s}, s.env, s)
	go func() {
		defer s.survive()
		defer s.end(nil)
		sizes := limit{perSecond: sizesPerSecond}
		program.Send(*s.window)
		for request := range requests {
			resized := request.Type == "window-change" && s.describe(request)
			_ = request.Reply(resized, nil)
			if resized {
				program.Send(*s.window)
				sizes.spend(ctx, 1)
			}
		}
	}()
	go func() {
		defer s.survive()
		defer s.end(errLeft)
		keys := limit{perSecond: keysPerSecond}
		tty.ReadInput(&slowReader{ctx, s.channel, limit{perSecond: bytesPerSecond}}, func(msg tea.Msg) {
			k, _ := msg.(tea.KeyMsg)
			if _, huge := msg.(tty.PasteTooLongMsg); huge || k.Paste && len(k.Runes) > maxPaste {
				msg = tty.PasteTooLongMsg{Limit: "4 KB"}
			}
			if k.Paste {
				k.Runes = nil // it counts as one key
			}
			keys.spend(ctx, max(len(k.Runes), 1))
			program.Send(msg)
		})
	}()
	go s.keepAlive(ctx)
	_, _ = program.Run() // it fails only when the session has ended
}

// keepAlive frees the seat of a guest who has vanished.
func (s *session) keepAlive(ctx context.Context) {
	for pause(ctx, stallTime/2); ctx.Err() == nil; pause(ctx, stallTime/2) {
		stalled := time.AfterFunc(stallTime, s.hangUp)
		_, _, _ = s.client.SendRequest("keepalive@openssh.com", true, nil) // any answer will do
		stalled.Stop()
	}
}

func (s *session) hangUp() { _ = s.client.Close() }

// Write hangs up on a guest who has stopped reading.
func (s *session) Write(p []byte) (int, error) {
	defer time.AfterFunc(stallTime, s.hangUp).Stop()
	return s.channel.Write(p)
}
