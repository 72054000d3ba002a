package store

import (
	"testing"

	"tictactoe/engine/bot"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// opened puts a game line or a position on the board, for a person as X against an opponent.
func opened(m *match.Match, text string, opponent match.Player) *match.Match {
	settings := match.Settings{X: match.Human, O: opponent, Rules: match.Classic().Rules}
	must(m.Do(match.Open{Game: settings.TakeOver(must(gamefile.Reader{}.Text(text))), Players: settings}))
	return m
}

func TestGivenGameIsListedButCountsInNoTallyOrLevel(t *testing.T) {
	for _, given := range []string{"3x3/3: a3 a2", "X../O../..."} {
		for _, ending := range []string{"02", "22 12"} { // A loss lowers the level even with help.
			for _, resumed := range []bool{false, true} {
				d := newFolder(t)
				m := play(opened(window(d.open()), given, match.Adaptive), "01 11")
				if resumed {
					m = resumeOrStart(d.open())
				}
				if play(m, ending); !m.Game.Over() || m.Game.Score != (match.Score{}) || m.Rated != "" {
					t.Errorf("%s, then %s: got %+v and %q", given, ending, m.Game.Score, m.Rated)
				}
				d.wantList(t, m.Game.GameText())
				d.wantCounted(t, 0)
				d.wantRating(t, "", classicBoard, after())
			}
		}
	}
}

func TestGameThatOtherPlayersTakeOverCountsInNoTally(t *testing.T) {
	d := newFolder(t)
	play(resumeOrStart(d.open()), "00 10 01 11")
	m := window(d.open())
	must(m.Do(match.Open{Game: *m.Saved, Players: match.Settings{X: match.Human, O: "expert", Rules: m.Saved.Rules}}))
	play(m, "02")
	d.wantList(t, xWon)
	d.wantCounted(t, 0)
}

func TestGameCountsAfterItsPlayerGivesANameButNotAfterAChangeOfName(t *testing.T) {
	for before, want := range map[people.Name]int{"": 1, "TIGER": 1, "Otter": 0} {
		d := newFolder(t)
		play(together(window(d.open()), before, ""), "00 10 01 11")
		m := window(d.open())
		must(m.Do(match.Open{Game: *m.Saved, Players: m.Saved.Named("Tiger", "")}))
		play(m, "02")
		d.wantCounted(t, want)
	}
}

func TestGameOpenedOnAnEmptyBoardCounts(t *testing.T) {
	d := newFolder(t)
	play(opened(window(d.open()), "3x3/3:", "expert"), xWins)
	d.wantCounted(t, 1)
}

func TestPositionThatTheReleaseStoredCountsOnlyIfItWasFinished(t *testing.T) {
	d := sample("v2").copy(t)
	d.write(oldRecord, d.read(oldRecord)+`{"version":2,"x":"human","o":"expert","rows":3,"cols":3,"win":3,`+
		`"start":"XX./OO./...","moves":"0 2","result":"X","date":"2026-12-25T10:15:00Z","id":"p3v8d2ke"}`+"\n")
	d.wantCounted(t, 3)
	if m := play(resumeOrStart(d.open()), "01 22 02"); !m.Game.Over() { // The sample's unfinished game began from a position.
		t.Fatalf("got %s", m.Game.GameText())
	}
	d.wantCounted(t, 3)
}

func TestGameStillMovesTheLevelAfterOtherPlayersHaveFinishedItElsewhere(t *testing.T) {
	d := newFolder(t)
	own, other := play(adaptive(window(d.open()), ""), "00 10 01 11"), window(d.open())
	must(other.Do(match.Open{Game: *other.Saved, Players: match.Classic()}))
	play(other, "22 12")
	play(own, "02")
	d.wantRating(t, "", classicBoard, after(bot.Win))
}
