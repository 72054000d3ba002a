package gomocup

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"tictactoe/model/internal/gamefile"
)

// An input is the manager's lines. They are read while the brain thinks, so that END can cut that short.
type input struct {
	lines <-chan inputLine
	last  error // that of the last line, which holds once there are no more
}

type inputLine struct {
	text string
	err  error
}

// linesAhead is room for many a BOARD, on the largest board.
const linesAhead = 10_000

// readAhead reads up to the end of the input, or to END, at which it calls end. If ctx ends
// first, a read that is under way is left to end by itself.
func readAhead(ctx context.Context, in io.Reader, end func()) *input {
	lines := make(chan inputLine, linesAhead)
	go func() {
		defer close(lines)
		for reader := gamefile.NewLineReader(in); ; {
			text, err := reader.Next()
			if isEnd(text) {
				end()
			}
			select {
			case lines <- inputLine{text, err}:
			case <-ctx.Done():
				return
			}
			if isEnd(text) || err != nil && !errors.Is(err, gamefile.ErrLineTooLong) {
				return
			}
		}
	}()
	return &input{lines: lines}
}

// next is as [gamefile.LineReader.Next].
func (in *input) next() (string, error) {
	line, ok := <-in.lines
	if !ok {
		return "", cmp.Or(in.last, io.EOF)
	}
	in.last = line.err
	return line.text, line.err
}

func isEnd(line string) bool {
	command, _ := firstWord(line)
	return strings.EqualFold(command, "END")
}
