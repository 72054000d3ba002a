package tty

import (
	"bytes"
	"io"
	"time"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
)

// How long to wait for the next byte.
const (
	escWait   = 50 * time.Millisecond  // to tell the Esc key from the start of a sequence
	restWait  = 500 * time.Millisecond // in what can only be a sequence or a character
	pasteWait = 2 * time.Second        // in a marked paste, whose end may have been lost
)

const esc, del = 0x1b, 0x7f

// ReadInput sends the keys, clicks and pastes in a terminal's input, until a
// read fails. It replaces Bubble Tea's reader, which takes a split or unknown
// sequence for text, and scans a paste again for every 256 bytes of it.
func ReadInput(r io.Reader, send func(tea.Msg)) {
	reads := make(chan []byte)
	go func() {
		defer close(reads)
		for buffer := make([]byte, 4096); ; {
			n, err := r.Read(buffer)
			if n > 0 {
				reads <- bytes.Clone(buffer[:n])
			}
			if err != nil {
				return
			}
		}
	}()
	in := input{reads: reads, send: send}
	for in.unread = range reads {
		for len(in.unread) > 0 {
			in.key()
		}
	}
}

type input struct {
	reads  <-chan []byte
	unread []byte
	send   func(tea.Msg)
}

// more reports whether another read came in time.
func (in *input) more(wait time.Duration) bool {
	select {
	case read, ok := <-in.reads:
		in.unread = append(in.unread, read...)
		return ok
	case <-time.After(wait):
		return false
	}
}

// ready reports whether there is a next byte in time.
func (in *input) ready(wait time.Duration) bool { return len(in.unread) > 0 || in.more(wait) }

func (in *input) next() byte {
	b := in.unread[0]
	in.unread = in.unread[1:]
	return b
}

func (in *input) key() {
	switch {
	case in.unread[0] == esc:
		in.next()
		in.escape()
	case beginsWithPaste(in.unread):
		in.paste("", pastePause)
	case isText(in.unread[0]):
		in.text()
	default:
		in.send(asciiKey(in.next()))
	}
}

func isText(b byte) bool { return b > ' ' && b != del }

// text sends the characters that have arrived as one message, which costs one frame.
func (in *input) text() {
	for arriving := true; arriving && !utf8.FullRune(in.unread); {
		arriving = in.more(restWait)
	}
	var runes []rune
	for {
		r, size := utf8.DecodeRune(in.unread)
		in.unread = in.unread[size:]
		if r != utf8.RuneError {
			runes = append(runes, r)
		}
		if !utf8.FullRune(in.unread) || !isText(in.unread[0]) {
			break
		}
	}
	in.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: runes})
}

// escape reads what follows an Esc. Alt and a key look like Esc and a quick
// next key, so they count as those two, unless the key is an unknown sequence.
func (in *input) escape() {
	name, before := in.sequence(), 0
	for ; name == "\x1b"; before++ {
		name = in.sequence()
	}
	msg := meaning(name)
	if msg == nil && name != pasteStart {
		return
	}
	for range before {
		in.send(asciiKey(esc))
	}
	if name == pasteStart {
		in.paste(pasteEnd, pasteWait)
	} else {
		in.send(msg)
	}
}
