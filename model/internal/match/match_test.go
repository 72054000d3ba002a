package match

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tictactoe/engine"
	"tictactoe/model/internal/people"
)

func TestMain(m *testing.M) {
	// Seeded by default; -rapid.seed=0 draws fresh cases.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func started(s Settings, report func(Change, *Game) []string) *Match {
	m := must(New(Config{Settings: s, Report: report}))
	must(m.Do(Start{Settings: s}))
	return m
}

// play makes moves written as "11,00,22".
func play(m *Match, moves string) *Match {
	for typed := range strings.SplitSeq(moves, ",") {
		must(m.Do(Play{Cell: must(m.Names().Read(typed))}))
	}
	return m
}

const xWins = "00,10,01,11,02"

func TestUndoAndRedoAgreeWithASimpleList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kinds := rapid.SampledFrom([]Player{Human, "easy"})
		players := [2]Player{kinds.Draw(t, "x"), kinds.Draw(t, "o")}
		finishes := 0
		m := started(Settings{X: players[0], O: players[1], Rules: square(3)}, func(c Change, _ *Game) []string {
			if c == Finished {
				finishes++
			}
			return nil
		})
		var done, undone []engine.Cell
		ended := false
		humansTurn := func() bool { return players[len(done)%2] == Human }
		shift := func(from, to *[]engine.Cell) {
			last := len(*from) - 1
			*from, *to = (*from)[:last], append(*to, (*from)[last])
		}

		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				c := cell(rapid.IntRange(0, 2).Draw(t, "row"), rapid.IntRange(0, 2).Draw(t, "col"))
				legal := !slices.Contains(done, c) && !m.Game.Over()
				if _, err := m.Do(Play{Cell: c}); (err == nil) != legal {
					t.Fatalf("got %v", err)
				}
				if legal {
					done, undone = append(done, c), nil
				}
			},
			"undo": func(t *rapid.T) {
				possible := slices.Contains(players[:min(len(done), 2)], Human)
				if _, err := m.Do(Undo{}); (err == nil) != possible {
					t.Fatalf("got %v", err)
				}
				for first := true; possible && (first || !humansTurn()); first = false {
					shift(&done, &undone)
				}
			},
			"redo": func(t *rapid.T) {
				if _, err := m.Do(Redo{}); (err == nil) != (len(undone) > 0) {
					t.Fatalf("got %v", err)
				}
				for first := true; len(undone) > 0 && (first || !humansTurn()); first = false {
					shift(&undone, &done)
				}
			},
			"": func(t *rapid.T) {
				var want engine.Board
				for _, c := range done {
					want, _ = want.Play(c)
				}
				if g := m.Game; g.Board() != want || g.Played() != len(done) || len(g.Moves()) != len(done)+len(undone) {
					t.Fatalf("got %v with %v, want %v", g.Board(), g.Moves(), want)
				}
				ended = ended || want.Result() != engine.Unfinished
				if s := m.Game.Score; s.X+s.O+s.Draws != finishes || (finishes == 1) != ended {
					t.Fatalf("score %v after %d finishes", s, finishes)
				}
			},
		})
	})
}

func TestLaterMovesLeaveACopyOfTheGameAlone(t *testing.T) {
	m := play(started(Classic(), nil), "00,11,22")
	earlier := m.Game
	must(m.Do(Undo{}))
	if play(m, "01"); earlier.Move(3).Cell != cell(2, 2) {
		t.Errorf("got %v", earlier.Moves())
	}
}

func TestScoreFollowsThePlayers(t *testing.T) {
	versus := Settings{X: Human, O: "easy", Rules: square(3)}
	for name, c := range map[string]struct {
		first, next Settings
		want        Score
	}{
		"again":              {versus, versus, Score{X: 1}},
		"sides changed":      {versus, versus.Swapped(), Score{O: 1}},
		"sides fixed":        {versus, versus.Between("easy", Human), Score{O: 1}},
		"two humans again":   {Classic(), Classic(), Score{X: 1}},
		"two humans swapped": {Classic(), Classic().Swapped(), Score{O: 1}},
		"another name":       {Classic(), Classic().Named("Tiger", ""), Score{}},
		"another player":     {versus, Settings{X: Human, O: "hard", Rules: square(3)}, Score{}},
		"another board":      {versus, Settings{X: Human, O: "easy", Rules: square(4)}, Score{}},
	} {
		m := play(started(c.first, nil), xWins)
		if must(m.Do(Start{Settings: c.next})); m.Game.Score != c.want {
			t.Errorf("%s: got %+v, want %+v", name, m.Game.Score, c.want)
		}
	}
}

func TestNamesStayWithThePersonWhoeverHasX(t *testing.T) {
	swapped := Classic().Named("Tiger", "Newt").Swapped()
	if swapped.XName != "Newt" || swapped.Person() != "Tiger" || swapped.Named("Bear", "Newt").OName != "Bear" {
		t.Errorf("got %+v", swapped)
	}
	hostAsO := Settings{X: Guest, O: Human, OName: "Tiger"}
	if local := hostAsO.Local(); local.Person() != "Tiger" || local.Friend() != "" {
		t.Errorf("got %+v", local)
	}
}

