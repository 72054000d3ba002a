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

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/screentest"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
)

// A stub is a screen that notes whether it has been told to stop its work.
type stub struct{ stopped bool }

func (*stub) Update(tea.Msg) (screen.Action, tea.Cmd) { return nil, nil }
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
	var stack screen.Stack
	for _, s := range []screen.Screen{game, other, first, &screen.Page{}, second} {
		stack.Open(s)
	}
	if !slices.Equal(stack, screen.Stack{game, other, second}) || !first.stopped || other.stopped {
		t.Errorf("got %v; stopped: %v, %v", stack, first.stopped, other.stopped)
	}
}

func TestClosingStopsAScreensWorkAndSparesTheGame(t *testing.T) {
	game, lower, upper := &gameStub{}, &stub{}, &otherStub{}
	stack := screen.Stack{game, lower, upper}
	stack.CloseTop()
	if stack.Top() != lower || !upper.stopped {
		t.Fatalf("got %v", stack)
	}
	stack.CloseAll()
	stack.CloseTop()
	if len(stack) != 1 || !lower.stopped || game.stopped {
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
		"on the board":        {shortcut: screen.Shortcut{From: screen.OnBoardOrMenu}, want: opened},
		"only in the menu":    {shortcut: screen.Shortcut{From: screen.InMenu}},
		"under a screen":      {shortcut: screen.Shortcut{From: screen.OnBoardOrMenu}, covered: true},
		"anywhere":            {shortcut: screen.Shortcut{From: screen.Anywhere}, covered: true, want: opened},
		"hosted":              {shortcut: screen.Shortcut{From: screen.OnBoardOrMenu}, hosted: true, want: screen.Refuse(match.ErrHosted)},
		"hosted, and says so": {shortcut: screen.Shortcut{From: screen.OnBoardOrMenu, Hosted: true}, hosted: true, want: opened},
	} {
		s := screentest.NewSession(t, "3x3/3:", match.Human)
		c.shortcut.Key, c.shortcut.Open = layout.StatsKey, func(*screen.Session) screen.Action { return opened }
		s.Shortcuts = []screen.Shortcut{c.shortcut}
		if c.covered {
			s.Stack.Open(&stub{})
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
	return &screen.Page{Session: s, Title: "Letters", Key: layout.StatsKey, Text: func(int) []string { return strings.Split("ABCDEFGHIJK", "") }}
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

func TestWordThatClosesAPageTakesItsEnterAlong(t *testing.T) {
	for _, closer := range []tea.Msg{screentest.Key('s'), screentest.Key('q'), tea.KeyMsg{Type: tea.KeyEsc}, screen.ClickMsg{}} {
		if action, _ := alphabetPage(t).Update(closer); action != (screen.Close{}) {
			t.Errorf("%v: got %v", closer, action)
		}
	}
	page := alphabetPage(t)
	page.Update(screentest.Key('t'))
	page.Update(screentest.Key('s'))
	enter, empty := tea.KeyMsg{Type: tea.KeyEnter}, &input.Model{}
	first, second := page.Session.RepeatRefusal(enter, empty), page.Session.RepeatRefusal(enter, empty)
	if first != screen.Refuse(page.Session.State().Names().NotAMove("t")) || second != nil {
		t.Errorf("got %v, and then %v", first, second)
	}
}

func TestARefusalShowsNoEscapeCode(t *testing.T) {
	if got := screen.Refuse(errors.New("read a\x1b[2J\nb")).(screen.Say).Text; got != "read a[2J b" {
		t.Errorf("got %q", got)
	}
}
