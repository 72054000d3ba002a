// Package training holds the nine lessons, the day's puzzles and the trial of another move
// in a game. Each is a [Series] of exercises, and an [Exercise] is the attempt at a position.
package training

import (
	"context"
	"math/rand/v2"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/threat"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
)

// An Exercise is a value, and no part of any match.
type Exercise struct {
	Title  string
	Words  Words
	Game   match.Game
	Length int // the moves that the whole win takes, if that is the goal

	Helped bool // by a tip
	Missed bool // a wrong move has been made

	number int // of a puzzle among its day's
	goal   goal
	stage  stage
	turns  []turn        // those that right moves have led to; the last is the present one
	nudged bool          // in the present turn
	seed   uint64        // of the computer's moves
	loss   []engine.Cell // the moves that are still to show how a move loses

	// In a trial:
	findings *coach.Findings
	replaced engine.Cell // the move that was played in the game
	tried    coach.Try   // what the coach has made of the player's last move
	praised  bool        // for that move, until it is taken back or a hint is given
}

// A goal is what makes a move right.
type goal uint8

const (
	win      goal = iota // make a line in so many moves
	hold                 // make one move that does not lose
	draw                 // play to the end without losing
	tryAgain             // replace a move of a game, and play on without losing
)

// A stage is how far the present turn has come.
type stage uint8

const (
	choosing stage = iota // the player is to move
	replying              // the computer is
	losing                // the computer is showing how a move loses
	failed
	tooSlow // the move wins, but not in time
	solved
)

// A turn is a position with the player to move. Its Moves are 0 unless the goal is to win.
type turn struct {
	bot.Puzzle
	played int   // the moves that lead to it
	study  study // in a trial
}

// toWin returns the exercise of playing a win out to its line.
func toWin(p bot.Puzzle) Exercise { return newExercise(win, p) }

// toHold returns the exercise of finding one move on 3×3 that does not lose.
func toHold(b engine.Board) Exercise { return newExercise(hold, safeTurn(b)) }

// toDraw returns the exercise of playing a game on 3×3 to its end, against the expert.
func toDraw(b engine.Board, seed uint64) Exercise {
	e := newExercise(draw, safeTurn(b))
	e.seed = seed
	return e
}

func newExercise(g goal, p bot.Puzzle) Exercise {
	players := match.Settings{X: match.Human, O: match.Player(bot.Expert.String())}
	if p.Board.Turn() == engine.O {
		players = players.Swapped()
	}
	return Exercise{Game: players.From(p.Board), Length: p.Moves, goal: g, turns: []turn{{Puzzle: p}}}
}

// judge needs no context, since it proves any position on 3×3 at a glance.
func judge(b engine.Board) bot.Verdict { return bot.Judge(context.Background(), b, bot.Glance) }

func safeTurn(b engine.Board) bot.Puzzle { return bot.Puzzle{Board: b, Best: judge(b).Best} }

func (e Exercise) turn() turn { return e.turns[len(e.turns)-1] }

// Player returns the mark that the person plays.
func (e Exercise) Player() engine.Mark { return e.turn().Board.Turn() }

// Answer returns a right move in the present turn.
func (e Exercise) Answer() engine.Cell { return e.turn().Best }

// Answers returns every right move in the present turn.
func (e Exercise) Answers(ctx context.Context) []engine.Cell {
	return slices.DeleteFunc(e.turn().Board.Free(), func(c engine.Cell) bool {
		after := e.Retry().try(c)
		if after.stage == replying && e.goal == win {
			after = after.defend(ctx)
		}
		return after.stage == losing || after.stage == failed
	})
}

// Waiting reports whether [Exercise.Reply] is next.
func (e Exercise) Waiting() bool { return e.stage == replying || e.stage == losing }

// Failed reports whether the move on the board is not the one that is wanted. After a
// wrong one, the board also has what the opponent then does.
func (e Exercise) Failed() bool { return e.stage == failed || e.TooSlow() }

// TooSlow reports whether that move is proved to win, though not in time. It is no miss.
func (e Exercise) TooSlow() bool { return e.stage == tooSlow }

// Solved reports whether the goal has been reached.
func (e Exercise) Solved() bool { return e.stage == solved }

// Play makes the player's move, in place of any wrong one that is on the board.
func (e Exercise) Play(c engine.Cell, n coach.Explainer) (Exercise, error) {
	if e.Solved() {
		return e, match.ErrGameOver
	}
	e = e.Retry()
	if _, err := e.Game.Play(c, n.Names); err != nil {
		return e, err
	}
	return e.try(c), nil
}

