package coach

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
)

// A grid is read naively, by counting marks along the four directions.
type grid struct {
	engine.Rules
	marks map[engine.Cell]engine.Mark
}

var directions = []engine.Cell{{Col: 1}, {Row: 1}, {Row: 1, Col: 1}, {Row: 1, Col: -1}}

func gridOf(game match.Game) grid {
	g := grid{game.Rules, map[engine.Cell]engine.Mark{}}
	for number := 1; number <= game.Played(); number++ {
		g.marks[game.Move(number).Cell] = game.Move(number).Mark
	}
	return g
}

// around returns the free cells of which something is true, along a direction from a cell.
func (g grid) around(c, step engine.Cell, holds func(engine.Cell) bool) (cells []engine.Cell) {
	for n := 1 - g.InARow; n < g.InARow; n++ {
		if at := cell(c.Row+n*step.Row, c.Col+n*step.Col); g.Contains(at) && g.marks[at] == engine.Empty && holds(at) {
			cells = append(cells, at)
		}
	}
	return cells
}

func (g grid) completes(c, step engine.Cell, mark engine.Mark) bool {
	count := 1
	for _, sign := range []int{1, -1} {
		for n := sign; g.marks[cell(c.Row+n*step.Row, c.Col+n*step.Col)] == mark; n += sign {
			count++
		}
	}
	return count >= g.InARow
}

// fours counts the cells that would win along a direction, if a mark were put on a cell.
func (g grid) fours(c, step engine.Cell, mark engine.Mark) int {
	g.marks[c] = mark
	defer delete(g.marks, c)
	return len(g.around(c, step, func(at engine.Cell) bool { return g.completes(at, step, mark) }))
}

// makes counts the winning cells and the open threes that a move would make.
func (g grid) makes(c engine.Cell, mark engine.Mark) (wins, threes int) {
	for _, step := range directions {
		fours := g.fours(c, step, mark)
		g.marks[c] = mark
		if wins += fours; fours == 0 && g.around(c, step, func(at engine.Cell) bool { return g.fours(at, step, mark) > 1 }) != nil {
			threes++
		}
		delete(g.marks, c)
	}
	return wins, threes
}

// where returns the free cells of which something is true in some direction.
func (g grid) where(holds func(c, step engine.Cell) bool) (cells []engine.Cell) {
	for i := range g.Rows * g.Cols {
		c := cell(i/g.Cols, i%g.Cols)
		if g.marks[c] == engine.Empty && slices.ContainsFunc(directions, func(step engine.Cell) bool { return holds(c, step) }) {
			cells = append(cells, c)
		}
	}
	return cells
}

func (g grid) wins(mark engine.Mark) []engine.Cell {
	return g.where(func(c, step engine.Cell) bool { return g.completes(c, step, mark) })
}

func (g grid) openFours(mark engine.Mark) []engine.Cell {
	return g.where(func(c, step engine.Cell) bool { return g.fours(c, step, mark) > 1 })
}

// oversightOf returns words that must be said of a move, by a naive reading.
func oversightOf(game match.Game, number int) string {
	move, before, after := game.Move(number), gridOf(game.At(number-1)), gridOf(game.At(number))
	me, them := move.Mark, move.Mark.Opponent()
	switch {
	case game.At(number).Over():
		return ""
	case before.wins(me) != nil:
		return "wins at once"
	case before.wins(them) != nil && !slices.Contains(before.wins(them), move.Cell):
		return "ignores " + them.String() + "'s four"
	case before.wins(them) != nil || after.wins(me) != nil:
		return ""
	case before.openFours(me) != nil:
		return `Instead, \d+ \d+ wins`
	case before.openFours(them) != nil && slices.Equal(before.openFours(them), after.openFours(them)):
		return "ignores " + them.String() + `'s open three|Instead, \d+ \d+ wins`
	default:
		return ""
	}
}

// checkTurningPoint replays the line, and looks in it for the threat that is named.
func checkTurningPoint(t *testing.T, game match.Game, m Mistake, said string) {
	t.Helper()
	them, start := m.Mark.Opponent(), game.At(m.Number)
	end := must(game.Replay(notation.Game{Start: game.Start(), Moves: slices.Concat(game.Moves()[:m.Number], m.BestPlay.Moves)}))
	if end.Result().Winner() != them || !regexp.MustCompile(fmt.Sprintf("%v now wins (by force|in %d)$", them, (len(m.BestPlay.Moves)+1)/2)).MatchString(said) {
		t.Errorf("%q has the line %v", said, m.BestPlay)
	}
	if len(strings.Fields(said)) > 25 || strings.Contains(said, "block") {
		t.Errorf("%q is long, or gives a block as its reason", said)
	}

	isTrue, foursInARow := map[string]bool{}, 0
	isTrue["ignores "+them.String()+"'s four"] = gridOf(start).wins(them) != nil
	isTrue["finish a line"] = gridOf(start).wins(them) != nil
	isTrue["ignores "+them.String()+"'s open three"] = gridOf(start).openFours(them) != nil
	for i := 0; i < len(m.BestPlay.Moves)-1; i += 2 {
		wins, threes := gridOf(end.At(m.Number+i)).makes(m.BestPlay.Moves[i], them)
		if wins > 0 && foursInARow == i/2 {
			foursInARow++
		}
		for name, made := range map[string]bool{
			"an open four": wins > 1, "two fours": wins > 1, "a four-three": wins == 1 && threes > 0, "two open threes": wins == 0 && threes > 1,
			"a run of fours": foursInARow > 1,
		} {
			isTrue[name] = isTrue[name] || made
		}
	}
	for name, made := range isTrue {
		if made && strings.Contains(said, name+";") {
			return
		}
	}
	t.Errorf("%q names none of the threats in %v", said, m.BestPlay)
}

