package plain

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/puzzles"
)

type puzzleJSON struct {
	Position string `json:"position"`
	Win      int    `json:"win"`
	Turn     string `json:"turn"`
	Moves    int    `json:"moves"`
	Best     [2]int `json:"best"`
}

// PrintPuzzle prints a puzzle with its answer, as JSON.
func PrintPuzzle(c Console, p puzzles.Puzzle) error {
	board := p.Game.Board()
	best, moves := p.Answer()
	return json.NewEncoder(c.Out).Encode(puzzleJSON{board.String(), board.Rules().InARow, board.Turn().String(), moves, [2]int{best.Row, best.Col}})
}

// Puzzles sets a puzzle in line mode, and more for as long as they are wanted.
// The match gives only the names of the cells.
func Puzzles(ctx context.Context, c Console, m *match.Match, p puzzles.Puzzle, brief bool) error {
	d := newDialogue(c, m, nil, brief)
	return d.end(d.puzzles(ctx, p))
}

// puzzleBreak sets today's puzzle, and then comes back to the game.
func (d *dialogue) puzzleBreak(ctx context.Context) error {
	if d.match.Game.Kind != engine.Classic {
		d.say(puzzles.ErrClassicOnly.Error())
		return nil
	}
	p, err := puzzles.Request{Date: time.Now()}.Make(ctx)
	if err == nil {
		err = d.puzzles(ctx, p)
	}
	if err == nil && d.match.UnderWay() {
		d.say("Back to the game")
		d.showPosition()
	}
	return err
}

func (d *dialogue) puzzles(ctx context.Context, p puzzles.Puzzle) error {
	for {
		d.say("Puzzle on " + match.BoardName(p.Game.Board()))
		solved, err := d.solve(ctx, p)
		if !solved {
			return err
		}
		answer, err := d.read("Another puzzle (Y or N): ")
		if !isYes(fold(answer)) {
			return err
		}
		p, err = p.Next().Make(ctx)
		if err != nil {
			return err
		}
	}
}

// solve plays a puzzle until it is solved or left.
func (d *dialogue) solve(ctx context.Context, p puzzles.Puzzle) (solved bool, err error) {
	n := d.match.NamesOn(p.Game.Rules)
	show := func() {
		d.say(p.Status(n))
		if !d.brief {
			d.say(n.Grid(p.Game.Board(), nil))
		}
	}
	show()
	if d.brief {
		d.sayMarks(p.Game)
	}
	for !p.Solved() && err == nil {
		var answer string
		answer, err = d.read("Player X, please enter " + n.Range(p.Game.Board()) + ": ")
		switch fold(answer) {
		case "":
		case "quit", "exit", "q":
			return false, errQuit
		case "back", "new", "resume":
			return false, nil
		case "help":
			d.say(match.Goal(p.Game.Board()) + "\nType a move, like " + n.Example() + ", or hint, board, row 1, column 1, last, back or quit.")
		case "board":
			d.say(n.Grid(p.Game.Board(), nil))
			d.sayMarks(p.Game)
		case "last":
			d.sayLastMove(p.Game)
		case "hint", "tip":
			var hint string
			p, hint, _ = p.Hint(n)
			d.say("Hint: " + hint)
		default:
			if d.describeLine(p.Game, fold(answer)) {
				continue
			}
			cell, refusal := n.Read(answer)
			if refusal == nil {
				p, refusal = p.Play(cell, n)
			}
			if refusal != nil {
				d.say(refusal.Error())
				continue
			}
			if p.Game.ComputerToMove() {
				p = p.Defend(ctx)
				if !p.Failed() {
					d.say(n.Plays(p.Game.Move(p.Game.Played())))
				}
			}
			show()
			if p.Failed() {
				p = p.Retry()
				d.say("Try again")
				show()
			}
		}
		err = cmp.Or(err, ctx.Err())
	}
	return p.Solved(), err
}
