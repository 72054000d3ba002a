package gamefile

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe/engine"
)

// Piskvork and Gomocup save a game as a header, a move a line, and a trailer. That
// has the players' names, a code for how the game ended, and the winner with the rule.
//
//	Piskvorky 15x15, 11:11, 0
//	8,8,120
//	ONE.zip
//	TWO.zip
//	-1
//	2,Freestyle
//
// The patterns are for lines in lower case. A spreadsheet may have added commas.
var (
	psqStart        = lazy(`^\W*piskvorky +\d+x\d+`)
	psqWithNoHeader = lazy(`^\W*\d[^\x00]*$`)
	psqHeader       = lazy(`^piskvorky +(\d+)x(\d+)(?:[, ]+\d+:[\d:]+)?(?:[, ]+\d)?[, ]*$`)
	psqMove         = lazy(`^(\d+) *, *(\d+)(?: *, *-?\d*)?$`)
	psqCode         = lazy(`^-?\d+(,,)?$`)
	psqRule         = lazy(`^-?\d *, *(\pL[^,]+),*$`)

	// A name must not be a damaged move, such as "8,8,120" in quotes. With no code
	// after it, it must be a file's name or have no digit at all.
	psqDamagedMove = lazy(`\d\W*[,;]\W*\d|^\W*\d+([,; \t]+\d|[,;])|^\d+$`)
	psqSureName    = lazy(`^\D+$|\.(zip|exe),*$`)
)

// A numberedLine is a line of a file, counted from 1.
type numberedLine struct {
	number int
	text   string
}

func (l numberedLine) is(p pattern) bool { return p().MatchString(tidy(l.text)) }

func (l numberedLine) refuse(cause string) error {
	return fmt.Errorf("line %d, %s: %s", l.number, quote(l.text), cause)
}

func (r Reader) psqGames(text string) Games {
	return withLineNumbers(r.psq, cutAtLines(unquote(narrow(text)), psqStart().MatchString))
}

// psq reads a game that begins on some line of its file.
func (r Reader) psq(text string, firstLine int) (Game, error) {
	var lines []numberedLine
	for i, line := range strings.Split(text, "\n") {
		if tidy(line) != "" && !remark().MatchString(line) {
			lines = append(lines, numberedLine{firstLine + i, strings.TrimSpace(line)})
		}
	}
	size := r.sizeOr(usualSize)
	if len(lines) > 0 && lines[0].is(psqStart) {
		header := psqHeader().FindStringSubmatch(tidy(lines[0].text))
		if header == nil {
			return Game{}, lines[0].refuse("the header of a .psq file is like 'Piskvorky 15x15, 11:11, 0', alone on its line")
		}
		size, lines = engine.Rules{Rows: number(header[2]), Cols: number(header[1])}, lines[1:]
	}
	var moves []string
	for ; len(lines) > 0 && lines[0].is(psqMove); lines = lines[1:] {
		moves = append(moves, tidy(lines[0].text))
	}
	rule, err := psqTrailer(lines, len(moves) > 0)
	if err != nil {
		return Game{}, err
	}

	start, err := r.fiveInARow(size)
	if err != nil {
		return Game{}, err
	}
	game, err := play(start, moves, psqCell)
	if err != nil {
		return Game{}, err
	}
	return underRule(game, rule)
}

// psqTrailer checks the lines after the moves, and returns any rule that they name.
func psqTrailer(lines []numberedLine, hasMoves bool) (rule string, err error) {
	const mostNames = 2
	next := 0
	for next < min(len(lines), mostNames) && !lines[next].is(psqDamagedMove) && !lines[next].is(psqCode) {
		next++
	}
	if next < len(lines) && lines[next].is(psqCode) {
		next++
	} else if doubtful := slices.IndexFunc(lines[:next], func(l numberedLine) bool { return !hasMoves || !l.is(psqSureName) }); doubtful >= 0 {
		next = doubtful
	}
	if next < len(lines) && lines[next].is(psqRule) {
		rule = psqRule().FindStringSubmatch(lines[next].text)[1]
		next++
	}
	switch {
	case next == len(lines):
		return rule, nil
	case next == 0:
		return "", lines[0].refuse("a move in a .psq file is column,row,milliseconds, alone on its line")
	default:
		return "", lines[next].refuse("after the moves, a .psq file has only the players' names and the result")
	}
}

func psqCell(move string) (engine.Cell, error) {
	parts := psqMove().FindStringSubmatch(move)
	return engine.Cell{Row: number(parts[2]) - 1, Col: number(parts[1]) - 1}, nil
}
