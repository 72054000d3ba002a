package bot_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"tictactoe/engine"
	"tictactoe/engine/bot"
)

// Two experts always draw.
func Example() {
	rng := rand.New(rand.NewPCG(1, 2))
	var board engine.Board
	for board.Result() == engine.Unfinished {
		cell, err := bot.Move(context.Background(), board, bot.Expert, rng)
		if err != nil {
			log.Fatal(err)
		}
		if board, err = board.Play(cell); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(board.Result())
	// Output: draw
}

func ExampleJudge() {
	board, err := engine.Parse("X../.../...", 3)
	if err != nil {
		log.Fatal(err)
	}
	verdict := bot.Judge(context.Background(), board, bot.Think)
	fmt.Println(verdict.Value, verdict.Best)
	// Output: draw {1 1}
}

func ExampleAdvise() {
	board, err := engine.Parse("XO./.X./..O", 3)
	if err != nil {
		log.Fatal(err)
	}
	tip, err := bot.Advise(context.Background(), board)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tip.Value, tip.Reason == bot.Forks, len(tip.Cells))
	// Output: win true 2
}
