package notation

import (
	"cmp"
	"errors"
	"strings"

	"tictactoe/engine"
)

var (
	fiveInARow = engine.Rules{Rows: 15, Cols: 15}

	psqHeader = lazy(`^piskvorky +(\d+)x(\d+)`)
	psqMove   = lazy(`^(\d+) *, *(\d+)(?: *, *-?\d*)?$`)
	psqDamage = lazy(`^-?\d+\b.*\b\d|^\d+,$`) // no move, but too like one for a trailer
)

// psq reads a game as Piskvork and Gomocup save it.
func (r Reader) psq(text string) (Game, error) {
	var lines []string
	end := 0 // of the moves; a trailer may follow
	size := cmp.Or(engine.Rules{Rows: r.Rules.Rows, Cols: r.Rules.Cols}, fiveInARow)
	header := psqHeader().FindStringSubmatch(tidy(text))
	if header != nil {
		size = engine.Rules{Rows: number(header[2]), Cols: number(header[1])}
		_, text, _ = strings.Cut(strings.TrimSpace(text), "\n")
	}
	for line := range strings.Lines(text) {
		line = tidy(line)
		if line != "" {
			lines = append(lines, line)
		}
		if psqMove().MatchString(line) || len(lines) == end+1 && psqDamage().MatchString(line) {
			end = len(lines)
		}
	}
	size.InARow = cmp.Or(r.Rules.InARow, 5)
	start, err := r.start(size)
	if err != nil {
		return Game{}, err
	}
	if header == nil && end == 0 {
		return Game{}, errors.New("it has neither the header nor the moves of a .psq file")
	}
	return play(start, lines[:end], func(line string) (engine.Cell, error) {
		parts := psqMove().FindStringSubmatch(line)
		if parts == nil {
			return engine.Cell{}, errors.New("a move in a .psq file is column,row,milliseconds")
		}
		return engine.Cell{Row: number(parts[2]) - 1, Col: number(parts[1]) - 1}, nil
	})
}
