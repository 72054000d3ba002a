package model

import (
	"image"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/plain"
	"tictactoe/styles"
)

// A page covers the game with text, and scrolls if that is too long.
type page struct {
	kind  pageKind
	top   int          // the first line shown
	stats *match.Stats // nil until the record has been read
}

type pageKind uint8

const (
	helpPage pageKind = iota
	statsPage
)

func pageWidth(window image.Point) int { return min(window.X, 68) }

// opener returns the key that opens the page, and so closes it.
func (p *page) opener() key.Binding {
	return [...]key.Binding{helpPage: keys.help, statsPage: keys.stats}[p.kind]
}

// overflow returns the number of lines that do not fit above the help line.
func (p *page) overflow(content []string, window image.Point) int {
	const border, helpLine = 2, 1
	return max(len(content)+border+helpLine-window.Y, 0)
}

func (p *page) scroll(lines int, content []string, window image.Point) {
	last := p.overflow(content, window)
	p.top = min(max(min(p.top, last)+lines, 0), last)
}

func (p *page) view(theme *styles.Theme, content []string, window image.Point) []string {
	hidden := p.overflow(content, window)
	top := min(p.top, hidden)
	caption := ""
	if top < hidden {
		caption = theme.Paint(styles.Muted, "↓ more")
	}
	title := [...]string{helpPage: "How to play", statsPage: "Statistics"}[p.kind]
	return box(theme, pageWidth(window), title, caption, content[top:][:len(content)-hidden])
}

// pageContent returns the lines of the open page, with a blank one at each end.
func (m *model) pageContent() []string {
	width := pageWidth(m.window) - 2*boxEdge
	lines := []string{""}
	switch {
	case m.page.kind == helpPage:
		rules := m.match.Game().Rules
		if !m.match.Started() {
			rules = m.dialog.settings.Rules
		}
		lines = append(lines, helpText(m.theme, m.match.Notation, rules, width)...)
	case m.store == nil:
		lines = append(lines, wrap(m.theme, styles.Plain, "No record is read or kept under --no-save", width)...)
	case m.page.stats == nil:
		lines = append(lines, m.theme.Paint(styles.Muted, "Reading the record…"))
	default:
		bar := plain.Bar{Win: m.theme.Paint(styles.Good, "█"), Draw: m.theme.Paint(styles.Muted, "░"), Loss: m.theme.Paint(styles.Warning, "▒")}
		for _, line := range plain.StatsTable(m.page.stats, bar, width) {
			lines = append(lines, strings.Split(ansi.Wrap(line, width, ""), "\n")...)
		}
		for _, warning := range m.warnings {
			lines = append(append(lines, ""), wrap(m.theme, styles.Warning, warning, width)...)
		}
	}
	return append(lines, "")
}
