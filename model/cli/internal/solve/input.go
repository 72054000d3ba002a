package solve

import (
	"context"
	"errors"
	"fmt"
	"io"

	"tictactoe/engine"
	"tictactoe/model/cli/internal/linemode"
	"tictactoe/model/internal/gamefile"
)

// readAhead is how many answers may wait behind a slow one.
const readAhead = 1000

var errWholeFile = errors.New(`the input is a whole file, and - takes one game a line: give the file's name, or "$(cat)", in place of -`)

// SolveInput solves the lines of the input, one on each core. It prints each
// answer as soon as it is ready, and those before it are printed. A line that is
// refused does not stop the others, but makes it return an error in the end. Only the head of
// another program's file stops them, since what follows is no game a line. If printing fails
// it returns at once, and a read that is under way is left to end by itself.
func (s *Solver) SolveInput(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	// These two are the reader's until it has no more tasks.
	var first []string // enough lines for the tallest drawing
	var readErr error
	tasks := func(yield func(*task) bool) {
		for lines := gamefile.NewLineReader(s.In); ; {
			t, err := s.nextTask(lines)
			if err != nil {
				readErr = err
				return
			}
			if gamefile.HeadsAFile(t.text) {
				t.read, readErr = func() gamefile.Games { return gamefile.Refused(t.text, errWholeFile) }, io.EOF
				yield(t)
				return
			}
			if len(first) <= 4*engine.MaxSide {
				first = append(first, lines.Untrimmed)
			}
			if !yield(t) {
				return
			}
		}
	}

	for t := range linemode.OnEveryCore(tasks, readAhead, func(t *task) { s.work(ctx, t) }) {
		if err := s.answer(t); err != nil {
			return err
		}
	}
	if !errors.Is(readErr, io.EOF) {
		return readErr
	}
	if gamefile.Together(first) {
		s.Warn(`Each line was read by itself. If they are one board or game, give the file's name, or "$(cat)", in place of -`)
	}
	return s.refusals()
}

func (s *Solver) nextTask(lines *gamefile.LineReader) (*task, error) {
	line, err := lines.NextFilled()
	if err != nil && !errors.Is(err, gamefile.ErrLineTooLong) {
		return nil, err
	}
	untrimmed := lines.Untrimmed
	return newTask(line, fmt.Sprintf("line %d: ", lines.Number), func() gamefile.Games {
		if err != nil {
			return gamefile.Refused(line, err)
		}
		return s.Reader.OneLine(untrimmed)
	}), nil
}
