package coach

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
)

// An Overview is a survey in signs and words, which says the common case once.
type Overview struct {
	Signs    map[engine.Cell]string // for the exceptions: W, =, L, or a guess's rank or chance
	Legend   string                 // explains the signs, and the cells that have none
	Spoken   []string               // says the same with no grid
	Expected string                 // the likely next moves, where nothing is proved
}

// Overview words a survey.
func (e Explainer) Overview(s Survey) Overview {
	const mostToHear = 12
	signs := [...]string{bot.Loss: "L", bot.Draw: "=", bot.Win: "W"}
	verbs := [...]string{bot.Unknown: "is unproved", bot.Loss: "loses", bot.Draw: "draws", bot.Win: "wins"}
	head := fmt.Sprintf("For %v", s.board.Turn())
	o := Overview{Signs: map[engine.Cell]string{}, Expected: prefixed("Likely next: ", e.Moves(s.board, s.expected))}
	legend := e.addGuesses(&o, s)

	cells := s.proved.byValue(s.board)
	cells[bot.Unknown] = slices.DeleteFunc(cells[bot.Unknown], func(c engine.Cell) bool { return o.Signs[c] != "" })
	common := bot.Unknown
	for value := range bot.Win + 1 {
		if len(cells[value]) > len(cells[common]) {
			common = value
		}
	}
	for _, value := range []bot.Value{bot.Win, bot.Draw, bot.Loss} {
		if value == common || len(cells[value]) == 0 {
			continue
		}
		for _, c := range cells[value] {
			o.Signs[c] = signs[value]
		}
		list := e.Cells(cells[value][:min(len(cells[value]), mostToHear)])
		if more := len(cells[value]) - mostToHear; more > 0 {
			list += fmt.Sprintf(" and %d more", more)
		}
		legend = append(legend, signs[value]+" "+verbs[value])
		o.Spoken = append(o.Spoken, fmt.Sprintf("%s, %v: %s", head, value, list))
	}

	rest := "every move " + verbs[common]
	switch {
	case common != bot.Unknown && len(cells[bot.Unknown]) > 0: // Unproved cells have no sign either.
		rest = "most other moves " + [...]string{bot.Loss: "lose", bot.Draw: "draw", bot.Win: "win"}[common]
	case len(o.Signs) > 0:
		rest = "every other move " + verbs[common]
	}
	if len(cells[common]) > 0 && (common != bot.Unknown || !e.OnScreen || len(s.guesses) == 0) {
		legend, o.Spoken = append(legend, rest), append(o.Spoken, head+", "+rest)
	}
	o.Legend = head + ": " + strings.Join(legend, ", ")
	return o
}

// addGuesses gives the guesses their signs and their spoken line, and returns
// their part of the legend. Their chances are known only for five in a row
// on a big board.
func (e Explainer) addGuesses(o *Overview, s Survey) (legend []string) {
	if len(s.guesses) == 0 {
		return nil
	}
	var ranks, chances []string
	var cells []engine.Cell
	for i, g := range s.guesses {
		ranks, cells = append(ranks, strconv.Itoa(i+1)), append(cells, g.cell)
		o.Signs[g.cell] = ranks[i]
		if rules := s.board.Rules(); rules.InARow == 5 && match.IsBig(rules) {
			chances = append(chances, fmt.Sprintf("%.0f%%", min(max(100*bot.Chance(g.lead), 1), 99)))
		}
	}
	if e.OnScreen && chances != nil {
		for i, c := range cells {
			o.Signs[c] = chances[i]
		}
		return []string{"% is how likely a win looks"}
	}
	odds, verb := "", " look best"
	if chances != nil {
		odds = " (" + strings.Join(chances, ", ") + " to win)"
	}
	if len(cells) == 1 {
		verb = " looks best"
	}
	o.Spoken = append(o.Spoken, fmt.Sprintf("For %v, looks best: %s%s", s.board.Turn(), e.Cells(cells), odds))
	return []string{strings.Join(ranks, ", ") + verb + odds}
}
