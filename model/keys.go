package model

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// keys are all the bindings. Letters arrive in lower case.
var keys = struct {
	up, down, left, right, play, enter, esc, tab key.Binding
	yes, no, yesDigit, noDigit, swap, resume     key.Binding
	tip, analysis, review, undo, redo            key.Binding
	newGame, stats, help, quit, abort, suspend   key.Binding
}{
	up:    bind("↑", "up", "up", "k"),
	down:  bind("↓", "down", "down", "j"),
	left:  bind("←", "left", "left", "h"),
	right: bind("→", "right", "right", "l"),
	play:  bind("enter", "play", "enter", " "),
	enter: bind("enter", "play", "enter"),
	esc:   bind("esc", "close", "esc"),
	tab:   bind("tab", "next mistake", "tab"),

	yes:      bind("y", "start", "y"),
	no:       bind("n", "quit", "n"),
	yesDigit: bind("1", "start", "1"),
	noDigit:  bind("0", "quit", "0"),
	swap:     bind("w", "swap sides", "w"),
	resume:   bind("c", "resume", "c"),

	tip:      bind("t", "tip", "t"),
	analysis: bind("a", "analysis", "a"),
	review:   bind("v", "review", "v"),
	undo:     bind("u", "undo", "u"),
	redo:     bind("r", "redo", "r"),

	newGame: bind("g", "new game", "g"),
	stats:   bind("s", "statistics", "s"),
	help:    bind("?", "help", "?"),
	quit:    bind("q", "quit", "q"),
	abort:   bind("ctrl+c", "quit at once", "ctrl+c"),
	suspend: bind("ctrl+z", "suspend", "ctrl+z"),
}

func bind(name, does string, presses ...string) key.Binding {
	return key.NewBinding(key.WithKeys(presses...), key.WithHelp(name, does))
}

// doing returns bindings as one entry of the help, with what they do there.
func doing(does string, bindings ...key.Binding) key.Binding {
	var name string
	var presses []string
	for _, b := range bindings {
		name += b.Help().Key
		presses = append(presses, b.Keys()...)
	}
	return bind(name, does, presses...)
}

func arrows(does string) key.Binding {
	return doing(does, keys.left, keys.up, keys.down, keys.right)
}

// nowhere is the direction of a key that is no cursor key.
var nowhere image.Point

// direction returns the step of a cursor key.
func direction(k tea.KeyMsg) image.Point {
	switch {
	case key.Matches(k, keys.up):
		return image.Pt(0, -1)
	case key.Matches(k, keys.down):
		return image.Pt(0, 1)
	case key.Matches(k, keys.left):
		return image.Pt(-1, 0)
	case key.Matches(k, keys.right):
		return image.Pt(1, 0)
	default:
		return nowhere
	}
}
