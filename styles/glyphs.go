package styles

import (
	"strings"
	"unicode"
)

// Glyphs names the characters that a terminal can show. The game is drawn in
// Unicode, and a theme swaps what the terminal lacks for stand-ins.
type Glyphs uint8

// The glyph sets.
const (
	Unicode Glyphs = iota
	Console        // the font of the Linux console
	ASCII
)

// standIns lists, in rows of equal length, every glyph of the game that is not
// ASCII, and what the other sets show for it.
var standIns = [...][3]string{
	// Unicode, Console, ASCII
	{"│─┼·", "│─┼·", "|-+."},                 // the grid
	{"┌┬┐├┤└┴┘", "┌┬┐├┤└┴┘", "++++++++"},     // its edge
	{"║═╬╌╎╲╱", "║═╬─│\\/", "|=+.:\\/"},      // Ultimate
	{"╭╮╰╯", "┌┐└┘", "++++"},                 // boxes
	{"▀▄█", "▀▄█", "###"},                    // pixels and bars
	{"┏┓┗┛━┃", "╔╗╚╝═║", "[][]-:"},           // the cursor
	{"►•★", "►•*", ">^*"},                    // a pointer, the last move, a tip
	{"●○■□", "*o■-", "*o#-"},                 // choices and counts
	{"▐▌", "▐▌", "  "},                       // the sides of a filled mark
	{"▞▚▝▘", "██▀▀", "##''"},                 // a small O
	{"←↑↓→‹›×…–", "←↑↓→<>x~-", "<^v><>x~-"},  // text
	{"⠋⠙⠹⠸⠼⠴⠦⠧", "|/-\\|/-\\", "|/-\\|/-\\"}, // the spinner
}

// speller returns the function that puts text in the glyph set.
func (g Glyphs) speller() func(string) string {
	if g == Unicode {
		return func(text string) string { return text }
	}
	standIn := map[rune]rune{}
	for _, row := range standIns {
		for i, glyph := range []rune(row[Unicode]) {
			standIn[glyph] = []rune(row[g])[i]
		}
	}
	return func(text string) string {
		if g == ASCII {
			text = strings.ReplaceAll(text, " · ", " - ")
		}
		return strings.Map(func(r rune) rune {
			if r <= unicode.MaxASCII {
				return r
			}
			if other, ok := standIn[r]; ok {
				return other
			}
			return '?'
		}, text)
	}
}
