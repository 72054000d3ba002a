package screen

import (
	"image"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Page is a ready-made screen of text in a box, which scrolls if it is too
// long. It closes when another screen opens, and stays when the game changes.
type Page struct {
	Session *Session
	Title   string
	Key     key.Binding              // opened the page, and so closes it
	Text    func(width int) []string // is called for every frame

	top int // the first line shown
}

func (*Page) isPage() {}

// IsPage reports whether a screen is a [Page], or embeds one.
func IsPage(s Screen) bool {
	_, ok := s.(interface{ isPage() })
	return ok
}

// Update scrolls or closes the page.
func (p *Page) Update(msg tea.Msg) (Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return p.handleKey(msg), nil
	case ClickMsg:
		return Close{}, nil
	}
	return nil, nil
}

func (p *Page) handleKey(k tea.KeyMsg) Action {
	step, isArrow := layout.Direction(k)
	switch {
	case key.Matches(k, p.Key):
		return Close{}
	case key.Matches(k, layout.EscKey, layout.QuitKey):
		p.Session.Rejected = nil
		return Close{}
	case isArrow:
		_, hidden := p.lines()
		p.top = min(max(min(p.top, hidden)+step.Y, 0), hidden)
		return nil
	}
	action, taken := p.Session.AskFeatures(k)
	if !taken && layout.IsLetter(k) {
		// The word "stats" opens its page and closes it. Its Enter must play no move.
		p.Session.Rejected = p.Session.State().Names().NotAMove(k.String())
	}
	return action
}

func (p *Page) width() int { return min(p.Session.Window.X, 76) }

// lines returns the text with a blank line at each end, and how many of its
// lines do not fit the window.
func (p *Page) lines() (lines []string, hidden int) {
	const border, helpLine = 2, 1
	lines = slices.Concat([]string{""}, p.Text(p.width()-2*layout.BoxEdge), []string{""})
	return lines, max(len(lines)+border+helpLine-p.Session.Window.Y, 0)
}

// View draws the text in its box, over the help line.
func (p *Page) View() string {
	theme, window, width := p.Session.Theme, p.Session.Window, p.width()
	lines, hidden := p.lines()
	top, caption, keys := min(p.top, hidden), "", []key.Binding{layout.EscKey}
	if top < hidden {
		caption = theme.Paint(styles.Muted, layout.KeyName(layout.DownKey)+" more")
	}
	if hidden > 0 {
		keys = append(keys, layout.Described("scroll", layout.UpKey, layout.DownKey))
	}
	box := layout.Box(theme, width, p.Title, caption, lines[top:][:len(lines)-hidden])
	box = append(box, layout.Centre(frame.HelpLine(theme, keys, width), width))
	f := layout.NewFrame(window)
	f.Lay(layout.Centred(image.Pt(width, len(box)), image.Rectangle{Max: window}).Min, box...)
	return f.String()
}
