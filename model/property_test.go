package model_test

import (
	"image"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/board"
	"tictactoe/styles"
)

func anyRules(t *rapid.T) engine.Rules {
	side := rapid.IntRange(engine.MinSide, engine.MaxSide)
	r := engine.Rules{Rows: side.Draw(t, "rows"), Cols: side.Draw(t, "cols")}
	r.InARow = rapid.IntRange(3, max(r.Rows, r.Cols)).Draw(t, "inARow")
	return r
}

func anyPoint(t *rapid.T, least, most image.Point) image.Point {
	return image.Pt(rapid.IntRange(least.X, most.X).Draw(t, "x"), rapid.IntRange(least.Y, most.Y).Draw(t, "y"))
}

// randomInput sends some keys, bursts, clicks and pastes. It lets no time pass,
// so whatever background work has been asked for is still pending.
func randomInput(seed int) step {
	characters := []rune(" 0129(,-gwc?stavurdopezé１界")
	inputs := []step{
		up, down, left, right, home, enter, enter, tab, backspace, esc, start, start, steps(right, enter), steps(down, enter),
		moves("00"), moves("01"), moves("11"), moves("12"), moves("22"),
		paste("1 1"), paste("4x4/3: a1"), paste("3x3/3: a1 b1 a2 b2 a3"), paste("3x3/3: a1 a1"),
	}
	for _, r := range characters {
		inputs = append(inputs, typed(string(r)))
	}
	return func(s *screen) {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		character := func() string { return string(characters[rng.IntN(len(characters))]) }
		for range 1 + rng.IntN(8) {
			switch rng.IntN(8) {
			case 2:
				s.do(typesAName("q" + character() + character()))
			case 0:
				s.do(burst(character() + character() + character()))
			case 1:
				s.do(clickAt(rng.IntN(s.window.X), rng.IntN(s.window.Y)))
			default:
				s.do(inputs[rng.IntN(len(inputs))])
			}
		}
	}
}

var nameRow = regexp.MustCompile(`[►>] (You {7}|Friend {4}).`)

// typesAName checks that no text leaves the menu, if a name's row has the focus or is two rows up.
func typesAName(text string) step {
	return func(s *screen) {
		if !strings.Contains(s.text(), "Start a game") || !nameRow.MatchString(s.text()) && !nameRow.MatchString(s.do(up, up).text()) {
			return
		}
		before, ways := s.game, []step{burst(text), paste(text + "\n3x3/3: a1")}
		for _, r := range text {
			ways = append(ways, typed(string(r)))
		}
		for _, way := range ways {
			row := nameRow.FindString(s.do(way).text())
			if row == "" || strings.ContainsAny(row, "‹<") || !reflect.DeepEqual(s.game, before) {
				s.failf("some of %q is not in the name's row:", text)
			}
			s.do(esc)
		}
	}
}

func TestNoInputBreaksTheFrameOrTheGame(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		su := setup{
			o:       rapid.SampledFrom([]match.Player{"human", "easy"}).Draw(t, "o"),
			rules:   anyRules(t),
			kind:    rapid.SampledFrom(notation.Kinds[:]).Draw(t, "kind"),
			letters: rapid.Bool().Draw(t, "letters"),
			colors:  rapid.SampledFrom([]styles.Colors{styles.Bare, styles.Colors256}).Draw(t, "colors"),
			glyphs:  rapid.SampledFrom([]styles.Glyphs{styles.Unicode, styles.ASCII}).Draw(t, "glyphs"),
		}
		rapid.SyncTest(t, func(t *rapid.T) {
			s := su.launch(t)
			t.Repeat(map[string]func(*rapid.T){
				"keys": func(t *rapid.T) { s.do(randomInput(rapid.Int().Draw(t, "seed"))) },
				"click": func(t *rapid.T) {
					at := anyPoint(t, image.Pt(-1, -1), s.window)
					s.do(clickAt(at.X, at.Y))
				},
				"name":   func(t *rapid.T) { s.do(toMenu, typesAName(rapid.StringMatching(`[ -;?-z]{3}q`).Draw(t, "name"))) },
				"paste":  func(t *rapid.T) { s.do(paste(rapid.String().Draw(t, "paste"))) },
				"resize": func(t *rapid.T) { s.do(resize(anyPoint(t, image.Pt(1, 1), image.Pt(200, 50)))) },
				"wait": func(t *rapid.T) {
					if s.game.Rules.Rows*s.game.Rules.Cols > 12 {
						t.Skip("the search would make the test slow")
					}
					s.do(pause(400 * time.Millisecond))
				},
				"": func(*rapid.T) { s.do(isSound) },
			})
		})
	})
}

