// Package keymap holds every key of the full screen. One binding gives both the
// key and its help, and no key is named anywhere else.
package keymap

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// Getting about. Letters arrive in lower case.
var (
	Up    = bind("↑", "up", "up", "k")
	Down  = bind("↓", "down", "down", "j")
	Left  = bind("←", "left", "left", "h")
	Right = bind("→", "right", "right", "l")
	First = bind("home", "first", "home")
	Last  = bind("end", "last", "end")
	Next  = bind("tab", "next", "tab")
	Back  = bind("shift+tab", "back", "shift+tab")
	Play  = bind("enter", "play", "enter", " ")
	Enter = bind("enter", "play", "enter")
	Erase = bind("backspace", "erase", "backspace")
	Esc   = bind("esc", "close", "esc")
)

// In the dialog.
var (
	Yes      = bind("y", "start", "y")
	No       = bind("n", "quit", "n")
	YesDigit = bind("1", "start", "1")
	NoDigit  = bind("0", "quit", "0")
	Swap     = bind("w", "swap sides", "w")
	Resume   = bind("c", "resume", "c")
	Games    = bind("o", "your games", "o")
	Puzzle   = bind("p", "puzzle", "p")
)

// In the list of games. Copy works in a review too.
var (
	PageUp   = bind("pgup", "page up", "pgup")
	PageDown = bind("pgdown", "page down", "pgdown")
	Copy     = bind("c", "copy", "c")
	Delete   = bind("del", "delete", "delete", "backspace") // which is the key called Delete on a Mac
)

// The commands, which work on the board and in the dialog.
var (
	Tip      = bind("t", "tip", "t")
	Analysis = bind("a", "analysis", "a")
	Review   = bind("v", "review", "v")
	Undo     = bind("u", "undo", "u")
	Redo     = bind("r", "redo", "r")
	Draw     = bind("d", "draw", "d")
	NewGame  = bind("g", "new game", "g")
	Stats    = bind("s", "statistics", "s")
	Help     = bind("?", "help", "?")
	Quit     = bind("q", "quit", "q")
)

// Anywhere.
var (
	Abort   = bind("ctrl+c", "quit at once", "ctrl+c")
	Suspend = bind("ctrl+z", "suspend", "ctrl+z")
)

// Arrows are the keys that have a [Direction].
var Arrows = []key.Binding{Left, Up, Down, Right}

// bound holds every key that has a binding.
var bound []string

func bind(name, does string, presses ...string) key.Binding {
	bound = append(bound, presses...)
	return key.NewBinding(key.WithKeys(presses...), key.WithHelp(name, does))
}

// IsBound reports whether the key does anything, in any mode.
func IsBound(k tea.KeyMsg) bool { return slices.Contains(bound, k.String()) }

// Direction returns the step of a cursor key, and whether the key is one.
func Direction(k tea.KeyMsg) (image.Point, bool) {
	for i, step := range []image.Point{{X: -1}, {Y: -1}, {Y: 1}, {X: 1}} {
		if key.Matches(k, Arrows[i]) {
			return step, true
		}
	}
	return image.Point{}, false
}

// Described returns bindings as one item of the help, with what they do there.
func Described(does string, bindings ...key.Binding) key.Binding {
	var name string
	var presses []string
	for _, b := range bindings {
		name += b.Help().Key
		presses = append(presses, b.Keys()...)
	}
	return key.NewBinding(key.WithKeys(presses...), key.WithHelp(name, does))
}

// InFull is [Described] with the second keys too, as in "←↑↓→ hjkl".
func InFull(does string, bindings ...key.Binding) key.Binding {
	var others []string
	for _, b := range bindings {
		others = append(others, strings.ReplaceAll(b.Keys()[1], " ", "space "))
	}
	slices.Sort(others)
	item := Described(does, bindings...)
	item.SetHelp(item.Help().Key+" "+strings.Join(others, ""), does)
	return item
}

// Name returns a key as a sentence names it: "g" or "Enter".
func Name(b key.Binding) string {
	name := []rune(b.Help().Key)
	if len(name) == 1 {
		return string(name)
	}
	return strings.ToUpper(string(name[:1])) + string(name[1:])
}
