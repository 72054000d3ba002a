package plain

import (
	"encoding/json"
	"fmt"
	"strings"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/store"
)

// A Bar is how the wins, draws and losses of a tally are drawn.
type Bar struct {
	Win, Draw, Loss string // one column each
}

const barWidth = 12

// draw gives every kind of result that has happened at least one column.
func (b Bar) draw(t match.Tally) string {
	counts, spare := [...]int{t.Wins, t.Draws, t.Losses}, barWidth
	for _, count := range counts {
		spare -= min(count, 1)
	}
	var bar string
	var sum, drawn int
	for i, piece := range [...]string{b.Win, b.Draw, b.Loss} {
		sum += counts[i]
		end := (spare*sum + t.Games()/2) / t.Games()
		bar += strings.Repeat(piece, min(counts[i], 1)+end-drawn)
		drawn = end
	}
	return bar
}

// StatsTable lays the stats out in lines of at most width columns, as far as
// that is possible.
func StatsTable(stats *match.Stats, bar Bar, width int) []string {
	if stats.Games == 0 {
		return []string{"No finished games yet"}
	}
	const row, rowWidth = "  %-8s %6v %6v %7v %7v %5v  %s", 48 + barWidth
	lines := []string{match.Count(stats.Games, "finished game")}
	for i, t := range stats.Tallies {
		if i == 0 || t.Rules != stats.Tallies[i-1].Rules {
			lines = append(lines, "", match.BoardName(t.Rules))
			if width >= rowWidth {
				lines = append(lines, strings.TrimRight(fmt.Sprintf(row, "against", "wins", "draws", "losses", "streak", "best", ""), " "))
			}
		}
		if width >= rowWidth {
			lines = append(lines, fmt.Sprintf(row, t.Opponent, t.Wins, t.Draws, t.Losses, t.Streak, t.BestStreak, bar.draw(t)))
			continue
		}
		lines = append(lines,
			fmt.Sprintf("  %-7s %s", t.Opponent, bar.draw(t)),
			fmt.Sprintf("  won %d, drew %d, lost %d", t.Wins, t.Draws, t.Losses),
			fmt.Sprintf("  streak %d, best %d", t.Streak, t.BestStreak))
	}
	return append(lines, "",
		fmt.Sprintf("%s wins  %s draws  %s losses", bar.Win, bar.Draw, bar.Loss),
		"A streak is wins in a row. Two humans' games count for X.")
}

type statsJSON struct {
	Games   int         `json:"games"`
	Tallies []tallyJSON `json:"tallies"`
}

type tallyJSON struct {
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

// Stats prints the record of finished games, and any notices on Err.
func Stats(c Console, s *store.Store, asJSON bool) error {
	stats := s.Stats()
	for _, notice := range s.Notices() {
		c.warn(notice)
	}
	if !asJSON {
		_, err := fmt.Fprintln(c.Out, strings.Join(StatsTable(stats, Bar{"#", "=", "."}, 80), "\n"))
		return err
	}
	out := statsJSON{Games: stats.Games, Tallies: []tallyJSON{}}
	for _, t := range stats.Tallies {
		out.Tallies = append(out.Tallies, tallyJSON{t.Rules.Rows, t.Rules.Cols, t.Rules.InARow, t.Opponent, t.Wins, t.Draws, t.Losses, t.Streak, t.BestStreak})
	}
	return json.NewEncoder(c.Out).Encode(out)
}
