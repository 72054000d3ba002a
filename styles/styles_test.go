package styles

import (
	"strings"
	"testing"
	"unicode"
)

func TestEveryGlyphHasAStandInOfItsOwnWidth(t *testing.T) {
	for _, row := range standIns {
		for _, glyphs := range []Glyphs{Console, ASCII} {
			if len([]rune(row[glyphs])) != len([]rune(row[Unicode])) {
				t.Errorf("%q against %q", row[glyphs], row[Unicode])
			}
		}
		if got := New(Bare, ASCII).Paint(Plain, row[Unicode]); strings.ContainsFunc(got, func(r rune) bool { return r == '?' || r > unicode.MaxASCII }) {
			t.Errorf("%q became %q", row[Unicode], got)
		}
	}
}

func TestPaintAgreesWithTheStyle(t *testing.T) {
	for colors := range Colors256 + 1 {
		theme := New(colors, ASCII)
		for role := range roles {
			if got, want := theme.Paint(role, "3×3"), theme.Style(role).Render("3×3"); got != want {
				t.Errorf("role %d: got %q, want %q", role, got, want)
			}
		}
	}
}

func TestMonochromeKeepsBoldAndDropsColour(t *testing.T) {
	if got := New(Monochrome, Unicode).Paint(X, "X"); got != "\x1b[1mX\x1b[0m" {
		t.Errorf("got %q", got)
	}
}
