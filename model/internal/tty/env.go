package tty

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/mattn/go-runewidth"
	"github.com/muesli/termenv"

	"tictactoe/styles"
)

// An Env is the environment that describes a terminal, as "NAME=value" strings.
type Env []string

// Environ returns every variable.
func (e Env) Environ() []string { return e }

// IsDumb reports whether the terminal can only print one line after another.
func (e Env) IsDumb() bool { return e.Getenv("TERM") == "dumb" }

// Getenv returns the last value that a variable is given, or "".
func (e Env) Getenv(name string) string {
	for _, variable := range slices.Backward(e) {
		if value, ok := strings.CutPrefix(variable, name+"="); ok {
			return value
		}
	}
	return ""
}

// Theme returns the colours and glyphs that the terminal can show.
func (e Env) Theme(ascii bool) *styles.Theme {
	if ascii {
		return styles.New(e.colors(), styles.ASCII)
	}
	return styles.New(e.colors(), e.glyphs())
}

// colors takes every terminal to have 16 colours, or to ignore them.
func (e Env) colors() styles.Colors {
	// Without WithTTY, a CI variable would hide the answer.
	switch out := termenv.NewOutput(io.Discard, termenv.WithEnvironment(e), termenv.WithTTY(true)); {
	case out.EnvNoColor():
		return styles.Monochrome
	case out.ColorProfile() <= termenv.ANSI256:
		return styles.Colors256
	default:
		return styles.Colors16
	}
}

// glyphs keeps to ASCII where box and block characters would be garbage, or
// twice as wide as they should be.
func (e Env) glyphs() styles.Glyphs {
	locale := strings.ToLower(cmp.Or(e.Getenv("LC_ALL"), e.Getenv("LC_CTYPE"), e.Getenv("LANG"), "utf-8"))
	_, modifier, _ := strings.Cut(locale, "@")
	language := locale[:strings.IndexAny(locale+".", "_.@")]
	wide, err := strconv.ParseBool(e.Getenv("RUNEWIDTH_EASTASIAN"))
	if err != nil {
		wide = slices.Contains([]string{"ja", "ko", "zh"}, language) && modifier != "cjk_narrow"
	}
	switch {
	case !isUTF8(locale) || wide || measuresWide():
		return styles.ASCII
	case e.Getenv("TERM") == "linux":
		return styles.Console
	default:
		return styles.Unicode
	}
}

// measuresWide reports whether this process counts two columns for a box
// character, as RUNEWIDTH_EASTASIAN makes it do on every screen that it draws.
func measuresWide() bool { return ansi.StringWidth("─") > 1 }

// The text input measures with go-runewidth, which takes kok_IN for Korean.
func init() { runewidth.DefaultCondition.EastAsianWidth = measuresWide() }
