// Package statistics sums up finished games, and with them a person's progress.
package statistics

import (
	"cmp"
	"fmt"
	"slices"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// Stats sum up finished games. The zero value has none.
type Stats struct {
	Name  people.Name // of the person whose games they are, or none for everybody's
	Games int

	// Unbeaten counts the latest games against the computer on 3×3 that were won or drawn.
	// It is the run that matters there, since best play draws.
	Unbeaten int

	// Tallies run from the smallest board and the weakest opponent up.
	Tallies []Tally
}

// A Tally is a person's record on one board against one opponent. In the stats
// of everybody, that between two people at the keyboard is X's record.
type Tally struct {
	Kind                engine.Kind
	Rules               engine.Rules
	Opponent            match.Player
	OpponentName        people.Name // only in the stats of a person
	Wins, Draws, Losses int
	Streak, BestStreak  int // wins in a row: the latest, and the most ever
}

func (t Tally) board() engine.Board { return match.Settings{Kind: t.Kind, Rules: t.Rules}.Empty() }

// ruleRank puts exactly five after the usual rule.
func (t Tally) ruleRank() int {
	if t.Rules.Exact {
		return 1
	}
	return 0
}

// Add counts a finished game. Games are added in the order they were played.
func (s *Stats) Add(settings match.Settings, result engine.Result) {
	side := cmp.Or(settings.LoneHuman(), engine.X)
	if s.Name != "" && s.Name.Is(settings.OName) {
		side = engine.O
	}
	key := Tally{Kind: settings.Kind, Rules: settings.Rules, Opponent: settings.Player(side.Opponent())}
	if s.Name != "" && settings.TwoHumans() {
		key.OpponentName = settings.Name(side.Opponent())
	}
	i, found := slices.BinarySearchFunc(s.Tallies, key, compareTallies)
	if !found {
		s.Tallies = slices.Insert(s.Tallies, i, key)
	}

	s.Games++
	if key.board() == (engine.Board{}) && !key.Opponent.IsPerson() {
		s.Unbeaten++
		if result.Winner() == side.Opponent() {
			s.Unbeaten = 0
		}
	}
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

// Lead says who has won more of the person's games against a friend, on all boards
// together, as in "Tiger leads Newt 5–3". It is empty if they have finished none.
func (s *Stats) Lead(friend people.Name) string {
	switch sum := s.sum(func(t Tally) bool { return friend != "" && friend.Is(t.OpponentName) }); {
	case sum == Totals{}:
		return ""
	case sum.Wins > sum.Losses:
		return fmt.Sprintf("%s leads %s %d–%d", s.Name, friend, sum.Wins, sum.Losses)
	case sum.Wins < sum.Losses:
		return fmt.Sprintf("%s leads %s %d–%d", friend, s.Name, sum.Losses, sum.Wins)
	default:
		return fmt.Sprintf("%s and %s are tied %d–%d", s.Name, friend, sum.Wins, sum.Losses)
	}
}

// Totals are the sums of some tallies.
type Totals struct{ Wins, Draws, Losses int }

func (r Totals) String() string {
	return fmt.Sprintf("won %d, drew %d, lost %d", r.Wins, r.Draws, r.Losses)
}

func (s *Stats) sum(counts func(Tally) bool) (r Totals) {
	for _, t := range s.Tallies {
		if counts(t) {
			r = Totals{r.Wins + t.Wins, r.Draws + t.Draws, r.Losses + t.Losses}
		}
	}
	return r
}

func compareTallies(a, b Tally) int {
	order := cmp.Or(cmp.Compare(a.Kind, b.Kind), a.Rules.Rows-b.Rules.Rows, a.Rules.Cols-b.Rules.Cols, a.Rules.InARow-b.Rules.InARow, a.ruleRank()-b.ruleRank(), a.Opponent.Rank()-b.Opponent.Rank())
	if order != 0 || a.OpponentName == b.OpponentName {
		return order
	}
	return cmp.Compare(a.OpponentName.Key(), b.OpponentName.Key())
}
