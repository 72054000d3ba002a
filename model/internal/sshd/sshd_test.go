package sshd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/crypto/ssh"

	"tictactoe/model/internal/tty"
)

// echo is a screen that shows what it has been told, and fails on request.
type echo struct{ text string }

func (e echo) Init() tea.Cmd { return nil }

func (e echo) View() string { return e.text + "." }

func (e echo) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		switch msg.String() {
		case "u":
			panic("in Update")
		case "c":
			return e, tea.Batch(func() tea.Msg { return nil }, func() tea.Msg { panic("in a command") })
		}
	case tea.WindowSizeMsg, tty.PasteTooLongMsg:
		e.text += fmt.Sprint(msg)
	}
	return e, nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func serve(t *testing.T) (s *Server, stop func()) {
	return serveScreen(t, func(_ context.Context, env tty.Env, _ io.Writer) tea.Model { return echo{fmt.Sprint(env)} })
}

func serveScreen(t *testing.T, screen Screen) (s *Server, stop func()) {
	s = must(Listen("127.0.0.1:0", Key{IsKept: true}))
	ctx, cancel := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() { s.Serve(ctx, screen) })
	stop = func() {
		cancel()
		serving.Wait()
	}
	t.Cleanup(stop)
	return s, stop
}

func (s *Server) dial(code string) (*ssh.Client, error) {
	cipher := ssh.Config{Ciphers: []string{"aes128-ctr"}} // It is the one that two writers at once would break.
	return ssh.Dial("tcp", s.listener.Addr().String(), &ssh.ClientConfig{Config: cipher, User: code, HostKeyCallback: ssh.FixedHostKey(s.key.PublicKey())})
}

type guest struct {
	*ssh.Client
	session *ssh.Session
	in      io.Writer
	out     io.Reader
}

func (s *Server) open(t *testing.T) guest {
	client := must(s.dial(s.code))
	t.Cleanup(func() { _ = client.Close() })
	session := must(client.NewSession())
	return guest{client, session, must(session.StdinPipe()), must(session.StdoutPipe())}
}

func (g guest) join(t *testing.T) guest {
	t.Helper()
	if err := errors.Join(g.session.RequestPty("xterm", 65535, 65535, nil), g.session.Shell()); err != nil {
		t.Fatal(err)
	}
	return g.sees(t, "{500 200}")
}

func (g guest) sees(t *testing.T, text string) guest {
	t.Helper()
	for seen, b := "", make([]byte, 1); !strings.HasSuffix(seen, text); seen += string(b) {
		if _, err := g.out.Read(b); err != nil {
			t.Fatalf("no %q in %q", text, seen)
		}
	}
	return g
}

func (g guest) send(text string) guest {
	must(io.WriteString(g.in, text))
	return g
}

func TestInvitationHasAFreshCodeAndTheSameKey(t *testing.T) {
	first, _ := serve(t)
	second, _ := serve(t)
	if !regexp.MustCompile(`^ssh -p \d+ (\d{4}-){3}\d{4}@127.0.0.1$`).MatchString(first.invitation.Command) || first.code == second.code || first.invitation.Fingerprint != second.invitation.Fingerprint {
		t.Errorf("got %+v and %+v", first.invitation, second.invitation)
	}
	if want := fmt.Sprintf(`ssh-keygen -R "[127.0.0.1]:%d"`, first.listener.Addr().(*net.TCPAddr).Port); first.invitation.ForgetOldKey != want {
		t.Errorf("got %s, want %s", first.invitation.ForgetOldKey, want)
	}
	if _, err := Listen(first.listener.Addr().String(), Key{IsKept: true}); err == nil || !strings.Contains(err.Error(), "--listen") {
		t.Errorf("a port in use got %v", err)
	}
}

