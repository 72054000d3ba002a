package search

// A Score is how good a position is for the player to move. Up to maxGuess
// either way it is a guess. Beyond that it is a proof, and a quicker win or a
// slower loss scores more.
type Score int32

const (
	maxGuess Score = 20_000
	infinity Score = 30_000
)

// winAt is the score of a win so many plies after the start of the search.
func winAt(ply int) Score { return infinity - Score(ply) }

// Won reports whether the score is a proved win.
func (s Score) Won() bool { return s > maxGuess }

// Lost reports whether the score is a proved loss.
func (s Score) Lost() bool { return s < -maxGuess }

func (s Score) proved() bool { return s.Won() || s.Lost() }

// Plies returns the most moves that a proved win or loss takes.
func (s Score) Plies() int { return int(infinity - max(s, -s)) }

// later returns the score with the end of a proved game so many plies further off.
func (s Score) later(plies int) Score {
	switch {
	case s.Won():
		return s - Score(plies)
	case s.Lost():
		return s + Score(plies)
	default:
		return s
	}
}
