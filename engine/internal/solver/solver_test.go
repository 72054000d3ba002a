package solver

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/naive"
	"tictactoe/engine/threat"
)

func solverFor(b engine.Board) *Solver {
	return New(b, threat.Open(b, b.Turn()), threat.Open(b, b.Turn().Opponent()))
}

// sign is the result for the player to move, as naive.Minimax signs it.
func sign(r engine.Result, b engine.Board) int {
	return map[engine.Mark]int{b.Turn(): 1, b.Turn().Opponent(): -1}[r.Winner()]
}

// One solver answers for a whole game, so its table and its symmetries are
// tested too, and a first try on a small budget must leave no false proof.
func TestSolverAgreesWithMinimax(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	starts := []engine.Board{{}, naive.After(naive.Empty(3, 4, 3), engine.Cell{}, engine.Cell{Row: 1})}
	for _, b := range []engine.Board{naive.Empty(4, 4, 3), naive.Empty(4, 5, 4), naive.Empty(6, 6, 4), naive.Empty(9, 9, 5)} {
		starts = append(starts, naive.Sample(b, 8, rng), naive.Sample(b, 8, rng))
	}
	// These lead to positions that differ only in whose turn it is.
	for _, position := range []string{"OXOXO/X..OX/...O./.XO.O/XO.XX", "O...X/OO.XO/.X.O./X..X.", "O...O/X.O.X/XXO../..X.O"} {
		starts = append(starts, naive.Parse(position, 4))
	}
	for _, start := range starts {
		s, oracle := solverFor(start), naive.Minimax{}
		for _, b := range naive.Unfinished(start) {
			want := cmp.Compare(oracle.Score(b), 0)
			for _, nodes := range []int{rng.IntN(20), math.MaxInt} {
				result, move := s.Solve(b, budget.New(t.Context(), nodes))
				if result == engine.Unfinished && nodes < math.MaxInt {
					continue
				}
				if result == engine.Unfinished || sign(result, b) != want || want >= 0 && cmp.Compare(oracle.ScoreOf(b, move), 0) != want {
					t.Fatalf("%v: %v by %v, but minimax says %d", b, result, move, want)
				}
			}
		}
	}
}

// A game is a position on no board at all: any sets of cells may be its lines.
type game struct {
	lines [2][]set
	known map[[2]set]int
}

const (
	gameCells     = 9
	allCells  set = 1<<gameCells - 1
)

func randomGame(rng *rand.Rand) game {
	g := game{known: map[[2]set]int{}}
	for player := range g.lines {
		shortest := 2 + rng.IntN(2)
		for range rng.IntN(12) {
			var line set
			for _, cell := range rng.Perm(gameCells)[:shortest+rng.IntN(3)] {
				line |= 1 << cell
			}
			g.lines[player] = append(g.lines[player], line)
		}
	}
	return g
}

// minimax returns 1, 0 or -1 for the player, who holds mine and is to move.
func (g game) minimax(player int, mine, theirs set) int {
	for _, line := range g.lines[1-player] {
		if line&^theirs == 0 {
			return -1
		}
	}
	best, ok := g.known[[2]set{mine, theirs}]
	if ok || (mine|theirs).size() == gameCells {
		return best
	}
	best = -1
	for cell := set(1); cell < 1<<gameCells && best < 1; cell <<= 1 {
		if (mine|theirs)&cell == 0 {
			best = max(best, -g.minimax(1-player, theirs, mine|cell))
		}
	}
	g.known[[2]set{mine, theirs}] = best
	return best
}

// Irregular lines meet the edge cases of each cut-off far more often than
// those of a board do.
func TestCutOffsHoldForAnyLines(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 600 {
		g := randomGame(rng)
		want := g.minimax(0, 0, 0)
		s := Solver{table: new(table), budget: budget.New(t.Context(), math.MaxInt)}
		for goal, least := range [...]int{Draw: 0, Win: 1} {
			p := position{turn: engine.X, goal: Goal(goal), free: allCells, mine: g.lines[0], theirs: g.lines[1]}
			if got := s.reaches(&p, 0); got.reached != (want >= least) {
				t.Fatalf("lines %09b: reaches goal %d is %v, but minimax says %d", g.lines, goal, got, want)
			}
		}
	}
}

