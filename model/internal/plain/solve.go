package plain

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"strings"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
)

// A Solver answers positions, one after another.
type Solver struct {
	Console
	Rules engine.Rules  // a size of zero, or InARow of zero, follows each position
	Time  time.Duration // for each position
	Cells bool
	JSON  bool

	answered, refused int
}

// positionLength is how much of a refused position is repeated.
const positionLength = 400

// Solve answers one position. A refusal is no error here; see [Solver.Done].
func (s *Solver) Solve(ctx context.Context, position string) error {
	board, cause := s.parse(position)
	if cause == nil {
		return s.answer(ctx, board)
	}
	if isFile(position) {
		cause = errors.New("that is a file: read it with solve - < FILE")
	}
	return s.refuse(position, "", cause)
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// SolveInput answers each line of the input as soon as it has ended.
func (s *Solver) SolveInput(ctx context.Context) error {
	for lines := newLineReader(s.In); ; {
		line, err := lines.nextFilled()
		var board engine.Board
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err == nil:
			board, err = s.parse(line)
		case !errors.Is(err, errTooLong):
			return err
		}
		if err == nil {
			err = s.answer(ctx, board)
		} else {
			err = s.refuse(line, fmt.Sprintf("line %d: ", lines.number), err)
		}
		if err != nil {
			return err
		}
	}
}

// Done returns an error if any position was refused.
func (s *Solver) Done() error {
	if s.refused == 0 {
		return nil
	}
	return fmt.Errorf("refused %d of %s", s.refused, match.Count(s.refused+s.answered, "position"))
}

func (s *Solver) refuse(position, place string, cause error) error {
	s.refused++
	if s.JSON {
		return json.NewEncoder(s.Out).Encode(refusalJSON{match.Printable(position, positionLength), cause.Error()})
	}
	s.warn(fmt.Sprintf(`%s"%s": %v`, place, match.Printable(position, echoLength), cause))
	return nil
}

func (s *Solver) answer(ctx context.Context, board engine.Board) error {
	found := s.search(ctx, board)
	s.answered++
	if s.JSON {
		return json.NewEncoder(s.Out).Encode(found.json())
	}
	text := found.text(s.Time)
	if s.answered > 1 {
		text = "\n" + text
	}
	_, err := fmt.Fprintln(s.Out, text)
	return err
}

func (s *Solver) parse(position string) (engine.Board, error) {
	if strings.ContainsRune(position, 0) {
		return engine.Board{}, errors.New("it has NUL bytes, like UTF-16 with no byte-order mark: save it as UTF-8")
	}
	position = strings.Trim(position, `"`) // a spreadsheet adds them, and Windows's echo keeps them
	board, err := engine.Parse(position, s.Rules.InARow)
	if size := match.Size(board.Rules()); err == nil && s.Rules.Rows != 0 && size != match.Size(s.Rules) {
		err = fmt.Errorf("the position is %s, but --board says %s", size, match.Size(s.Rules))
	}
	return board, err
}

func (s *Solver) search(ctx context.Context, board engine.Board) solution {
	found := solution{board: board}
	if board.Result() != engine.Unfinished {
		return found
	}
	defer s.showProgress("Solving")()
	ctx, cancel := context.WithTimeout(ctx, s.Time)
	defer cancel()
	if !s.Cells {
		found.Verdict = bot.Judge(ctx, board, bot.Unlimited)
		return found
	}

	half, cancelHalf := context.WithTimeout(ctx, s.Time/2)
	defer cancelHalf()
	found.Verdict = bot.Judge(half, board, bot.Unlimited)
	found.cells = match.Analysis{}
	if found.Value != bot.Loss {
		maps.Insert(found.cells, bot.Analyze(ctx, board, bot.Unlimited))
	}
	found.reconcile()
	return found
}
