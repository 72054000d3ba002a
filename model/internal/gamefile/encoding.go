package gamefile

import (
	"bufio"
	"io"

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
