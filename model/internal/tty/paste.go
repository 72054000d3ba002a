package tty

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/gamefile"
)

// Keys arrive together if no more than this passes between them. The first wait is
// short, since it delays every digit, u and v that is typed. No person types within either.
const (
	firstKeyWait = 3 * time.Millisecond
	nextKeyWait  = 30 * time.Millisecond
)

// A pasteFinder stands before a model, for Windows and for terminals that do not
// mark a paste. It makes a paste of keys that arrive together and begin with
// rules and a colon. It holds back keys for as long as they may be that.
type pasteFinder struct {
	model tea.Model

	held    []tea.KeyMsg // the keys to pass on, if they turn out to be no paste
	text    []rune       // the paste so far
	isPaste bool

	keyCount int    // of all keys, which tells whether another has come during a wait
	view     string // the last frame, which a key that is held does not change
}

// A pauseMsg says that some time has passed since the key with this number.
type pauseMsg int

func (p *pasteFinder) Init() tea.Cmd { return p.model.Init() }

func (p *pasteFinder) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return p, p.handleKey(msg)
	case tea.MouseMsg:
		return p, tea.Batch(p.release(), p.pass(msg))
	case pauseMsg:
		if int(msg) == p.keyCount {
			return p, p.release()
		}
		return p, nil
	default:
		return p, p.pass(msg)
	}
}

func (p *pasteFinder) View() string {
	if p.view == "" {
		p.view = p.model.View()
	}
	return p.view
}

func (p *pasteFinder) handleKey(k tea.KeyMsg) tea.Cmd {
	p.keyCount++
	text, mayBePasted := p.textOf(k)
	if mayBePasted && !p.isPaste {
		soFar := string(p.text) + string(text)
		p.isPaste = gamefile.IsGameLine(soFar)
		mayBePasted = p.isPaste || gamefile.MayBecomeGameLine(soFar)
		if mayBePasted {
			p.held = append(p.held, k)
		}
	}
	if !mayBePasted {
		return tea.Batch(p.release(), p.pass(k))
	}
	if len(p.text) <= maxPaste { // One that is longer is refused anyway.
		p.text = append(p.text, text...)
	}
	wait, pause := nextKeyWait, pauseMsg(p.keyCount)
	if len(p.text) == 1 {
		wait = firstKeyWait
	}
	return tea.Tick(wait, func(time.Time) tea.Msg { return pause })
}

// textOf returns what a key would be in a paste, and whether it can be part of one.
func (p *pasteFinder) textOf(k tea.KeyMsg) ([]rune, bool) {
	switch {
	case k.Paste:
		return nil, false
	case k.Type == tea.KeyRunes:
		return k.Runes, true
	case k.Type == tea.KeySpace:
		return []rune{' '}, true
	case k.Type == tea.KeyEnter || k.Type == tea.KeyCtrlJ || k.Type == tea.KeyTab:
		return []rune{rune(k.Type)}, p.isPaste
	default:
		return nil, false
	}
}

// release passes on what has been held: as one paste, or as the keys that it was.
func (p *pasteFinder) release() tea.Cmd {
	keys := p.held
	if p.isPaste {
		keys = []tea.KeyMsg{{Type: tea.KeyRunes, Runes: p.text, Paste: true}}
	}
	p.held, p.text, p.isPaste = nil, nil, false
	var cmds []tea.Cmd
	for _, k := range keys {
		cmds = append(cmds, p.pass(k))
	}
	return tea.Batch(cmds...)
}

func (p *pasteFinder) pass(msg tea.Msg) (cmd tea.Cmd) {
	p.model, cmd = p.model.Update(msg)
	p.view = ""
	return cmd
}
