package plain

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// maxLine is the length, in bytes, of the longest line that is read.
const maxLine = 4096

var errTooLong = fmt.Errorf("line is too long: over %d bytes", maxLine)

// A lineReader reads lines as people and their editors save them: ended by LF,
// CR LF, CR or nothing, in UTF-8 or, after a byte-order mark, UTF-16. It never
// reads past the end of a line, so it can sit at the end of a live pipe.
type lineReader struct {
	in      *bufio.Reader
	utf16   binary.ByteOrder // nil for UTF-8
	number  int              // of the line last read
	afterCR bool

	untrimmed string // the line last read, in which a space may be an empty cell
}

func newLineReader(in io.Reader) *lineReader { return &lineReader{in: bufio.NewReader(in)} }

// next returns a line without the space around it. With errTooLong it returns
// the start of the line, and has skipped the rest.
func (r *lineReader) next() (string, error) {
	if r.number == 0 {
		r.detectUTF16()
	}
	r.number++

	var line []byte
	for {
		c, err := r.readUnit()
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
		case r.utf16 != nil:
			line = utf8.AppendRune(line, c)
		default:
			line = append(line, byte(c))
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

// detectUTF16 waits for a second byte only if the first cannot be UTF-8.
func (r *lineReader) detectUTF16() {
	if first, err := r.in.Peek(1); err != nil || first[0] < 0xFE {
		return
	}
	switch mark, _ := r.in.Peek(2); string(mark) {
	case "\xFF\xFE":
		r.utf16 = binary.LittleEndian
	case "\xFE\xFF":
		r.utf16 = binary.BigEndian
	}
}

// readUnit returns a byte of UTF-8, or a character of UTF-16.
func (r *lineReader) readUnit() (rune, error) {
	if r.utf16 == nil {
		b, err := r.in.ReadByte()
		return rune(b), err
	}
	var pair [2]byte
	if _, err := io.ReadFull(r.in, pair[:]); errors.Is(err, io.ErrUnexpectedEOF) {
		return 0, io.EOF
	} else if err != nil {
		return 0, err
	}
	if c := rune(r.utf16.Uint16(pair[:])); !utf16.IsSurrogate(c) {
		return c, nil
	}
	return utf8.RuneError, nil // no move, word or position needs a character beyond U+FFFF
}