func TestResultIsPureASCIIInEveryWindow(t *testing.T) {
	setup{glyphs: styles.ASCII}.run(t, rowWin, swap, wait, func(s *screen) {
		for i := range 20 * 15 {
			s.do(resize(tiny.Add(image.Pt(i/15*3, i%15))), isSound)
		}
	})
}

// Each case stops on one screen with its work asked for. Input then arrives
// before the work has started, and again while its answers are on their way.
func TestNoInputBreaksAScreenWhileItsWorkIsPending(t *testing.T) {
	t.Parallel()
	oneMoveEach := steps(start, moves("11"), wait)
	for name, c := range map[string]struct {
		story step
		sign  string
	}{
		"the computer":       {steps(start, enter), "thinking"},
		"a tip":              {steps(oneMoveEach, tip), "Looking for a tip"},
		"an analysis":        {steps(oneMoveEach, analysis), "analysing"},
		"a review":           {steps(oneMoveEach, review), "0%"},
		"a review's win":     {steps(paste("4x4/3: a1 d4 b1 d3 c1"), wait, tip), "Looking for the win"},
		"making a puzzle":    {puzzle, "Making a puzzle"},
		"a puzzle's defence": {steps(puzzle, wait, tip, tip, enter), "thinking"},
		"the statistics":     {stats, "Reading the record"},
		"the help":           {steps(start, enter, help), "How to play"},
		"the list":           {steps(oneMoveEach, tip, toMenu, games), "Your games"},
		"the lead":           {steps(toYou, typed("a"), down, typed("b"), down), "Start a game"},
		"a new name":         {steps(stats, typed("r")), "New name"},
		"the menu":           {steps(oneMoveEach, analysis, toMenu), "Start a game"},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range 12 {
				su := setup{o: "easy", state: t.TempDir()}
				su.run(t, portIsBusy(true), c.story, shows(c.sign), randomInput(seed), isSound, answersOnTheirWay, randomInput(-seed), isSound, wait, isSound)
			}
		})
	}
}

func TestNoInputBreaksAHostedGameBeforeTheOtherSideHasHeard(t *testing.T) {
	t.Parallel()
	for seed := range 12 {
		hosting(t, t.TempDir(), func(p *pair) {
			p.host.do(randomInput(seed), isSound)
			p.join()
			if seed%2 == 0 {
				p.playToHostsWin()
			}
			for turn := range 10 {
				p.host.do(randomInput(100*seed+turn), isSound)
				p.guest.do(isSound, randomInput(-100*seed-turn), isSound)
			}
			p.host.do(pause(time.Second), isSound)
			p.guest.do(pause(time.Second), isSound)
		})
	}
}

var oldNames = regexp.MustCompile(`\b(human|host|guest)\b`)

func isSound(s *screen) {
	frame := s.text()
	lines := strings.Split(frame, "\n")
	if len(lines) > s.window.Y || slices.ContainsFunc(lines, func(l string) bool { return ansi.StringWidth(l) > s.window.X }) {
		s.failf("the frame is larger than %v:", s.window)
	}
	if s.theme.Glyphs() == styles.ASCII && strings.ContainsFunc(frame, func(r rune) bool { return r > unicode.MaxASCII }) {
		s.failf("the frame is not ASCII:")
	}
	if word := oldNames.FindString(frame); word != "" {
		s.failf("a player is called %q:", word)
	}
	position := s.game.Board()
	if parsed, err := engine.Parse(position.String(), position.Rules().InARow); parsed != position && position.Kind() == engine.Classic {
		s.failf("illegal position %v: %v", position, err)
	}
}

// clickPlays checks the cell that a click plays, and takes the move back.
func clickPlays(x, y int, want engine.Cell) step {
	return steps(clickAt(x, y), played(1), is("the move", want, func(s *screen) engine.Cell { return s.game.Move(1).Cell }), undo)
}

