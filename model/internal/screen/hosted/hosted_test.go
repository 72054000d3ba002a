package hosted_test

import (
	"errors"
	"image"
	"io"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/host"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/hosted"
	"tictactoe/model/internal/screen/screentest"
	"tictactoe/model/internal/store"
	"tictactoe/styles"
)

// noRoot stands in for the root model, since these tests drive the sessions.
type noRoot struct{ tea.Model }

// newTable returns a function that seats a player, and returns their session.
func newTable(t *testing.T) func(match.Player) *screen.Session {
	var last *screen.Session
	invitation := host.Invitation{Command: "ssh -p 2222 1234@192.0.2.1"}
	table := hosted.NewTable(match.Config{Settings: match.Classic()}, store.Open(t.TempDir()), invitation, func(s *screen.Session) tea.Model {
		last = s
		return noRoot{}
	})
	return func(who match.Player) *screen.Session {
		table.Sit(t.Context(), who, styles.New(styles.Bare, styles.Unicode), io.Discard)
		last.Window = image.Pt(80, 24)
		return last
	}
}

// afterOneMove returns both sessions once the host has played in a corner.
func afterOneMove(t *testing.T) (local, guest *screen.Session) {
	sit := newTable(t)
	local, guest = sit(match.Human), sit(match.Guest)
	local.Stack = nil // The root would close the invitation.
	do(t, local, match.Play{})
	return local, guest
}

func do(t *testing.T, s *screen.Session, command match.Command) {
	t.Helper()
	if _, err := s.Table.Do(command); err != nil {
		t.Fatal(err)
	}
}

func TestHostSeesTheInvitationUntilTheGuestStartsTheGame(t *testing.T) {
	sit := newTable(t)
	local := sit(match.Human)
	if view := local.Stack.Top().View(); !strings.Contains(view, "ssh -p 2222 1234@192.0.2.1") || local.State().Started {
		t.Fatalf("got\n%s", view)
	}
	if guest := sit(match.Guest); !local.State().UnderWay() || len(guest.Stack) > 0 {
		t.Errorf("under way: %v; the guest has %d screens", local.State().UnderWay(), len(guest.Stack))
	}
}

func TestGuestHasNoStoreAndNoShell(t *testing.T) {
	local, guest := afterOneMove(t)
	if guest.Store != nil || !guest.Remote || local.Store == nil || local.Remote || local.Reviewing != guest.Reviewing {
		t.Errorf("the host has %+v, and the guest %+v", local, guest)
	}
}

func TestSeatChangesNothingWithoutTheOtherSide(t *testing.T) {
	local, _ := afterOneMove(t)
	before := local.State()
	for _, c := range []struct {
		command match.Command
		want    error
	}{
		{match.Play{Cell: engine.Cell{Row: 1}}, match.Refusal("It is not your turn")},
		{match.Undo{}, nil},
		{match.Start{Settings: before.Game.Swapped()}, nil},
		{match.Seek{}, nil},
		{match.Redo{}, match.ErrHosted},
		{match.Resume{}, match.ErrHosted},
		{match.Open{Game: before.Game}, match.ErrHosted},
	} {
		if _, err := local.Table.Do(c.command); !errors.Is(err, c.want) || local.State().Revision != before.Revision {
			t.Errorf("%T: got %v, and revision %d", c.command, err, local.State().Revision)
		}
	}
}

func TestTakeBackNeedsTheOtherSidesYes(t *testing.T) {
	for answer, played := range map[rune]int{'y': 0, 'n': 1} {
		local, guest := afterOneMove(t)
		do(t, local, match.Undo{})
		if _, taken := local.Offer(screentest.Key('y')); taken {
			t.Error("the host answers their own request")
		}
		view := guest.NewView(guest.State().Game)
		guest.Decorate(&view)
		guest.Offer(screentest.Key(answer))
		if !strings.Contains(view.View(), "asks to take a move back") || local.State().Game.Played() != played {
			t.Errorf("%c: %d moves, after\n%s", answer, local.State().Game.Played(), view.View())
		}
	}
}
