package match

import (
	"fmt"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/people"
)

// Rating returns what the adaptive computer has learned of the person and the board in some settings.
func (s State) Rating(on Settings) people.Rating {
	return s.Roster.Of(on.Person()).Levels[on.Title()].Rating
}

// rate follows a game's first result, and says what became of the level.
func (m *Match) rate(game Game) string {
	human := game.LoneHuman()
	if human == engine.Empty || !game.Has(Adaptive) {
		return ""
	}
	result := map[engine.Mark]bot.Value{human: bot.Win, engine.Empty: bot.Draw, human.Opponent(): bot.Loss}[game.Result().Winner()]
	entry := people.Entry{Family: game.Family(), Name: game.Person(), Board: game.Title()}
	if !game.Helped || result == bot.Loss {
		entry.Result = result.String()
	}

	m.Roster = m.Journal.Roster() // Another window may have moved the level.
	before := m.Rating(game.Settings).Level()
	m.Journal.Add(entry)
	m.Roster = m.Journal.Roster()
	switch after := m.Rating(game.Settings).Level(); {
	case entry.Result == "" && after == people.TopLevel:
		return "Good practice!"
	case entry.Result == "":
		return "Good practice! Win without help to raise your level"
	case after > before:
		return fmt.Sprint("Your level rises to ", after)
	case after < before:
		return fmt.Sprint("Your level is now ", after)
	default:
		return fmt.Sprint("Your level stays ", after)
	}
}
