package gamefile

import (
	"cmp"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
)

// An outcome is what a text says of the end of a game. The zero value says that it has not ended.
type outcome struct {
	result engine.Result // unfinished if the text does not tell it
	ending match.Ending  // how it came about, if the board does not show it
}

var (
	drawnGame    = outcome{engine.Draw, match.NoCause}
	endedSomehow = outcome{engine.Unfinished, match.NoWinner}
)

func wonBy(winner engine.Mark, ending match.Ending) outcome {
	return outcome{engine.WonBy(winner), ending}
}

// conclude gives a game from another program the end that its text records.
func (r Reader) conclude(game match.Game, recorded outcome) match.Game {
	game.File.IsForeign = true
	if r.rule == otherRule {
		game.File.OtherRule, recorded = r.ruleName, cmp.Or(recorded, outcome{ending: match.NoResult})
	}
	shown := game.Board().Result()
	switch {
	case recorded == outcome{} || shown != engine.Unfinished && shown == recorded.result:
		return game
	case shown == engine.Unfinished || r.rule == otherRule:
		return game.EndedInFile(recorded.result, causeOf(recorded, game.Board()))
	case recorded.result == engine.Unfinished || r.ExactIsGiven:
		return game
	default:
		game.File.IsContradicted = true
		return game.EndedInFile(recorded.result, causeOf(recorded, game.Board()))
	}
}

// causeOf returns the ending of an outcome. Some are only inferred from the want of a line,
// which will not do if the winner has one that counts under the usual rule.
func causeOf(o outcome, end engine.Board) match.Ending {
	if o.ending != match.ResignedOrTimedOut && o.ending != match.TimedOutOrForfeited {
		return o.ending
	}
	usual, _ := engine.Parse(end.String(), five) // Any refusal gives a board that nobody has won.
	if usual.Result() == o.result {
		return match.NoCause
	}
	return o.ending
}

var escaped = lazy(`\\(.)`)

// playerName returns a name from a file, fit to show.
func playerName(text string) string {
	return quote(strings.Trim(escaped().ReplaceAllString(text, "$1"), "? "))
}

var dateAndTime = lazy(`^(\d{4})[-./](\d\d)[-./](\d\d)( \d\d:\d\d)?`)

// fileDate returns a date from a file, as saved games have theirs if it can.
func fileDate(text string) string {
	if parts := dateAndTime().FindStringSubmatch(text); parts != nil {
		return strings.Join(parts[1:4], "-") + parts[4]
	}
	const longest = len("2006-01-02 15")
	return notation.Printable(strings.Trim(text, "?. "), longest)
}
