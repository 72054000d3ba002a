package linemode

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/training"
)

// An attempt is one exercise in line mode: a puzzle, a trial, or part of a lesson.
type attempt struct {
	*Dialogue
	series   training.Series
	exercise training.Exercise
	names    coach.Explainer
}

// solve plays an exercise until it is solved, skipped or left, and returns it as it then is.
// A trial goes on until it is left, so that any move can be taken back.
func (d *Dialogue) solve(ctx context.Context, series training.Series, e training.Exercise) (last training.Exercise, isLeft bool, err error) {
	n := d.match.NamesOn(e.Game.Rules)
	a := attempt{Dialogue: d, series: series, names: coach.Explainer{Names: n}}
	a.changeTo(e)
	a.show()
	if d.brief {
		d.sayMarks(e.Game)
	}
	for (!a.exercise.Solved() || a.isTrial()) && err == nil {
		var answer string
		answer, err = d.read(a.prompt())
		switch word := fold(answer); {
		case word == "":
		case isQuit(word):
			err = errQuit
		case word == "back":
			return a.exercise, true, nil
		case word == "skip" && series.Kind() == training.PuzzleSeries:
			return a.exercise, false, nil
		case word == "new" || word == "resume" || strings.HasPrefix(word, "try"):
			a.say("Type back first")
		default:
			a.take(ctx, answer)
		}
		err = cmp.Or(err, ctx.Err())
	}
	if reward, isEarned := series.Reward(); isEarned {
		d.say(strings.Join(reward.Sentences, "\n"))
	} else if a.exercise.Solved() && !a.isTrial() {
		a.sayCount()
	}
	return a.exercise, err != nil, err
}

func (a *attempt) isTrial() bool { return a.series.Kind() == training.TrialSeries }

func (a *attempt) prompt() string {
	if a.exercise.Solved() {
		return "Type undo or back: "
	}
	return fmt.Sprintf("Player %v, please enter %s: ", a.exercise.Player(), a.names.Range(a.exercise.Game.Board()))
}

// sayCount says how far a lesson has come.
func (a *attempt) sayCount() {
	count := a.series.Count()
	a.say(count.String())
	if count.Remark != "" {
		a.say(count.Remark)
	}
}

func (a *attempt) changeTo(e training.Exercise) {
	a.exercise = e
	a.series.Follow(e)
}

func (a *attempt) show() {
	a.say(a.exercise.Status(a.names))
	if !a.brief {
		a.say(a.names.Grid(a.exercise.Game.Board(), nil))
	}
}

// goBackTo shows an earlier position, which a listener needs to hear in full.
func (a *attempt) goBackTo(e training.Exercise) {
	a.changeTo(e)
	a.show()
	if a.brief {
		a.sayMarks(e.Game)
	}
}

// take carries out a word, or else a move.
func (a *attempt) take(ctx context.Context, answer string) {
	var refusal error
	switch game := a.exercise.Game; fold(answer) {
	case "help":
		ways := "back or quit."
		if a.series.Kind() == training.PuzzleSeries {
			ways = "skip, " + ways
		}
		a.say(match.Goal(game.Board()) + "\nType a move, like " + a.names.Example() + ", or hint, undo, board, row 1, column " + a.names.Col(1) + ", around, last, " + ways)
	case "board":
		if !a.brief {
			a.say(a.names.Grid(game.Board(), nil))
		}
		a.sayMarks(game)
	case "last":
		a.sayLastMove(game)
	case "hint", "tip":
		refusal = a.hint(ctx)
	case "undo":
		refusal = a.undo()
	default:
		if !a.describeLine(game, fold(answer)) {
			refusal = a.play(ctx, answer)
		}
	}
	if refusal != nil {
		a.sayError(refusal)
	}
}

func (a *attempt) hint(ctx context.Context) error {
	if a.exercise.Solved() {
		return match.ErrGameOver
	}
	a.flushBeforeWait()
	after, hint, _ := a.exercise.Study(ctx).Hint(a.names)
	a.changeTo(after)
	a.say("Hint: " + hint)
	return nil
}

func (a *attempt) undo() error {
	before, refusal := a.exercise.Undo()
	if refusal == nil {
		a.goBackTo(before)
	}
	return refusal
}

// play makes a move and the replies to it. A wrong one is shown, and then taken back.
func (a *attempt) play(ctx context.Context, move string) error {
	cell, refusal := a.names.Read(move)
	if refusal != nil {
		return refusal
	}
	e, refusal := a.exercise.Play(cell, a.names)
	if refusal != nil {
		return refusal
	}
	a.flushBeforeWait()
	for e.Waiting() && ctx.Err() == nil {
		e = e.Reply(ctx)
		switch last := e.Game.Move(e.Game.Played()); {
		case e.Failed() && e.Length > 0: // The status gives the reply that has spoiled a win.
		case last.Mark == e.Player():
			a.say("Your best reply is " + a.names.Cell(last.Cell))
		default:
			a.say(a.names.Plays(last))
		}
	}
	before := a.series.Count().Right
	a.changeTo(e)
	a.show()
	if a.series.Count().Right < before {
		a.sayCount()
	}
	if e.Failed() {
		again := "Try again"
		if a.isTrial() { // There, every other move may lose too.
			again = "Those moves are taken back"
		}
		a.say(again)
		a.goBackTo(e.Retry())
	}
	return nil
}

// backToTheGame follows some exercises, and passes on how they have ended.
func (d *Dialogue) backToTheGame(err error) error {
	if err == nil && d.match.UnderWay() {
		d.say("Back to the game")
		d.showPosition()
	}
	return err
}