func TestOnlyALoneHumanIsToldWhoWon(t *testing.T) {
	for players, want := range map[[2]Player]string{
		{Human, "easy"}: "You won", {"easy", Human}: "The computer won", {Human, Human}: "", {"easy", "easy"}: "",
	} {
		if got := play(started(Settings{X: players[0], O: players[1], Rules: square(3)}, nil), xWins).Game.Outcome(); got != want {
			t.Errorf("%v: got %q, want %q", players, got, want)
		}
	}
}

// After two opposite corners, O must take an edge.
func TestEachComputerPlaysAtItsLevel(t *testing.T) {
	const games = 60
	for player, want := range map[Player][2]int{"easy": {20, 55}, "medium": {0, 10}, "hard": {40, games - 1}, "expert": {games, games}} {
		held := 0
		m := started(Settings{X: Human, O: player, Rules: square(3)}, nil)
		for range games {
			must(m.Do(Start{Settings: m.Game.Settings}))
			if c := play(m, "00,11,22").ComputerMove(t.Context()); c.Row == 1 || c.Col == 1 {
				held++
			}
		}
		if held < want[0] || held > want[1] {
			t.Errorf("%s held %d games of %d", player, held, games)
		}
	}
}

// The level on the screen comes from the game's Strength, so that must be what plays.
func TestAdaptivePlaysAtTheLevelThatItShows(t *testing.T) {
	const games = 60
	settings := Settings{X: Human, O: Adaptive, Rules: square(3)}
	for _, c := range []struct{ points, level, leastBlocks, mostBlocks int }{{-200, 1, 0, 10}, {0, 4, 15, 45}, {800, 20, games, games}} {
		m := must(New(Config{Settings: settings, Journal: people.NewMemory(people.Roster{"": {Levels: map[string]people.Level{"3x3/3": {Rating: people.Rating{Points: c.points}}}}})}))
		blocks := 0
		for range games {
			must(m.Do(Start{Settings: settings}))
			if play(m, "00,11,01").ComputerMove(t.Context()) == cell(0, 2) {
				blocks++
			}
		}
		if level := people.LevelAt(m.Game.Strength); level != c.level || blocks < c.leastBlocks || blocks > c.mostBlocks {
			t.Errorf("%+v: level %d blocked in %d games of %d", c, level, blocks, games)
		}
	}
}

func TestLossWithHelpLowersTheLevelButAWinDoesNotRaiseIt(t *testing.T) {
	humanAsX := Settings{X: Human, O: Adaptive, Rules: square(3)}
	for settings, want := range map[Settings]struct {
		level int
		said  string
	}{
		humanAsX:           {4, "Good practice! Win without help to raise your level"},
		humanAsX.Swapped(): {1, "Your level is now 1"},
	} {
		m := started(settings, nil)
		must(m.Do(MarkHelped{}))
		play(m, xWins)
		if level := m.Rating(settings).Level(); level != want.level || m.Rated != want.said {
			t.Errorf("%s: level %d, and %q", settings.Pairing(), level, m.Rated)
		}
	}
}

func TestWinAfterATakeBackDoesNotRaiseTheLevel(t *testing.T) {
	settings := Settings{X: Human, O: Adaptive, Rules: square(3)}
	if m := play(started(settings, nil), xWins); m.Rating(settings).Level() <= 4 {
		t.Errorf("a win with no help got %q", m.Rated)
	}
	m := play(started(settings, nil), "22,11")
	must(m.Do(Undo{}))
	if play(m, xWins).Rating(settings).Level() != 4 || m.Rated != "Good practice! Win without help to raise your level" {
		t.Errorf("a win after a take-back got %q", m.Rated)
	}
}

func square(side int) engine.Rules { return engine.Rules{Rows: side, Cols: side} }

func cell(row, col int) engine.Cell { return engine.Cell{Row: row, Col: col} }

func TestFinishedGameThatIsOpenedBelongsToNobodyHere(t *testing.T) {
	players := Classic().Between(Human, "expert").Named("Tiger", "")
	game := Classic().From(engine.Board{})
	for _, cell := range []engine.Cell{{}, {Row: 1}, {Col: 1}, {Row: 1, Col: 1}, {Col: 2}} {
		game = game.After(cell)
	}
	m, _ := New(Config{Settings: players})
	_, _ = m.Do(Open{Game: game, Players: players})
	if x, o := m.Game.Side(engine.X, ""), m.Game.Side(engine.O, ""); x.Name != "Player X" || o.Name != "Player O" || o.Player != Human || m.Game.Outcome() != "" {
		t.Errorf("got %+v and %+v, and %q", x, o, m.Game.Outcome())
	}
	_, _ = m.Do(Undo{})
	_, _ = m.Do(Play{engine.Cell{Col: 2}})
	if got := m.Game.Side(engine.X, "").Name; got != "Tiger" || m.Game.Outcome() != "You won" {
		t.Errorf("after a win of their own, got %q and %q", got, m.Game.Outcome())
	}
}
