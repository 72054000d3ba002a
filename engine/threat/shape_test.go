package threat_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/internal/naive"
	"tictactoe/engine/threat"
)

// strip returns the cells along a direction through c, as the player sees them:
// x their own, . free, and # the opponent's or off the board. c is in the middle.
func strip(b engine.Board, c engine.Cell, step engine.Direction, player engine.Mark) (text string) {
	for n := -5; n <= 5; n++ {
		at := c.Step(step, n)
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
func hasShape(strip string, s threat.Shape) bool {
	width := map[bool]int{false: 5, true: 6}[s.Open]
	for from := 6 - width; from <= 5; from++ {
		part := strip[from:][:width]
		if !strings.Contains(part, "#") && strings.Count(part, "x") == s.Marks && (!s.Open || part[0] == '.' && part[5] == '.') {
			return true
		}
	}
	return false
}

func TestShapesOfAMoveAreOnTheBoard(t *testing.T) {
	directions, rng := engine.Directions(), rand.New(rand.NewPCG(1, 1))
	moves, named := 0, 0
	for range 6 {
		for b := naive.Empty(15, 15, 5); b.Result() == engine.Unfinished; moves++ {
			c, err := bot.Move(t.Context(), b, bot.Medium, rng)
			if err != nil {
				t.Fatal(err)
			}
			check := func(shapes []threat.Shape, on engine.Board, player engine.Mark) {
				for _, s := range shapes {
					if !slices.ContainsFunc(directions[:], func(step engine.Direction) bool { return hasShape(strip(on, c, step, player), s) }) {
						t.Fatalf("%v: %v has no %+v through %v", on, player, s, c)
					}
				}
			}
			made, stopped := threat.ShapesMadeBy(b, c), threat.ShapesStoppedBy(b, c)
			check(made, b.After(c), b.Turn())
			check(stopped, b, b.Turn().Opponent())
			if len(made)+len(stopped) > 0 {
				named++
			}
			b = b.After(c)
		}
	}
	if 100*named < 80*moves {
		t.Errorf("%d of %d moves make or stop a shape", named, moves)
	}
}

// BenchmarkShapes is work that every frame does while it shows a tip.
func BenchmarkShapes(b *testing.B) {
	board := naive.After(naive.Empty(19, 19, 5), engine.Cell{Row: 9, Col: 9}, engine.Cell{Row: 8, Col: 8})
	for b.Loop() {
		threat.ShapesMadeBy(board, engine.Cell{Row: 9, Col: 8})
		threat.ShapesStoppedBy(board, engine.Cell{Row: 9, Col: 8})
	}
}
