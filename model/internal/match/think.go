package match

import (
	"context"
	"math/rand/v2"

	"tictactoe/engine"
	"tictactoe/engine/bot"
)

// ComputerMove finds the computer's move in an unfinished game. A State is a
// value, so this may run in any goroutine. Each move has its own random stream:
// thinking that was cancelled cannot change what a seed plays next.
func (s State) ComputerMove(ctx context.Context) (cell engine.Cell) {
	game := s.Game
	rng := rand.New(rand.NewPCG(s.Seed, uint64(s.Starts)<<16|uint64(game.played)))
	// Both calls fail only on a finished game.
	if player := game.Player(game.board.Turn()); player == Adaptive {
		cell, _ = bot.MoveAt(ctx, game.board, game.Strength, rng)
	} else {
		cell, _ = bot.Move(ctx, game.board, player.level(), rng)
	}
	return cell
}
