package coach

import (
	"fmt"
	"testing"

	"tictactoe/engine"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// game returns a game of moves such as "7 7, 6 8" on a square board.
func game(side int, moves string) match.Game { return gameOf(fmt.Sprintf("%dx%[1]d: %s", side, moves)) }

func gameOf(text string) match.Game {
	return must(gamefile.Reader{}.Text(text))
}

func cell(row, col int) engine.Cell { return engine.Cell{Row: row, Col: col} }

func TestCoachKeepsOutOfAGameBetweenTwoMachines(t *testing.T) {
	during := match.State{Game: game(3, "1 1, 0 0"), Started: true}
	if err := CheckAdvice(during); err != nil {
		t.Errorf("at one keyboard: %v", err)
	}
	during.Seat = match.Human
	after := match.State{Game: game(3, "0 0, 1 0, 0 1, 1 1, 0 2"), Started: true, Seat: match.Guest}
	if CheckAdvice(during) == nil || CheckFair(during) == nil || CheckFair(after) != nil {
		t.Errorf("got %v and %v during the game, and %v after it", CheckAdvice(during), CheckFair(during), CheckFair(after))
	}
}
