package search

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
	windows "tictactoe/engine/threat"
)

func TestPositionKeepsUpWithTheBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, empty := range []engine.Board{
		{}, naive.Empty(3, 19, 19), naive.Empty(19, 3, 4), naive.Empty(7, 9, 4), naive.Empty(15, 15, 5), naive.Empty(19, 19, 7),
		naive.Empty(20, 20, 5), naive.Empty(20, 20, 20), naive.Exact(15, 15), naive.Exact(20, 20), naive.Exact(3, 20), naive.Exact(9, 9),
	} {
		g := newGrid(empty.Rules(), Fitted())
		var played, fresh position
		played.set(&g, empty)
		for b := empty; b.Result() == engine.Unfinished; {
			if fresh.set(&g, b); !reflect.DeepEqual(played, fresh) {
				t.Fatalf("%v: the position differs from one read afresh", b)
			}
			open := windows.Open(b, b.Turn())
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
		if got := shapesAlong(own, free, engine.Rules{InARow: 5})[at]; got != want {
			t.Errorf("%s: shape %d, want %d", track, got, want)
		}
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

func TestSetHoldsEverySpotOfTheLargestBoard(t *testing.T) {
	for at := range spot(maxSpots) {
		var s set
		s.flip(at)
		if first, more := s.first(); s.empty() || first != at || more {
			t.Fatalf("the set of %d is %v", at, s)
		}
	}
}

func TestPassesAreTriedLastAndOnlyUnderExactlyFive(t *testing.T) {
	for exact, want := range map[bool]int{false: 0, true: 5} {
		b, err := engine.Rules{InARow: 5, Exact: exact}.Parse("XX..../XO.OX./OO.XO.")
		if err != nil {
			t.Fatal(err)
		}
		s := New(b)
		passes := slices.DeleteFunc(s.root(b).moves(&s.grid, nil), func(m move) bool { return m.score() != passScore })
		if len(passes) != want {
			t.Errorf("exact %v: the passes are %v", exact, passes)
		}
	}
}
