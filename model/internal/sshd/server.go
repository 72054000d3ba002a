// Package sshd is the SSH server through which one guest gets a screen, and
// nothing else. It knows nothing of the game.
package sshd

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math/big"
	"net"
	"net/netip"
	"os"
	"slices"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"tictactoe/model/internal/tty"
)

// The limits on connections that have not yet started a game.
const (
	mostWaiting = 64
	startTime   = time.Minute // enough for a person to accept the host key
	wrongCode   = time.Second // the wait for a refusal
)

// An Invitation is what the guest must be told.
type Invitation struct {
	Command        string   // holds the secret code
	OtherAddresses []string // of this machine, if the command's cannot be reached
	Fingerprint    string
	ForgetOldKey   string // the command for a guest whose ssh knows another key at the address, if that can happen
}

// A Key is how a guest's ssh knows this machine.
type Key struct {
	Seed   [ed25519.SeedSize]byte
	IsKept bool // it will be the same next time
}

// A Screen makes a guest's model. Its context ends with their session.
type Screen func(ctx context.Context, env tty.Env, out io.Writer) tea.Model

// A Server listens for the guest.
type Server struct {
	invitation Invitation
	listener   net.Listener
	key        ssh.Signer
	code       string

	mu      sync.Mutex
	waiting []net.Conn              // oldest first
	unseat  context.CancelCauseFunc // ends the session that has the seat
}

// Listen starts to listen, with a fresh code.
func Listen(address string, key Key) (*Server, error) {
	signer, err := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(key.Seed[:]))
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen(network(address), address)
	if failed := new(os.SyscallError); errors.As(err, &failed) {
		err = failed.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s (%w): choose another address with --listen", address, err)
	}
	s := &Server{listener: listener, key: signer, code: newCode(), unseat: func(error) {}}
	at := listener.Addr().(*net.TCPAddr).AddrPort()
	names := namesFor(at.Addr().Unmap())
	s.invitation = Invitation{
		Command:        fmt.Sprintf("ssh -p %d %s@%s", at.Port(), s.code, names[0]),
		OtherAddresses: names[1:],
		Fingerprint:    ssh.FingerprintSHA256(signer.PublicKey()),
	}
	if key.IsKept {
		s.invitation.ForgetOldKey = fmt.Sprintf(`ssh-keygen -R "%s"`, knownhosts.Normalize(net.JoinHostPort(names[0], fmt.Sprint(at.Port()))))
	} else {
		// ssh refuses an address whose key has changed, so it is told to file this key under a name of its own.
		s.invitation.Command += fmt.Sprintf(" -o HostKeyAlias=%08x", crc32.ChecksumIEEE(signer.PublicKey().Marshal()))
	}
	return s, nil
}

// Invitation returns what the guest must be told.
func (s *Server) Invitation() Invitation { return s.invitation }

// Close frees the port at once. [Server.Serve] frees it only some time after its context ends.
func (s *Server) Close() { _ = s.listener.Close() } // It fails only if it is closed already.

// newCode returns 16 digits, which is 53 bits, in groups to read aloud.
func newCode() string {
	n, _ := rand.Int(rand.Reader, big.NewInt(1e16)) // its reader never fails
	digits := fmt.Sprintf("%016d", n)
	return digits[:4] + "-" + digits[4:8] + "-" + digits[8:12] + "-" + digits[12:]
}

// Serve gives each guest who has the code a screen, in place of the one before.
// When ctx ends it says goodbye, and returns once every connection is closed.
func (s *Server) Serve(ctx context.Context, screen Screen) {
	var open sync.WaitGroup
	defer open.Wait()
	context.AfterFunc(ctx, s.Close)
	for ctx.Err() == nil {
		conn, err := s.listener.Accept()
		if err != nil {
			pause(ctx, 50*time.Millisecond) // for file descriptors to come free
			continue
		}
		s.admit(conn)
		open.Go(func() {
			defer func() { _ = recover() }() // a fault closes this connection only
			defer s.dismiss(conn)
			defer conn.Close() //nolint:errcheck // nothing more can be done about it
			s.serve(ctx, conn, screen)
		})
	}
}

// admit always makes room for a newcomer, or idlers could keep the guest out.
// The address that has the most connections waiting loses its oldest.
func (s *Server) admit(conn net.Conn) {
	_ = conn.SetDeadline(time.Now().Add(startTime)) // fails only on a closed one
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting = append(s.waiting, conn)
	if len(s.waiting) <= mostWaiting {
		return
	}
	from := func(c net.Conn) netip.Addr { return c.RemoteAddr().(*net.TCPAddr).AddrPort().Addr() }
	count := map[netip.Addr]int{}
	for _, c := range s.waiting {
		count[from(c)]++
	}
	oldest := slices.MaxFunc(s.waiting, func(a, b net.Conn) int { return count[from(a)] - count[from(b)] })
	s.waiting = slices.DeleteFunc(s.waiting, func(c net.Conn) bool { return c == oldest })
	_ = oldest.Close()
}

func (s *Server) dismiss(conn net.Conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting = slices.DeleteFunc(s.waiting, func(c net.Conn) bool { return c == conn })
}

// seat gives the seat to a session, and ends the one that had it.
func (s *Server) seat(conn net.Conn, end context.CancelCauseFunc) {
	s.dismiss(conn)
	_ = conn.SetDeadline(time.Time{})
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unseat(errReplaced)
	s.unseat = end
}

func (s *Server) serve(ctx context.Context, conn net.Conn, screen Screen) {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	context.AfterFunc(ctx, func() { _ = conn.SetDeadline(time.Now().Add(goodbyeTime)) })

	config := &ssh.ServerConfig{NoClientAuth: true, MaxAuthTries: 1, NoClientAuthCallback: func(c ssh.ConnMetadata) (*ssh.Permissions, error) {
		if subtle.ConstantTimeCompare([]byte(c.User()), []byte(s.code)) == 1 {
			return &ssh.Permissions{}, nil
		}
		pause(ctx, wrongCode)
		return nil, &ssh.BannerError{Err: errors.New("wrong code"), Message: "That is not the code of this game.\n"}
	}}
	config.AddHostKey(s.key)
	client, channels, requests, err := ssh.NewServerConn(conn, config)
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests) // such as for port forwarding

	var guest *session
	var running sync.WaitGroup
	for asked := range channels {
		if asked.ChannelType() != "session" || guest != nil {
			_ = asked.Reject(ssh.Prohibited, "this is only a game")
			continue
		}
		guest = &session{client: client, end: end, seat: func() { s.seat(conn, end) }}
		running.Go(func() { guest.run(ctx, asked, screen) })
	}
	end(nil)
	running.Wait()
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
