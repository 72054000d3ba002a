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

func TestSingleKeysThatArriveTogetherAreOnePiece(t *testing.T) {
	const pause, earlierPause, click = '…', '·', '•'
	for keys, want := range map[string]string{
		"ultimate: e5 d6\r…":       "[ultimate: e5 d6\r]",
		"8,8\n8,7\t10,6\n··9,7…y…": "[8,8\n8,7\t10,6\n9,7]|y",
		"15x15/5: h8 i9\x03":       "[15x15/5: h8 i9]|ctrl+c",
		"15x15/5: h8 i9":           "",
		"u…":                       "u",
		"1 1\r…":                   "1| |1|enter",
		"1•":                       "1|click",
		"1234567…1234567…":         "1|2|3|4|5|6|7|1|2|3|4|5|6|7",
	} {
		p := &keyJoiner{model: listener{}}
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
