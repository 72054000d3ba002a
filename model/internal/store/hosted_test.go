package store

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/statistics"
)

// withGuest starts a game of 3×3 with the host as X, and makes some moves.
func withGuest(s *Store, moves string) *match.Match {
	m := window(s)
	must(m.Do(match.Start{Settings: match.Settings{X: match.Human, O: match.Guest, Rules: match.Classic().Rules}}))
	return play(m, moves)
}

func announcements(s *Store) (all []string) {
	for _, game := range games(s) {
		if game.Over() {
			all = append(all, game.GameText()+" "+strings.Join(game.Announcement(), ". "))
		}
	}
	return all
}

func wantTally(t *testing.T, s *Store, want statistics.Tally) {
	t.Helper()
	want.Rules = match.Classic().Rules
	if got := must(s.Stats(t.Context(), "")).Tallies; !slices.Equal(got, []statistics.Tally{want}) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestVersion3Opens(t *testing.T) {
	s := sample("v3").copy(t).open()
	want := []string{
		xWon + " Player X has won",
		"3x3/3: Player X resigned. Player O has won",
		"3x3/3: b2 a3 c1 Both players agreed. Game is a draw",
		"3x3/3: b2 b3 Player O resigned. Player X has won",
	}
	if got := announcements(s); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	wantTally(t, s, statistics.Tally{Opponent: match.Guest, Wins: 2, Draws: 1, Losses: 1, Streak: 1, BestStreak: 1})
	if game := s.LastHosted(); game == nil || game.GameText() != "3x3/3: a3" {
		t.Errorf("got %+v", game)
	}
	wantWarnings(t, s, 0, "")
}

func TestSecondEndingAfterTheSameMovesIsKeptButNotCounted(t *testing.T) {
	s := newFolder(t).open()
	m := withGuest(s, "11")
	for _, command := range []match.Command{match.Resign{Loser: engine.O}, match.Undo{}, match.Play{Cell: engine.Cell{Row: 1, Col: 1}}, match.AgreeToDraw{}} {
		must(m.Do(command))
	}
	if got := announcements(s); len(got) != 2 {
		t.Errorf("got %q", got)
	}
	wantTally(t, s, statistics.Tally{Opponent: match.Guest, Wins: 1, Streak: 1, BestStreak: 1})
}

func TestHostedGameFinishedAtOneKeyboardIsBetweenTwoPeople(t *testing.T) {
	for name, open := range map[string]func(match.Game) match.Command{
		"resumed":               func(match.Game) match.Command { return match.Resume{} },
		"opened":                func(g match.Game) match.Command { return match.Open{Game: g, Players: g.Settings} },
		"opened for two humans": func(g match.Game) match.Command { return match.Open{Game: g, Players: g.Local()} },
	} {
		t.Run(name, func(t *testing.T) {
			d := newFolder(t)
			withGuest(d.open(), "00 10")
			m := window(d.open())
			must(m.Do(open(*m.Saved)))
			play(m, "01 11 02")
			wantTally(t, d.open(), statistics.Tally{Opponent: match.Human, Wins: 1, Streak: 1, BestStreak: 1})
		})
	}
}

func TestLastHostedGameIsFoundBehindOtherGames(t *testing.T) {
	s := newFolder(t).open()
	withGuest(s, "00")
	withGuest(s, "11")
	withGuest(s, xWins)
	play(started(window(s), 4), "00")
	if game := s.LastHosted(); game == nil || game.GameText() != "3x3/3: b2" {
		t.Errorf("got %+v", game)
	}
}

func TestHostKeyTellsWhetherItIsKept(t *testing.T) {
	d := newFolder(t)
	first, isKept := d.open().HostKey()
	if again, stillKept := d.open().HostKey(); again != first || !isKept || !stillKept {
		t.Errorf("kept: %v, then %v; the same: %v", isKept, stillKept, again == first)
	}
	d.write("file", "")
	for _, s := range []*Store{nil, folder("").open(), folder(d.path("file")).open()} {
		s.HostKey()
		if _, isKept := s.HostKey(); isKept {
			t.Errorf("%+v keeps a key", s)
		}
	}
}

func TestHostedGameInAnArchiveIsFoundUnlessItWasPlayedOnAtOneKeyboard(t *testing.T) {
	d := newFolder(t)
	hosted := withGuest(d.open(), "00").Game
	d.archiveGames()
	if game := d.open().LastHosted(); game == nil || game.GameText() != "3x3/3: a3" {
		t.Errorf("got %+v", game)
	}
	m := window(d.open())
	must(m.Do(match.Open{Game: hosted}))
	play(m, "11")
	d.archiveGames()
	if game := d.open().LastHosted(); game != nil {
		t.Errorf("got %+v", game)
	}
}
