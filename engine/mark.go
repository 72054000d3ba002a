package engine

// A Mark is what a cell holds. X and O also name the players.
type Mark uint8

// The marks.
const (
	Empty Mark = iota
	X
	O
)

// Opponent returns the other player. Empty has none, and gives Empty.
func (m Mark) Opponent() Mark {
	switch m {
	case X:
		return O
	case O:
		return X
	default:
		return Empty
	}
}

// String returns "X", "O" or ".".
func (m Mark) String() string {
	switch m {
	case X:
		return "X"
	case O:
		return "O"
	default:
		return "."
	}
}

// A Result tells whether a game has ended, and how.
type Result uint8

// The results.
const (
	Unfinished Result = iota
	XWon
	OWon
	Draw
)

// WonBy returns the result of a game that X or O has won.
func WonBy(winner Mark) Result {
	if winner == X {
		return XWon
	}
	return OWon
}

// Winner returns the player who has won, or Empty if nobody has.
func (r Result) Winner() Mark {
	switch r {
	case XWon:
		return X
	case OWon:
		return O
	default:
		return Empty
	}
}

// String returns "unfinished", "X", "O" or "draw".
func (r Result) String() string {
	switch r {
	case XWon, OWon:
		return r.Winner().String()
	case Draw:
		return "draw"
	default:
		return "unfinished"
	}
}
