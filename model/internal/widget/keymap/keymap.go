// Package keymap holds the keys that several parts of the full screen share. One
// binding gives both the key and its help, and no key is named outside a binding.
package keymap

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// Getting about. Letters arrive in lower case.
var (
	Up    = Bind("↑", "up", "up", "k")
	Down  = Bind("↓", "down", "down", "j")
	Left  = Bind("←", "left", "left", "h")
	Right = Bind("→", "right", "right", "l")
	First = Bind("home", "first", "home")
	Last  = Bind("end", "last", "end")
	Next  = Bind("tab", "next", "tab")
	Back  = Bind("shift+tab", "back", "shift+tab")
	Play  = Bind("enter", "play", "enter", " ")
	Enter = Bind("enter", "play", "enter")
	Erase = Bind("backspace", "erase", "backspace")
	Esc   = Bind("esc", "close", "esc")
)

// In the dialog.
var (
	Yes      = Bind("y", "start", "y")
	No       = Bind("n", "quit", "n")
	YesDigit = Bind("1", "start", "1")
	NoDigit  = Bind("0", "quit", "0")
	Swap     = Bind("w", "swap sides", "w")
	Resume   = Bind("c", "resume", "c")
	Games    = Bind("o", "your games", "o")
	Puzzle   = Bind("p", "puzzle", "p")
	Learn    = Bind("e", "learn", "e")
)

// The commands, which work on the board and in the dialog.
var (
	Tip      = Bind("t", "tip", "t")
	Analysis = Bind("a", "analysis", "a")
	Review   = Bind("v", "review", "v")
	Undo     = Bind("u", "undo", "u")
	Redo     = Bind("r", "redo", "r")
	Draw     = Bind("d", "draw", "d")
	NewGame  = Bind("g", "new game", "g")
	Stats    = Bind("s", "statistics", "s")
	Help     = Bind("?", "help", "?")
	Quit     = Bind("q", "quit", "q")
)

// In the screens that show saved or finished games.
var (
	Copy        = Bind("c", "copy", "c")
	NextMistake = Described("next mistake", Next)
)

// Anywhere.
var (
	Abort   = Bind("ctrl+c", "quit at once", "ctrl+c")
	Suspend = Bind("ctrl+z", "pause to the shell", "ctrl+z")
)

// Arrows are the keys that have a [Direction].
var Arrows = []key.Binding{Left, Up, Down, Right}

// Move is the arrows as one item of a help line.
var Move = Described("move", Arrows...)

// bound holds every key that has a binding.
var bound []string

// Bind makes a binding from its name in the help, what it does, and its keys as
// Bubble Tea names them, in lower case. Call it only for a package-level variable.
func Bind(name, does string, presses ...string) key.Binding {
	bound = append(bound, presses...)
	return key.NewBinding(key.WithKeys(presses...), key.WithHelp(name, does))
}

// IsLetter reports whether the key is a letter that was pressed, not pasted.
func IsLetter(k tea.KeyMsg) bool {
	return k.Type == tea.KeyRunes && !k.Paste && unicode.IsLetter(k.Runes[0])
}

// IsBound reports whether the key does anything, on any screen.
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

// Either is [Described] for keys that do the same, as in "enter/y".
func Either(does string, bindings ...key.Binding) key.Binding {
	var names []string
	for _, b := range bindings {
		names = append(names, b.Help().Key)
	}
	item := Described(does, bindings...)
	item.SetHelp(strings.Join(names, "/"), does)
	return item
}

// Press returns the message for the letter of a binding.
func Press(b key.Binding) tea.KeyMsg {
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(b.Keys()[0])}
}

// A Group is some keys under a heading of the help page.
type Group struct {
	Heading string
	Keys    []key.Binding
}

// The headings that several features share.
const (
	TheGame = "The game"
	Advice  = "Get advice"
	More    = "More"
)

// Under returns a group.
func Under(heading string, keys ...key.Binding) Group { return Group{heading, keys} }

// Name returns a key as a sentence names it: "g" or "Enter".
func Name(b key.Binding) string {
	name := []rune(b.Help().Key)
	if len(name) == 1 {
		return string(name)
	}
	return strings.ToUpper(string(name[:1])) + string(name[1:])
}
