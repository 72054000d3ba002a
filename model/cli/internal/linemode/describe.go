package linemode

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
)

func (d *Dialogue) describeBoard() {
	if d.brief {
		d.sayBoardInPlay()
	} else {
		d.sayBoard(nil)
	}
	d.sayMarks(d.match.Game)
	d.sayRules(nil)
}

func (d *Dialogue) sayMarks(game match.Game) {
	for _, mark := range []engine.Mark{engine.X, engine.O} {
		d.say(fmt.Sprintf("%v has: %s", mark, d.match.NamesOn(game.Rules).Cells(marks(game, mark))))
	}
}

// describeLine answers words such as "row 7", "column 3" or "around h8", and reports whether they were such.
func (d *Dialogue) describeLine(game match.Game, words string) bool {
	word, label, _ := strings.Cut(words, " ")
	isRowOrColumn := (word == "row" || word == "column") && label != "" && !strings.Contains(label, " ")
	var err error
	switch {
	case word == "around":
		err = d.sayAround(game, label)
	case isRowOrColumn:
		err = d.sayRowOrColumn(game, word, label)
	default:
		return false
	}
	if err != nil {
		d.sayError(err)
	}
	return true
}

func (d *Dialogue) sayRowOrColumn(game match.Game, word, label string) error {
	n := d.match.NamesOn(game.Rules)
	read, say := n.ReadRow, d.sayRow
	if word == "column" {
		read, say = n.ReadCol, d.sayColumn
	}
	index, err := read(label)
	if err == nil {
		say(game, index)
	}
	return err
}

func (d *Dialogue) sayRow(game match.Game, row int) {
	d.say(fmt.Sprintf("Row %s: %s", d.match.NamesOn(game.Rules).Row(row), d.whoHas(game, func(c engine.Cell) bool { return c.Row == row })))
}

func (d *Dialogue) sayColumn(game match.Game, col int) {
	d.say(fmt.Sprintf("Column %s: %s", d.match.NamesOn(game.Rules).Col(col), d.whoHas(game, func(c engine.Cell) bool { return c.Col == col })))
}

// sayAround reads out the four lines through a cell, or with none through the last move.
func (d *Dialogue) sayAround(game match.Game, typed string) error {
	at, err := d.cellToDescribe(game, typed)
	if err != nil {
		return err
	}
	holds := [...]string{engine.Empty: "is free", engine.X: "has an X", engine.O: "has an O"}[game.Board().At(at)]
	d.say(fmt.Sprintf("Around %s, which %s", d.match.NamesOn(game.Rules).Cell(at), holds))
	d.sayRow(game, at.Row)
	d.sayColumn(game, at.Col)
	d.say("Diagonal from top left: " + d.whoHas(game, func(c engine.Cell) bool { return c.Row-c.Col == at.Row-at.Col }))
	d.say("Diagonal from top right: " + d.whoHas(game, func(c engine.Cell) bool { return c.Row+c.Col == at.Row+at.Col }))
	return nil
}

// cellToDescribe takes a cell in letters even where moves are numbers, since no turn is at stake.
func (d *Dialogue) cellToDescribe(game match.Game, typed string) (engine.Cell, error) {
	if typed == "" && game.Played() > 0 {
		return game.Move(game.Played()).Cell, nil
	}
	n := d.match.NamesOn(game.Rules)
	if typed == "" {
		return engine.Cell{}, match.Refusal("Type around and a cell, like around " + n.Example())
	}
	if cell, err := (notation.Style{Letters: true}).On(game.Rules).Read(typed); err == nil {
		return cell, nil
	}
	return n.Read(typed)
}

// whoHas lists each side's marks in some part of the board.
func (d *Dialogue) whoHas(game match.Game, inPart func(engine.Cell) bool) string {
	of := func(mark engine.Mark) string {
		return d.match.NamesOn(game.Rules).Cells(slices.DeleteFunc(marks(game, mark), func(c engine.Cell) bool { return !inPart(c) }))
	}
	return fmt.Sprintf("X has %s; O has %s", of(engine.X), of(engine.O))
}

// marks returns a side's cells.
func marks(game match.Game, mark engine.Mark) (cells []engine.Cell) {
	for row := range game.Rules.Rows {
		for col := range game.Rules.Cols {
			if cell := (engine.Cell{Row: row, Col: col}); game.Board().At(cell) == mark {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

func (d *Dialogue) sayLastMove(game match.Game) {
	if game.Played() > 0 {
		d.say("Last move: " + d.match.NamesOn(game.Rules).Move(game.Move(game.Played())))
	} else {
		d.say("No moves yet")
	}
}
