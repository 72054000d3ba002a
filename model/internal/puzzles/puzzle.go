// Package puzzles sets a day's puzzles, and follows the attempt to solve one.
package puzzles

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
)

// A Request says which puzzle is wanted. Its zero fields suit a newcomer.
type Request struct {
	Date   time.Time // of which only the day counts
	Number int       // among that day's, from 0
	Rules  engine.Rules
	Moves  int
}

// ErrClassicOnly refuses a puzzle in another game than the classic one.
const ErrClassicOnly match.Refusal = "Puzzles are for the classic game"

// A Puzzle is one being played. It is a value, and no part of any match.
type Puzzle struct {
	Request
	Game match.Game

	set    bot.Puzzle // what is left to do; a wrong move does not change it
	nudged bool
}

// Make returns the puzzle, which is the same on every machine.
func (r Request) Make(ctx context.Context) (Puzzle, error) {
	rules, moves := r.Rules, cmp.Or(r.Moves, 3)
	if rules.Rows == 0 {
		rules.Rows, rules.Cols = max(5, rules.InARow), max(5, rules.InARow)
	}
	year, month, day := r.Date.Date()
	set, err := bot.NewPuzzle(ctx, rules, moves, rand.New(rand.NewPCG(uint64(year*10000+int(month)*100+day), uint64(r.Number))))
	if err != nil && r.Moves == 0 {
		r.Moves = 2 // A small board is more likely to have one this short.
		return r.Make(ctx)
	}
	if err != nil {
		return Puzzle{}, fmt.Errorf("no puzzle in %d on %s: %w", moves, notation.Size(rules), err)
	}
	game, err := match.Settings{X: match.Human, O: match.Player(bot.Expert.String())}.Replay(notation.Game{Start: set.Board})
	return Puzzle{Request: r, Game: game, set: set}, err
}

// Next returns the request for another of the same kind.
func (r Request) Next() Request {
	r.Number++
	return r
}

// Answer returns the winning move, and the moves that the win takes.
func (p Puzzle) Answer() (engine.Cell, int) { return p.set.Best, p.set.Moves }

// Solved reports whether the line has been made.
func (p Puzzle) Solved() bool { return p.Game.Result() == engine.XWon }

// Failed reports whether a wrong move and its refutation are on the board.
func (p Puzzle) Failed() bool {
	return !p.Game.ComputerToMove() && !p.Solved() && p.Game.Board() != p.set.Board
}

// Retry takes a wrong move back.
func (p Puzzle) Retry() Puzzle {
	for p.Game.Board() != p.set.Board && !p.Solved() {
		p.Game = p.Game.At(p.Game.Played() - 1)
	}
	return p
}

// Play makes the solver's move. If the game goes on, [Puzzle.Defend] is next.
func (p Puzzle) Play(c engine.Cell, n match.Names) (Puzzle, error) {
	p = p.Retry()
	game, err := p.Game.Play(c, n)
	p.Game = game
	return p, err
}

// Defend makes the reply that holds out longest.
func (p Puzzle) Defend(ctx context.Context) Puzzle {
	reply, rest, err := p.set.Try(ctx, p.Game.Move(p.Game.Played()).Cell)
	if err != nil { // The context has ended.
		return p
	}
	p.Game, _ = p.Game.Play(reply, match.Names{}) // The reply is legal.
	if rest.Moves > 0 {
		p.set, p.nudged = rest, false
	}
	return p
}

// Hint gives a nudge, and the next time the answer.
func (p Puzzle) Hint(n match.Names) (after Puzzle, text string, isAnswer bool) {
	p = p.Retry()
	if p.nudged {
		return p, n.Cell(p.set.Best), true
	}
	p.nudged = true
	return p, "look in row " + n.Row(p.set.Best.Row), false
}

// Status says what to do, or what came of it.
func (p Puzzle) Status(n match.Names) string {
	switch tried := p.Retry().Game.Played() + 1; {
	case p.Solved():
		return "Solved! " + match.Result(engine.XWon)
	case p.Failed() && tried == p.Game.Played():
		return n.Cell(p.Game.Move(tried).Cell) + " only draws"
	case p.Failed():
		return fmt.Sprintf("%s does not win in %d: O answers %s", n.Cell(p.Game.Move(tried).Cell), p.set.Moves, n.Cell(p.Game.Move(tried+1).Cell))
	default:
		return fmt.Sprintf("X to move and win in %d", p.set.Moves)
	}
}
