package training

import (
	"context"
	"math/rand/v2"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/threat"
)

// mostMarks is the limit on the board of an exercise, so that it can be read at a glance.
const mostMarks = 22

// find plays until a game reaches an exercise that is unlike some recent ones. A
// game that ends is taken up again from some earlier move.
func (l Lesson) find(ctx context.Context, rng *rand.Rand, recent []engine.Board) (Exercise, error) {
	for game := []engine.Board{l.empty()}; ctx.Err() == nil; {
		b := game[len(game)-1]
		b = b.After(plausibleMove(b, rng))
		if b.Result() != engine.Unfinished || len(game) > mostMarks {
			game = game[:1+rng.IntN(len(game))]
			continue
		}
		game = append(game, b)
		if b.Turn() != l.player || !l.isFresh(b, recent) {
			continue
		}
		if e, ok := l.exerciseAt(ctx, b); ok && ctx.Err() == nil {
			return e, nil
		}
	}
	return Exercise{}, ctx.Err()
}

func (l Lesson) empty() engine.Board {
	b, _ := engine.New(l.Example().Board.Rules()) // They are a board's rules.
	return b
}

func (l Lesson) isFresh(b engine.Board, recent []engine.Board) bool {
	return !slices.ContainsFunc(recent, func(old engine.Board) bool { return b == old || l.unlike != nil && !l.unlike(b, old) })
}

func countMarks(b engine.Board) int { return b.Rules().Rows*b.Rules().Cols - len(b.Free()) }

// exerciseAt returns the lesson's exercise in a position, if that is one.
func (l Lesson) exerciseAt(ctx context.Context, b engine.Board) (e Exercise, ok bool) {
	// The moves of the lesson's kind are few, so they are the first to be searched.
	ofItsKind := slices.DeleteFunc(b.Free(), func(c engine.Cell) bool { return l.makes != nil && !l.makes(threat.MadeBy(b, c)) })
	switch best, moves := bot.QuickWin(ctx, b, ofItsKind, max(l.winIn, 1)); {
	case moves != l.winIn:
		return e, false
	case moves == 0:
		e = toHold(b)
	default:
		e = toWin(bot.Puzzle{Board: b, Moves: moves, Best: best})
	}
	if _, sooner := bot.QuickWin(ctx, b, b.Free(), l.winIn-1); sooner > 0 || !l.suits(ctx, e) {
		return e, false
	}
	answers := e.Answers(ctx)
	return e, len(answers) > 0 && len(answers) < len(b.Free())
}
