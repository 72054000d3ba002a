package match

import (
	"cmp"
	"fmt"
	"strings"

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

	isComputer bool // which its name cannot show, since a person may be called anything
}

// Sides returns X's side and O's, named for line mode: "Player 1" and "Player 2"
// between two people, and otherwise by their [Player].
func (s Score) Sides(players Settings) [2]Side {
	x, o := string(players.X), string(players.O)
	if players.TwoHumans() {
		x, o = "Player 1", "Player 2"
		if s.turned {
			x, o = o, x
		}
	}
	if players.Has(Guest) {
		x, o = strings.Replace(x, string(Human), "host", 1), strings.Replace(o, string(Human), "host", 1)
	}
	return [...]Side{s.side(players, engine.X, x), s.side(players, engine.O, o)}
}

// side returns the side of a mark, under a person's name if they have given one.
func (s Score) side(players Settings, mark engine.Mark, standIn string) Side {
	side := Side{Name: standIn, Mark: mark, Wins: s.X, isComputer: standIn == computer}
	if mark == engine.O {
		side.Wins = s.O
	}
	if players.Player(mark).IsPerson() {
		side.Name = cmp.Or(string(players.Name(mark)), standIn)
	}
	return side
}

// Text gives the score as, for example, "X (human) 1, O (easy) 0, draws 2".
func (s Score) Text(sides [2]Side) string {
	return fmt.Sprintf("X (%s) %d, O (%s) %d, draws %d", sides[0].Name, s.X, sides[1].Name, s.O, s.Draws)
}

// People returns the sides as the full screen names them to the player in a seat.
// "You" or "Player 1" comes first, whichever mark they have.
func (s Score) People(players Settings, seat Player) [2]Side {
	me := cmp.Or(seat, Human)
	names, firstIsO := [...]string{"You", computer}, players.O == me
	switch {
	case !players.Has(me):
		names, firstIsO = [...]string{computer + " 1", computer + " 2"}, s.turned
	case players.X == players.O:
		names, firstIsO = [...]string{"Player 1", "Player 2"}, s.turned
	case players.Has(Guest):
		names[1] = "Friend"
	}
	if firstIsO {
		return [...]Side{s.side(players, engine.O, names[0]), s.side(players, engine.X, names[1])}
	}
	return [...]Side{s.side(players, engine.X, names[0]), s.side(players, engine.O, names[1])}
}

const computer = "Computer"

// Won says that the side has won, as in "You won!".
func (s Side) Won() string {
	if s.isComputer {
		return "The computer won"
	}
	return s.Name + " won!"
}

// Tally gives the score by people, as in "You: 2, Computer: 1", and then any draws.
func (s Score) Tally(people [2]Side) string {
	tally := fmt.Sprintf("%s: %d, %s: %d", people[0].Name, people[0].Wins, people[1].Name, people[1].Wins)
	if s.Draws > 0 {
		tally += fmt.Sprint(", Draws: ", s.Draws)
	}
	return tally
}
