package match

import (
	"cmp"
	"fmt"

	"tictactoe/engine"
)

// A Score counts the match's results, by the marks that the players now have.
type Score struct {
	X, O, Draws int
	turned      bool // whoever began the match as X is now O
}

// With returns the score after one more finished game.
func (s Score) With(r engine.Result) Score {
	switch r {
	case engine.XWon:
		s.X++
	case engine.OWon:
		s.O++
	default:
		s.Draws++
	}
	return s
}

// ScoreFor returns the score that a game would start with, and whether it is
// this match's. swapped tells that the players change sides, which the
// settings cannot show when both are of one kind.
func (s State) ScoreFor(next Settings, swapped bool) (score Score, kept bool) {
	switch same := next == s.Game.Settings; {
	case next == s.Game.Swapped() && (swapped || !same):
		return Score{s.Score.O, s.Score.X, s.Score.Draws, !s.Score.turned}, true
	case same:
		return s.Score, true
	default:
		return Score{}, false
	}
}

// A Side is a player with their mark and their wins.
type Side struct {
	Name string
	Mark engine.Mark
	Wins int

	isTheComputer bool // which its name cannot show, since a person may be called anything
}

// Sides returns the sides as they are named to the player in a seat. "You" or
// "Player 1" comes first, whichever mark they have. A name that was given takes
// the place of any other.
func (s Score) Sides(players Settings, seat Player) [2]Side {
	me := cmp.Or(seat, Human)
	sides, firstIsO := [...]Side{{Name: "You"}, {Name: "Computer", isTheComputer: true}}, players.O == me
	switch {
	case !players.Has(me):
		sides, firstIsO = [...]Side{{Name: "Computer 1"}, {Name: "Computer 2"}}, s.turned
	case players.X == players.O:
		sides, firstIsO = [...]Side{{Name: "Player 1"}, {Name: "Player 2"}}, s.turned
	case players.Has(Guest):
		sides[1] = Side{Name: "Friend"}
	}
	x, o := &sides[0], &sides[1]
	if firstIsO {
		x, o = o, x
	}
	x.Mark, x.Wins, x.Name = engine.X, s.X, players.nameOr(engine.X, x.Name)
	o.Mark, o.Wins, o.Name = engine.O, s.O, players.nameOr(engine.O, o.Name)
	return sides
}

// Won says that the side has won, as in "You won!".
func (s Side) Won() string {
	if s.isTheComputer {
		return "The computer won"
	}
	return s.Name + " won!"
}

// Tally gives the score, as in "You: 2, Computer: 1", and then any draws.
func (s Score) Tally(sides [2]Side) string {
	tally := fmt.Sprintf("%s: %d, %s: %d", sides[0].Name, sides[0].Wins, sides[1].Name, sides[1].Wins)
	if s.Draws > 0 {
		tally += fmt.Sprint(", Draws: ", s.Draws)
	}
	return tally
}
