package training

import (
	"cmp"
	"fmt"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
)

// Words stand in for an exercise's plain sentences. Any of them may be empty.
type Words struct {
	Task   string // what to do first, as in "make a fork"
	Nudge  string // the first tip for that
	Miss   string // what is wrong with a first move that does not win, as in "is no fork"
	Praise string // for solving it
}

func (e Exercise) namesPlaces(n coach.Explainer) bool {
	return n.OnScreen && match.IsThreeByThree(e.Game.Rules)
}

// name returns a cell's name at the start of a sentence, and inside one.
func (e Exercise) name(c engine.Cell, n coach.Explainer) (first, inside string) {
	if e.namesPlaces(n) {
		return match.Capitalize(notation.Place(c)), "the " + notation.Place(c)
	}
	return n.Cell(c), n.Cell(c)
}

// present returns the words that hold in the present turn.
func (e Exercise) present() Words {
	switch {
	case len(e.turns) == 1 || e.goal == draw:
		return e.Words
	case e.Words.Task != "" && e.turn().Moves == 1:
		return Words{Task: "good, now finish the line", Miss: "finishes no line"}
	default:
		return Words{}
	}
}

// Hint gives a nudge, and the next time the answer. See [Exercise.NeedsStudy].
func (e Exercise) Hint(n coach.Explainer) (after Exercise, text string, isAnswer bool) {
	e = e.Retry()
	if e.turn().study == hasNoAnswer {
		return e, "every move that the coach tried loses, so " + e.wayBack(), false
	}
	if e.nudged {
		_, answer := e.name(e.Answer(), n)
		return e, answer, true
	}
	e.nudged, e.Helped = true, true
	row := "row " + n.Row(e.Answer().Row)
	if e.namesPlaces(n) {
		row = "the " + notation.RowPlace(e.Answer().Row) + " row"
	}
	return e, cmp.Or(e.present().Nudge, "look in "+row), false
}

// Status says what to do, or what came of it. It is empty while the computer looks for a reply.
func (e Exercise) Status(n coach.Explainer) string {
	switch task := e.present().Task; {
	case e.Solved() && e.goal == tryAgain && e.Game.Result() == engine.Draw:
		return "A draw: you held it to the end. Well played!"
	case e.Solved() && e.goal == tryAgain:
		return "You won. Well played!"
	case e.Solved():
		return cmp.Or(e.Words.Praise, "Solved! "+match.Result(e.Game.Result()))
	case e.TooSlow() && e.turn().Moves == 1:
		return "Yes, that wins too, but you can win at once"
	case e.TooSlow():
		return fmt.Sprint("Yes, that wins too, but you can win in ", e.turn().Moves)
	case e.Failed():
		return e.whatWentWrong(n)
	case e.stage == losing:
		return fmt.Sprintf("Watch what %v does", e.Player().Opponent())
	case e.stage == replying:
		return ""
	case e.goal == tryAgain:
		return e.trialStatus(n)
	case task != "":
		return fmt.Sprintf("%v to move: %s", e.Player(), task)
	default:
		return fmt.Sprintf("%v to move and win in %d", e.Player(), e.turn().Moves)
	}
}

func (e Exercise) whatWentWrong(n coach.Explainer) string {
	tried, _ := e.name(e.Game.Move(e.turn().played+1).Cell, n)
	last := e.Game.Move(e.Game.Played())
	reply := "answers " + n.Cell(last.Cell)
	if e.namesPlaces(n) {
		reply = "takes the " + notation.Place(last.Cell)
	}
	switch fork := e.Fork(); {
	case e.tried.Before == bot.Loss:
		return tried + " loses, but so does every move here"
	case e.goal == tryAgain && (fork == nil || !match.IsThreeByThree(e.Game.Rules)):
		return fmt.Sprintf("%s lets %v %s", tried, e.Player().Opponent(), e.tried.Allows)
	case last.Mark == e.Player():
		return tried + " only draws"
	case e.Game.Result().Winner() == last.Mark:
		return fmt.Sprintf("%s lets %v win", tried, last.Mark)
	case e.goal == win:
		miss := cmp.Or(e.present().Miss, fmt.Sprint("does not win in ", e.turn().Moves))
		return fmt.Sprintf("%s %s: %v %s", tried, miss, last.Mark, reply)
	case n.OnScreen:
		return fmt.Sprintf("%s lets %v make a fork: you cannot block both", tried, last.Mark)
	default:
		return fmt.Sprintf("%s lets %v make a fork: you cannot block both %s and %s", tried, last.Mark, n.Cell(fork[0]), n.Cell(fork[1]))
	}
}
