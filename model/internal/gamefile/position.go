package gamefile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
)

var (
	wrappedSlash  = lazy(`/ *\n+|\n+ */`)
	severalBoards = lazy(`/.*\n|\n.*/|(.+\n){3}\n`)
	zeroAndO      = lazy(`^[XO0/]*(O[X/]*0|0[X/]*O)[XO0/]*$`)
)

// position reads a board. It lists every way to take the text, as positions for
// [engine.Parse], and wants just one of them to have the shape of a board.
func (r Reader) position(text string) (match.Game, error) {
	text = wrappedSlash().ReplaceAllString(unarray(strings.Map(plainSymbol, text)), "/")
	if severalBoards().MatchString(text) {
		return match.Game{}, errors.New("it holds several boards: give one, or one a line to solve -")
	}
	all := readings(text)
	boards := keep(all, isBoard)
	if asked := keep(boards, func(b string) bool { return notation.Size(shape(b)) == notation.Size(r.Rules) }); len(asked) > 0 {
		boards = asked
	}
	boards = slices.Compact(boards)
	if len(boards) > 1 {
		return match.Game{}, fmt.Errorf("it can be read as the %s %s or the %s %s: give the one that you mean, or its size with --board",
			notation.Size(shape(boards[0])), boards[0], notation.Size(shape(boards[1])), boards[1])
	}
	board, err := r.parse(append(boards, all...)[0])
	if err == nil {
		_, err = r.start(board.Rules())
	}
	return match.Classic().From(board), err
}

// parse is [engine.Parse] for either first player, with 0 for O.
func (r Reader) parse(position string) (engine.Board, error) {
	switch {
	case zeroAndO().MatchString(position):
		return engine.Board{}, errors.New("it has both O and 0, so 0 may mean empty: write . for an empty cell")
	case strings.Contains(position, uneven):
		return engine.Board{}, errors.New("its bars, commas, rules or labels do not divide it into single cells: give the board alone, like 'X../.O./X.O'")
	}
	position = strings.ReplaceAll(position, "0", "O")
	if !isBoard(position) {
		return r.Rules.Parse(position) // which says why
	}
	xs, os := strings.Count(position, "X"), strings.Count(position, "O")
	lead, advice := xs-os, "X begins, so it has as many marks as O or one more (use --first o if O began)"
	if r.First == engine.O {
		lead, advice = -lead, "with --first o, O has as many marks as X or one more"
	}
	if lead != 0 && lead != 1 {
		return engine.Board{}, fmt.Errorf("impossible counts, %d X and %d O: %s", xs, os, advice)
	}
	board, err := r.Rules.Parse(r.Position(position))
	if errors.Is(err, engine.ErrLineToMove) {
		toMove := []engine.Mark{engine.X, engine.O}[lead]
		err = fmt.Errorf("%v %w", r.Mark(toMove), engine.ErrLineToMove)
	}
	return board, err
}

func shape(position string) engine.Rules {
	first, _, _ := strings.Cut(position, "/")
	return engine.Rules{Rows: strings.Count(position, "/") + 1, Cols: len(first)}
}

// isBoard reports whether a position is marks in equal rows, of a size to play on.
func isBoard(position string) bool {
	size := shape(position)
	_, err := engine.New(size)
	return err == nil && every(strings.Split(position, "/"), func(row string) bool {
		return len(row) == size.Cols && strings.Trim(row, "XO0.") == ""
	})
}

// A row of the UCI data set of endgames has nine cells, and a label that says whether X has won.
var labelledRow = lazy(`^((?:[xob] *[,;] *){8}[xob]) *[,;] *(?:positive|negative|true|false)($| +[xob] *[,;])`)

func (r Reader) labelledPosition(text string) (match.Game, error) {
	return r.position(labelledRow().ReplaceAllString(tidy(text), "$1"))
}

// isLikeABoard reports whether a text is blank, or is mostly what boards are drawn
// with, and more than one short row of it.
func isLikeABoard(text string) bool {
	signs, others := 0, 0
	for _, r := range unarray(strings.Map(plainSymbol, text)) {
		switch {
		case strings.ContainsRune("XO0b.-_|+=/", r):
			signs++
		case !strings.ContainsRune(",; \t\n", r):
			others++
		}
	}
	return signs > max(others, engine.MinSide) || signs+others == 0
}

// plainSymbol maps what boards are drawn with to X, O and signs of ASCII.
func plainSymbol(r rune) rune {
	for _, alike := range [...]string{"XxХхΧχ×✕✖✗✘❌╳", "OoОоΟο○◯〇⭕", ".·・。□⬜", "-–", "|│┃║¦"} {
		if strings.ContainsRune(alike, r) {
			return rune(alike[0])
		}
	}
	if '─' <= r && r <= '╿' {
		return '='
	}
	return r
}

var (
	arrayItem   = lazy(`(?i)"[^"]*"|'[^']*'|null|none|\s+`)
	arrayOfRows = lazy(`^\s*\[\s*["'][^"',]{3}`)
	brackets    = strings.NewReplacer(",],[", "/", "],[", "/", "][", "/", ",]", "", "[", "", "]", "")
)

// unarray rewrites an array, as JSON or Python prints it, with commas between
// the cells and slashes between the rows. From other text it removes quotes.
func unarray(text string) string {
	if !strings.HasPrefix(strings.TrimSpace(text), "[") {
		return strings.ReplaceAll(text, `"`, "")
	}
	cells := brackets.Replace(arrayItem().ReplaceAllStringFunc(text, func(item string) string {
		if item == `""` || item == "''" || unicode.IsLetter(rune(item[0])) {
			return " "
		}
		return strings.Trim(strings.TrimSpace(item), `"'`)
	}))
	if arrayOfRows().MatchString(text) {
		return strings.ReplaceAll(cells, ",", "/")
	}
	return cells
}

func keep(texts []string, wanted func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !wanted(text) })
}

func every(texts []string, holds func(string) bool) bool {
	return len(keep(texts, holds)) == len(texts)
}

func each(texts []string, change func(string) string) (changed []string) {
	for _, text := range texts {
		changed = append(changed, change(text))
	}
	return changed
}
