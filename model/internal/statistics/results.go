package statistics

import (
	"slices"
	"unique"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// Results are the ends of saved games, which take far less memory than the games.
type Results struct{ newestFirst []result }

type result struct {
	family   string
	settings unique.Handle[match.Settings]
	result   engine.Result
}

// AddEarlier notes the result of a game that comes before all so far, if it has one that may count.
func (r *Results) AddEarlier(game match.Game) {
	if game.Over() && !game.SaveInfo.Again && !game.Imported {
		r.newestFirst = append(r.newestFirst, result{game.Family(), unique.Make(game.Settings), game.Result()})
	}
}

// Of sums up a person's games, or with no name everybody's. A game and its
// branches count once, with their first result.
func (r Results) Of(name people.Name) *Stats {
	stats, counted := &Stats{Name: name}, map[string]bool{}
	for _, end := range slices.Backward(r.newestFirst) {
		settings := end.settings.Value()
		if !counted[end.family] && (name == "" || settings.HasName(name)) {
			stats.Add(settings, end.result)
		}
		counted[end.family] = true
	}
	return stats
}
