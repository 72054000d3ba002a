package gamefile

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// Piskvork and Gomocup save a game as a header, a move a line, and a trailer. That has the
// players' names, a code for how the game ended, and the winner with the rule. The last
// number of the header is 1 if the second name began.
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
	psqHeader       = lazy(`^piskvorky +(\d+)x(\d+)(?:[, ]+\d+:[\d:]+)?(?:[, ]+(\d))?[, ]*$`)
	psqMove         = lazy(`^(\d+) *, *(\d+)(?: *, *-?\d*)?$`)
	psqCode         = lazy(`^(-?\d+)(,,)?$`)
	psqRule         = lazy(`^(-?\d) *, *(\pL[^,]+),*$`)
	psqNameEnd      = lazy(`(?i)(\.zip|\.exe)?,*$`)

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
func (r Reader) psq(text string, firstLine int) (match.Game, error) {
	var lines []numberedLine
	for i, line := range strings.Split(text, "\n") {
		if tidy(line) != "" && !remark().MatchString(line) {
			lines = append(lines, numberedLine{firstLine + i, strings.TrimSpace(line)})
		}
	}
	size, secondBegan := r.sizeOr(usualSize), false
	if len(lines) > 0 && lines[0].is(psqStart) {
		header := psqHeader().FindStringSubmatch(tidy(lines[0].text))
		if header == nil {
			return match.Game{}, lines[0].refuse("the header of a .psq file is like 'Piskvorky 15x15, 11:11, 0', alone on its line")
		}
		size, lines = engine.Rules{Rows: number(header[2]), Cols: number(header[1])}, lines[1:]
		secondBegan = header[3] == "1"
	}
	var moves []string
	for ; len(lines) > 0 && lines[0].is(psqMove); lines = lines[1:] {
		moves = append(moves, tidy(lines[0].text))
	}
	trailer, err := readPSQTrailer(lines, len(moves) > 0)
	if err != nil {
		return match.Game{}, err
	}
	if secondBegan {
		slices.Reverse(trailer.names[:])
	}
	game, err := r.underName(trailer.rule).psqGame(size, moves, trailer)
	game.File.XName, game.File.OName = trailer.names[0], trailer.names[1]
	return game, err
}

// psqGame plays the moves. A tournament's judge also records a last one that is on a taken cell, and loses.
func (r Reader) psqGame(size engine.Rules, moves []string, trailer psqTrailer) (match.Game, error) {
	start, err := r.fiveInARow(size)
	if err != nil {
		return match.Game{}, err
	}
	cell := func(index int) (engine.Cell, error) { return psqCell(moves[index]), nil }
	game, err := r.play(start, moves, cell)
	if err == nil {
		return r.conclude(game, trailer.outcome(game.Board())), nil
	}
	last := len(moves) - 1
	game, earlierErr := r.play(start, moves[:last], cell)
	if end := game.Board(); earlierErr == nil && !game.Over() && end.At(psqCell(moves[last])) != engine.Empty {
		return r.conclude(game, wonBy(end.Turn().Opponent(), match.PlayedOnTakenCell)), nil
	}
	return match.Game{}, err
}

func psqCell(move string) engine.Cell {
	parts := psqMove().FindStringSubmatch(move)
	return engine.Cell{Row: number(parts[2]) - 1, Col: number(parts[1]) - 1}
}