func TestKeyThatIsNotKeptGetsAnAliasOfItsOwn(t *testing.T) {
	aliases := map[string]bool{}
	for i := range byte(2) {
		s := must(Listen("127.0.0.1:0", Key{Seed: [32]byte{i}}))
		s.Close()
		aliases[regexp.MustCompile(`@127.0.0.1 -o HostKeyAlias=\w+$`).FindString(s.Invitation().Command)] = true
	}
	if len(aliases) != 2 || aliases[""] {
		t.Errorf("got %v", aliases)
	}
}

func TestClosedPortIsFreeAtOnce(t *testing.T) {
	first, _ := serve(t)
	first.Close()
	must(Listen(first.listener.Addr().String(), Key{})).Close()
}

func TestScreenGetsTheGuestsOwnTerminalWithinLimits(t *testing.T) {
	s, _ := serve(t)
	g := s.open(t)
	if g.session.Setenv("LANG", "C") != nil || g.session.Setenv("HOME", "/") == nil {
		t.Error("the wrong variable was taken")
	}
	must(0, g.join(t).session.WindowChange(10, 200))
	g.sees(t, "[LANG=C TERM=xterm]{500 200}{200 10}").send("\x1b[200~"+strings.Repeat("a", maxPaste+1)+"\x1b[201~").sees(t, "{4 KB}")
}

// crowd opens more idle connections than may wait, and sees the first one closed.
func (s *Server) crowd(t *testing.T) {
	t.Helper()
	idlers := make([]net.Conn, 2*mostWaiting)
	for i := range idlers {
		idlers[i] = must(net.Dial("tcp", s.listener.Addr().String()))
		t.Cleanup(func() { _ = idlers[i].Close() })
	}
	must(0, idlers[0].SetDeadline(time.Now().Add(startTime/2)))
	if _, err := io.ReadAll(idlers[0]); err != nil && !errors.Is(err, syscall.ECONNRESET) {
		t.Errorf("the oldest idler got %v", err)
	}
}

func TestNeitherWrongCodesNorIdlersKeepTheGuestOut(t *testing.T) {
	t.Parallel()
	s, _ := serve(t)
	s.crowd(t)
	var guessing sync.WaitGroup
	for _, code := range []string{"", "root", s.code[:18], s.code + "0"} {
		guessing.Go(func() {
			asked := time.Now()
			if _, err := s.dial(code); err == nil || time.Since(asked) < wrongCode {
				t.Errorf("%q got in, or was not kept waiting: %v", code, err)
			}
		})
	}
	g := s.open(t).join(t)
	guessing.Wait()
	s.crowd(t)
	must(0, g.session.WindowChange(10, 200))
	g.sees(t, "{200 10}")
}

func TestGuestGetsNothingButTheGame(t *testing.T) {
	s, _ := serve(t)
	g := s.open(t).join(t)
	_, forward := g.Dial("tcp", s.listener.Addr().String())
	_, back := g.Listen("tcp", "127.0.0.1:0")
	_, second := g.NewSession()
	agent, _ := g.session.SendRequest("auth-agent-req@openssh.com", true, nil)
	command, subsystem := s.open(t).session.Run("id"), s.open(t).session.RequestSubsystem("sftp")
	if slices.Contains([]error{forward, back, second, command, subsystem}, nil) || agent {
		t.Errorf("got %v, %v, %v, %v, %v, %v", forward, back, second, command, subsystem, agent)
	}

	bare := s.open(t)
	must(0, bare.session.Shell())
	if text := string(must(io.ReadAll(bare.out))); strings.Count(text, "\n") != 1 || !strings.Contains(text, "terminal") {
		t.Errorf("got %q", text)
	}
	must(0, g.session.WindowChange(10, 200)) // none of them took the seat
	g.sees(t, "{200 10}")
}

func TestCommandGetsAdviceAndStatus1(t *testing.T) {
	s, _ := serve(t)
	g := s.open(t)
	must(0, g.session.Start("echo ran"))
	text := string(must(io.ReadAll(g.out)))
	if exit, _ := errors.AsType[*ssh.ExitError](g.session.Wait()); text != string(errCommand)+"\r\n" || exit == nil || exit.ExitStatus() != 1 {
		t.Errorf("got %q and %v", text, exit)
	}
}

