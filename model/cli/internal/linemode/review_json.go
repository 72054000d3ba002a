package linemode

import (
	"encoding/json"

	"tictactoe/engine"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
)

// JSONEchoLength is how much of a refused game or position is repeated in JSON.
const JSONEchoLength = 400

type reviewJSON struct {
	Game     string        `json:"game"`
	Exact    bool          `json:"exact,omitzero"`
	Result   string        `json:"result,omitzero"`
	Turning  *mistakeJSON  `json:"turning_point,omitzero"`
	Mistakes []mistakeJSON `json:"mistakes,omitzero"`
	Error    string        `json:"error,omitzero"`
}

type mistakeJSON struct {
	Move     int   `json:"move"`
	Cell     []int `json:"cell"`
	Better   []int `json:"better,omitzero"`
	WinsIn   int   `json:"wins_in,omitzero"`
	Doubtful bool  `json:"doubtful,omitzero"`
}

func newReviewJSON(review coach.Review) reviewJSON {
	pair := func(c engine.Cell) []int { return []int{c.Row, c.Col} }
	out := reviewJSON{Game: review.Game.GameText(), Exact: review.Game.Rules.Exact, Result: review.Game.Result().String(), Mistakes: []mistakeJSON{}}
	if review.Game.Ending() == match.NoWinner {
		out.Result = "unknown"
	}
	for _, m := range review.Mistakes() {
		found := mistakeJSON{Move: m.Number, Cell: pair(m.Cell)}
		if m.HasBetter() {
			found.Better = pair(m.Better)
		}
		if m.Number == review.Turning {
			found.WinsIn, out.Turning = m.BestPlay.WinsIn, &found
		} else {
			found.Doubtful = m.Doubtful()
			out.Mistakes = append(out.Mistakes, found)
		}
	}
	return out
}

func asJSON(review reviewJSON) string {
	line, _ := json.Marshal(review) // It holds only strings and numbers.
	return string(line)
}