func TestTableTellsApartKeysInOneBucket(t *testing.T) {
	var table table
	for i := range table {
		table[i].buckets, table[i].stored = []bucket{{{mine: 1, theirs: 2, goal: Win, turn: engine.X, reached: true, work: 1}}}, 1
	}
	for _, k := range []key{{1, 2, Draw, engine.X}, {1, 2, Win, engine.O}, {1, 3, Win, engine.X}, {3, 2, Win, engine.X}, {}} {
		if _, ok := table.find(k); ok {
			t.Errorf("found %v, which was never stored", k)
		}
	}
}

func TestDeadlocksAreDraws(t *testing.T) {
	oracle, found := naive.Minimax{}, 0
	for _, b := range naive.Unfinished(engine.Board{}) {
		for _, c := range Deadlocks(b.Free(), threat.Open(b, b.Turn()), threat.Open(b, b.Turn().Opponent())) {
			if found++; oracle.Score(b) != 0 || oracle.ScoreOf(b, c) != 0 {
				t.Fatalf("%v: %v is no deadlock", b, c)
			}
		}
	}
	if found == 0 {
		t.Error("found no deadlock")
	}
}

func TestSolverTakesUpTo64Cells(t *testing.T) {
	if solverFor(naive.Empty(8, 8, 5)) == nil || solverFor(naive.Empty(5, 13, 5)) != nil {
		t.Error("want a solver for 64 cells, and none for 65")
	}
}

// wantZoneHolds gives the attacker every free cell outside the zone of a defence,
// which must still hold. It reports whether there was such a cell.
func wantZoneHolds(t *testing.T, g game, p position, f finding) (narrow bool) {
	t.Helper()
	if f.reached != (p.goal == Draw) || f.zone == p.free {
		return false
	}
	given := allCells &^ f.zone
	clear(g.known)
	attack, _ := p.roles()
	completed := slices.ContainsFunc(attack, func(line set) bool { return line&^given == 0 })
	if completed || p.goal == Win && g.minimax(0, given, 0) > 0 || p.goal == Draw && g.minimax(0, 0, given) < 0 {
		t.Fatalf("lines %09b, free %09b, goal %d: the zone %09b is too small", g.lines, p.free, p.goal, f.zone)
	}
	return true
}

func TestDefenceHoldsWithTheAttackerOnEveryCellOutsideItsZone(t *testing.T) {
	rng, narrow := rand.New(rand.NewPCG(3, 3)), 0
	for range 3000 {
		g := randomGame(rng)
		for goal := range Win + 1 {
			s := Solver{table: new(table), budget: budget.New(t.Context(), math.MaxInt)}
			p := position{turn: engine.X, goal: goal, free: allCells, mine: g.lines[0], theirs: g.lines[1]}
			if wantZoneHolds(t, g, p, s.reaches(&p, 0)) {
				narrow++
			}
		}
	}
	if narrow < 1000 {
		t.Errorf("only %d zones left a cell out", narrow)
	}
}

// The lines look the same after a quarter turn of a 3×3 board, so three in four
// of the attacker's first moves are answered from the table, in a mirror.
func TestZoneOfAMirrorImageHoldsToo(t *testing.T) {
	turns := []symmetry{{2, 5, 8, 1, 4, 7, 0, 3, 6}, {8, 7, 6, 5, 4, 3, 2, 1, 0}, {6, 3, 0, 7, 4, 1, 8, 5, 2}}
	rng, narrow := rand.New(rand.NewPCG(6, 6)), 0
	for range 600 {
		g := randomGame(rng)
		for player, lines := range g.lines {
			g.lines[player] = nil
			for _, line := range lines[:min(2, len(lines))] {
				g.lines[player] = append(g.lines[player], line, turns[0].apply(line), turns[1].apply(line), turns[2].apply(line))
			}
		}
		s := Solver{symmetries: turns, table: new(table), budget: budget.New(t.Context(), math.MaxInt)}
		start := position{turn: engine.O, goal: Win, free: allCells, mine: g.lines[1], theirs: g.lines[0]}
		for cell := range gameCells {
			if p := s.after(&start, cell, 0); wantZoneHolds(t, g, *p, s.reaches(p, 1)) {
				narrow++
			}
		}
	}
	if narrow < 1000 {
		t.Errorf("only %d zones left a cell out", narrow)
	}
}
