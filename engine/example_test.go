package engine_test

import (
	"fmt"
	"log"

	"tictactoe/engine"
)

func Example() {
	board, err := engine.Parse("XX./OO./...", 3)
	if err != nil {
		log.Fatal(err)
	}

	_, err = board.Play(engine.Cell{Row: 1, Col: 1})
	fmt.Println(err)

	board, _ = board.Play(engine.Cell{Row: 0, Col: 2})
	fmt.Println(board, "is won by", board.Result().Winner(), "on", board.Lines())
	// Output:
	// the cell is occupied
	// XXX/OO./... is won by X on [[{0 0} {0 1} {0 2}]]
}
