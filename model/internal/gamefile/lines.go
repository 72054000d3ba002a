package gamefile

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

// MaxLineLength is the length, in bytes, of the longest line that is read.
const MaxLineLength = 4096

// ErrLineTooLong is the error for a line of over [MaxLineLength] bytes.
var ErrLineTooLong = fmt.Errorf("line is too long: over %d bytes", MaxLineLength)

// A LineReader reads lines as people and their editors save them: ended by LF, CR LF,
// CR or nothing, in UTF-8 or, after a byte-order mark, UTF-16. It never reads past
// the end of a line, so it can sit at the end of a live pipe.
type LineReader struct {
	Number    int    // of the line last read
	Untrimmed string // the line last read, in which a space may be an empty cell

	in      *bufio.Reader
	afterCR bool
}

// NewLineReader returns a reader of the input's lines.
func NewLineReader(in io.Reader) *LineReader { return &LineReader{in: bufio.NewReader(in)} }

// Next returns a line without the space around it. With ErrLineTooLong it returns
// the start of the line, and has skipped the rest.
func (r *LineReader) Next() (string, error) {
	if r.Number == 0 { // asUTF8 waits for input, so it must not run before the first prompt.
		decoded, err := asUTF8(r.in)
		if err != nil {
			return "", err
		}
		r.in = bufio.NewReader(decoded)
	}
	r.Number++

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
		case len(line) > MaxLineLength+len(byteOrderMark):
		default:
			line = append(line, c)
		}
	}
}

const byteOrderMark = "\uFEFF"

func (r *LineReader) finish(line []byte) (string, error) {
	r.Untrimmed = strings.TrimPrefix(string(line), byteOrderMark) // on any line, since files get joined
	if len(r.Untrimmed) > MaxLineLength {
		return r.Untrimmed, ErrLineTooLong
	}
	return strings.TrimSpace(r.Untrimmed), nil
}

// IsFilled reports whether a line from [LineReader.Next] is neither blank nor a comment.
func IsFilled(line string) bool { return line != "" && line[0] != '#' }

// NextFilled is Next for a file: it passes over blank lines and comments.
func (r *LineReader) NextFilled() (string, error) {
	for {
		if line, err := r.Next(); err != nil || IsFilled(line) {
			return line, err
		}
	}
}
