// Package people is who plays, by name, what each of them has achieved, and the
// level at which the adaptive computer plays them.
package people

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"tictactoe/engine/notation"
)

// A Name is what a person is called. The empty one belongs to whoever gives none.
type Name string

// maxLength is the most characters in a name. A letter and its accents are one.
const maxLength = 16

// ErrSameName refuses one name for both sides.
var ErrSameName = errors.New("two people need two different names")

// ReadName returns a name as it was typed, or the reason why it cannot be one.
func ReadName(text string) (Name, error) {
	const mostCodePoints = 8 * maxLength // since a character can have any number of accents
	text = norm.NFC.String(strings.TrimSpace(text))
	switch {
	case !utf8.ValidString(text):
		return "", errors.New("a name must be text in UTF-8")
	case strings.ContainsFunc(text, func(r rune) bool { return !notation.IsText(r) }):
		return "", errors.New("a name can hold only printable characters")
	case uniseg.StringWidth(text) == 0:
		return "", errors.New("a name cannot be blank")
	case uniseg.GraphemeClusterCount(text) > maxLength || utf8.RuneCountInString(text) > mostCodePoints:
		return "", fmt.Errorf("a name has at most %d characters", maxLength)
	default:
		return Name(strings.Join(strings.FieldsFunc(text, unicode.IsSpace), " ")), nil
	}
}

// UnmarshalText reads a name from a file. It keeps what it can of a bad one,
// which must not cost the game that it stands in.
func (n *Name) UnmarshalText(text []byte) error {
	name, err := ReadName(string(text))
	if err != nil {
		name = Name(notation.Printable(string(text), maxLength-len("...")))
	}
	*n = name
	return nil
}

// Is reports whether two names are one person's, whatever their letter case.
func (n Name) Is(other Name) bool { return n == other || n.Key() == other.Key() }

// Renamed returns the new name if this is the old one. No name stays no name.
func (n Name) Renamed(from, to Name) Name {
	if n != "" && n.Is(from) {
		return to
	}
	return n
}

// Key returns the text that all spellings of a name share.
func (n Name) Key() string { return cases.Fold().String(string(n)) }
