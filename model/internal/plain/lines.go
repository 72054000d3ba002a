package plain

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"tictactoe/model/internal/notation"
)

// maxLine is the length, in bytes, of the longest line that is read.
const maxLine = 4096

var errTooLong = fmt.Errorf("line is too long: over %d bytes", maxLine)

// A lineReader reads lines as people and their editors save them: ended by LF,
// CR LF, CR or nothing, in UTF-8 or, after a byte-order mark, UTF-16. It never
// reads past the end of a line, so it can sit at the end of a live pipe.
type lineReader struct {
	in      *bufio.Reader
	number  int // of the line last read
	afterCR bool

	untrimmed string // the line last read, in which a space may be an empty cell
}

func newLineReader(in io.Reader) *lineReader { return &lineReader{in: bufio.NewReader(in)} }

// next returns a line without the space around it. With errTooLong it returns
// the start of the line, and has skipped the rest.
func (r *lineReader) next() (string, error) {
	if r.number == 0 { // AsUTF8 waits for input, so it must not run before the first prompt.
		decoded, err := notation.AsUTF8(r.in)
		if err != nil {
			return "", err
		}
		r.in = bufio.NewReader(decoded)
	}
	r.number++

	var line []byte
	for {
		c, err := r.in.ReadByte()
		if err != nil && len(line) == 0 {
			return "", err
		}
		secondHalfOfCRLF := r.afterCR && c == '\n'
		r.afterCR = c == '\r'
		switch {
		case secondHalfOfCRLF:
		case err != nil || c == '\n' || c == '\r':
			return r.finish(line)
		case len(line) > maxLine+len(byteOrderMark):
		default:
			line = append(line, c)
		}
	}
}

const byteOrderMark = "\uFEFF"

func (r *lineReader) finish(line []byte) (string, error) {
	r.untrimmed = strings.TrimPrefix(string(line), byteOrderMark) // on any line, since files get joined
	if len(r.untrimmed) > maxLine {
		return r.untrimmed, errTooLong
	}
	return strings.TrimSpace(r.untrimmed), nil
}

// nextFilled is next for a file: it passes over blank lines and comments.
func (r *lineReader) nextFilled() (string, error) {
	for {
		if line, err := r.next(); err != nil || line != "" && line[0] != '#' {
			return line, err
		}
	}
}
