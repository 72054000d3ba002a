package tty

import (
	"image"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/styles"
)

func TestLocaleDecidesOnASCII(t *testing.T) {
	if measuresWide() {
		t.Skip("RUNEWIDTH_EASTASIAN is set")
	}
	for env, want := range map[string]bool{
		"LANG=C": true, "LANG=POSIX": true, "LANG=de_DE.ISO-8859-15@euro": true, "LANG=de_DE@euro": true, "LANG=ru_RU": true,
		"": false, "LANG=C.UTF-8": false, "LANG=en_US.utf8": false, "LC_CTYPE=UTF-8": false, "LANG=sr_RS.UTF-8@latin": false,
		"LANG=en_IN": false, "LANG=vi_VN": false, "LANG=sr_RS@latin": false, "LANG=be_BY@latin": false, "LANG=kok_IN": false,
		"LANG=en_US": true, "LANG=be_BY": true, "LANG=en_IN.ISO8859-1": true, "LANG=ja_JP": true, "LANG=german": true,
		"LANG=ko_KR.UTF-8": true, "LANG=ja.UTF-8": true, "LANG=kok_IN.UTF-8": false, "LANG=zh_CN.UTF-8@cjk_narrow": false,
		"RUNEWIDTH_EASTASIAN=1": true, "RUNEWIDTH_EASTASIAN=0 LANG=ja_JP.UTF-8": false, "LC_ALL=C LANG=C.UTF-8": true,
	} {
		if got := Env(strings.Fields(env)).glyphs() == styles.ASCII; got != want {
			t.Errorf("%q: got %v", env, got)
		}
	}
}

func TestWindowIsNeitherEmptyNorHuge(t *testing.T) {
	for size, want := range map[tea.WindowSizeMsg]image.Point{
		{}: {80, 24}, {Width: 100}: {80, 24}, {Width: 1, Height: 1}: {1, 1},
		{Width: 501, Height: 30}: {500, 30}, {Width: 10000, Height: 5000}: {500, 200},
	} {
		if got := Window(size); got != want {
			t.Errorf("%v: got %v", size, got)
		}
	}
}

func TestCIDoesNotHideTheColours(t *testing.T) {
	if got := (Env{"CI=true", "TERM=xterm-256color"}).colors(); got != styles.Colors256 {
		t.Errorf("got %v", got)
	}
}
