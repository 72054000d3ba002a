package gamefile

import (
	"bufio"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// asUTF8 reads text that is UTF-8 or, after a byte-order mark, UTF-16. It waits
// for the first byte, and its error is that of reading it.
func asUTF8(in io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(in)
	first, err := buffered.Peek(1)
	if err != nil {
		return nil, err
	}
	// BOMOverride waits for three bytes, which "y\n" in a live pipe never sends.
	// No UTF-8 holds the bytes of a UTF-16 mark, so the first one tells.
	if first[0] < 0xFE {
		return buffered, nil
	}
	return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop)), nil
}

var sgfCharacterSet = lazy(`CA\s*\[([^\]]*)\]`)

// decodeSGF reads a file in the character set that it names. One that has been pasted, or
// saved again as Unicode, still has that name, but is text already.
func decodeSGF(text string) string {
	declared := sgfCharacterSet().FindStringSubmatch(text)
	if declared == nil || utf8.ValidString(text) {
		return text
	}
	characterSet, err := htmlindex.Get(declared[1])
	if err != nil {
		return text
	}
	decoded, _ := characterSet.NewDecoder().String(text) // It replaces what it cannot read.
	return decoded
}
