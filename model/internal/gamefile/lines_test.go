package gamefile

import (
	"errors"
	"strings"
	"testing"
)

func TestCRLFEndsOneLine(t *testing.T) {
	lines := NewLineReader(strings.NewReader("# first\r\n\r\nthird\r\n"))
	if line, err := lines.NextFilled(); line != "third" || err != nil || lines.Number != 3 {
		t.Errorf("got %q, %v on line %d", line, err, lines.Number)
	}
}

func TestOverlongLineIsNotHeld(t *testing.T) {
	line, err := NewLineReader(strings.NewReader(strings.Repeat("7", 1<<20))).Next()
	if len(line) > 2*MaxLineLength || !errors.Is(err, ErrLineTooLong) {
		t.Errorf("%d bytes were kept, with the error %v", len(line), err)
	}
}
