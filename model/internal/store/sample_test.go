package store

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

func TestVersion4Opens(t *testing.T) {
	d := sample("v4").copy(t)
	d.wantList(t, slices.Concat([]string{"3x3/3:"}, slices.Repeat([]string{xWon}, 25),
		[]string{"ultimate: e5 d6", xWon, "3x3/3: b2 b3", "3x3/3: a3 a2 b3 b2 c1 c2", xWon})...)
	d.wantCounted(t, 27)
	s := d.open()
	if game := s.Unfinished(); game.Played() != 0 || len(game.Moves()) != 2 || !game.Helped || game.Strength != 0.44 || game.XName != "Tiger" {
		t.Errorf("got %+v", game)
	}
	if key, _ := s.HostKey(); string(key[:]) != "a sample key, which is no secret" || !s.Letters() || s.Menu().Pairing() != "Tiger against adaptive on 3x3, three in a row" {
		t.Errorf("got %q, %v and %+v", key, s.Letters(), s.Menu())
	}
	want := people.Roster{
		"小猫": {Name: "小猫", Lessons: []int{2}},
		"tiger": {
			Name: "Tiger", Levels: map[string]people.Level{classicBoard: {Rating: after(bot.Win), Earlier: []int{4}}},
			Puzzles: 1, LastSolved: "2026-12-30", LastPuzzles: []string{"2026-12-30 Puzzle of 2026-12-30 XX./OO./..."}, DaysInARow: 1,
			NextPuzzles: map[string]people.NextPuzzle{classicBoard: {Day: "2026-12-30", Number: 1, Moves: 2, Unaided: 1}},
		},
	}
	if got := d.roster(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	wantWarnings(t, s, 0, "")
}

func TestVersion4IsWhatIsWritten(t *testing.T) {
	files := sample("v4").files("*")
	for name, content := range files {
		if got := string(parse(newContents(), []byte(content)).encode()); got != content {
			t.Errorf("%s is written anew as %s", name, got)
		}
	}
	for _, game := range games(sample("v4").openReadOnly()) {
		record, info := game.Record(), game.SaveInfo
		record.ID, record.Of, record.Date, record.Counted = info.ID, info.BranchOf, info.Date, info.Again
		if text := string(line{Game: &record}.encode()); !strings.Contains(files[currentFile]+files[sample("v4").firstArchive()], text) {
			t.Errorf("%s is written anew as %s", info.ID, text)
		}
	}
}

func TestVersion4KeepsTheSidesAndTheScore(t *testing.T) {
	s := sample("v4-turns").openReadOnly()
	game := s.Unfinished()
	if game.Person() != "Tiger" || game.YourMark() != engine.O || game.Score != (match.Score{X: 1, O: 2}) || !s.Menu().Fixed || s.Friend() != "Newt" {
		t.Errorf("got %+v and %+v", game, s.Menu())
	}
	wantWarnings(t, s, 0, "")
}

func TestVersion4KeepsALessonsCountAndThePuzzleThatWaits(t *testing.T) {
	s := sample("v4-training").openReadOnly()
	p := s.Roster().Of("Tiger")
	next := p.NextPuzzles["5x5/4"]
	if p.LessonCounts[5] != 1 || next.Number != 1 || !next.Helped || !next.Missed || len(next.Seen) != 1 {
		t.Errorf("got %+v", p)
	}
	wantWarnings(t, s, 0, "")
}
