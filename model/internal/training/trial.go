package training

import (
	"context"
	"fmt"
	"slices"

	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
)

// NewTrial returns the exercise of playing another move in place of the one with a number, and
// then playing the game out against the coach. It is the only one of its series.
func NewTrial(findings *coach.Findings, game match.Game, number int) (Series, Exercise) {
	before := game.At(number - 1).Board()
	e := newExercise(tryAgain, bot.Puzzle{Board: before})
	e.Game, _ = e.Game.Replay(notation.Game{Start: game.Start(), Moves: game.Moves()[:number-1]}) // They have been played before.
	e.Game.File = game.File
	e.turns[0].played, e.findings = number-1, findings
	e.Title, e.replaced = "Another try", game.Move(number).Cell
	return trial{game.Name(before.Turn()), e}, e
}

// A trial keeps no count, and earns nothing.
type trial struct {
	name     people.Name
	exercise Exercise
}

func (trial) Kind() SeriesKind       { return TrialSeries }
func (t trial) Person() people.Name  { return t.name }
func (trial) Follow(Exercise)        {}
func (trial) Count() Count           { return Count{} }
func (trial) Reward() (Reward, bool) { return Reward{}, false }
func (trial) Done() bool             { return false }

// Next orders the same trial again.
func (t trial) Next() Order {
	return Order{Empty: t.exercise.Game.Empty(), Make: func(context.Context) (Exercise, error) { return t.exercise, nil }}
}

// coachAnswers judges the player's move, and makes the coach's. The first move is the
// one that the trial is about, so it gets the most thought.
func (e Exercise) coachAnswers(ctx context.Context) Exercise {
	before, move, isFirst := e.turn().Board, e.Game.Move(e.Game.Played()).Cell, len(e.turns) == 1
	if isFirst {
		e.findings.CheckSameReply(ctx, before, move, e.replaced)
	}
	e.tried = e.findings.Try(ctx, before, move, isFirst)
	switch {
	case ctx.Err() != nil:
		return e
	case e.tried.After == bot.Loss:
		e.stage, e.loss = losing, e.tried.Reply
		return e.showLoss()
	}
	e = e.with(e.tried.Reply[0])
	if e.Game.Over() {
		e.stage = solved
		return e
	}
	e.praised = true
	return e.nextTurn(bot.Puzzle{Board: e.Game.Board()})
}

// praise says what a move that does not lose has done. Only a proof lets it say "holds".
func praise(t coach.Try, isFirst bool) string {
	switch {
	case t.Before == bot.Win && t.After == bot.Draw:
		return "That holds, but you had a win. Undo to look for it"
	case t.Before == bot.Win && t.After == bot.Unknown:
		return "That looks safe, but you had a sure win. Undo to look for it"
	case isFirst:
		return "Well done, that " + [...]string{bot.Unknown: "looks safe", bot.Draw: "holds", bot.Win: "holds, and even wins"}[t.After] + "! Now play it out"
	default:
		return [...]string{bot.Unknown: "That looks safe too", bot.Draw: "That holds too", bot.Win: "You are winning"}[t.After] + ". Keep going"
	}
}

// Praised reports whether the status praises the player's last move.
func (e Exercise) Praised() bool { return e.praised }

// trialStatus is the status while the player is to move.
func (e Exercise) trialStatus(n coach.Explainer) string {
	_, replaced := e.name(e.replaced, n)
	switch {
	case e.Praised():
		return praise(e.tried, len(e.turns) == 2)
	case e.findings.IsLost(e.turn().Board):
		return fmt.Sprintf("Every move of %v's loses here, so %s", e.Player(), e.wayBack())
	case len(e.turns) == 1:
		return fmt.Sprintf("%v to move. Last time %[1]v played %s: try another", e.Player(), replaced)
	default:
		return fmt.Sprintf("%v to move", e.Player())
	}
}

func (e Exercise) wayBack() string {
	if len(e.turns) == 1 {
		return "go back and try an earlier move"
	}
	return "undo your last move"
}

// A study is how far the search for the answer in a turn has come.
type study uint8

const (
	unstudied study = iota
	hasAnswer
	hasNoAnswer // every move that was tried loses
)

// NeedsStudy reports whether [Exercise.Study] must come before a hint.
func (e Exercise) NeedsStudy() bool { return e.goal == tryAgain && e.turn().study == unstudied }

// Study finds the answer in the present turn of a trial. It changes nothing if the context ends.
func (e Exercise) Study(ctx context.Context) Exercise {
	if !e.NeedsStudy() {
		return e
	}
	now := e.turn()
	best, survives := e.findings.CheckedMove(ctx, now.Board)
	if ctx.Err() != nil {
		return e
	}
	now.Best, now.study = best, hasNoAnswer
	if survives {
		now.study = hasAnswer
	}
	e.turns = append(slices.Clone(e.turns[:len(e.turns)-1]), now)
	return e
}
