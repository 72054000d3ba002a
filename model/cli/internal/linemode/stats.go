package linemode

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/statistics"
	"tictactoe/model/internal/store"
)

type statsJSON struct {
	Games   int         `json:"games"`
	Tallies []tallyJSON `json:"tallies"`

	*progressJSON // only for a name
}

type progressJSON struct {
	Name       people.Name `json:"name"`
	Levels     []levelJSON `json:"levels"`
	Lessons    []int       `json:"lessons"`
	Puzzles    int         `json:"puzzles"`
	DaysInARow int         `json:"days_in_a_row"`
}

type boardJSON struct {
	Game  string `json:"game,omitempty"`
	Rows  int    `json:"rows"`
	Cols  int    `json:"cols"`
	Win   int    `json:"win"`
	Exact bool   `json:"exact,omitempty"`
}

func newBoardJSON(k engine.Kind, r engine.Rules) boardJSON {
	return boardJSON{OtherGame(k), r.Rows, r.Cols, r.InARow, r.Exact}
}

type levelJSON struct {
	boardJSON
	Level   int   `json:"level"`
	History []int `json:"history"`
}

type tallyJSON struct {
	boardJSON
	Opponent     match.Player `json:"opponent"`
	OpponentName people.Name  `json:"opponent_name,omitempty"`
	Wins         int          `json:"wins"`
	Draws        int          `json:"draws"`
	Losses       int          `json:"losses"`
	Streak       int          `json:"streak"`
	BestStreak   int          `json:"best_streak"`
}

// Stats prints a person's progress and finished games, and any warnings on Err.
func Stats(ctx context.Context, c Console, s *store.Store, name people.Name, asJSON bool) error {
	stats, err := s.Stats(ctx, name)
	roster := s.Roster()
	warnBeside(c, s, err)
	if err != nil {
		return err
	}
	if !asJSON {
		_, err := fmt.Fprintln(c.Out, statsText(roster, stats))
		return err
	}
	out := statsJSON{Games: stats.Games, Tallies: []tallyJSON{}}
	for _, t := range stats.Tallies {
		out.Tallies = append(out.Tallies, tallyJSON{newBoardJSON(t.Kind, t.Rules), t.Opponent, t.OpponentName, t.Wins, t.Draws, t.Losses, t.Streak, t.BestStreak})
	}
	if name != "" {
		out.progressJSON = newProgressJSON(roster.Of(name))
	}
	return json.NewEncoder(c.Out).Encode(out)
}

func newProgressJSON(p people.Progress) *progressJSON {
	out := &progressJSON{p.Name, []levelJSON{}, append([]int{}, p.Lessons...), p.Puzzles, p.Streak(people.Today())}
	for _, l := range statistics.Levels(p) {
		out.Levels = append(out.Levels, levelJSON{newBoardJSON(l.Board.Kind(), l.Board.Rules()), l.Level.Level(), l.History()})
	}
	return out
}

func (d *Dialogue) sayStats(ctx context.Context) error {
	stats, err := d.store.Stats(ctx, d.match.Game.Person())
	if err == nil {
		d.say(statsText(d.store.Roster(), stats))
	}
	return err
}

func statsText(roster people.Roster, stats *statistics.Stats) string {
	summary := stats.Summary(roster, people.Today())
	if stats.Name == "" && len(roster.Names()) > 0 {
		summary.Title += " (--name gives one person's)"
	}
	return summary.Title + "\n" + strings.Join(summary.Sentences(), "\n")
}

// OtherGame names a game for JSON, in which the classic one goes unsaid.
func OtherGame(k engine.Kind) string {
	if k == engine.Classic {
		return ""
	}
	return k.String()
}
