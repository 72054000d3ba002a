package sshd

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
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

// Why a session has got no game.
var (
	errCommand    = farewell("This game takes no command. Leave it out, or add -o RemoteCommand=none if it comes from your ssh config.")
	errNoTerminal = farewell("This game needs a terminal: try ssh -t.")
)

type farewell string

func (f farewell) Error() string { return string(f) }

// A session is the one channel of a connection that had the code.
type session struct {
	client  ssh.Conn
	channel ssh.Channel
	end     context.CancelCauseFunc
	seat    func()
	writing sync.Mutex // The channel is not safe for two writers at once.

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
	if refusal := s.prepare(requests); refusal != nil {
		go ssh.DiscardRequests(requests)
		s.sayGoodbye(refusal.Error(), 1)
		return
	}
	s.seat()
	s.play(ctx, requests, screen)
	words := farewell("Your friend has left. Goodbye.")
	errors.As(context.Cause(ctx), &words)
	s.sayGoodbye(string(words), 0)
}

// sayGoodbye ends the session with a last line and an exit status.
func (s *session) sayGoodbye(last string, status uint32) {
	// If these fail, the guest has gone already.
	_, _ = io.WriteString(s, last+"\r\n")
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{status}))
	_ = s.channel.Close()
	s.end(nil) // the client hangs up, or else is cut off after a moment
}

// survive is deferred by every goroutine of a session, so that a fault ends only that.
func (s *session) survive() {
	if recover() != nil {
		s.end(errFault)
	}
}

// prepare answers requests up to the one that starts something. If that is no
// game, the error says so in words for the guest.
func (s *session) prepare(requests <-chan *ssh.Request) error {
	for request := range requests {
		switch request.Type {
		case "shell":
			_ = request.Reply(true, nil)
			if s.window == nil || s.env.IsDumb() {
				return errNoTerminal
			}
			return nil
		case "exec":
			_ = request.Reply(true, nil) // Nothing is run, but after a refusal OpenSSH would show no text.
			return errCommand
		case "subsystem":
			_ = request.Reply(false, nil)
			return errCommand
		default:
			_ = request.Reply(s.describe(request), nil)
		}
	}
	return errNoTerminal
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
	sizes := make(chan tea.WindowSizeMsg, 1)
	go s.readSizes(requests, sizes)
	go func() {
		defer s.survive()
		frames := limit{perSecond: sizesPerSecond}
		for size := range sizes {
			program.Send(size)
			frames.spend(ctx, 1)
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

// readSizes keeps the window's latest size in a channel of one slot. It never
// waits for the screen, since keys would queue behind the requests.
func (s *session) readSizes(requests <-chan *ssh.Request, sizes chan tea.WindowSizeMsg) {
	defer s.survive()
	defer s.end(nil)
	defer close(sizes)
	sizes <- *s.window
	for request := range requests {
		resized := request.Type == "window-change" && s.describe(request)
		_ = request.Reply(resized, nil)
		if resized {
			select {
			case <-sizes:
			default:
			}
			sizes <- *s.window
		}
	}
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
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.channel.Write(p)
}
