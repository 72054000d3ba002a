package match

import (
	"cmp"
	"fmt"
	"maps"

	"tictactoe/engine"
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
	topLevel             = 20

	firstStep  = 240 // halved by each swing, since the player's level then lies between two tries
	streakStep = 20  // for each game of a streak, which shows that the player's level is elsewhere
	drawStep   = 8   // until the first loss, or a careful player would wait long for a close game
)

// Strength returns how well the computer should play the next game. It is never 0.
func (r Rating) Strength() bot.Strength {
	return bot.Strength(max(r.Points-minPoints, 1)) / (maxPoints - minPoints)
}

// Level returns the strength as a number from 1 to 20, which is the expert's.
func (r Rating) Level() int { return Level(r.Strength()) }

// Level returns a strength as [Rating.Level] does.
func Level(s bot.Strength) int { return 1 + int(s*(topLevel-1)) }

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

// Ratings are by board, named as in a game line. A match never changes the map.
type Ratings map[string]Rating

// On returns the rating on a board.
func (r Ratings) On(s Settings) Rating { return r[s.Title()] }

// Help notes that the human has had advice in the current game.
func (m *Match) Help() {
	if m.UnderWay() && m.Game.Has(Adaptive) && !m.Game.Helped {
		m.Game.Helped = true
		m.config.Report(Helped, &m.Game)
	}
}

// rate follows a game's first result, and says what became of the level.
func (m *Match) rate(game Game) string {
	human := game.LoneHuman()
	if human == engine.Empty || !game.Has(Adaptive) {
		return ""
	}
	result := map[engine.Mark]bot.Value{human: bot.Win, engine.Empty: bot.Draw, human.Opponent(): bot.Loss}[game.Result().Winner()]
	before := m.Ratings.On(game.Settings)
	if game.Helped && result != bot.Loss {
		return fmt.Sprintf("With help, level stays %d", before.Level())
	}
	after, ratings := before.After(result), Ratings{}
	maps.Copy(ratings, m.Ratings)
	ratings[game.Title()], m.Ratings = after, ratings
	if m.config.Rate != nil {
		m.config.Rate(game.Title(), after)
	}
	return fmt.Sprintf("Your level %s %d", [...]string{"is now", "stays", "rises to"}[1+cmp.Compare(after.Level(), before.Level())], after.Level())
}
