// Package notation reads and writes cells as text, and writes positions and games.
// Everywhere else, cells count from 0 at the top left, and X begins.
package notation

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"tictactoe/engine"
)

// Size returns, for example, "4x5".
func Size(r engine.Rules) string { return fmt.Sprintf("%dx%d", r.Rows, r.Cols) }

// Narrow maps what East Asian keyboards and word processors type to ASCII:
// full-width characters, their comma, the minus sign and every kind of space.
func Narrow(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case r == '、':
		return ','
	case r == '−':
		return '-'
	case unicode.IsSpace(r):
		return ' '
	default:
		return r
	}
}

// OtherAlphabet reports whether the character is a letter, but no Latin one.
func OtherAlphabet(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }

// IsText reports whether a character is printable, or is one of the joiners that
// Persian, Indian scripts and emoji are written with.
func IsText(r rune) bool { return unicode.IsGraphic(r) || unicode.Is(unicode.Join_Control, r) }

// Quote returns as much of the player's text as a sentence repeats.
func Quote(text string) string { return Printable(text, 24) }

// Clean makes outside text safe to show, as one line. It turns tabs and line breaks
// into spaces, and removes broken bytes and all else that is not text, such as escape codes.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			return ' '
		case r == utf8.RuneError || !IsText(r):
			return -1
		default:
			return r
		}
	}, text)
}

// Printable is [Clean] for a quotation, which it trims, and cuts to limit characters and "...".
func Printable(text string, limit int) string {
	runes := []rune(strings.TrimSpace(Clean(text)))
	if len(runes) > limit {
		return string(runes[:limit]) + "..."
	}
	return string(runes)
}

// A Pattern is compiled on first use, since all together would delay every start.
type Pattern func() *regexp.Regexp

// Lazy returns the pattern of a regular expression.
func Lazy(expr string) Pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
