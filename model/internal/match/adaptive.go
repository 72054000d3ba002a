package match

import (
	"fmt"
	"maps"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/rating"
)

// Rating returns what the adaptive computer has learned of the player on a board.
func (s State) Rating(on Settings) rating.Rating { return s.ratings[on.Title()] }

// rate follows a game's first result, and says what became of the level.
func (m *Match) rate(game Game) string {
	human := game.LoneHuman()
	if human == engine.Empty || !game.Has(Adaptive) {
		return ""
	}
	result := map[engine.Mark]bot.Value{human: bot.Win, engine.Empty: bot.Draw, human.Opponent(): bot.Loss}[game.Result().Winner()]
	before := m.Rating(game.Settings)
	if game.Helped && result != bot.Loss {
		return fmt.Sprintf("With help, level stays %d", before.Level())
	}

	after := before.After(result)
	ratings := rating.ByBoard{} // Earlier copies of the state keep the old map.
	maps.Copy(ratings, m.ratings)
	ratings[game.Title()] = after
	m.ratings = ratings
	if m.config.Rate != nil {
		m.config.Rate(game.Title(), after)
	}
	switch {
	case after.Level() > before.Level():
		return fmt.Sprint("Your level rises to ", after.Level())
	case after.Level() < before.Level():
		return fmt.Sprint("Your level is now ", after.Level())
	default:
		return fmt.Sprint("Your level stays ", after.Level())
	}
}
