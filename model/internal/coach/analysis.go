package coach

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/deadline"
)

// An Analysis holds what each legal move gives the player to move. A cell that
// is not in it is unknown.
type Analysis map[engine.Cell]bot.Value

// guesses returns three promising cells, the best first, among those that a
// finished analysis has left unknown. There are none beside a proved win or draw.
func (a Analysis) guesses(ctx context.Context, b engine.Board) (guesses []engine.Cell) {
	cells := a.byValue(b)
	open := cells[bot.Unknown]
	for len(guesses) < 3 && len(open) > 0 && len(cells[bot.Win])+len(cells[bot.Draw]) == 0 {
		best, _ := bot.Estimate(ctx, b, open, bot.Think/4)
		guesses, open = append(guesses, best), without(open, best)
	}
	return guesses
}

func without(cells []engine.Cell, c engine.Cell) []engine.Cell {
	return slices.DeleteFunc(cells, func(other engine.Cell) bool { return other == c })
}

func (a Analysis) byValue(b engine.Board) (cells [bot.Win + 1][]engine.Cell) {
	for _, c := range b.Legal() {
		cells[a[c]] = append(cells[a[c]], c)
	}
	return cells
}

// An Overview is an analysis that says the common case once.
type Overview struct {
	Signs  map[engine.Cell]string // for the exceptions: W, =, L, ? or a guess's rank
	Legend string                 // explains the signs, and the cells that have none
	Spoken []string               // says the same with no grid
}

// Analyze yields overviews of an unfinished position, each better than the one
// before, and at least one.
func (e Explainer) Analyze(ctx context.Context, b engine.Board) iter.Seq[Overview] {
	return func(yield func(Overview) bool) {
		ctx, cancel := deadline.WithRunningTime(ctx, thinkingTime)
		defer cancel()
		a := Analysis{}
		if bot.Judge(ctx, b, bot.Think/4).Value == bot.Loss {
			for _, cell := range b.Legal() {
				a[cell] = bot.Loss
			}
			yield(e.overview(b, a, nil))
			return
		}
		for cell, value := range bot.Analyze(ctx, b, 4*bot.Think) {
			a[cell] = value
			// Losses wait, since they may turn out to be the common case.
			if value != bot.Loss && !yield(e.overview(b, a, nil)) {
				return
			}
		}
		yield(e.overview(b, a, a.guesses(ctx, b)))
	}
}

func (e Explainer) overview(b engine.Board, a Analysis, guesses []engine.Cell) Overview {
	const mostToHear = 12
	signs := [...]string{bot.Unknown: "?", bot.Loss: "L", bot.Draw: "=", bot.Win: "W"}
	verbs := [...]string{bot.Unknown: "is unproved", bot.Loss: "loses", bot.Draw: "draws", bot.Win: "wins"}
	o, head := Overview{Signs: map[engine.Cell]string{}}, fmt.Sprintf("For %v", b.Turn())
	o.Legend = head + ": "

	cells, common := a.byValue(b), bot.Unknown
	for i, c := range guesses {
		o.Signs[c], cells[bot.Unknown] = strconv.Itoa(i+1), without(cells[bot.Unknown], c)
	}
	if len(guesses) > 0 {
		o.Legend += [...]string{1: "1 looks", "1, 2 look", "1, 2, 3 look"}[len(guesses)] + " best (a guess), "
		o.Spoken = append(o.Spoken, head+", looks best, as a guess: "+e.Cells(guesses))
	}
	for value := range bot.Win + 1 {
		if len(cells[value]) > len(cells[common]) {
			common = value
		}
	}
	for _, value := range []bot.Value{bot.Win, bot.Draw, bot.Loss, bot.Unknown} {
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
		o.Legend += signs[value] + " " + verbs[value] + ", "
		o.Spoken = append(o.Spoken, fmt.Sprintf("%s, %v: %s", head, value, list))
	}
	rest := "every move " + verbs[common]
	if len(o.Signs) > 0 {
		rest = "every other move " + verbs[common]
	}
	if len(cells[common]) == 0 {
		o.Legend = strings.TrimSuffix(o.Legend, ", ")
		return o
	}
	o.Legend, o.Spoken = o.Legend+rest, append(o.Spoken, head+", "+rest)
	return o
}
