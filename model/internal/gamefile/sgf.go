package gamefile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

var (
	sgfSize  = lazy(`^(\d+)(?: *: *(\d+))?$`) // columns, and then rows if they differ
	sgfPoint = lazy(`^[a-z]{2}$`)
	sgfWin   = lazy(`^([bw]) *\+ *([rtf]?)`) // the winner, and the first letter of any cause

	sgfCauses = map[string]match.Ending{"r": match.Resigned, "t": match.TimedOut, "f": match.Forfeited, "": match.NoCause}

	// sgfSetup has the mark that each property sets up. Black is X.
	sgfSetup = map[string]byte{"AB": 'X', "AW": 'O', "AE": '.'}
)

// sgfGames returns the games of a collection. One that is not well formed reaches to the
// next line on which a game plainly begins.
func (r Reader) sgfGames(text string) Games {
	text = strings.Join(each(cutAtLines(text, sgfRoot().MatchString), decodeSGF), "") // Files may have been joined.
	var texts []string
	for _, rest := range cutAtLines(lineEnds.Replace(text), sgfRoot().MatchString) {
		for rest != "" {
			_, next, _ := mainLine(rest, 1) // Any fault is found again when the game is read.
			texts, rest = append(texts, rest[:len(rest)-len(next)]), next
		}
	}
	return withLineNumbers(r.sgf, texts)
}

// sgf reads the main line of a game that begins on some line of its file. Stones that are set up give its start.
func (r Reader) sgf(text string, firstLine int) (match.Game, error) {
	line, _, err := mainLine(text, firstLine)
	if err != nil {
		return match.Game{}, err
	}
	var moves []string
	var setup []property
	first := map[string]string{} // the first value of each other property
	for _, p := range line {
		switch {
		case p.name == "B" || p.name == "W":
			moves = append(moves, each(p.values, func(point string) string { return p.name + "[" + point + "]" })...)
		case sgfSetup[p.name] != 0 && len(moves) > 0:
			return match.Game{}, fmt.Errorf("%s sets up stones after move %d, and here they can only come before the first", p.name, len(moves))
		case sgfSetup[p.name] != 0:
			setup = append(setup, p)
		default:
			first[p.name] = cmp.Or(first[p.name], p.values[0])
		}
	}

	r = r.underName(first["RU"])
	start, err := r.sgfBoard(first["GM"], first["SZ"])
	if err == nil {
		start, err = r.setUp(start, setup)
	}
	if err != nil {
		return match.Game{}, err
	}
	turn := start.Turn()
	toPlay := strings.ToUpper(first["PL"])
	if len(moves) > 0 {
		toPlay = moves[0]
	}
	if other := r.colour(turn.Opponent()); strings.HasPrefix(toPlay, other[:1]) {
		return match.Game{}, fmt.Errorf("it gives %s the first move, but that is %s's: the sides take turns, and Black begins unless you add --first o", other, r.colour(turn))
	}
	game, err := r.play(start, moves, func(index int) (engine.Cell, error) {
		return sgfMove(start.Rules(), moves[index], r.colour([...]engine.Mark{turn, turn.Opponent()}[index%2]))
	})
	if err != nil {
		return match.Game{}, err
	}
	name := func(mark engine.Mark) string { return playerName(first["P"+r.colour(mark)[:1]]) }
	game.File = match.FileInfo{XName: name(engine.X), OName: name(engine.O), Date: fileDate(first["DT"])}
	return r.conclude(game, r.sgfOutcome(tidy(first["RE"]))), nil
}

// sgfOutcome reads the value of RE, in lower case.
func (r Reader) sgfOutcome(result string) outcome {
	switch win := sgfWin().FindStringSubmatch(result); {
	case result == "":
		return outcome{}
	case result == "0" || result == "draw":
		return drawnGame
	case win == nil:
		return endedSomehow
	case win[1] == "b":
		return wonBy(r.Mark(engine.X), sgfCauses[win[2]])
	default:
		return wonBy(r.Mark(engine.O), sgfCauses[win[2]])
	}
}

// colour returns the name of a side's stones.
func (r Reader) colour(mark engine.Mark) string {
	if r.Mark(mark) == engine.X {
		return "Black"
	}
	return "White"
}

// sgfBoard returns the empty board for the values of GM and SZ. Five in a row is
// game 4, but programs also write 5, or 1 for Go, whose usual side is 19.
func (r Reader) sgfBoard(game, size string) (engine.Board, error) {
	if !slices.Contains([]string{"", "1", "4", "5"}, game) {
		return engine.Board{}, fmt.Errorf("GM[%s] is another game than five in a row", quote(game))
	}
	switch sides := sgfSize().FindStringSubmatch(size); {
	case sides != nil:
		return r.fiveInARow(engine.Rules{Rows: number(cmp.Or(sides[2], sides[1])), Cols: number(sides[1])})
	case size != "":
		return engine.Board{}, fmt.Errorf("SZ[%s] is not the size of a board", quote(size))
	case game == "1":
		return r.fiveInARow(r.sizeOr(engine.Rules{Rows: 19, Cols: 19}))
	default:
		return r.fiveInARow(r.sizeOr(usualSize))
	}
}

// setUp puts stones on an empty board. A value is a point, or two corners of a rectangle.
func (r Reader) setUp(empty engine.Board, setup []property) (engine.Board, error) {
	r.Rules = empty.Rules()
	rows := bytes.Split([]byte(empty.String()), []byte("/"))
	for _, p := range setup {
		for _, value := range keep(p.values, func(value string) bool { return value != "" }) {
			topLeft, bottomRight, _ := strings.Cut(value, ":")
			from, fromErr := sgfCell(r.Rules, topLeft)
			to, toErr := sgfCell(r.Rules, cmp.Or(bottomRight, topLeft))
			if err := cmp.Or(fromErr, toErr); err != nil {
				return engine.Board{}, fmt.Errorf("%s[%s]: %w", p.name, quote(value), err)
			}
			for _, row := range rows[min(from.Row, to.Row) : max(from.Row, to.Row)+1] {
				for col := min(from.Col, to.Col); col <= max(from.Col, to.Col); col++ {
					row[col] = sgfSetup[p.name]
				}
			}
		}
	}
	return r.parse(string(bytes.Join(rows, []byte("/"))))
}

// sgfMove reads a move such as B[hh], when it is a certain colour's turn.
func sgfMove(rules engine.Rules, move, mover string) (engine.Cell, error) {
	switch point := move[2 : len(move)-1]; {
	case point == "" || point == "tt" && max(rules.Rows, rules.Cols) < 20:
		return engine.Cell{}, errors.New("it is a pass, which this game does not allow")
	case move[0] != mover[0]:
		return engine.Cell{}, fmt.Errorf("it is %s's turn, and two moves by one side are not allowed", mover)
	default:
		return sgfCell(rules, point)
	}
}

// sgfCell reads a column's letter and then a row's, from a at the top left.
func sgfCell(rules engine.Rules, point string) (engine.Cell, error) {
	if !sgfPoint().MatchString(point) {
		return engine.Cell{}, errors.New("a cell in SGF is two small letters")
	}
	cell := engine.Cell{Row: int(point[1]) - 'a', Col: int(point[0]) - 'a'}
	if !rules.Contains(cell) {
		return cell, engine.ErrOffBoard
	}
	return cell, nil
}
