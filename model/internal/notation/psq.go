package notation

import (
	"errors"
	"fmt"
	"strings"

	"tictactoe/engine"
)

// These are matched against lines in lower case. A spreadsheet may add commas.
var (
	psqStart        = lazy(`^\W*piskvorky +\d+x\d+`)
	psqWithNoHeader = lazy(`^\W*\d[^\x00]*$`)
	psqHeader       = lazy(`^piskvorky +(\d+)x(\d+)(?:[, ]+\d+:[\d:]+)?(?:[, ]+\d)?[, ]*$`)
	psqMove         = lazy(`^(\d+) *, *(\d+)(?: *, *-?\d*)?$`)

	// A line of the trailer is a player's name, a code for how the game ended, or
	// the winner and the rule. Anything with two numbers together is a damaged move.
	psqTrailer = lazy(`^-?\d+(,,)?$|\pL`)
	psqDamage  = lazy(`\d\W*[,;]\W*\d|^\W*\d+\W+(\d|\w\W+\d)|^[a-t]\d\d?( |$)`)
	psqRule    = lazy(`^-?\d *, *(\pL[^,]*)`)
)

const psqTrailerLines = 4

// psq reads a game as Piskvork and Gomocup save it: a header, a move a line, and
// a trailer.
func (r Reader) psq(text string) (Game, error) {
	size, rule := r.sizeOr(usualSize), ""
	var moves []string
	lineNumber, filled, trailer := 0, 0, 0
	for whole := range strings.Lines(text) {
		lineNumber++
		line := tidy(whole)
		if line == "" || remark().MatchString(line) {
			continue
		}
		filled++
		isTrailer := len(moves) > 0 && psqTrailer().MatchString(line) && !psqDamage().MatchString(line)
		var fault error
		switch {
		case filled == 1 && psqStart().MatchString(line):
			size, fault = psqSize(line)
		case isTrailer && trailer < psqTrailerLines:
			trailer++
			if parts := psqRule().FindStringSubmatch(strings.TrimSpace(whole)); parts != nil {
				rule = parts[1]
			}
		case trailer > 0:
			fault = errors.New("after the moves, a .psq file has only the players' names and the result")
		case psqMove().MatchString(line):
			moves = append(moves, line)
		default:
			fault = errors.New("a move in a .psq file is column,row,milliseconds, alone on its line")
		}
		if fault != nil {
			return Game{}, lineError(lineNumber, whole, fault)
		}
	}

	start, err := r.fiveInARow(size)
	if err != nil {
		return Game{}, err
	}
	game, err := play(start, moves, psqCell)
	if err != nil {
		return Game{}, err
	}
	return game.underRule(rule)
}

func psqSize(header string) (engine.Rules, error) {
	parts := psqHeader().FindStringSubmatch(header)
	if parts == nil {
		return engine.Rules{}, errors.New("the header of a .psq file is like 'Piskvorky 15x15, 11:11, 0', alone on its line")
	}
	return engine.Rules{Rows: number(parts[2]), Cols: number(parts[1])}, nil
}

func psqCell(move string) (engine.Cell, error) {
	parts := psqMove().FindStringSubmatch(move)
	return engine.Cell{Row: number(parts[2]) - 1, Col: number(parts[1]) - 1}, nil
}

func lineError(lineNumber int, text string, cause error) error {
	return fmt.Errorf("line %d, %s: %w", lineNumber, quote(text), cause)
}
