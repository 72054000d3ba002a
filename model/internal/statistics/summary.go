package statistics

import (
	"fmt"
	"maps"
	"slices"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/training"
)

// A Summary is what the progress page shows, and what line mode says.
type Summary struct {
	Title    string
	Progress people.Progress
	Days     int // in a row with a solved puzzle

	Computer []Row  // one for each board, from the smallest up
	Unbeaten string // a sentence on the run of games on 3×3, if there is one
	Friends  []Row
	Total    string // a sentence on the number of games
}

// A Row is the results on one board, or against one friend.
type Row struct {
	Name  string
	Level int // 0 if the adaptive computer has not been played there
	Totals

	sentence string
}

// longRun is the number of games unbeaten after which 3×3 has little left to teach.
const longRun = 10

// Summary puts the stats together with their person's progress. With no name, that is
// the progress of whoever gives none, and the games are everybody's.
func (s *Stats) Summary(roster people.Roster, today people.Day) Summary {
	p := roster.Of(s.Name)
	sum := Summary{Title: "Progress", Progress: p, Days: p.Streak(today), Computer: s.computerRows(p), Friends: s.friendRows(), Total: "No finished games yet"}
	if s.Games > 0 {
		sum.Total = match.Count(s.Games, "finished game")
	}
	if p.Name != "" {
		sum.Title = string(p.Name) + "'s progress"
	} else if len(roster.Names()) > 0 {
		sum.Title, sum.Total = "Progress with no name", sum.Total+", counting everybody's"
	}
	if s.Unbeaten > 0 {
		sum.Unbeaten = "Unbeaten on 3x3 for " + match.Count(s.Unbeaten, "game") + "."
	}
	if s.Unbeaten >= longRun {
		sum.Unbeaten += " Ready for Ultimate?"
	}
	return sum
}

func (s *Stats) computerRows(p people.Progress) (rows []Row) {
	levels := map[engine.Board]int{}
	for _, t := range s.Tallies {
		if !t.Opponent.IsPerson() {
			levels[t.board()] = 0
		}
	}
	for _, level := range Levels(p) {
		levels[level.Board] = level.Level.Level()
	}
	for _, b := range slices.SortedFunc(maps.Keys(levels), compareBoards) {
		row := Row{Name: match.ShortBoardName(b), Level: levels[b], Totals: s.sum(func(t Tally) bool { return t.board() == b && !t.Opponent.IsPerson() })}
		row.sentence = fmt.Sprintf("Against the computer on %s: %v", row.Name, row.Totals)
		if row.Level > 0 {
			row.sentence += fmt.Sprintf(". Level %d of %d", row.Level, people.TopLevel)
		}
		rows = append(rows, row)
	}
	return rows
}

func (s *Stats) friendRows() (rows []Row) {
	add := func(name string, counts func(Tally) bool, sentence func(Totals) string) {
		if totals := s.sum(counts); totals != (Totals{}) {
			rows = append(rows, Row{Name: name, Totals: totals, sentence: sentence(totals)})
		}
	}
	friends := people.Roster{}
	for _, t := range s.Tallies {
		friends.Add(people.Entry{Name: t.OpponentName})
	}
	for _, friend := range friends.Names() {
		add(string(friend), func(t Tally) bool { return friend.Is(t.OpponentName) }, func(r Totals) string {
			return fmt.Sprintf("Against %s: %v. %s", friend, r, s.Lead(friend))
		})
	}
	isNameless := func(t Tally) bool { return t.Opponent == match.Human && t.OpponentName == "" }
	if s.Name == "" {
		add("X against O", isNameless, func(r Totals) string {
			return fmt.Sprintf("Between two people: X won %d, O won %d, %s", r.Wins, r.Losses, match.Count(r.Draws, "draw"))
		})
	} else {
		add("With no name", isNameless, func(r Totals) string { return fmt.Sprint("Against friends with no name: ", r) })
	}
	add("Over SSH", func(t Tally) bool { return t.Opponent == match.Guest }, func(r Totals) string { return fmt.Sprint("Against friends over SSH: ", r) })
	return rows
}

// Sentences says all that is under the title, a line each.
func (s Summary) Sentences() []string {
	puzzles := fmt.Sprint("Puzzles solved: ", s.Progress.Puzzles)
	if s.Days > 0 {
		puzzles += " (" + match.Count(s.Days, "day") + " in a row)"
	}
	return slices.Concat([]string{"Lessons done: " + training.LessonsDone(s.Progress), puzzles}, s.Results(func(text string) string { return text }), []string{s.Total})
}

// Results is the part of the sentences that stands for the rows. typeset writes the names of
// boards, and is not given those of people.
func (s Summary) Results(typeset func(string) string) (lines []string) {
	for _, row := range s.Computer {
		lines = append(lines, typeset(row.sentence))
	}
	if s.Unbeaten != "" {
		lines = append(lines, typeset(s.Unbeaten))
	}
	for _, row := range s.Friends {
		lines = append(lines, row.sentence)
	}
	return lines
}
