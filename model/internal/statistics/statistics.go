// Package statistics sums up finished games, and lays out the sums and a person's progress.
package statistics

import (
	"cmp"
	"slices"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// Stats sum up finished games. The zero value has none.
type Stats struct {
	Games int

	// Tallies run from the smallest board and the weakest opponent up.
	Tallies []Tally
}

// A Tally is the human's record on one board against one opponent. Between two
// humans it is X's record.
type Tally struct {
	Kind                engine.Kind
	Rules               engine.Rules
	Opponent            match.Player
	Wins, Draws, Losses int
	Streak, BestStreak  int // wins in a row: the latest, and the most ever
}

// Games returns the number of games in the tally.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

func (t Tally) board() engine.Board { return match.Settings{Kind: t.Kind, Rules: t.Rules}.Empty() }

// Add counts a finished game. Games are added in the order they were played.
func (s *Stats) Add(settings match.Settings, result engine.Result) {
	side := cmp.Or(settings.LoneHuman(), engine.X)
	key := Tally{Kind: settings.Kind, Rules: settings.Rules, Opponent: settings.Player(side.Opponent())}
	i, found := slices.BinarySearchFunc(s.Tallies, key, compareTallies)
	if !found {
		s.Tallies = slices.Insert(s.Tallies, i, key)
	}

	s.Games++
	switch t := &s.Tallies[i]; result.Winner() {
	case side:
		t.Wins++
		t.Streak++
		t.BestStreak = max(t.BestStreak, t.Streak)
	case engine.Empty:
		t.Draws++
		t.Streak = 0
	default:
		t.Losses++
		t.Streak = 0
	}
}

func compareTallies(a, b Tally) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), a.Rules.Rows-b.Rules.Rows, a.Rules.Cols-b.Rules.Cols, a.Rules.InARow-b.Rules.InARow, a.Opponent.Rank()-b.Opponent.Rank())
}