// Wherever a click plays, the mark must appear around or beside that very spot:
// within the lines of the grid as they are drawn, not as the layout has them.
func TestClickPlaysTheCellThatIsDrawnThere(t *testing.T) {
	t.Parallel()
	for _, su := range []setup{
		{window: tiny},
		{window: image.Pt(50, 14)},
		{rules: engine.Rules{Rows: 4, Cols: 5, InARow: 4}},
		{window: image.Pt(100, 32)},
		{window: image.Pt(100, 32), rules: square(7, 5)},
	} {
		su.run(t, start, func(s *screen) {
			var drawn [][]rune
			for line := range strings.SplitSeq(s.text(), "\n") {
				drawn = append(drawn, []rune(line+strings.Repeat(" ", s.window.X)))
			}
			ruleY := slices.IndexFunc(drawn, func(line []rune) bool { return slices.Contains(line, '┼') })
			barX := slices.Index(drawn[ruleY], '┼')
			isGrid := func(r rune) bool { return strings.ContainsRune("│─┼", r) }

			for y := range s.window.Y {
				for x := range s.window.X {
					if inside := isGrid(drawn[ruleY][x]) && isGrid(drawn[y][barX]) && !isGrid(drawn[y][x]); !inside {
						if !strings.Contains(string(drawn[y]), "q quit") { // A click on the help line presses a key.
							s.do(clickAt(x, y), played(0))
						}
						continue
					}
					want := cell(0, strings.Count(string(drawn[ruleY][:x]), "┼"))
					for _, above := range drawn[:y] {
						want.Row += strings.Count(string(above[barX]), "┼")
					}
					s.do(clickPlays(x, y, want))
				}
			}
		})
	}
}

func TestClickPlaysEveryDotOfABigBoard(t *testing.T) {
	setup{rules: big}.run(t, start, func(s *screen) {
		for row, line := range strings.Split(s.text(), "\n")[2:][:19] {
			col := 0
			for x, char := range []rune(strings.Replace(line, "[ ]", "[·]", 1)) {
				if strings.ContainsRune("·+", char) {
					s.do(clickPlays(x, 2+row, cell(row, col)))
					col++
				}
			}
			if col != 19 {
				s.failf("row %d shows %d cells", row, col)
			}
		}
	})
}

func TestOnlyALeftPressPlays(t *testing.T) {
	mouse := func(button tea.MouseButton, action tea.MouseAction) step {
		return send(tea.MouseMsg{X: 25, Y: 11, Button: button, Action: action})
	}
	setup{}.run(t, start,
		mouse(tea.MouseButtonWheelDown, tea.MouseActionPress), mouse(tea.MouseButtonRight, tea.MouseActionPress),
		mouse(tea.MouseButtonLeft, tea.MouseActionRelease), mouse(tea.MouseButtonLeft, tea.MouseActionMotion), played(0),
		mouse(tea.MouseButtonLeft, tea.MouseActionPress), played(1))
}

func TestCardCoversNoCell(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		r := anyRules(t)
		r.InARow = min(r.InARow, 5)
		needed := image.Pt(max(3*r.Cols+2, tiny.X), max(r.Rows+4, tiny.Y))
		su := setup{rules: r, window: anyPoint(t, needed, image.Pt(200, 50))}
		rapid.SyncTest(t, func(t *rapid.T) {
			s := su.launch(t).do(start)
			for _, c := range rapid.Permutation(s.game.Board().Free()).Draw(t, "moves") {
				if !s.game.Over() {
					s.do(moves(notation.Names{}.Cell(c)))
				}
			}
			s.do(withoutTheCoach, shows("Play again", "Review"), showsTheWholeBoard)
		})
	})
}

// showsTheWholeBoard draws the board by itself, and looks for that in the frame.
func showsTheWholeBoard(s *screen) {
	scene, frame := board.NewScene(notation.Style{}.On(s.game.Rules), s.game), strings.Split(s.text(), "\n")
	for _, size := range board.Sizes(scene.Position, s.window) {
		rest := frame
		for _, line := range scene.View(s.theme, size.Point) {
			rest = rest[slices.IndexFunc(append(rest, line), func(l string) bool { return strings.Contains(l, strings.TrimRight(line, " ")) }):]
		}
		if len(rest) > 0 {
			return
		}
	}
	s.failf("part of the board is covered")
}
