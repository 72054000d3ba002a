package tty

import (
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// piecePause is the most that passes between two keys of one piece. It delays every character that is typed.
const piecePause = 3 * time.Millisecond

// A keyJoiner stands before a model on Windows, which delivers a paste key by key. It
// joins the keys that arrive together into a piece, and tells a paste as [ReadInput] does.
type keyJoiner struct {
	model tea.Model

	held    []tea.KeyMsg // the keys to pass on, if they turn out to be no paste
	piece   []byte
	isPaste bool

	keyCount int    // of all keys, which tells whether another has come during a wait
	view     string // the last frame, which a key that is held does not change
}

// A pauseMsg says that some time has passed since the key with this number.
type pauseMsg int

func (j *keyJoiner) Init() tea.Cmd { return j.model.Init() }

func (j *keyJoiner) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if text, isText := textOf(msg); isText {
			return j, j.hold(msg, text)
		}
		return j, tea.Batch(j.release(), j.pass(msg))
	case tea.MouseMsg:
		return j, tea.Batch(j.release(), j.pass(msg))
	case pauseMsg:
		if int(msg) == j.keyCount {
			return j, j.release()
		}
		return j, nil
	default:
		return j, j.pass(msg)
	}
}

func (j *keyJoiner) View() string {
	if j.view == "" {
		j.view = j.model.View()
	}
	return j.view
}

// textOf returns what a key would be in a paste, and whether it can be part of one.
func textOf(k tea.KeyMsg) (text string, isText bool) {
	if k.Type == tea.KeyRunes {
		return strings.ReplaceAll(string(k.Runes), "\x00", ""), true // Windows reports Shift alone as NUL.
	}
	text, isText = map[tea.KeyType]string{tea.KeySpace: " ", tea.KeyEnter: "\r", tea.KeyCtrlJ: "\n", tea.KeyTab: "\t"}[k.Type]
	return text, isText
}

func (j *keyJoiner) hold(k tea.KeyMsg, text string) tea.Cmd {
	j.keyCount++
	if len(j.piece) <= maxPaste { // One that is longer is refused anyway.
		j.piece = append(j.piece, text...)
	}
	wait, pause := pastePause, pauseMsg(j.keyCount)
	j.isPaste = j.isPaste || beginsWithPaste(j.piece)
	if !j.isPaste {
		j.held, wait = append(j.held, k), piecePause
	}
	return tea.Tick(wait, func(time.Time) tea.Msg { return pause })
}

// release passes on what has been held: as one paste, or as the keys that it was.
func (j *keyJoiner) release() tea.Cmd {
	keys := j.held
	if j.isPaste {
		keys = []tea.KeyMsg{pasteOf(j.piece)}
	}
	j.held, j.piece, j.isPaste = nil, nil, false
	var cmds []tea.Cmd
	for _, k := range keys {
		cmds = append(cmds, j.pass(k))
	}
	return tea.Batch(cmds...)
}

func (j *keyJoiner) pass(msg tea.Msg) (cmd tea.Cmd) {
	j.model, cmd = j.model.Update(msg)
	j.view = ""
	return cmd
}
