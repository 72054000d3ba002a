package plain

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/statistics"
	"tictactoe/model/internal/store"
)

type statsJSON struct {
	Games   int         `json:"games"`
	Tallies []tallyJSON `json:"tallies"`
}

type tallyJSON struct {
	Game       string       `json:"game,omitempty"`
	Rows       int          `json:"rows"`
	Cols       int          `json:"cols"`
	Win        int          `json:"win"`
	Opponent   match.Player `json:"opponent"`
	Wins       int          `json:"wins"`
	Draws      int          `json:"draws"`
	Losses     int          `json:"losses"`
	Streak     int          `json:"streak"`
	BestStreak int          `json:"best_streak"`
}

// Stats prints the record of finished games, and any warnings on Err.
func Stats(ctx context.Context, c Console, s *store.Store, asJSON bool) error {
	stats, err := s.Stats(ctx)
	c.warn(s.Warnings()...)
	if err != nil {
		return err
	}
	if !asJSON {
		_, err := fmt.Fprintln(c.Out, statsTable(stats))
		return err
	}
	out := statsJSON{Games: stats.Games, Tallies: []tallyJSON{}}
	for _, t := range stats.Tallies {
		out.Tallies = append(out.Tallies, tallyJSON{otherGame(t.Kind), t.Rules.Rows, t.Rules.Cols, t.Rules.InARow, t.Opponent, t.Wins, t.Draws, t.Losses, t.Streak, t.BestStreak})
	}
	return json.NewEncoder(c.Out).Encode(out)
}

func statsTable(stats *statistics.Stats) string {
	return strings.Join(stats.Table(statistics.Bar{Win: "#", Draw: "=", Loss: "."}, 80), "\n")
}

// otherGame names a game for JSON, in which the classic one goes unsaid.
func otherGame(k engine.Kind) string {
	if k == engine.Classic {
		return ""
	}
	return k.String()
}
