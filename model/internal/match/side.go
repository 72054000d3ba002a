package match

import (
	"fmt"

	"tictactoe/engine"
)

// A Side is a player with their mark, under the one name that they have on a screen.
type Side struct {
	Name   string
	Mark   engine.Mark
	Player Player

	// The name cannot show these, since a person may be called anything.
	isYou, isTheComputer bool
}

const you = "You"

// Sides returns both sides as they are named to the player in a seat. "You" or
// "Player 1" comes first, whichever mark they have. A name that was given takes
// the place of any other.
func (s Settings) Sides(seat Player) [2]Side {
	var sides [2]Side
	switch {
	case s.Watched():
		sides = [...]Side{{Name: "Computer 1"}, {Name: "Computer 2"}}
	case s.TwoHumans():
		sides = [...]Side{{Name: "Player 1"}, {Name: "Player 2"}}
	case s.Has(Guest):
		sides = [...]Side{{Name: you, isYou: true}, {Name: "Friend"}}
	default:
		sides = [...]Side{{Name: you, isYou: true}, {Name: "Computer", isTheComputer: true}}
	}
	first := s.YourMark()
	if seat == Guest {
		first = first.Opponent()
	}
	for i, mark := range [...]engine.Mark{first, first.Opponent()} {
		sides[i].Mark, sides[i].Player, sides[i].Name = mark, s.Player(mark), s.nameOr(mark, sides[i].Name)
	}
	return sides
}

// Side returns the one of [Settings.Sides] that plays a mark.
func (s Settings) Side(m engine.Mark, seat Player) Side { return sideOf(s.Sides(seat), m) }

func sideOf(sides [2]Side, m engine.Mark) Side {
	if sides[0].Mark == m {
		return sides[0]
	}
	return sides[1]
}

// Subject returns the side's name at the start of a sentence.
func (s Side) Subject() string {
	if s.isTheComputer {
		return "The computer"
	}
	return s.Name
}

// Object returns the side's name after a verb, in a sentence that follows [Side.Won].
func (s Side) Object() string {
	if s.isTheComputer {
		return "it"
	}
	return s.Name
}

// Possessive returns "your" or a name with its "'s", for the start of a sentence and for inside one.
func (s Side) Possessive() (first, inside string) {
	if s.isYou {
		return "Your", "your"
	}
	return s.Subject() + "'s", s.Name + "'s"
}

// Won says that the side has won, as in "You won!".
func (s Side) Won() string {
	if s.isTheComputer {
		return s.Subject() + " won"
	}
	return s.Subject() + " won!"
}

// Begins says that the side has the first move, as in "Tiger begins".
func (s Side) Begins() string {
	if s.isYou && s.Name == you {
		return "You begin"
	}
	return s.Subject() + " begins"
}

// Turn says that the side is to move, as in "Tiger's turn (O)".
func (s Side) Turn() string {
	whose, _ := s.Possessive()
	return fmt.Sprintf("%s turn (%v)", whose, s.Mark)
}
