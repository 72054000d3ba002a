package bot

import (
	"context"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
)

// strip returns the cells along a direction through c, as the player sees them:
// x their own, . free, and # the opponent's or off the board. c is in the middle.
func strip(b engine.Board, c, step engine.Cell, player engine.Mark) (text string) {
	for n := -5; n <= 5; n++ {
		at := engine.Cell{Row: c.Row + n*step.Row, Col: c.Col + n*step.Col}
		switch {
		case b.At(at) == player:
			text += "x"
		case b.At(at) == engine.Empty && b.Rules().Contains(at):
			text += "."
		default:
			text += "#"
		}
	}
	return text
}

// hasShape reads a strip naively. A shape is five cells through the middle with
// just its marks; an open one is six, with both ends free.
func hasShape(strip string, s Shape) bool {
	width := map[bool]int{false: 5, true: 6}[s.Open]
	for from := 6 - width; from <= 5; from++ {
		part := strip[from:][:width]
		if !strings.Contains(part, "#") && strings.Count(part, "x") == s.Marks && (!s.Open || part[0] == '.' && part[5] == '.') {
			return true
		}
	}
	return false
}

func TestTipsOn15x15NameWhatIsOnTheBoard(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel() // which leaves the most promising move, with no search
	steps := []engine.Cell{{Col: 1}, {Row: 1}, {Row: 1, Col: 1}, {Row: 1, Col: -1}}
	rng, tips, named := seeded(1), 0, 0
	for range 6 {
		for b := naive.Empty(15, 15, 5); b.Result() == engine.Unfinished; b = naive.After(b, move(t, b, Medium, rng)) {
			tip, _ := Advise(ctx, b)
			for i, s := range slices.Concat(tip.Makes, tip.Stops) {
				board, player := naive.After(b, tip.Cell), b.Turn()
				if i >= len(tip.Makes) {
					board, player = b, player.Opponent()
				}
				if !slices.ContainsFunc(steps, func(step engine.Cell) bool { return hasShape(strip(board, tip.Cell, step, player), s) }) {
					t.Fatalf("%v: %v has no %+v in %+v", b, player, s, tip)
				}
			}
			if tips++; len(tip.Makes)+len(tip.Stops) > 0 {
				named++
			}
		}
	}
	if 100*named < 80*tips {
		t.Errorf("%d of %d tips name a shape", named, tips)
	}
}
