package coach

import (
	"fmt"

	"tictactoe/engine"
	"tictactoe/engine/threat"
	"tictactoe/model/internal/match"
)

// HasLoser reports whether a game has been lost by a person who sits at this end of the table.
func HasLoser(s match.State) bool {
	winner := s.Game.Result().Winner()
	if winner == engine.Empty || s.Game.Played() == 0 || !s.Game.CanBeJudged() {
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
	whose, whoseInside := r.Game.Side(m.Mark, seat).Possessive()
	move := ordinal((m.Number+1)/2) + " move"
	if !m.HasBetter() {
		return fmt.Sprintf("The game was lost by %s %s at the latest.", whoseInside, move)
	}
	return fmt.Sprintf("%s %s %s.", whose, move, r.whatItDid(m, r.Game.Side(m.Mark.Opponent(), seat).Object()))
}

// whatItDid completes "Your second move", for the move that lost.
func (r Review) whatItDid(m Mistake, winner string) string {
	switch {
	case m.fault == missedWin:
		return "missed a win"
	case m.fault == missedBlock && r.Game.Kind == engine.Classic:
		return "missed a block"
	case m.fault == missedThree:
		return "left an open three unblocked"
	case m.BestPlay.WinsIn == 1:
		return fmt.Sprintf("let %s win at once", winner)
	case m.BestPlay.Moves == nil || r.Game.Kind != engine.Classic:
		return fmt.Sprintf("let %s force a win", winner)
	}
	after := r.Game.At(m.Number).Board()
	best, played := planOf(after, m.BestPlay.Moves), planOf(after, r.Game.Moves()[m.Number:r.Game.Played()])
	if best.made != threat.None && played.made != best.made { // The game was won in another way.
		return "allowed " + threatNames[best.made]
	}
	return fmt.Sprintf("let %s %v", winner, best.inShort())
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
