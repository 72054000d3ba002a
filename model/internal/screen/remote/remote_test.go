package remote

import (
	"context"
	"errors"
	"io"
	"sync"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/screentest"
	"tictactoe/model/internal/sshd"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/tty"
)

// noServer stands in for the server, since these tests drive the sessions.
type noServer struct{}

func (noServer) Invitation() sshd.Invitation        { return sshd.Invitation{} }
func (noServer) Serve(context.Context, sshd.Screen) {}
func (noServer) Close()                             {}

// afterOneMove returns both sessions once the host has played in a corner.
func afterOneMove(t *testing.T) (local, guest *screen.Session) {
	local = screentest.NewSession(t, "3x3/3:", match.Human)
	local.Store = store.Open(t.TempDir(), func() {})
	local.Table.(*match.Match).Journal.Add(people.Entry{Name: "Tiger", Lesson: 1})
	hosting := Hosting{
		Listen:  func() (Server, error) { return noServer{}, nil },
		Serving: new(sync.WaitGroup),
	}
	start := match.Start{Settings: match.Settings{X: match.Human, O: match.Guest, Rules: match.Classic().Rules, XName: "Tiger"}}
	Host(local, hosting, func(*screen.Session) tea.Model { return nil }).Update(screen.Do{Command: start}, local.Showing())
	table := local.Table.(*seat).table
	table.sit(t.Context(), tty.Env{}, io.Discard)
	do(t, local, match.Play{})
	table.guest.collectMail()
	return local, table.guest.session
}

func do(t *testing.T, s *screen.Session, command match.Command) {
	t.Helper()
	s.Listen(nil)
	if _, err := s.Table.Do(command); err != nil {
		t.Fatal(err)
	}
}

func TestGuestHasNoStoreNoShellAndNobodysProgress(t *testing.T) {
	local, guest := afterOneMove(t)
	if len(local.State().Roster.Of("Tiger").Lessons) != 1 {
		t.Fatalf("the host has no progress to keep from the guest: %+v", local.State().Roster)
	}
	if guest.State().Roster != nil || guest.Journal.Roster() != nil {
		t.Errorf("the guest has %+v and %+v", guest.State().Roster, guest.Journal.Roster())
	}
	if guest.Store != nil || !guest.Remote || local.Remote || local.Reviewing != guest.Reviewing {
		t.Errorf("the host has %+v, and the guest %+v", local, guest)
	}
}

func TestSeatChangesNothingWithoutTheOtherSide(t *testing.T) {
	for _, c := range []struct {
		command match.Command
		want    error
	}{
		{match.Play{Cell: engine.Cell{Row: 1}}, match.Refusal("It is not your turn")},
		{match.Undo{}, nil},
		{match.Draw{}, nil},
		{match.AgreeToDraw{}, match.ErrHosted},
		{match.Start{Settings: match.Settings{X: match.Guest, O: match.Human, Rules: match.Classic().Rules}}, nil},
		{match.Redo{}, match.ErrHosted},
		{match.Resume{}, match.ErrHosted},
		{match.Open{}, match.ErrHosted},
	} {
		local, _ := afterOneMove(t)
		before := local.State()
		if _, err := local.Table.Do(c.command); !errors.Is(err, c.want) || local.State().Revision != before.Revision {
			t.Errorf("%T: got %v, and revision %d", c.command, err, local.State().Revision)
		}
	}
}

func TestGuestCanResignOnlyTheirOwnSide(t *testing.T) {
	_, guest := afterOneMove(t)
	do(t, guest, match.Resign{Loser: engine.X})
	if got := guest.State().Game.HowItEnded(); got != "Player O resigned" {
		t.Errorf("got %q", got)
	}
}

func TestGuestCanChangeNoNameAndNoSetting(t *testing.T) {
	_, guest := afterOneMove(t)
	for _, command := range []match.Command{match.Rename{From: "Tiger", To: "Newt"}, match.RememberNames{}, match.NameCells{}} {
		if _, err := guest.Table.Do(command); !errors.Is(err, match.ErrHosted) {
			t.Errorf("%T: got %v", command, err)
		}
	}
}

func TestNothingIsDoneToAGameOrAnOfferThatThePlayerHasNotSeen(t *testing.T) {
	local, guest := afterOneMove(t)
	do(t, local, match.Resign{})
	if _, err := guest.Table.Do(match.Undo{}); err == nil || err.Error() != "The game has moved on" {
		t.Errorf("got %v", err)
	}

	local, guest = afterOneMove(t)
	do(t, local, match.Undo{})
	guest.Listen(nil)
	seat := guest.Table.(*seat)
	seat.table.offer.command = match.AgreeToDraw{}
	if got := seat.answer(true); got != screen.Refuse(match.Refusal(lapsed)) || guest.State().Game.Over() {
		t.Errorf("got %v", got)
	}
}
