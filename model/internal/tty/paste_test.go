package tty

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

// A listener is a model that shows the keys that it has been given.
type listener []string

func (listener) Init() tea.Cmd { return nil }

func (l listener) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, isClick := msg.(tea.MouseMsg); isClick {
		return append(l, "click"), nil
	}
	return append(l, msg.(tea.KeyMsg).String()), nil
}

func (l listener) View() string { return strings.Join(l, "|") }

func TestPlainKeysAreAPasteOnlyIfTheyBeginWithRulesAndAColon(t *testing.T) {
	const pause, earlierPause, click = '…', '·', '•'
	for keys, want := range map[string]string{
		"ultimate: e5 d6\r…":  "[ultimate: e5 d6\r]",
		"15 X 15/5:\th8\ni9…": "[15 X 15/5:\th8\ni9]",
		"3x3:·· b2…y":         "[3x3: b2]|y",
		"3x3: b2\x03":         "[3x3: b2]|ctrl+c",
		"3x3: b2":             "",
		"u…":                  "u",
		"uu":                  "u|u",
		"1 1\r":               "1| |1|enter",
		"11\r":                "1|1|enter",
		"1•":                  "1|click",
		" ":                   " ",
		"3x…3: b":             "3|x|3|:| |b",
		"h8 i9…":              "h|8| |i|9",
	} {
		p := &pasteFinder{model: listener{}}
		for _, r := range keys {
			switch r {
			case pause:
				p.Update(pauseMsg(p.keyCount))
			case earlierPause:
				p.Update(pauseMsg(p.keyCount - 1))
			case click:
				p.Update(tea.MouseMsg{})
			default:
				p.Update(asciiKey(byte(r)))
			}
			p.View()
		}
		if got := p.View(); got != want {
			t.Errorf("%q: got %q, want %q", keys, got, want)
		}
	}
}
