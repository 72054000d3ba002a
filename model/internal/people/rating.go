package people

import (
	"tictactoe/engine/bot"
)

// A Rating is what the adaptive computer has learned of a player on one board.
// The zero value is a newcomer's.
type Rating struct {
	Points int `json:"points"` // gained since the start, or lost
	Swings int `json:"swings"` // how often a win has followed a loss or a loss a win, up to maxSwings
	Streak int `json:"streak"` // the latest wins in a row, or below zero the losses, up to maxStreak
}

const (
	minPoints, maxPoints = -200, 800 // the ends of the computer's scale
	maxSwings, maxStreak = 4, 4

	firstStep  = 240 // halved by each swing, since the player's level then lies between two tries
	streakStep = 20  // for each game of a streak, which shows that the player's level is elsewhere
	drawStep   = 8   // until the first loss, or a careful player would wait long for a close game
)

// TopLevel is the level of the expert.
const TopLevel = 20

// Strength returns how well the computer should play the next game. It is never 0.
func (r Rating) Strength() bot.Strength {
	return bot.Strength(max(r.Points-minPoints, 1)) / (maxPoints - minPoints)
}

// Level returns the strength as a number from 1 to 20, which is the expert's.
func (r Rating) Level() int { return LevelAt(r.Strength()) }

// LevelAt returns a strength as [Rating.Level] does.
func LevelAt(s bot.Strength) int { return 1 + int(s*(TopLevel-1)) }

// After returns the rating after a game with this result for the human. Only a loss lowers it.
func (r Rating) After(result bot.Value) Rating {
	switch {
	case result == bot.Win:
		r = r.stepped(+1)
	case result == bot.Loss:
		r = r.stepped(-1)
	case result == bot.Draw && r.Swings == 0 && r.Streak >= 0:
		r.Points += drawStep
	case result == bot.Draw && r.Streak > 0: // where most games are drawn, wins alone would be too slow
		r.Points++
	}
	r.Points = min(max(r.Points, minPoints), maxPoints)
	return r
}

func (r Rating) stepped(sign int) Rating {
	if r.Streak*sign < 0 {
		r.Swings, r.Streak = min(r.Swings+1, maxSwings), 0
	}
	games := min(r.Streak*sign+1, maxStreak)
	r.Streak = sign * games
	r.Points += sign * max(firstStep>>r.Swings, streakStep*games)
	return r
}

// Valid reports whether every field is in its range, as the other methods require.
func (r Rating) Valid() bool {
	return minPoints <= r.Points && r.Points <= maxPoints &&
		0 <= r.Swings && r.Swings <= maxSwings &&
		-maxStreak <= r.Streak && r.Streak <= maxStreak
}
