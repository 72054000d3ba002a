package gamefile

import (
	"strings"
	"unicode"

	"tictactoe/engine/notation"
)

var (
	lineEnds   = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u0085", "\n")
	remark     = lazy("(?m)^[ \t]*(#|// [a-zA-Z]{4}|```).*\n?")
	quoted     = lazy(`^\s*(?:"([^"]*)"|'([^']*)')\s*$`) // by a spreadsheet, or Windows's echo
	binaryData = lazy(`[\x01-\x08\x0e-\x1f]`)
)

// clean is narrow, and also removes comments, code fences and the quotes around a text.
func clean(text string) string {
	return strings.Trim(unquote(remark().ReplaceAllString(narrow(text), "")), "\n")
}

// narrow is [notation.Narrow] for a whole text. It ends the lines with LF, and removes
// invisible characters.
func narrow(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case r == '\x1a' || unicode.In(r, unicode.Cf, unicode.Variation_Selector): // DOS ends a file with Ctrl+Z.
			return -1
		default:
			return notation.Narrow(r)
		}
	}, lineEnds.Replace(text))
}

func unquote(text string) string { return quoted().ReplaceAllString(text, "$1$2") }
