package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/lines"
	"tictactoe/engine/internal/naive"
	"tictactoe/engine/internal/solver"
)

// The solver, which its own tests hold to minimax, reaches positions open
// enough for the search to pass over most moves.
func TestProofsAgreeWithTheSolver(t *testing.T) {
	rash := Margins{Step: 4 * onePly, Window: 1, Width: 1, LagPerPly: 10, History: 500, Bias: 100 * infinity}
	t.Run("chosen margins", func(t *testing.T) { checkProofs(t, Chosen) })
	t.Run("rash margins", func(t *testing.T) { checkProofs(t, rash) })
}

func checkProofs(t *testing.T, margins Margins) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 1))
	var won, lost int
	for _, shape := range []struct{ rows, cols, inARow, free int }{
		{3, 4, 3, 8}, {4, 4, 3, 11}, {5, 5, 4, 16}, {5, 6, 4, 24}, {6, 6, 4, 20}, {4, 9, 4, 24}, {7, 7, 5, 26}, {8, 8, 5, 30}, {9, 9, 6, 26},
	} {
		empty := naive.Empty(shape.rows, shape.cols, shape.inARow)
		s := New(empty)
		s.Margins = margins
		for range 60 {
			b := naive.Sample(empty, shape.free-rng.IntN(4), rng)
			exact := solver.New(b, lines.Open(b, b.Turn()), lines.Open(b, b.Turn().Opponent()))
			for _, c := range b.Free() {
				score := s.Best(b, []engine.Cell{c}, budget.New(t.Context(), 20+rng.IntN(200))).Score
				if !score.proved() {
					continue
				}
				result, _ := exact.Solve(naive.After(b, c), budget.New(t.Context(), math.MaxInt))
				switch {
				case score.Won() && result.Winner() == b.Turn():
					won++
				case score.Lost() && result.Winner() == b.Turn().Opponent():
					lost++
				default:
					t.Fatalf("%v, %d in a row: %v scores %d, but the result is %v", b, shape.inARow, c, score, result)
				}
			}
		}
	}
	if won < 500 || lost < 500 {
		t.Errorf("proved only %d wins and %d losses", won, lost)
	}
}

func TestRunningOutProvesNothingFalse(t *testing.T) {
	oracle := naive.Minimax{}
	for i, b := range naive.Unfinished(engine.Board{}) {
		got := New(b).Best(b, b.Free(), budget.New(t.Context(), i%200))
		if got.Score.Won() && oracle.ScoreOf(b, got.Cell) <= 0 || got.Score.Lost() && oracle.Score(b) >= 0 {
			t.Fatalf("%v: %v, but minimax says %d", b, got, oracle.Score(b))
		}
	}
}

func TestPositionKeepsUpWithTheBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, empty := range []engine.Board{
		{}, naive.Empty(3, 19, 19), naive.Empty(19, 3, 4), naive.Empty(7, 9, 4), naive.Empty(15, 15, 5), naive.Empty(19, 19, 7),
	} {
		g := newGrid(empty.Rules(), Fitted())
		var played, fresh position
		played.set(&g, empty)
		for b := empty; b.Result() == engine.Unfinished; {
			if fresh.set(&g, b); !reflect.DeepEqual(played, fresh) {
				t.Fatalf("%v: the position differs from one read afresh", b)
			}
			open := lines.Open(b, b.Turn())
			wins, forks := open.Wins(), open.Forks()
			free := b.Free()
			for _, c := range free {
				isWin := slices.Contains(wins, c)
				if got := played.makes(&g, g.spot(c)); got == win != isWin || !isWin && got == fork != slices.Contains(forks, c) {
					t.Fatalf("%v: %v makes threat %d, with wins %v and forks %v", b, c, got, wins, forks)
				}
			}
			c := free[rng.IntN(len(free))]
			b = naive.After(b, c)
			played.play(&g, g.spot(c))
		}
	}
}

func TestShapes(t *testing.T) {
	for track, want := range map[string]shape{
		"O*...O":     dead,
		"*....":      one,
		"..*...":     openOne,
		"OX*....":    two,
		".X.*..":     openTwo,
		"...X*...":   wideTwo,
		"..XX*..":    wideThree,
		"....*....":  wideOne,
		".X.*.X.":    three,
		"O.XX*.O":    three,
		".XX.*.":     openThree,
		"OXXX*..":    four,
		"XXX*.XX":    four,
		".XX*X.":     openFour,
		"X.X*X.X":    openFour,
		"XXX*XX":     five,
		".XXXX*....": five,
	} {
		var own, free uint32
		var at int
		for i, r := range track {
			switch r {
			case 'X':
				own |= 1 << i
			case '*':
				at = i
				fallthrough
			case '.':
				free |= 1 << i
			}
		}
		if got := shapesAlong(own, free, 5)[at]; got != want {
			t.Errorf("%s: shape %d, want %d", track, got, want)
		}
	}
}

func TestClashOfHashesProvesNothing(t *testing.T) {
	var proved, other position
	other.held[0].flip(1)
	table := newTable()
	table.store(&proved, entry{score: int16(winAt(9)), bound: atLeast})
	if _, ok := table.find(&proved).settles(0, 0, 0, 1); !ok {
		t.Error("the proof was forgotten")
	}
	if _, ok := table.find(&other).settles(0, 0, 0, 1); ok {
		t.Error("the proof was taken for another position with the same hash")
	}
}

