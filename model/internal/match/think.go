package match

import (
	"context"
	"math/rand/v2"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
)

// The deadlines. Thinking stops by itself well before, unless the machine is
// very slow.
const (
	moveTime  = 900 * time.Millisecond // a move
	coachTime = 9 * time.Second        // a tip, an analysis or a review
)

// Thinker returns the function that finds the computer's move in the current,
// unfinished position. It shares nothing with the match, so it may run in any
// goroutine. Each move has its own random stream: thinking that was cancelled
// cannot change what a seed plays next.
func (m *Match) Thinker() func(context.Context) engine.Cell {
	board, player, strength := m.Game.board, m.Game.Player(m.Game.board.Turn()), m.Game.Strength
	rng := rand.New(rand.NewPCG(m.config.Seed, m.starts<<16|uint64(m.Game.played)))
	return func(ctx context.Context) (cell engine.Cell) {
		ctx, cancel := withRunningTime(ctx, moveTime)
		defer cancel()
		if player == Adaptive { // these fail only on a finished game
			cell, _ = bot.MoveAt(ctx, board, strength, rng)
		} else {
			cell, _ = bot.Move(ctx, board, player.level(), rng)
		}
		return cell
	}
}

// Advise returns the tip for an unfinished position.
func Advise(ctx context.Context, b engine.Board) bot.Tip {
	ctx, cancel := withRunningTime(ctx, coachTime)
	defer cancel()
	tip, _ := bot.Advise(ctx, b) // fails only on a finished game
	return tip
}

// Line returns the moves that end a won or lost position, or nil.
func Line(ctx context.Context, b engine.Board) []engine.Cell {
	ctx, cancel := withRunningTime(ctx, coachTime)
	defer cancel()
	return bot.Line(ctx, b, 4*bot.Think)
}
