package tty

import (
	"testing"

	"github.com/mattn/go-runewidth"

	"tictactoe/styles"
)

func TestLocaleDecidesOnASCII(t *testing.T) {
	defer func(was bool) { runewidth.EastAsianWidth = was }(runewidth.EastAsianWidth)
	runewidth.EastAsianWidth = false
	for locale, want := range map[string]bool{
		"C": true, "POSIX": true, "de_DE.ISO-8859-15@euro": true,
		"": false, "C.UTF-8": false, "en_US.utf8": false, "UTF-8": false, "en_US": false, "sr_RS.UTF-8@latin": false,
	} {
		if got := (Env{"LC_CTYPE=" + locale}).glyphs() == styles.ASCII; got != want {
			t.Errorf("%q: got %v", locale, got)
		}
	}
	if runewidth.EastAsianWidth = true; (Env{"LC_ALL=C.UTF-8"}).glyphs() != styles.ASCII {
		t.Error("box characters are used where they are twice as wide")
	}
}

func TestCIDoesNotHideTheColours(t *testing.T) {
	if got := (Env{"CI=true", "TERM=xterm-256color"}).colors(); got != styles.Colors256 {
		t.Errorf("got %v", got)
	}
}
