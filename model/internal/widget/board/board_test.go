package board_test

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/widget/board"
	"tictactoe/styles"
)

var (
	theme   = styles.New(styles.Bare, styles.Unicode)
	letters = image.Pt(14, 6) // the room for 3×3 with one letter for each mark
)

func sceneOf(t *testing.T, text string) board.Scene {
	game, err := gamefile.Reader{}.Text(text)
	if err != nil {
		t.Fatal(err)
	}
	return board.NewScene(notation.Style{}.On(game.Rules), game)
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

func TestWinningLineIsFilledCellByCellAndThenRests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sceneOf(t, "3x3/3: a3 a2 b3 b2 c3")
		var filled []int
		next := s.Win.Start(1)
		for {
			filled = append(filled, strings.Count(s.View(theme, letters)[1], "★X★"))
			if next == nil {
				break
			}
			next = s.Win.Update(next().(board.WinStepMsg))
		}
		if got := slices.Compact(filled); !slices.Equal(got, []int{0, 1, 2, 3}) {
			t.Errorf("got %v", got)
		}
	})
}

func TestAnimationIgnoresAnEarlierGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var win board.WinAnimation
		old := win.Start(1)().(board.WinStepMsg)
		win.Start(2)
		before := win
		if next := win.Update(old); next != nil || win != before {
			t.Errorf("got %+v", win)
		}
	})
}

// inside returns the characters of a cell, with any styles.
func inside(lines []string, cell image.Rectangle) (text []string) {
	for _, line := range lines[cell.Min.Y:cell.Max.Y] {
		text = append(text, ansi.Cut(line, cell.Min.X, cell.Max.X))
	}
	return text
}

func TestWinningLineIsFilledOrElseStarred(t *testing.T) {
	colour := styles.New(styles.Colors256, styles.Unicode)
	filled, _, _ := strings.Cut(colour.Paint(styles.XFilled, "|"), "|")
	for _, rules := range []string{"4x4/3", "10x10/3"} {
		for _, moves := range []string{"a1 a4 b1 b4 d4 d3 c1", "a1 b4 a2 c4 d4 d3 a3", "a1 a4 b2 b4 d1 d3 c3", "a3 a4 b2 b4 d4 d3 c1"} {
			s := sceneOf(t, rules+": "+moves)
			for _, size := range board.Sizes(s.Position, image.Pt(200, 60)) {
				lines, bare := s.View(colour, size.Point), strings.Join(s.View(theme, size.Point), "\n")
				if strings.Count(bare, "★") != 6 || strings.Contains(strings.Join(lines, ""), "★") {
					t.Fatalf("%s at %v:\n%s", moves, size.Point, bare)
				}
				for _, cell := range s.Position.Lines()[0] {
					r := board.Fit(s.Position, size.Point).Rect(cell)
					if !strings.Contains(lines[r.Min.Y+(r.Dy()-1)/2], filled) {
						t.Fatalf("%s at %v: %v is not filled", moves, size.Point, cell)
					}
				}
			}
		}
	}
}

func TestBoardStopsGrowing(t *testing.T) {
	for _, game := range []string{"3x3/3:", "5x5/4:", "15x15/5:", "20x20/5:", "ultimate:"} {
		if height := len(sceneOf(t, game).View(theme, image.Pt(500, 200))); height < 30 || height > 40 {
			t.Errorf("%s has %d lines", game, height)
		}
	}
}

// pixelsOf returns the lit pixels of some lines of half blocks.
func pixelsOf(lines []string) map[image.Point]bool {
	lit := map[image.Point]bool{}
	for y, line := range lines {
		for x, char := range []rune(line) {
			lit[image.Pt(x, 2*y)], lit[image.Pt(x, 2*y+1)] = strings.ContainsRune("▀█", char), strings.ContainsRune("▄█", char)
		}
	}
	return lit
}

// A notch is a single pixel that stands out of an edge, or is missing from one.
func TestRingHasNoNotchAtAnySize(t *testing.T) {
	s := sceneOf(t, "3x3/3: a1 b2 c3")
	for _, size := range board.Sizes(s.Position, image.Pt(200, 60))[4:] {
		text := inside(s.View(theme, size.Point), board.Fit(s.Position, size.Point).Rect(engine.Cell{Row: 1, Col: 1}))
		lit := pixelsOf(text)
		for at, isLit := range lit {
			for _, out := range []image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				along, behind := image.Pt(out.Y, out.X), at.Sub(out)
				standsAlone := lit[at.Add(along)] != isLit && lit[at.Sub(along)] != isLit && lit[at.Add(out)] != isLit
				if standsAlone && lit[behind] == isLit && lit[behind.Add(along)] == isLit && lit[behind.Sub(along)] == isLit {
					t.Fatalf("%v: a notch at %v in\n%s", size.Point, at, strings.Join(text, "\n"))
				}
			}
		}
	}
}

func TestMarkThatVanishesNextIsTheSameMarkInAFainterColour(t *testing.T) {
	s, colour := sceneOf(t, "vanishing: a3 b3 c2 a2 b1 c1"), styles.New(styles.Colors256, styles.Unicode)
	faint, _, _ := strings.Cut(colour.Paint(styles.XFaint, "|"), "|")
	room := image.Pt(40, 20)
	lines, geometry := s.View(colour, room), board.Fit(s.Position, room)
	oldest := strings.Join(inside(lines, geometry.Rect(engine.Cell{})), "\n")
	other := strings.Join(inside(lines, geometry.Rect(engine.Cell{Row: 1, Col: 2})), "\n")
	if ansi.Strip(oldest) != strings.TrimRight(ansi.Strip(other), " ")+"  vanishes " || !strings.Contains(oldest, faint+"▀") {
		t.Errorf("got\n%s\nbeside\n%s", oldest, other)
	}
}

func TestEveryColumnHasItsLabel(t *testing.T) {
	s := sceneOf(t, "19x19/5:")
	for _, size := range board.Sizes(s.Position, image.Pt(200, 60)) {
		lines, geometry := s.View(theme, size.Point), board.Fit(s.Position, size.Point)
		for col := range 19 {
			r := geometry.Rect(engine.Cell{Col: col})
			label := strings.Join(inside(lines, image.Rect(r.Min.X, 0, r.Max.X, r.Min.Y)), "")
			if got := strings.ReplaceAll(label, " ", ""); got != strconv.Itoa(col) {
				t.Fatalf("%v: column %d is %q", size.Point, col, got)
			}
		}
	}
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
