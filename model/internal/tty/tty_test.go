package tty

import (
	"testing"

	"github.com/mattn/go-runewidth"
)

func TestLocaleDecidesOnASCII(t *testing.T) {
	defer func(was bool) { runewidth.EastAsianWidth = was }(runewidth.EastAsianWidth)
	runewidth.EastAsianWidth = false
	t.Setenv("LC_ALL", "")
	t.Setenv("LANG", "")
	for locale, want := range map[string]bool{
		"C": true, "POSIX": true, "de_DE.ISO-8859-15@euro": true,
		"": false, "C.UTF-8": false, "en_US.utf8": false, "UTF-8": false, "en_US": false, "sr_RS.UTF-8@latin": false,
	} {
		if t.Setenv("LC_CTYPE", locale); ASCIIOnly() != want {
			t.Errorf("%q: got %v", locale, !want)
		}
	}
	t.Setenv("LC_ALL", "C.UTF-8")
	if runewidth.EastAsianWidth = true; !ASCIIOnly() {
		t.Error("box characters are used where they are twice as wide")
	}
}

func TestCIDoesNotHideTheColours(t *testing.T) {
	t.Setenv("CI", "true")
	t.Setenv("TERM", "xterm-256color")
	if !Has256Colors() {
		t.Error("no 256 colours")
	}
}
