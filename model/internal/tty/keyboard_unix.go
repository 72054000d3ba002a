//go:build unix

package tty

import (
	"bytes"
	"errors"
	"io"
	"os"
	"regexp"
	"time"
	"unicode/utf8"

	"golang.org/x/sys/unix"
)

// CanSuspend reports whether a shell could bring a suspended program back.
// Without job control the stop signal is dropped, and Bubble Tea would wait for
// ever to be continued.
func CanSuspend() bool {
	session, err := unix.Getsid(0)
	group, _ := unix.Getpgid(0)
	return err == nil && session != group
}

func keyboard(in *os.File) io.Reader {
	return wholeKeys{File: in, escWait: 50 * time.Millisecond, restWait: 500 * time.Millisecond}
}

// wholeKeys reads a terminal without ever ending a read in the middle of a key,
// whose halves Bubble Tea would take for text. It embeds the file, because
// Bubble Tea waits on the descriptor. That also means that it can hold nothing
// back from one read to the next.
type wholeKeys struct {
	*os.File
	escWait  time.Duration // to tell the Esc key from the start of a sequence
	restWait time.Duration // for the rest of what can only be a sequence
}

const esc = 0x1b

// room is kept free in a read for the end of its last key.
const room = 64

func (k wholeKeys) Read(p []byte) (int, error) {
	n, err := k.File.Read(p[:max(len(p)-room, 1)])
	// A read that fills p makes Bubble Tea wait for more, so one byte stays free.
	for err == nil && n < len(p)-1 {
		tail := unfinished(p[:n])
		if len(tail) == 0 {
			break
		}
		if tail[len(tail)-1] == esc {
			if !k.readable(k.escWait) {
				break
			}
		} else if !k.readable(k.restWait) {
			n -= len(tail)
			break
		}
		var more int
		more, err = k.File.Read(p[n : n+1])
		n += more
	}
	return copy(p, keypadKey.ReplaceAllFunc(p[:max(n, 0)], translateKeypad)), err
}

func (k wholeKeys) readable(wait time.Duration) bool {
	for fd := int(k.Fd()); ; {
		var set unix.FdSet
		set.Set(fd)
		timeout := unix.NsecToTimeval(int64(wait))
		// Select, since poll does not work on terminals in macOS.
		if n, err := unix.Select(fd+1, &set, nil, nil, &timeout); !errors.Is(err, unix.EINTR) {
			return n > 0
		}
	}
}

// sequenceStart matches the start of a keypad key, of a control sequence, or
// of a function key on the Linux console.
var sequenceStart = regexp.MustCompile(`^\x1b(O|\[[ -?]*|\[\[)?$`)

// unfinished returns the end of the input if that is only the start of a key.
func unfinished(input []byte) []byte {
	if i := bytes.LastIndexByte(input, esc); i >= 0 {
		// An old-style mouse report ends in three bytes of any value.
		switch report, isMouse := bytes.CutPrefix(input[i:], []byte("\x1b[M")); {
		case sequenceStart.Match(input[i:]) || isMouse && len(report) < 3:
			return input[i:]
		case isMouse && len(report) == 3:
			return nil
		}
	}
	for i := len(input) - 1; i >= max(len(input)-utf8.UTFMax, 0); i-- {
		if utf8.RuneStart(input[i]) && !utf8.FullRune(input[i:]) {
			return input[i:]
		}
	}
	return nil
}

// keypadKey matches the application-mode keys that Bubble Tea does not know:
// all but the arrows and F1 to F4.
var keypadKey = regexp.MustCompile(`\x1bO[E-OT-Za-z]`)

func translateKeypad(key []byte) []byte {
	switch final := key[2]; {
	case final == 'M' || 'j' <= final && final <= 'y': // Enter, * + , - . / and the digits
		return []byte{final - 0x40}
	case final == 'H' || final == 'F': // Home and End
		return []byte{esc, '[', final}
	default:
		return nil
	}
}