func TestTableKeepsADeeperSearchOverABoundOnAGuess(t *testing.T) {
	deep := newEntry(0, 9*onePly, 1, 30, 0, 1)
	for name, c := range map[string]struct {
		next     entry
		replaces bool
	}{
		"a shallow bound": {newEntry(0, onePly, 2, -5, 0, 1), false},
		"nearly as deep":  {newEntry(0, 8*onePly, 2, -5, 0, 1), true},
		"an exact score":  {newEntry(0, onePly, 2, 5, 0, 10), true},
		"a proof":         {newEntry(0, onePly, 2, winAt(7), 0, 1), true},
	} {
		table, p := newTable(), &position{summary: summary{hash: 1}}
		table.store(p, deep)
		if table.store(p, c.next); (table.find(p).best == c.next.best) != c.replaces {
			t.Errorf("%s: the table holds %+v", name, table.find(p))
		}
	}
}

func TestEntryRefinesOnlyAGuessThatItRulesOut(t *testing.T) {
	for _, c := range []struct{ score, guess, want Score }{
		{50, 10, 50}, {50, 90, 90}, {-50, 10, -50}, {-50, -90, -90}, {winAt(7), 10, 10}, {-winAt(8), 10, 10},
	} {
		if got := newEntry(0, onePly, nowhere, c.score, 0, 1).refine(c.guess); got != c.want {
			t.Errorf("a bound of %d makes a guess of %d into %d, want %d", c.score, c.guess, got, c.want)
		}
	}
}

// openGame has three marks on 15×15, and no proof within reach.
func openGame(seed uint64) engine.Board {
	return naive.Sample(naive.Empty(15, 15, 5), 15*15-3, rand.New(rand.NewPCG(seed, 1)))
}

// With margins that pass over nothing, a round to the end of the game is exact.
func TestWindowWidensFromAWrongScore(t *testing.T) {
	thorough := Margins{Window: 25, Sure: infinity, HopelessPerPly: infinity, Width: 9, MaxLag: 1 << 16, LagPerPly: 1 << 20}
	oracle := naive.Minimax{}
	for i, b := range naive.Unfinished(engine.Board{}) {
		s, cells := New(b), b.Free()
		if !s.root(b).mine(win).empty() { // which Best takes with no search
			continue
		}
		s.Margins, s.budget = thorough, budget.New(t.Context(), math.MaxInt)
		got := s.deepen(cells, 20*onePly, Choice{cells[0], Score(i%2*6000 - 3000)})
		want := oracle.Score(b)
		if oracle.ScoreOf(b, got.Cell) != want || cmp.Compare(got.Score, 0) != cmp.Compare(want, 0) || got.Cell != cells[0] {
			t.Fatalf("%v: %v, first of %v, but minimax says %d", b, got, cells, want)
		}
	}
}

func TestFirstMoveIsInTheCentre(t *testing.T) {
	for _, side := range []int{9, 11, 15, 19} {
		b := naive.Empty(side, side, 5)
		if got := New(b).Best(b, b.Free(), budget.New(t.Context(), 5000)).Cell; got != (engine.Cell{Row: side / 2, Col: side / 2}) {
			t.Errorf("%d×%[1]d opens at %v", side, got)
		}
	}
}

func TestGuessLearnsFromItsMisses(t *testing.T) {
	s := New(openGame(1))
	s.budget = budget.New(t.Context(), math.MaxInt)
	s.play(0, 0)
	first := s.guess(1)
	for _, miss := range []Score{infinity, -infinity} {
		for range 100 {
			s.learnBias(1, 20*onePly, miss)
		}
		if moved := (s.guess(1) - first) * (miss / infinity); moved < s.Bias*9/10 || moved > s.Bias {
			t.Errorf("misses of %d moved the guess from %d to %d", miss, first, s.guess(1))
		}
	}
}

func TestOrderPrefersWhatHasWorked(t *testing.T) {
	b := naive.Empty(15, 15, 5)
	s := New(b)
	s.budget = budget.New(t.Context(), math.MaxInt)
	s.play(0, s.grid.spot(engine.Cell{Row: 7, Col: 3}))
	s.play(1, 0)
	gain := func(c engine.Cell) int {
		at, moves := s.grid.spot(c), s.order(2, nowhere).moves
		m := moves[slices.IndexFunc(moves, func(m move) bool { return m.spot() == at })]
		return m.promise() - s.frames[2].position.move(&s.grid, at).promise()
	}
	for col, want := range map[int]int{1: s.Near, 5: s.Near, 7: s.Near / 2, 9: 0, 14: 0} {
		if got := gain(engine.Cell{Row: 7, Col: col}); got != want {
			t.Errorf("column %d gains %d by its nearness, want %d", col, got, want)
		}
	}

	worked, failed := engine.Cell{Row: 14, Col: 13}, engine.Cell{Row: 14, Col: 14}
	s.learnMove(2, 4*onePly, s.grid.spot(worked), []spot{s.grid.spot(failed)})
	if gain(worked) <= s.Reply || gain(failed) >= 0 {
		t.Errorf("the move that worked gains %d, and the one that failed %d", gain(worked), gain(failed))
	}
}

func TestDoubleThreeIsNoSureWinWhileTheOpponentHasAFour(t *testing.T) {
	const crossingTwos = "........./........./....X..../....X..../..XX...../........./........./"
	for rest, sure := range map[string]bool{"O.......O/XOO.....O": true, "........O/XOOO....O": false} {
		b := naive.Parse(crossingTwos+rest, 5)
		if score, _ := New(b).root(b).decided(0); score.Won() != sure {
			t.Errorf("%v scores %d", b, score)
		}
	}
}

// BenchmarkBest thinks about each position of a game on 15×15.
func BenchmarkBest(b *testing.B) {
	const moves, nodes = 8, 100_000
	for b.Loop() {
		board := openGame(1)
		for range moves {
			board = naive.After(board, New(board).Best(board, board.Free(), budget.New(b.Context(), nodes)).Cell)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*moves*nodes), "ns/node")
}
