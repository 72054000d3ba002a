package model

import (
	"image"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/statistics"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A page covers the game with text, and scrolls if that is too long.
type page struct {
	kind   pageKind
	top    int               // the first line shown
	stats  *statistics.Stats // nil until the record has been read
	unread error
}

type pageKind uint8

const (
	helpPage pageKind = iota
	statsPage
)

func pageWidth(window image.Point) int { return min(window.X, 68) }

// opener returns the key that opens the page, and so closes it.
func (p *page) opener() key.Binding {
	return [...]key.Binding{helpPage: keymap.Help, statsPage: keymap.Stats}[p.kind]
}

func (p *page) awaitsStats() bool { return p.kind == statsPage && p.stats == nil }

// overflow returns the number of lines that do not fit the window.
func overflow(text []string, window image.Point) int {
	const border, helpLine = 2, 1
	return max(len(text)+border+helpLine-window.Y, 0)
}

// Update scrolls.
func (p *page) Update(k tea.KeyMsg, text []string, window image.Point) {
	step, _ := keymap.Direction(k)
	last := overflow(text, window)
	p.top = min(max(min(p.top, last)+step.Y, 0), last)
}

// View returns the text in its box, over the help line.
func (p *page) View(theme *styles.Theme, text []string, window image.Point) []string {
	hidden, width := overflow(text, window), pageWidth(window)
	top, caption, keys := min(p.top, hidden), "", []key.Binding{keymap.Esc}
	if top < hidden {
		caption = theme.Paint(styles.Muted, keymap.Name(keymap.Down)+" more")
	}
	if hidden > 0 {
		keys = append(keys, keymap.Described("scroll", keymap.Up, keymap.Down))
	}
	title := [...]string{helpPage: "How to play", statsPage: "Statistics"}[p.kind]
	box := layout.Box(theme, width, title, caption, text[top:][:len(text)-hidden])
	return append(box, layout.Centre(helpLine(theme, keys, width), width))
}

// statsText is the page of statistics.
func (p *page) statsText(theme *styles.Theme, warnings []string, width int) (lines []string) {
	if p.unread != nil {
		return layout.Say(styles.Warning, p.unread.Error()).Wrap(theme, width)
	}
	if p.stats == nil {
		return []string{theme.Paint(styles.Muted, "Reading the record…")}
	}
	bar := statistics.Bar{Win: theme.Paint(styles.Good, "█"), Draw: theme.Paint(styles.Muted, "░"), Loss: theme.Paint(styles.Warning, "▒")}
	for _, line := range p.stats.Table(bar, width) {
		lines = append(lines, strings.Split(ansi.Wrap(line, width, ""), "\n")...)
	}
	for _, warning := range warnings {
		lines = append(append(lines, ""), layout.Say(styles.Warning, warning).Wrap(theme, width)...)
	}
	return lines
}
