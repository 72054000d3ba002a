// Package input is how a player chooses a cell, with a cursor or by typing, and types a name.
package input

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Model is a cursor and a coordinate input. It gets each key of its screen
// first, and hands back those that are commands.
type Model struct {
	Cursor engine.Cell

	input textinput.Model
	names match.Names
	rules engine.Rules
}

// A Result is what a key has come to.
type Result uint8

// The results.
const (
	Handled  Result = iota // it has changed the text, or moved the cursor
	Entered                // it has ended the text, which [Model.Take] reads
	PassedOn               // it is for the screen
)

// New returns a field with no text, and its cursor in the centre of the board.
func New(theme *styles.Theme, names match.Names, b engine.Board) Model {
	rules := b.Rules()
	f := Model{Cursor: engine.Cell{Row: rules.Rows / 2, Col: rules.Cols / 2}, input: newText(theme), rules: rules}
	f.input.Width = layout.Smallest.X - len("row col › ")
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

// HandleKey takes a key. The start of a move begins the text, which then keeps every key
// until Enter, Esc or an arrow. With [PassedOn] comes the key that the screen should carry out.
func (f *Model) HandleKey(k tea.KeyMsg) (Result, tea.KeyMsg) {
	isCharacter := k.Type == tea.KeyRunes
	switch _, isArrow := layout.Direction(k); {
	case !f.Typing() && (isCharacter && k.Paste || StartsMove(f.names, k)):
		f.input = edited(f.input, k)
	case !f.Typing() || isArrow && !isCharacter:
		return f.moveCursor(k)
	case key.Matches(k, layout.EscKey):
		f.Clear()
	case key.Matches(k, layout.EnterKey):
		return f.enter()
	default:
		f.input = edited(f.input, k)
	}
	return Handled, k
}

// enter ends the text. A column's letter alone is that key, and a game line is as good as pasted.
func (f *Model) enter() (Result, tea.KeyMsg) {
	text := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(f.input.Value())}
	switch {
	case f.holdsOneLetter():
		f.Clear()
		return f.moveCursor(text)
	case gamefile.IsGameLine(f.input.Value()) && !f.isFull():
		f.Clear()
		text.Paste = true
		return PassedOn, text
	default:
		return Entered, text
	}
}

func (f *Model) holdsOneLetter() bool {
	text := []rune(f.input.Value())
	return len(text) == 1 && unicode.IsLetter(text[0])
}

// isFull reports whether the limit may have cut the text, as it would "1 12" to the legal "1 1".
func (f *Model) isFull() bool { return utf8.RuneCountInString(f.input.Value()) >= f.input.CharLimit }

// moveCursor takes a cursor key, and hands back any other.
func (f *Model) moveCursor(k tea.KeyMsg) (Result, tea.KeyMsg) {
	step, isArrow := layout.Direction(k)
	if !isArrow {
		return PassedOn, k
	}
	f.MoveTo(f.Target())
	if next := (engine.Cell{Row: f.Cursor.Row + step.Y, Col: f.Cursor.Col + step.X}); f.rules.Contains(next) {
		f.Cursor = next
	}
	return Handled, k
}

// Unknown returns the notice for a character or a paste that nothing has a use for. Other keys get none.
func Unknown(k tea.KeyMsg) error {
	switch {
	case k.Type != tea.KeyRunes:
		return nil
	case k.Paste:
		return match.Refusal("That paste does nothing here")
	default:
		return match.Refusal(fmt.Sprintf("%q does nothing here", k.String()))
	}
}

// Take returns the typed cell, or else the one at the cursor, and removes the
// text. If outOfTurn is an error, Take returns it and keeps the text for later.
func (f *Model) Take(outOfTurn error) (engine.Cell, error) {
	if outOfTurn != nil {
		return engine.Cell{}, outOfTurn
	}
	text, isFull := f.input.Value(), f.isFull()
	f.Clear()
	switch {
	case text == "":
		return f.Cursor, nil
	case isFull:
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

// AddToFooter puts the input in a footer, and makes the help line true of it.
func (f *Model) AddToFooter(foot *frame.Footer) {
	if !f.Typing() { // There is no text cursor, since the keys are commands.
		foot.Input = f.input.PromptStyle.Render(strings.TrimSpace(f.input.Prompt))
		for i, k := range foot.Keys {
			foot.Keys[i] = AsTyped(f.names, k)
		}
		return
	}
	enter := layout.EnterKey
	if f.holdsOneLetter() {
		enter = layout.Described("the key "+f.input.Value(), layout.EnterKey)
	}
	foot.Input = strings.TrimRight(f.input.View(), " ")
	foot.Keys = []key.Binding{layout.Described("clear", layout.EscKey), enter, layout.Described("quit", layout.AbortKey)}
}

// StartsMove reports whether a key that was pressed, and not pasted, is the first of a typed move.
func StartsMove(names match.Names, k tea.KeyMsg) bool {
	return k.Type == tea.KeyRunes && !k.Paste && names.StartsMove(k.Runes[0])
}

// IsColumn reports whether a key is also the letter of a column.
func IsColumn(names match.Names, k key.Binding) bool {
	name := k.Help().Key
	return len(name) == 1 && names.StartsMove(rune(name[0]))
}

// AsTyped returns a key as the help must give it where moves can be typed: with
// an Enter after it, if it is also a column's letter.
func AsTyped(names match.Names, k key.Binding) key.Binding {
	if IsColumn(names, k) {
		k.SetHelp(k.Help().Key+layout.ThenEnter, k.Help().Desc)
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
	typedMove.SetHelp(f.names.Example()+layout.ThenEnter, "play a row and column")
	if f.names.Letters {
		typedMove.SetHelp(typedMove.Help().Key, "play a cell by its name")
	}
	return layout.KeysUnder("Make a move", move, layout.InFull("play there, or click", layout.PlayKey), typedMove, layout.Described("clear what you typed", layout.EscKey))
}
