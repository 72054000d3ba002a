package screen

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Page is a ready-made screen of text in a box, which scrolls if it is too long.
type Page struct {
	Session *Session
	Title   string
	Key     key.Binding              // opened the page, and so closes it
	Text    func(width int) []string // is called for every frame
	Keys    func() []key.Binding     // if set, returns the help line, with the way out first

	top int // the first line shown
}

// IsLasting makes a page [Lasting].
func (*Page) IsLasting() {}

// Update scrolls or closes the page.
func (p *Page) Update(msg tea.Msg) (Action, tea.Cmd) {
	switch msg := msg.(type) {
	case ClickMsg:
		return Close{}, nil
	case tea.MouseMsg:
		p.scroll(msg)
	case tea.KeyMsg:
		if key.Matches(msg, p.Key, layout.EscKey, layout.QuitKey) {
			return Close{}, nil
		}
		p.scroll(msg)
		action, _ := p.Session.AskFeatures(msg)
		return action, nil
	}
	return nil, nil
}

// ShowTop scrolls back to the first line.
func (p *Page) ShowTop() { p.top = 0 }

func (p *Page) scroll(msg tea.Msg) {
	text, _ := p.viewport().Update(msg) // It has no command.
	p.top = text.YOffset
}

func (p *Page) width() int { return min(p.Session.Window.X, 76) }

func (p *Page) notice() []string {
	if p.Session.Notice().Text == "" {
		return nil
	}
	return p.Session.Notice().Wrap(p.Session.Theme, p.width())
}

// viewport returns the text as it now is, with a blank line at each end.
func (p *Page) viewport() viewport.Model {
	const border, helpLine = 2, 1
	width := p.width() - 2*layout.BoxEdge
	lines := slices.Concat([]string{""}, p.Text(width), []string{""})
	text := viewport.New(width, max(min(len(lines), p.Session.Window.Y-border-helpLine-len(p.notice())), 1))
	text.KeyMap = viewport.KeyMap{Up: layout.UpKey, Down: layout.DownKey, PageUp: layout.PageUpKey, PageDown: layout.PageDownKey}
	text.SetContent(strings.Join(lines, "\n"))
	text.SetYOffset(p.top)
	return text
}

// HelpLine adds the arrows if the text scrolls.
func (p *Page) HelpLine() []key.Binding { return p.helpLine(p.viewport()) }

func (p *Page) helpLine(text viewport.Model) []key.Binding {
	keys := []key.Binding{layout.EscKey}
	if p.Keys != nil {
		keys = p.Keys()
	}
	if text.TotalLineCount() > text.Height {
		keys = append(keys, layout.Described("scroll", layout.UpKey, layout.DownKey))
	}
	return keys
}

// View draws the text in its box, over any notice and the help line.
func (p *Page) View() string {
	theme, window, width := p.Session.Theme, p.Session.Window, p.width()
	text, caption := p.viewport(), ""
	if !text.AtBottom() {
		caption = theme.Paint(styles.Muted, layout.KeyName(layout.DownKey)+" more")
	}
	box := layout.Box(theme, width, p.Title, caption, strings.Split(text.View(), "\n"))
	lines := slices.Concat(box, p.notice(), []string{frame.HelpLine(theme, p.helpLine(text), width)})
	f := layout.NewFrame(window)
	f.LayCentred(max(window.Y-len(lines), 0)/2, lines...)
	return f.String()
}
