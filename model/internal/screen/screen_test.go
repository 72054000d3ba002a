package screen_test

import (
	"context"
	"errors"
	"image"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/bubbles/key"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/screentest"
	"tictactoe/model/internal/widget/layout"
)

// A stub is a screen that notes whether it has been told to stop its work.
type stub struct{ stopped bool }

func (*stub) Update(tea.Msg) (screen.Action, tea.Cmd) { return nil, nil }
func (*stub) HelpLine() []key.Binding                 { return nil }
func (*stub) View() string                            { return "" }
func (s *stub) Sync(onTop bool) tea.Cmd {
	s.stopped = !onTop
	return nil
}

type (
	gameStub  struct{ stub }
	otherStub struct{ stub }
)

func TestOpeningReplacesAPageAndAScreenOfTheSameType(t *testing.T) {
	game, first, other, second := &gameStub{}, &stub{}, &otherStub{}, &stub{}
	stack := screen.NewStack(new(screen.Session), game)
	for _, s := range []screen.Screen{other, first, &screen.Page{}, second} {
		stack.Open(s)
	}
	if !slices.Equal(stack.Screens(), []screen.Screen{game, other, second}) || !first.stopped || other.stopped {
		t.Errorf("got %v; stopped: %v, %v", stack, first.stopped, other.stopped)
	}
}

func TestClosingStopsAScreensWorkAndSparesTheGame(t *testing.T) {
	game, lower, upper := &gameStub{}, &stub{}, &otherStub{}
	stack := screen.NewStack(new(screen.Session), game)
	stack.Open(lower)
	stack.Open(upper)
	stack.CloseTop()
	if stack.Top() != lower || !upper.stopped {
		t.Fatalf("got %v", stack)
	}
	stack.CloseAll()
	stack.CloseTop()
	if len(stack.Screens()) != 1 || !lower.stopped || game.stopped {
		t.Errorf("got %v", stack)
	}
}

func TestJobRunsOnceForEachTopicAndOldAnswersAreUnwanted(t *testing.T) {
	var job screen.Job[int]
	ensure := func(wanted bool, topic int) tea.Cmd {
		return job.Ensure(t.Context(), wanted, topic, func(ctx context.Context) tea.Cmd {
			return screen.Once(ctx, func() tea.Msg { return topic })
		})
	}
	first := ensure(true, 1)().(screen.AnswerMsg)
	if ensure(true, 1) != nil || !first.Wanted() {
		t.Fatal("the same topic was started again")
	}
	second := ensure(true, 2)().(screen.AnswerMsg)
	if first.Wanted() || !second.Wanted() || second.Answer != 2 {
		t.Fatal("the new topic did not replace the old one")
	}
	if ensure(false, 2) != nil || second.Wanted() {
		t.Error("the work goes on, though it is not wanted")
	}
}

func TestReplyWaitsAThirdOfASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		screen.Reply(t.Context(), func() tea.Msg { return nil })()
		if waited := time.Since(start); waited != time.Second/3 {
			t.Errorf("waited %v", waited)
		}
	})
}

func TestSpinnerTurnsOnlyWhileSomebodyWaits(t *testing.T) {
	var spinner screen.Spinner
	still := spinner.View()
	spinner.TurnIf(true)
	spinner.TurnIf(false)
	ticks := spinner.Sync(t.Context())
	spinner.Advance()
	if ticks == nil || spinner.View() == still {
		t.Fatal("it does not turn")
	}
	if spinner.Sync(t.Context()) != nil || spinner.View() != still {
		t.Error("it goes on turning")
	}
}

// seated is a table as one side of a hosted game sees it.
type seated struct{ screen.Table }

func (s seated) Current() match.State {
	state := s.Table.Current()
	state.Seat = match.Guest
	return state
}

