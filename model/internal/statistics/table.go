package statistics

import (
	"cmp"
	"fmt"
	"strings"

	"tictactoe/model/internal/match"
)

// A Bar is how the wins, draws and losses of a tally are drawn.
type Bar struct {
	Win, Draw, Loss string // one column each
}

const barWidth = 12

// draw gives every kind of result that has happened at least one column.
func (b Bar) draw(t Tally) string {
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

// Table lays the stats out in lines of at most width columns, as far as
// that is possible. typeset writes the name of a board, and leaves those of people alone.
func (s *Stats) Table(bar Bar, width int, typeset func(string) string) []string {
	const row, rowWidth = "  %-8s %6v %6v %7v %7v %5v  %s", 48 + barWidth
	lines := append([]string{s.total()}, s.leads()...)
	var legend []string
	var headed bool
	for i, t := range s.Tallies {
		if i == 0 || t.board() != s.Tallies[i-1].board() {
			lines = append(lines, "", typeset(match.BoardName(t.board())))
			headed = false
		}
		opponent := t.opponentName()
		switch {
		case t.Opponent == match.Human:
			lines = append(lines, "  "+s.sentence(t))
			continue
		case width < rowWidth:
			lines = append(lines,
				fmt.Sprintf("  %-8s %s", opponent, bar.draw(t)),
				fmt.Sprintf("  won %d, drew %d, lost %d", t.Wins, t.Draws, t.Losses),
				fmt.Sprintf("  streak %d, best %d", t.Streak, t.BestStreak))
		case !headed:
			lines, headed = append(lines, strings.TrimRight(fmt.Sprintf(row, "against", "wins", "draws", "losses", "streak", "best", ""), " ")), true
			fallthrough
		default:
			lines = append(lines, fmt.Sprintf(row, opponent, t.Wins, t.Draws, t.Losses, t.Streak, t.BestStreak, bar.draw(t)))
		}
		legend = []string{"", fmt.Sprintf("%s wins  %s draws  %s losses", bar.Win, bar.Draw, bar.Loss), "A streak is wins in a row."}
	}
	return append(lines, legend...)
}

// Sentences say what the table shows, for a screen reader.
func (s *Stats) Sentences() []string {
	lines := append([]string{s.total()}, s.leads()...)
	for _, t := range s.Tallies {
		lines = append(lines, match.BoardName(t.board())+", "+s.sentence(t))
	}
	return lines
}

func (s *Stats) total() string {
	if s.Games == 0 {
		return "No finished games yet"
	}
	return match.Count(s.Games, "finished game")
}

func (s *Stats) sentence(t Tally) string {
	if t.Opponent == match.Human && s.Name == "" {
		return fmt.Sprintf("two people: X won %d, O won %d, %s", t.Wins, t.Losses, match.Count(t.Draws, "draw"))
	}
	return fmt.Sprintf("against %s: won %d, drew %d, lost %d; wins in a row %d, at best %d", t.opponentName(), t.Wins, t.Draws, t.Losses, t.Streak, t.BestStreak)
}

func (t Tally) opponentName() string {
	switch t.Opponent {
	case match.Guest:
		return "friend"
	case match.Human:
		return cmp.Or(string(t.OpponentName), "a friend with no name")
	default:
		return string(t.Opponent)
	}
}
