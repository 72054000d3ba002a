package match

import (
	"fmt"

	"tictactoe/engine"
)

// A Score counts the match's results, by the marks that the players now have.
type Score struct {
	X     int `json:"x"`
	O     int `json:"o"`
	Draws int `json:"draws"`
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

// scoreFor returns the score with which another game would start after this one.
func (g Game) scoreFor(next Settings) Score {
	switch {
	case !g.isSameMatch(next):
		return Score{}
	case g.YourMark() != next.YourMark():
		return Score{g.Score.O, g.Score.X, g.Score.Draws}
	default:
		return g.Score
	}
}

// Of returns the wins of a mark, or for Empty the draws.
func (s Score) Of(m engine.Mark) int {
	return [...]int{engine.Empty: s.Draws, engine.X: s.X, engine.O: s.O}[m]
}

// Tally gives the score, as in "You: 2, Computer: 1", and then any draws.
func (s Score) Tally(sides [2]Side) string {
	tally := fmt.Sprintf("%s: %d, %s: %d", sides[0].Name, s.Of(sides[0].Mark), sides[1].Name, s.Of(sides[1].Mark))
	if s.Draws > 0 {
		tally += fmt.Sprint(", Draws: ", s.Draws)
	}
	return tally
}
