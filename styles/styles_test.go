package styles

import (
	"strings"
	"testing"
	"unicode"

	"github.com/muesli/termenv"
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

// The contrast is WCAG's.
func TestEveryColourReadsOnWhiteAndOnBlack(t *testing.T) {
	for role, color := range palette {
		if color.ANSI256 == "" {
			continue
		}
		red, green, blue := termenv.ConvertToRGB(termenv.ANSI256.Color(color.ANSI256)).LinearRgb()
		light := 0.2126*red + 0.7152*green + 0.0722*blue + 0.05
		if contrast := min(1.05/light, light/0.05); contrast < 3.8 {
			t.Errorf("role %d has a contrast of %.1f", role, contrast)
		}
	}
}
