package model

import (
	"image"
	"slices"
	"strings"
	"testing"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

func anyRules(t *rapid.T, longest int) engine.Rules {
	r := engine.Rules{Rows: rapid.IntRange(3, longest).Draw(t, "rows"), Cols: rapid.IntRange(3, longest).Draw(t, "cols")}
	r.InARow = rapid.IntRange(3, max(r.Rows, r.Cols)).Draw(t, "inARow")
	return r
}

func anyPoint(t *rapid.T, least image.Point) image.Point {
	return image.Pt(rapid.IntRange(least.X, 200).Draw(t, "x"), rapid.IntRange(least.Y, 50).Draw(t, "y"))
}

func TestNoInputBreaksTheFrameOrTheGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		su := setup{
			o:      rapid.SampledFrom([]match.Player{"human", "easy"}).Draw(t, "o"),
			rules:  anyRules(t, 19),
			colors: rapid.SampledFrom([]styles.Colors{styles.Bare, styles.Colors256}).Draw(t, "colors"),
			glyphs: rapid.SampledFrom([]styles.Glyphs{styles.Unicode, styles.ASCII}).Draw(t, "glyphs"),
		}
		s := launch(t, su)
		presses := append(strings.Split("←↑↓→⇤\r\n\t\b⎋ 0129(,-yygwc?stavurzé１界", ""), "00\r", "01\r", "11\r", "12\r", "22\r", "→\r", "↓\r")
		t.Repeat(map[string]func(*rapid.T){
			"keys": func(t *rapid.T) {
				s.keys(strings.Join(rapid.SliceOfN(rapid.SampledFrom(presses), 1, 8).Draw(t, "keys"), ""))
			},
			"click": func(t *rapid.T) {
				s.clickAt(anyPoint(t, image.Pt(-1, -1)).Mod(image.Rectangle{Min: image.Pt(-1, -1), Max: s.window}))
			},
			"paste":  func(t *rapid.T) { s.paste(rapid.String().Draw(t, "paste")) },
			"resize": func(t *rapid.T) { s.resize(anyPoint(t, image.Pt(1, 1))) },
			"wait": func(t *rapid.T) {
				if r := s.match.Game().Rules; r.Rows*r.Cols > 12 && (s.coach.analysing || s.coach.awaited || s.review != nil || s.thinking()) {
					t.Skip("the search would make the test slow")
				}
				s.deliver(s.answers())
			},
			"": func(t *rapid.T) {
				frame := s.View()
				lines := strings.Split(frame, "\n")
				if len(lines) > s.window.Y || slices.ContainsFunc(lines, func(l string) bool { return ansi.StringWidth(l) > s.window.X }) {
					t.Fatalf("the frame is larger than %v:\n%s", s.window, frame)
				}
				if su.glyphs == styles.ASCII && strings.ContainsFunc(frame, func(r rune) bool { return r > unicode.MaxASCII }) {
					t.Fatalf("the frame is not ASCII:\n%s", frame)
				}
				board := s.match.Game().Board()
				if parsed, err := engine.Parse(board.String(), board.Rules().InARow); parsed != board {
					t.Fatalf("illegal position %v: %v", board, err)
				}
			},
		})
	})
}

func TestEveryBoardFits80x24(t *testing.T) {
	for rows := engine.MinSide; rows <= engine.MaxSide; rows++ {
		for cols := engine.MinSide; cols <= engine.MaxSide; cols++ {
			l := newLayout(image.Pt(80, 24), engine.Rules{Rows: rows, Cols: cols, InARow: 3})
			if l.board.Empty() || !l.board.In(image.Rect(0, l.title.Max.Y, 80, l.footer.Min.Y)) || l.footer.Max.Y > 24 {
				t.Errorf("%dx%d: %+v", rows, cols, l)
			}
		}
	}
}

// Wherever a click plays, the mark must appear around or beside that very spot:
// within the lines of the grid as they are drawn, not as the layout has them.
func TestClickPlaysTheCellThatIsDrawnThere(t *testing.T) {
	for _, su := range []setup{
		{window: image.Pt(30, 10)},
		{window: image.Pt(50, 14)},
		{window: image.Pt(80, 24), rules: engine.Rules{Rows: 4, Cols: 5, InARow: 4}},
		{window: image.Pt(200, 50)},
		{window: image.Pt(200, 50), rules: square(19, 5)},
	} {
		s := launch(t, su).keys("y")
		var drawn [][]rune
		for line := range strings.SplitSeq(s.View(), "\n") {
			drawn = append(drawn, []rune(line+spaces(su.window.X)))
		}
		ruleY := slices.IndexFunc(drawn, func(line []rune) bool { return slices.Contains(line, '┼') })
		barX := slices.Index(drawn[ruleY], '┼')
		isGrid := func(r rune) bool { return strings.ContainsRune("│─┼", r) }

		for y := range su.window.Y {
			for x := range su.window.X {
				inside := isGrid(drawn[ruleY][x]) && isGrid(drawn[y][barX]) && !isGrid(drawn[y][x])
				if s.clickAt(image.Pt(x, y)); !inside {
					s.played(0)
					continue
				}
				want := cell(0, strings.Count(string(drawn[ruleY][:x]), "┼"))
				for _, above := range drawn[:y] {
					want.Row += strings.Count(string(above[barX]), "┼")
				}
				if got := s.played(1).match.Game().Move(1).Cell; got != want {
					t.Fatalf("%v: a click at %d,%d played %v, want %v", su.window, x, y, got, want)
				}
				s.keys("u")
			}
		}
	}
}

func TestClickPlaysEveryDotOfABigBoard(t *testing.T) {
	s := launch(t, setup{rules: square(19, 5)}).keys("y")
	lines := strings.Split(s.View(), "\n")
	for row := range 19 {
		col := 0
		for x, char := range []rune(lines[2+row]) {
			if char != '·' {
				continue
			}
			if got := s.clickAt(image.Pt(x, 2+row)).played(1).match.Game().Move(1).Cell; got != cell(row, col) {
				t.Fatalf("a click on %d %d played %v", row, col, got)
			}
			s.keys("u")
			col++
		}
		if col != 19 {
			t.Fatalf("row %d shows %d cells", row, col)
		}
	}
}

func TestOnlyALeftPressPlays(t *testing.T) {
	s := launch(t, setup{}).keys("y")
	at := middle(s.layout().cellRect(cell(1, 1)))
	for _, msg := range []tea.MouseMsg{
		{Button: tea.MouseButtonWheelDown}, {Button: tea.MouseButtonRight},
		{Button: tea.MouseButtonLeft, Action: tea.MouseActionRelease},
		{Button: tea.MouseButtonLeft, Action: tea.MouseActionMotion},
	} {
		msg.X, msg.Y = at.X, at.Y
		s.send(msg).played(0)
	}
}

func TestDialogLeavesTheWinningLineInView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyRules(t, 19)
		r.InARow = min(r.InARow, 5)
		s := launch(t, setup{rules: r, window: anyPoint(t, neededWindow(r))}).keys("y")
		for _, c := range rapid.Permutation(s.match.Game().Board().Free()).Draw(t, "moves") {
			s.play(c)
		}
		p := s.settle().shows("Start a game", "q quit").placeDialog(s.layout())
		lines := s.match.Game().Board().Lines()
		if slices.ContainsFunc(slices.Concat(lines...), func(c engine.Cell) bool { return p.under.cellRect(c).Overlaps(p.box) }) {
			t.Fatalf("the dialog covers %v:\n%s", lines, s.View())
		}
	})
}