func TestShortcutWorksOnlyWhereItSays(t *testing.T) {
	opened := screen.Inform("opened")
	for name, c := range map[string]struct {
		shortcut        screen.Shortcut
		covered, hosted bool
		want            screen.Action
	}{
		"on the board":        {shortcut: screen.Shortcut{From: screen.OnGameScreen}, want: opened},
		"only in the menu":    {shortcut: screen.Shortcut{From: screen.InMenu}},
		"under a screen":      {shortcut: screen.Shortcut{From: screen.OnGameScreen}, covered: true},
		"anywhere":            {shortcut: screen.Shortcut{From: screen.Anywhere}, covered: true, want: opened},
		"hosted":              {shortcut: screen.Shortcut{From: screen.OnGameScreen}, hosted: true, want: screen.Refuse(match.ErrHosted)},
		"hosted, and says so": {shortcut: screen.Shortcut{From: screen.OnGameScreen, Hosted: true}, hosted: true, want: opened},
	} {
		s := screentest.NewSession(t, "3x3/3:", match.Human)
		c.shortcut.Key, c.shortcut.Open = layout.ProgressKey, func(*screen.Session) screen.Action { return opened }
		s.Shortcuts = []screen.Shortcut{c.shortcut}
		if c.covered {
			screen.NewStack(s, &stub{})
		}
		if c.hosted {
			s.Table = seated{s.Table}
		}
		if got, taken := s.AskFeatures(screentest.Key('s')); got != c.want || taken != (c.want != nil) {
			t.Errorf("%s: got %v, %v", name, got, taken)
		}
	}
}

func alphabetPage(t *testing.T) *screen.Page {
	s := screentest.NewSession(t, "3x3/3:", match.Human)
	s.Window = image.Pt(30, 10)
	return &screen.Page{Session: s, Title: "Letters", Key: layout.ProgressKey, Text: func(int) []string { return strings.Split("ABCDEFGHIJK", "") }}
}

func TestPageScrollsNoFurtherThanItsEnd(t *testing.T) {
	page := alphabetPage(t)
	if view := page.View(); !strings.Contains(view, "│ A") || strings.Contains(view, "K") || !strings.Contains(view, "more") {
		t.Fatalf("got\n%s", view)
	}
	for range 20 {
		page.Update(tea.KeyMsg{Type: tea.KeyDown})
	}
	if view := page.View(); !strings.Contains(view, "│ K") || strings.Contains(view, "more") {
		t.Fatalf("got\n%s", view)
	}
	page.Update(tea.KeyMsg{Type: tea.KeyUp})
	if view := page.View(); !strings.Contains(view, "more") {
		t.Errorf("got\n%s", view)
	}
}

func TestPageTakesTheWheelAndThePageKeys(t *testing.T) {
	wheel := func(button tea.MouseButton) tea.Msg {
		return tea.MouseMsg{Button: button, Action: tea.MouseActionPress}
	}
	page := alphabetPage(t)
	for _, c := range []struct {
		msg   tea.Msg
		first string
	}{
		{wheel(tea.MouseButtonWheelDown), "C"}, {tea.KeyMsg{Type: tea.KeyPgDown}, "F"}, {wheel(tea.MouseButtonWheelUp), "C"}, {tea.KeyMsg{Type: tea.KeyPgUp}, " "},
	} {
		if page.Update(c.msg); !strings.HasPrefix(strings.Split(page.View(), "\n")[1], "│ "+c.first) {
			t.Fatalf("%v: got\n%s", c.msg, page.View())
		}
	}
}

func TestPageClosesByItsKeyEscQOrAClick(t *testing.T) {
	for _, closer := range []tea.Msg{screentest.Key('s'), screentest.Key('q'), tea.KeyMsg{Type: tea.KeyEsc}, screen.ClickMsg{}} {
		if action, _ := alphabetPage(t).Update(closer); action != (screen.Close{}) {
			t.Errorf("%v: got %v", closer, action)
		}
	}
}

func TestARefusalShowsNoEscapeCode(t *testing.T) {
	if got := screen.Refuse(errors.New("read a\x1b[2J\nb")).(screen.ShowNotice).Text; got != "read a[2J b" {
		t.Errorf("got %q", got)
	}
}
