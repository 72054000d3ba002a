package coach

import (
	"fmt"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// HasLoser reports whether a game has been lost by a person who sits at this end of the table.
func HasLoser(s match.State) bool {
	winner := s.Game.Result().Winner()
	if winner == engine.Empty || s.Game.Played() == 0 {
		return false
	}
	loser := s.Game.Player(winner.Opponent())
	return loser == s.Seat || s.Seat == "" && loser.IsPerson()
}

// Why says to the player in a seat how the game was lost, once the turning point has been checked.
func (r Review) Why(seat match.Player) string {
	m, ok := r.MistakeAt(r.Turning)
	if !ok {
		return r.Conclusion() + "."
	}
	loser, winner := r.Game.Side(m.Mark, seat), r.Game.Side(m.Mark.Opponent(), seat)
	move := ordinal((m.Number+1)/2) + " move"
	p := planOf(r.Game.At(m.Number).Board(), m.BestPlay.Moves)
	switch {
	case !m.HasBetter():
		return fmt.Sprintf("The game was lost by %s %s at the latest.", loser.Possessive(), move)
	case m.fault == missedWin:
		move += " missed a win."
	case m.fault == missedBlock && r.Game.Kind == engine.Classic:
		move += " missed a block."
	case m.fault == missedThree:
		move += " left an open three unblocked."
	case m.BestPlay.WinsIn == 1:
		move += fmt.Sprintf(" let %s win at once.", winner.Object())
	case m.BestPlay.Moves == nil || r.Game.Kind != engine.Classic:
		move += fmt.Sprintf(" let %s force a win.", winner.Object())
	default:
		move += fmt.Sprintf(" let %s %v.", winner.Object(), p.inShort())
	}
	if loser.Possessive() == "your" { // A name keeps its own case.
		return "Your " + move
	}
	return loser.Possessive() + " " + move
}

// ordinal returns "first" to "ninth", and then "10th" and so on.
func ordinal(n int) string {
	words := []string{1: "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"}
	switch {
	case n < len(words):
		return words[n]
	case n%100/10 != 1 && n%10 >= 1 && n%10 <= 3:
		return fmt.Sprint(n, [...]string{1: "st", "nd", "rd"}[n%10])
	default:
		return fmt.Sprint(n, "th")
	}
}