// try makes a legal move for the player, and judges it.
func (e Exercise) try(c engine.Cell) Exercise {
	e = e.with(c)
	game := e.Game
	switch {
	case (e.goal == hold || e.goal == draw) && judge(game.Board()).Value == bot.Win:
		e.stage, e.Missed = losing, true
		e.loss = bot.BestPlay(context.Background(), game.Board(), bot.Glance, bot.Glance).Moves
	case e.goal == win && game.Result() == engine.Draw:
		e.stage, e.Missed = failed, true
	case e.goal == hold || game.Over():
		e.stage = solved
	default:
		e.stage = replying
	}
	return e
}

// slowWinEffort is spent on proving that a move which is too slow still wins.
const slowWinEffort = 2 * bot.Think

// Reply makes one move for the computer. It changes nothing if the context ends.
func (e Exercise) Reply(ctx context.Context) Exercise {
	var after Exercise
	switch {
	case e.stage == losing:
		after = e.showLoss()
	case e.goal == draw:
		after = e.playOn(ctx)
	case e.goal == tryAgain:
		after = e.coachAnswers(ctx)
	default:
		after = e.defend(ctx)
		if after.stage == failed && bot.Judge(ctx, e.Game.Board(), slowWinEffort).Value == bot.Loss {
			after = e
			after.stage = tooSlow
		}
	}
	if ctx.Err() != nil {
		return e
	}
	return after
}

// defend makes the reply that holds out longest.
func (e Exercise) defend(ctx context.Context) Exercise {
	reply, rest, _ := e.turn().Try(ctx, e.Game.Move(e.Game.Played()).Cell) // Only the context can fail.
	e = e.with(reply)
	if rest.Moves > 0 {
		return e.nextTurn(rest)
	}
	e.stage, e.Missed = failed, true
	return e
}

// playOn makes the expert's move.
func (e Exercise) playOn(ctx context.Context) Exercise {
	reply, _ := bot.Move(ctx, e.Game.Board(), bot.Expert, rand.New(rand.NewPCG(e.seed, uint64(e.Game.Played())))) // The game is not over.
	e = e.with(reply)
	if !e.Game.Over() {
		return e.nextTurn(safeTurn(e.Game.Board()))
	}
	e.stage = solved
	return e
}

// showLoss makes the next move of a loss, for either side, and stops at the opponent's fork or line.
func (e Exercise) showLoss() Exercise {
	e = e.with(e.loss[0])
	e.loss = e.loss[1:]
	if len(e.loss) == 0 || e.Game.HumanToMove() && len(e.threats()) > 1 {
		e.stage = failed
	}
	return e
}

// threats returns the cells on which the opponent would win the classic game.
func (e Exercise) threats() []engine.Cell {
	if e.Game.Kind != engine.Classic {
		return nil
	}
	return threat.Of(e.Game.Board(), e.Player().Opponent()).Wins()
}

// Fork returns the two cells that the player cannot both block, if a wrong move has led to that.
func (e Exercise) Fork() []engine.Cell {
	if e.goal == win || !e.Failed() || e.Game.Over() {
		return nil
	}
	if threats := e.threats(); len(threats) > 1 {
		return threats[:2]
	}
	return nil
}

func (e Exercise) with(move engine.Cell) Exercise {
	e.Game = e.Game.After(move)
	return e
}

func (e Exercise) nextTurn(p bot.Puzzle) Exercise {
	e.turns, e.stage, e.nudged = append(slices.Clip(e.turns), turn{Puzzle: p, played: e.Game.Played()}), choosing, false
	return e
}

// Retry goes back to the start of the present turn, unless the exercise is solved.
func (e Exercise) Retry() Exercise {
	if !e.Solved() {
		e.Game, e.stage, e.praised = e.Game.At(e.turn().played), choosing, false
	}
	return e
}

// Undo takes back the player's last move, right or wrong, and what followed it.
func (e Exercise) Undo() (Exercise, error) {
	switch {
	case e.Game.Played() == e.turns[0].played:
		return e, match.ErrNothingToUndo
	case e.stage == choosing:
		e.turns, e.nudged = e.turns[:len(e.turns)-1], false
	}
	e.stage = choosing // even at the end of a trial
	return e.Retry(), nil
}
