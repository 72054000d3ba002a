// Package input is how a player chooses a cell: with a cursor, or by typing its name.
package input

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Model is a cursor and a coordinate input. A screen gives each key to
// [Model.Type] first, then to its own commands, and last to [Model.Press].
type Model struct {
	Cursor engine.Cell

	input textinput.Model
	names match.Names
	rules engine.Rules
}

// A Result is what a key has done to the field.
type Result uint8

// The results.
const (
	Ignored Result = iota
	Edited         // the text has changed
	Moved          // the cursor has moved
	Chosen         // [Model.Take] has a cell, or the reason why there is none
)

// New returns a field with no text, and its cursor in the centre of the board.
func New(theme *styles.Theme, names match.Names, b engine.Board) Model {
	input := textinput.New()
	input.CharLimit = 200
	input.Width = layout.Smallest.X - len("row col › ")
	input.PromptStyle = theme.Style(styles.Muted)
	input.TextStyle = theme.Style(styles.Strong)
	input.Cursor.Style = theme.Style(styles.Muted)
	input.Cursor.SetMode(cursor.CursorStatic) // A blinking cursor would redraw for ever.
	input.KeyMap.Paste.SetEnabled(false)      // Ctrl+V would start a clipboard program.
	input.Focus()

	rules := b.Rules()
	f := Model{Cursor: engine.Cell{Row: rules.Rows / 2, Col: rules.Cols / 2}, input: input, rules: rules}
	f.SetNames(names)
	f.Follow(b)
	return f
}

// SetNames changes how the cells are named.
func (f *Model) SetNames(names match.Names) { f.names, f.input.Prompt = names, names.Prompt()+" › " }

// Follow puts the cursor in the small board that must be played, in Ultimate.
func (f *Model) Follow(b engine.Board) {
	if b.Kind() != engine.Ultimate {
		return
	}
	if legal := b.Legal(); len(legal) > 0 && !slices.Contains(legal, f.Cursor) {
		f.Cursor = legal[len(legal)/2]
	}
}

// Typing reports whether there is any text.
func (f *Model) Typing() bool { return f.input.Value() != "" }

// Clear removes the text.
func (f *Model) Clear() { f.input.Reset() }

// MoveTo puts the cursor on a cell, and removes the text.
func (f *Model) MoveTo(c engine.Cell) {
	f.Cursor = c
	f.Clear()
}

// IsText reports whether the key edits the text, whatever else it might mean.
func (f *Model) IsText(k tea.KeyMsg) bool {
	switch {
	case k.Type == tea.KeyRunes:
		return k.Paste || f.Typing() || f.names.StartsMove(k.Runes[0])
	case key.Matches(k, layout.EnterKey, layout.EscKey) || key.Matches(k, layout.ArrowKeys...):
		return false
	default:
		return f.Typing()
	}
}

// Type takes a key that is text, or the Enter that ends text. If the result is
// [Ignored], the screen goes on with the key that is returned. That is the same
// key, unless it was the Enter after a [Model.TypedCommand].
func (f *Model) Type(k tea.KeyMsg) (Result, tea.KeyMsg) {
	isEnter := key.Matches(k, layout.EnterKey)
	if command, ok := f.TypedCommand(); ok && isEnter {
		f.Clear()
		return Ignored, command
	}
	if isEnter && f.Typing() {
		return Chosen, k
	}
	if !f.IsText(k) {
		return Ignored, k
	}
	f.edit(k)
	return Edited, k
}

// Press takes a key that is neither text nor a command of the screen.
func (f *Model) Press(k tea.KeyMsg) Result {
	step, isArrow := layout.Direction(k)
	switch {
	case isArrow:
		f.MoveTo(f.Target())
		if next := (engine.Cell{Row: f.Cursor.Row + step.Y, Col: f.Cursor.Col + step.X}); f.rules.Contains(next) {
			f.Cursor = next
		}
		return Moved
	case key.Matches(k, layout.PlayKey):
		return Chosen
	case key.Matches(k, layout.EscKey):
		f.Clear()
		return Edited
	case k.Type == tea.KeyRunes: // A character that is no command starts the text.
		f.edit(k)
		return Edited
	default:
		return Ignored
	}
}