// A heldScreen shows its size, but takes no message until it is let go.
type heldScreen struct {
	letGo chan struct{}
	sizes int
	last  tea.WindowSizeMsg
}

func (h heldScreen) Init() tea.Cmd { return nil }

func (h heldScreen) View() string { return fmt.Sprintf("%v after a few: %v.", h.last, h.sizes <= 3) }

func (h heldScreen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	<-h.letGo
	if size, ok := msg.(tea.WindowSizeMsg); ok {
		h.sizes, h.last = h.sizes+1, size
	}
	return h, nil
}

func TestOnlyTheLastOfManySizesCounts(t *testing.T) {
	held := heldScreen{letGo: make(chan struct{})}
	letGo := sync.OnceFunc(func() { close(held.letGo) })
	s, _ := serveScreen(t, func(context.Context, tty.Env, io.Writer) tea.Model { return held })
	defer letGo()
	g := s.open(t)
	defer time.AfterFunc(stallTime, func() { _ = g.Close() }).Stop() // A server that waits for the screen would hang the test.
	must(0, errors.Join(g.session.RequestPty("xterm", 24, 80, nil), g.session.Shell()))
	for i := range 1800 {
		must(0, g.session.WindowChange(30, 100+i%100))
	}
	if _, err := g.session.SendRequest("anything", true, nil); err != nil { // Its refusal comes after the sizes have been read.
		t.Fatal(err)
	}
	letGo()
	g.sees(t, "{199 30} after a few: true")
}

func TestWritesAtOnceArriveWhole(t *testing.T) {
	const writers, writes, size = 8, 200, 500
	s, _ := serveScreen(t, func(_ context.Context, _ tty.Env, out io.Writer) tea.Model {
		var writing sync.WaitGroup
		for i := range byte(writers) {
			writing.Go(func() {
				for range writes {
					_, _ = out.Write(bytes.Repeat([]byte{'a' + i}, size))
				}
			})
		}
		writing.Wait()
		return echo{}
	})
	g := s.open(t)
	must(0, errors.Join(g.session.RequestPty("xterm", 24, 80, nil), g.session.Shell()))
	for block := range writers * writes {
		got := make([]byte, size)
		if _, err := io.ReadFull(g.out, got); err != nil || bytes.Count(got, got[:1]) != size {
			t.Fatalf("block %d: got %q, %v", block, got, err)
		}
	}
}

func TestEveryEndRestoresTheGuestsTerminalAndSaysWhy(t *testing.T) {
	s, stop := serve(t)
	for _, c := range []struct {
		end  func(guest)
		want string
	}{
		{func(g guest) { g.send("u") }, "went wrong"},
		{func(g guest) { g.send("c") }, "went wrong"},
		{func(guest) { s.open(t).join(t) }, "another place"},
		{func(guest) { go stop() }, "Your friend has left"},
	} {
		g := s.open(t).join(t)
		c.end(g)
		if g.sees(t, "\x1b[?1049l").sees(t, c.want); g.session.Wait() != nil {
			t.Errorf("%s: no status 0", c.want)
		}
		_ = g.Close()
	}
}

func TestHundredJoinsLeaveNoGoroutine(t *testing.T) {
	s, _ := serve(t)
	before := runtime.NumGoroutine()
	for range 100 {
		_ = s.open(t).join(t).Close()
	}
	for patience := time.Now().Add(20 * time.Second); runtime.NumGoroutine() > before; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(patience) {
			stacks := make([]byte, 1<<14)
			t.Fatalf("%d goroutines, from %d:\n%s", runtime.NumGoroutine(), before, stacks[:runtime.Stack(stacks, true)])
		}
	}
}

func TestLimitLetsABurstThroughAndThenSlowsDown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		keys, start := limit{perSecond: 100}, time.Now()
		for range 300 {
			keys.spend(t.Context(), 1)
		}
		if took := time.Since(start); took != 2*time.Second { // on the test's own clock
			t.Errorf("took %v", took)
		}
	})
}
