package tty

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	pasteStart = "[200~"
	pasteEnd   = "\x1b[201~"
)

// knownKeys are named by what follows their Esc.
var knownKeys = map[string]tea.KeyType{
	"":   tea.KeyEsc,
	"[A": tea.KeyUp, "OA": tea.KeyUp,
	"[B": tea.KeyDown, "OB": tea.KeyDown,
	"[C": tea.KeyRight, "OC": tea.KeyRight,
	"[D": tea.KeyLeft, "OD": tea.KeyLeft,
	"[H": tea.KeyHome, "OH": tea.KeyHome, "[1~": tea.KeyHome, "[7~": tea.KeyHome,
	"[F": tea.KeyEnd, "OF": tea.KeyEnd, "[4~": tea.KeyEnd, "[8~": tea.KeyEnd,
	"[5~": tea.KeyPgUp, "[6~": tea.KeyPgDown,
	"[3~": tea.KeyDelete,
	"[Z":  tea.KeyShiftTab, "\t": tea.KeyShiftTab,
	"OM": tea.KeyEnter,
}

// knownButtons are numbered as in a mouse report.
var knownButtons = map[int]tea.MouseButton{0: tea.MouseButtonLeft, 64: tea.MouseButtonWheelUp, 65: tea.MouseButtonWheelDown}

// sequence reads a whole sequence after its Esc, known or not. It returns "" if
// what follows starts none. A control character cuts a sequence short.
func (in *input) sequence() string {
	if !in.ready(escWait) || strings.IndexByte("[O]P_\\\t\x1b", in.unread[0]) < 0 {
		return ""
	}
	name := []byte{in.next()}
	add := func(low, high byte) bool {
		if !in.ready(restWait) || in.unread[0] < low || in.unread[0] > high {
			return false
		}
		name = append(name[:min(len(name), 32)], in.next()) // no known one is as long
		return true
	}
	switch name[0] {
	case ']', 'P', '_': // a terminal's answer to some earlier program, ended by BEL or the sequence Esc \
		for inText := true; inText && in.ready(escWait); {
			inText = add(' ', 0xff)
		}
		if len(in.unread) > 0 {
			add('\a', '\a')
		}
	case '[', 'O':
		for add(' ', '?') {
			if strings.Trim(string(name), "[0123456789") == "$" { // rxvt's Shift, which ends a key early
				return string(name)
			}
		}
		if len(in.unread) > 0 {
			add('@', '~')
		}
		switch string(name) {
		case "[[", "[O": // the Linux console's F1 to F5; some terminals' Shift and an arrow
			add('@', '~')
		case "[M": // an old-style mouse report
			for range 3 {
				add(0, 0xff)
			}
		}
	}
	return string(name)
}

// meaning returns the message of a sequence, or nil if it is not known.
func meaning(name string) tea.Msg {
	if key, ok := knownKeys[name]; ok {
		return tea.KeyMsg{Type: key}
	}
	if len(name) == 2 && name[0] == 'O' && 'j' <= name[1] && name[1] <= 'y' { // the keypad's * + , - . / and digits
		return asciiKey(name[1] - 0x40)
	}
	var button, x, y int
	if len(name) == 5 && name[:2] == "[M" {
		button, x, y = int(name[2])-' ', int(name[3])-' ', int(name[4])-' '
	} else if _, err := fmt.Sscanf(name, "[<%d;%d;%dM", &button, &x, &y); err != nil {
		return nil
	}
	const shiftAltCtrl = 4 | 8 | 16
	if known, ok := knownButtons[button&^shiftAltCtrl]; ok {
		return tea.MouseMsg{X: x - 1, Y: y - 1, Button: known, Action: tea.MouseActionPress}
	}
	return nil
}

func asciiKey(b byte) tea.KeyMsg {
	switch {
	case b < ' ' || b == del:
		return tea.KeyMsg{Type: tea.KeyType(b)}
	case b == ' ':
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{' '}}
	default:
		return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{rune(b)}}
	}
}
