package tty

import (
	"bytes"
	"time"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
)

// maxPaste is the length of the longest paste, in bytes.
const maxPaste = 1 << 20

// PasteTooLongMsg comes in place of a paste that is over a limit.
type PasteTooLongMsg struct{ Limit string }

// Some terminals do not mark a paste. Text is one all the same if more of it arrives
// in one piece than anybody types at once. It then goes on until there is a pause.
const (
	mostTypedAtOnce = 12 // characters
	pastePause      = 50 * time.Millisecond
)

// cursorLetters move the cursor. One that is held down piles up on a slow line.
const cursorLetters = "hjklHJKL"

// beginsWithPaste reports whether a piece of input begins with a paste that is not marked.
func beginsWithPaste(piece []byte) bool {
	text := piece
	if end := bytes.IndexFunc(piece, isControl); end >= 0 {
		text = piece[:end]
	}
	return utf8.RuneCount(text) > mostTypedAtOnce && len(bytes.Trim(text, cursorLetters)) > 0
}

// isControl reports whether a character is no part of any text.
func isControl(r rune) bool { return r == del || r < ' ' && r != '\t' && r != '\n' && r != '\r' }

// paste sends the text up to an end mark, if there is to be one, or else up to a pause.
func (in *input) paste(endMark string, pause time.Duration) {
	var text []byte
	var ended, tooLong bool
	for !ended && in.ready(pause) {
		text = append(text, in.next())
		if endMark != "" {
			text, ended = bytes.CutSuffix(text, []byte(endMark))
		}
		if len(text) >= maxPaste+len(pasteEnd) {
			if !tooLong {
				in.send(PasteTooLongMsg{"1 MB"})
			}
			text, tooLong = append(text[:0], text[maxPaste:]...), true // Its end mark may have begun.
		}
	}
	if !tooLong {
		in.send(pasteOf(text))
	}
}

func pasteOf(text []byte) tea.KeyMsg {
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: bytes.Runes(bytes.ToValidUTF8(text, nil)), Paste: true}
}