// edit takes a tab as a space, and only the first line of a paste.
func (f *Model) edit(k tea.KeyMsg) {
	if key.Matches(k, layout.NextKey) {
		k = tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{' '}}
	}
	line, _, _ := strings.Cut(string(k.Runes), "\n")
	k.Runes = []rune(line)
	f.input, _ = f.input.Update(k) // With no blinking and no clipboard, there is no command.
}

// Take returns the typed cell, or else the one at the cursor, and removes the
// text. If outOfTurn is an error, Take returns it and keeps the text for later.
func (f *Model) Take(outOfTurn error) (engine.Cell, error) {
	if outOfTurn != nil {
		return engine.Cell{}, outOfTurn
	}
	text := f.input.Value()
	f.Clear()
	switch {
	case text == "":
		return f.Cursor, nil
	case utf8.RuneCountInString(text) >= f.input.CharLimit: // The limit may have cut "1 12" to the legal "1 1".
		return engine.Cell{}, f.names.NotAMove(text)
	default:
		return f.names.Read(text)
	}
}

// Target returns where the cursor is drawn: on the typed cell, if there is one.
func (f *Model) Target() engine.Cell {
	if !f.Typing() {
		return f.Cursor
	}
	// The bracket of "(1, 2" may still be open.
	if cell, err := f.names.Read(strings.Trim(f.input.Value(), "()[] ")); err == nil {
		return cell
	}
	return f.Cursor
}

// TypedCommand returns the command key that the text is, if it is one. Where
// columns have letters, such a letter is typed first, and Enter makes it a command.
func (f *Model) TypedCommand() (tea.KeyMsg, bool) {
	k := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(f.input.Value())}
	return k, len(k.Runes) == 1 && layout.IsLetter(k) && f.names.StartsMove(k.Runes[0]) && layout.IsBound(k)
}

// AddToFooter puts the input in a footer, and makes the help line true of it.
// An input with no text is shown only if a move is expected.
func (f *Model) AddToFooter(foot *frame.Footer, expectsMove bool) {
	if f.Typing() || expectsMove {
		foot.Input = strings.TrimRight(f.input.View(), " ")
	}
	if f.Typing() {
		enter := layout.EnterKey
		if command, ok := f.TypedCommand(); ok {
			enter = layout.Described("the key "+command.String(), layout.EnterKey)
		}
		foot.Keys = []key.Binding{layout.Described("clear", layout.EscKey), enter, layout.Described("quit", layout.AbortKey)}
		return
	}
	for i, k := range foot.Keys {
		foot.Keys[i] = AsTyped(f.names, k)
	}
}

// AsTyped returns a key as the help must give it where moves can be typed: with
// an Enter after it, if it is also a column's letter.
func AsTyped(names match.Names, k key.Binding) key.Binding {
	if name := k.Help().Key; len(name) == 1 && names.StartsMove(rune(name[0])) {
		k.SetHelp(name+" "+layout.EnterKey.Help().Key, k.Help().Desc)
	}
	return k
}

// Help returns the ways to make a move.
func (f *Model) Help() layout.KeyGroup {
	move := layout.InFull("move the cursor", layout.ArrowKeys...)
	if slices.ContainsFunc(layout.ArrowKeys, func(k key.Binding) bool { return f.names.StartsMove(rune(k.Keys()[1][0])) }) {
		move = layout.Described("move the cursor", layout.ArrowKeys...) // Their letters would be typed.
	}
	typedMove := layout.EnterKey
	typedMove.SetHelp(f.names.Example()+" "+layout.EnterKey.Help().Key, "play a row and column")
	if f.names.Letters {
		typedMove.SetHelp(typedMove.Help().Key, "play a cell by its name")
	}
	return layout.KeysUnder("Make a move", move, layout.InFull("play there, or click", layout.PlayKey), typedMove, layout.Described("clear what you typed", layout.EscKey))
}
