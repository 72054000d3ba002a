package plain

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"strings"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/linereader"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/notation/forms"
)

// A Solver answers positions, one after another.
type Solver struct {
	Console
	Reader forms.Reader
	Time   time.Duration // for each position
	Cells  bool
	Line   bool
	JSON   bool

	answered, refused int
}

// positionLength is how much of a refused position is repeated.
const positionLength = 400

// Solve answers an argument. A refusal is no error here; see [Solver.Done].
func (s *Solver) Solve(ctx context.Context, argument string) error {
	game, cause := s.Reader.Argument(argument)
	if cause != nil {
		return s.refuse(argument, "", cause)
	}
	return s.answer(ctx, game)
}

// SolveInput answers each line of the input as soon as it has ended.
func (s *Solver) SolveInput(ctx context.Context) error {
	var first []string // enough lines for the tallest drawing
	for lines := linereader.New(s.In); ; {
		line, err := lines.NextFilled()
		var game notation.Game
		switch {
		case errors.Is(err, io.EOF):
			if forms.Together(first) {
				s.warn(`Each line was read by itself. If they are one board or game, give the file's name, or "$(cat)", in place of -`)
			}
			return nil
		case err == nil:
			game, err = s.Reader.OneLine(lines.Untrimmed)
		case !errors.Is(err, linereader.ErrTooLong):
			return err
		}
		if len(first) <= 4*engine.MaxSide {
			first = append(first, lines.Untrimmed)
		}
		if err == nil {
			err = s.answer(ctx, game)
		} else {
			err = s.refuse(line, fmt.Sprintf("line %d: ", lines.Number), err)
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
	position = strings.ReplaceAll(position, "\n", " ")
	if s.JSON {
		return json.NewEncoder(s.Out).Encode(refusalJSON{notation.Printable(position, positionLength), cause.Error()})
	}
	s.warn(fmt.Sprintf(`%s"%s": %v`, place, notation.Printable(position, echoLength), cause))
	return nil
}

func (s *Solver) answer(ctx context.Context, game notation.Game) error {
	if game.Note != "" {
		s.warn(game.Note)
	}
	board := game.Board()
	found := s.search(ctx, board)
	if s.Line && (found.Value == bot.Win || found.Value == bot.Loss) {
		ctx, cancel := context.WithTimeout(ctx, s.Time) // as long again
		defer cancel()
		found.line = bot.Line(ctx, board, bot.Unlimited)
		if found.line != nil {
			found.Best = found.line[0]
		}
	}
	s.answered++
	if s.JSON {
		return json.NewEncoder(s.Out).Encode(found.json())
	}
	text := s.Reader.Shown(found.text(s.Time))
	if s.answered > 1 {
		text = "\n" + text
	}
	_, err := fmt.Fprintln(s.Out, text)
	return err
}

func (s *Solver) search(ctx context.Context, board engine.Board) solution {
	found := solution{board: board, given: s.Reader}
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
	found.cells = coach.Analysis{}
	if found.Value != bot.Loss {
		maps.Insert(found.cells, bot.Analyze(ctx, board, bot.Unlimited))
	}
	found.reconcile()
	return found
}