func checkClaims(t *testing.T, game match.Game) (all string) {
	t.Helper()
	review := reviewed(t.Context(), game)
	for number := 1; number <= game.Played(); number++ {
		m, isMistake := review.MistakeAt(number)
		said := ""
		if isMistake {
			said = Explainer{}.remark(review, m)
			all += said + "\n"
		}
		after, them := gridOf(game.At(number)), m.Mark.Opponent()
		switch {
		case !regexp.MustCompile(oversightOf(game, number)).MatchString(said):
			t.Errorf("move %d of %s: got %q, want %q", number, game.GameText(), said, oversightOf(game, number))
		case strings.Contains(said, "at once") && !slices.Contains(gridOf(game.At(number-1)).wins(m.Mark), m.Better),
			strings.Contains(said, "'s four") && !slices.Contains(after.wins(them), m.at),
			strings.Contains(said, "'s open three") && after.openFours(them) == nil:
			t.Errorf("%s: %q is untrue", game.GameText(), said)
		}
		if number == review.Turning {
			claim, _, _ := strings.Cut(said, ". ")
			checkTurningPoint(t, game, m, regexp.MustCompile(` through [^;]*`).ReplaceAllString(claim, ""))
		}
	}
	return all
}

func TestReviewNamesTheThreatThatDecides(t *testing.T) {
	t.Parallel()
	for moves, want := range map[string]string{
		"h8 g8 i7 g9 g7 h7 i9 f9 j10 k11 f6":                `Turning point: move 8, O 6 5, ignores X's open three through 6 8, 7 7 and 8 6; X now wins in 2`,
		"h8 g8 i9 g7 g9 i7 j8 h10 h9 j9 a1 h7 a2 f7 a4 e7":  `(?s)Doubtful: move 11, .*O looks better.*Move 15, X 11 0, ignores O's four through 8 5, 8 6, 8 7 and 8 8`,
		"e8 d8 f8 a1 g8 o1 h10 a15 h9 o15 h8 i8 h11 h12 h7": `Turning point: move (6|8|10), .*X now wins (in|by force)`,
		"h8 a1 i8 o15 j9 a15 j10 o1 h1 h15 j8 a8 k8 l8 g8":  `Move 9, X 14 7, misses a quicker win\. Instead, \d+ \d+ wins in 3`,
	} {
		t.Run(moves, func(t *testing.T) {
			t.Parallel()
			if got := checkClaims(t, game(15, moves)); !regexp.MustCompile(want).MatchString(got) {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestEveryClaimAboutWeakGamesIsTrue(t *testing.T) {
	t.Parallel()
	for seed, players := range [][2]match.Player{{"easy", "medium"}, {"medium", "medium"}, {"hard", "medium"}, {"hard", "hard"}} {
		t.Run(fmt.Sprint(players), func(t *testing.T) {
			t.Parallel()
			settings := match.Settings{X: players[0], O: players[1], Rules: engine.Rules{Rows: 15, Cols: 15, InARow: 5}}
			m := must(match.New(match.Config{Settings: settings, Seed: uint64(seed)}))
			must(m.Do(match.Start{Settings: settings}))
			for m.UnderWay() {
				must(m.Do(match.Play{Cell: m.ComputerMove(t.Context())}))
			}
			if said := checkClaims(t, m.Game); !strings.Contains(said, "Turning point") {
				t.Errorf("got\n%s", said)
			}
		})
	}
}

func TestFourThatHelpsTheOpponentIsNamed(t *testing.T) {
	// X's four down column 7 makes O take 7 7, which gives O two open threes.
	g := game(15, "3 7, 2 7, 4 7, 7 8, 5 7, 7 9, 0 0, 8 8, 14 0, 9 9, 6 7")
	m := Mistake{Move: g.Move(11), fault: lostValue, BestPlay: bot.Continuation{Moves: []engine.Cell{cell(7, 7), cell(7, 6), cell(6, 6), cell(5, 5), cell(10, 10)}}}
	if got := (Explainer{}).cause(Review{Game: g}, m); got != "makes a four that only helps O make two open threes" {
		t.Errorf("got %q", got)
	}
}

func TestFourPutsOffTheBlockOfAnOpenThree(t *testing.T) {
	b := game(15, "h8 a1 i8 a2 o15 a3 j8").Board()
	for move, want := range map[engine.Cell]fault{cell(11, 0): noFault, cell(7, 6): noFault, cell(7, 5): missedThree, cell(0, 0): missedThree} {
		if got := oversight(b, move).fault; got != want {
			t.Errorf("%v: got fault %d, want %d", move, got, want)
		}
	}
}

func TestDoubleThreatThatIsMetDoesNotCountAsTheOneThatDecides(t *testing.T) {
	// O answers X's two open threes, and X has to start again with a four-three.
	g := game(15, "h8 a1 i8 o15 j9 a15 j10 o1 c3 b3 d3 h1 e3 h15 f4 a8 f5 o8  j8 k8 f3 g3 f6 f7 f2")
	if got := planOf(g.At(18).Board(), g.Moves()[18:]).String(); got != "build up to a four-three" {
		t.Errorf("got %q", got)
	}
}
