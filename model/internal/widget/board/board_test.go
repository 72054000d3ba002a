package board_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/widget/board"
	"tictactoe/styles"
)

var (
	theme   = styles.New(styles.Bare, styles.Unicode)
	letters = image.Pt(14, 6) // the room for 3×3 with one letter for each mark
)

func sceneOf(t *testing.T, text string) board.Scene {
	read, err := notation.Reader{}.Text(text)
	if err != nil {
		t.Fatal(err)
	}
	game, err := match.Classic().Replay(read)
	if err != nil {
		t.Fatal(err)
	}
	return board.NewScene(notation.Style{}.On(game.Rules), game)
}

func TestEverySignHasItsOwnShape(t *testing.T) {
	s := sceneOf(t, "3x3/3: a3 b2")
	s.Cursor, s.Best = engine.Cell{Row: 0, Col: 2}, engine.Cell{Row: 2, Col: 0}
	s.TipCells, s.Signs = []engine.Cell{{}}, map[engine.Cell]string{{Row: 2, Col: 2}: "W"}
	want := []string{
		"    0   1   2 ",
		" 0 *X*│   │[ ]",
		"   ───┼───┼───",
		" 1    │►O◄│   ",
		"   ───┼───┼───",
		" 2  ★ │   │ W ",
	}
	if got := s.View(theme, letters); !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestEverySizeIsDrawnAsLargeAsItSays(t *testing.T) {
	for _, game := range []string{"3x3/3: a1 a2 b2 b1 c3", "4x7/4: a1 g4", "15x15/5: h8 a1", "ultimate: e5 d6", "vanishing: a3 b3 c2 a2 b1 c1"} {
		s := sceneOf(t, game)
		for _, glyphs := range []styles.Glyphs{styles.Unicode, styles.ASCII} {
			for _, size := range board.Sizes(s.Position, image.Pt(200, 60)) {
				lines := s.View(styles.New(styles.Colors256, glyphs), size.Point)
				if len(lines) != size.Y || slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) != size.X }) {
					t.Fatalf("%s is not %v:\n%s", game, size.Point, strings.Join(lines, "\n"))
				}
			}
		}
	}
}

// A new mark must change what is drawn only where a click would have played it.
func TestMarkIsDrawnWhereItsCellIsClicked(t *testing.T) {
	for _, game := range []string{"3x3/3:", "4x7/4:", "10x10/5:"} {
		empty := sceneOf(t, game)
		for _, size := range board.Sizes(empty.Position, image.Pt(100, 40)) {
			geometry, before := board.Fit(empty.Position, size.Point), empty.View(theme, size.Point)
			for _, cell := range empty.Position.Free() {
				marked := empty
				marked.Position, _ = empty.Position.Play(cell)
				changed := differences(before, marked.View(theme, size.Point))
				elsewhere := func(at image.Point) bool {
					clicked, _ := geometry.CellAt(at)
					return clicked != cell
				}
				if len(changed) == 0 || slices.ContainsFunc(changed, elsewhere) {
					t.Fatalf("%s at %v: a mark on %v changes %v", game, size.Point, cell, changed)
				}
			}
		}
	}
}

func differences(before, after []string) (points []image.Point) {
	for y := range before {
		old := []rune(before[y])
		for x, char := range []rune(after[y]) {
			if char != old[x] {
				points = append(points, image.Pt(x, y))
			}
		}
	}
	return points
}

func TestWinningLineIsDrawnCellByCellAndThenRests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sceneOf(t, "3x3/3: a3 a2 b3 b2 c3")
		var struck []int
		next := s.Strike.Start(1)
		for {
			struck = append(struck, strings.Count(s.View(theme, letters)[1], "▐X▌"))
			if next == nil {
				break
			}
			next = s.Strike.Update(next().(board.StrikeMsg))
		}
		if got := slices.Compact(struck); !slices.Equal(got, []int{0, 1, 2, 3}) {
			t.Errorf("got %v", got)
		}
	})
}

func TestStrikeIgnoresAnEarlierGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var strike board.Strike
		old := strike.Start(1)().(board.StrikeMsg)
		strike.Start(2)
		before := strike
		if next := strike.Update(old); next != nil || strike != before {
			t.Errorf("got %+v", strike)
		}
	})
}

func TestPictureShrinksAndThenGivesUp(t *testing.T) {
	position := sceneOf(t, "3x3/3: a3 b2").Position
	for room, want := range map[image.Point][]string{
		{5, 3}: {"X · ·", "· O ·", "· · ·"}, {3, 3}: {"X··", "·O·", "···"}, {5, 2}: nil,
	} {
		if got := board.Picture(theme, position, room); !slices.Equal(got, want) {
			t.Errorf("%v: got %q", room, got)
		}
	}
}

func TestGraphHasXsLeadAboveTheLineAndOsBelow(t *testing.T) {
	want := []string{"X   ██  ", "    ██  ", "  ──●───", "      ██", "O       "}
	if got := board.Graph(theme, []float64{0, 1, -0.5}, 1, 8); !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}
