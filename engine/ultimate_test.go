package engine_test

import (
	"slices"
	"testing"

	"tictactoe/engine"
)

func split(c engine.Cell) (board, place int) { return c.Row/3*3 + c.Col/3, c.Row%3*3 + c.Col%3 }

// naiveUltimate returns the results of the small boards after some moves, and the legal moves.
func naiveUltimate(moves []engine.Cell) (big nine, legal []engine.Cell) {
	var smalls [9]nine
	sent := -1
	for number, c := range moves {
		board, place := split(c)
		smalls[board][place], sent = resultOfMove(number), place
		big[board] = smalls[board].result()
	}
	if big.result() != engine.Unfinished {
		return big, nil
	}
	for i := range 81 {
		board, place := split(cell(i/9, i%9))
		anywhere := sent < 0 || big[sent] != engine.Unfinished
		if (anywhere || board == sent) && big[board] == engine.Unfinished && smalls[board][place] == engine.Unfinished {
			legal = append(legal, cell(i/9, i%9))
		}
	}
	return big, legal
}

func TestUltimateFollowsTheNaiveRules(t *testing.T) {
	ends, blockedEarly := map[engine.Result]int{}, 0
	playAtRandom(t, engine.Ultimate, 40, func(b engine.Board, moves []engine.Cell) {
		big, legal := naiveUltimate(moves)
		blocked := !slices.ContainsFunc(threes, func(l [3]int) bool {
			line := []engine.Result{big[l[0]], big[l[1]], big[l[2]]}
			return !slices.Contains(line, engine.Draw) && (!slices.Contains(line, engine.XWon) || !slices.Contains(line, engine.OWon))
		})
		if b.Result() != big.result() || b.Blocked() != blocked {
			t.Fatalf("after %v: %v, blocked %v, want %v, %v", moves, b.Result(), b.Blocked(), big.result(), blocked)
		}
		for i := range 81 {
			if board, _ := split(cell(i/9, i%9)); b.SmallResult(cell(i/9, i%9)) != big[board] {
				t.Fatalf("after %v: small board %d is not %v", moves, board, big[board])
			}
		}
		if b.SmallResult(cell(-1, -1)) != engine.Unfinished {
			t.Fatalf("after %v: a result off the board", moves)
		}
		checkPlay(t, b, legal)
		checkLines(t, b, big, func(place int) engine.Cell { return cell(place/3*3+1, place%3*3+1) })
		if ends[b.Result()]++; blocked && b.Result() == engine.Unfinished {
			blockedEarly++
		}
	})
	if len(ends) != 4 || blockedEarly == 0 {
		t.Errorf("the games missed a case: %v, %d blocked early", ends, blockedEarly)
	}
}

func sequences(b engine.Board, length int) int {
	if length == 1 {
		return len(b.Legal())
	}
	count := 0
	for _, c := range b.Legal() {
		next, _ := b.Play(c)
		count += sequences(next, length-1)
	}
	return count
}

func checkSequences(tb testing.TB, published map[int]int) {
	tb.Helper()
	for length, want := range published {
		if got := sequences(engine.Ultimate.Board(), length); got != want {
			tb.Errorf("%d sequences of %d moves, want %d", got, length, want)
		}
	}
}

// The counts are from github.com/toanth/motors.
func TestPublishedUltimateCounts(t *testing.T) {
	checkSequences(t, map[int]int{1: 81, 2: 720, 3: 6336, 4: 55080})
}

func BenchmarkPublishedUltimateCounts(b *testing.B) {
	for b.Loop() {
		checkSequences(b, map[int]int{5: 473256, 6: 4020960, 7: 33782544, 8: 281067408})
	}
}

func TestOnlySmallBoardIsTheOneThatTheLastMoveSendsTo(t *testing.T) {
	empty := engine.Ultimate.Board()
	if _, isOnly := empty.OnlySmallBoard(); isOnly {
		t.Error("the first move has no choice of board")
	}
	cell, isOnly := empty.After(engine.Cell{Row: 0, Col: 2}).OnlySmallBoard()
	if !isOnly || engine.SmallBoardOf(cell) != engine.SmallBoardOf(engine.Cell{Row: 0, Col: 8}) {
		t.Errorf("got %v, %v", cell, isOnly)
	}
}
