package notation

import (
	"strings"

	"tictactoe/engine"
)

// Mark turns a mark of the engine into the player's, or back. They are swapped if O began.
func (s Style) Mark(m engine.Mark) engine.Mark {
	if s.First != engine.O || m == engine.Empty {
		return m
	}
	return m.Opponent()
}

// Result is [Style.Mark] for the winner of a result.
func (s Style) Result(r engine.Result) engine.Result {
	if r.Winner() == engine.Empty {
		return r
	}
	return engine.WonBy(s.Mark(r.Winner()))
}

// Position is [Style.Mark] for each mark of a position such as "XX./O../...".
func (s Style) Position(position string) string {
	if s.First != engine.O {
		return position
	}
	return strings.NewReplacer("X", "O", "O", "X").Replace(position)
}
