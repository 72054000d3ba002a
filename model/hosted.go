package model

import (
	"cmp"
	"context"
	"io"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// hosted is the usual screen at a seat. It holds the table's lock, follows what
// the other side does, and shows the invitation until the first guest comes.
type hosted struct {
	*model
	revision, games, version int // of the table, as this screen has followed it
}

type wakeMsg struct{}

func (t *table) screen(ctx context.Context, who match.Player, files *store.Store, theme *styles.Theme, out io.Writer) tea.Model {
	m := &model{ctx: ctx, match: t.match, seat: t.sit(ctx, who), store: files, warnings: files.Warnings(), theme: theme, out: out, entry: newEntry(theme)}
	return &hosted{model: m}
}

func (h *hosted) Init() tea.Cmd {
	if h.seat.who == match.Guest {
		return h.listen
	}
	return tea.Batch(h.listen, tea.DisableMouse) // so that the command can be selected
}

func (h *hosted) listen() tea.Msg {
	select {
	case <-h.seat.wake:
		return wakeMsg{}
	case <-h.ctx.Done():
		return nil
	}
}

func (h *hosted) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	t := h.seat.table
	t.Lock()
	defer t.Unlock()
	if t.seats[h.seat.who] != h.seat {
		return h, nil
	}
	cmds := []tea.Cmd{h.follow()}
	k, isKey := msg.(tea.KeyMsg)
	_, isMouse := msg.(tea.MouseMsg)
	switch before := t.version; {
	case msg == wakeMsg{}:
		cmds = append(cmds, h.listen)
	case !h.match.Started && (isKey || isMouse):
		cmds = append(cmds, h.pressWhileWaiting(k))
	default:
		cmds = append(cmds, h.handle(msg))
		if h.match.Revision != h.revision && t.version == before { // by this screen, which has followed it already
			t.tell("")
			h.revision, h.version = h.match.Revision, t.version
		}
	}
	return h, tea.Batch(append(cmds, h.follow(), h.think())...)
}

// follow catches up with the table.
func (h *hosted) follow() (cmd tea.Cmd) {
	t, reading := h.seat.table, h.open[onPage]
	switch {
	case h.games != t.games:
		cmd = tea.Batch(h.begun(match.News{}, nil), tea.EnableMouseCellMotion)
	case h.revision != h.match.Revision:
		cmd = h.changed(match.News{}, nil)
	}
	if h.version != t.version {
		h.inform(t.news)
	}
	if h.seat.who == match.Human {
		h.warnings, t.warnings = append(h.warnings, t.warnings...), nil
	}
	h.coach.analysing = h.coach.analysing && h.match.Game.Over()
	h.open[onPage], h.revision, h.games, h.version = reading, h.match.Revision, t.games, t.version
	return cmd
}

func (h *hosted) pressWhileWaiting(msg tea.KeyMsg) (cmd tea.Cmd) {
	for _, k := range h.keys.Split(msg) {
		switch {
		case key.Matches(k, keymap.Quit, keymap.Abort):
			return h.quit()
		case key.Matches(k, keymap.Suspend):
			cmd = h.suspend()
		case key.Matches(k, keymap.Copy):
			cmd = h.copyLine(h.seat.invitation.Command)
			h.inform("Copied")
		}
	}
	return cmd
}

// pressAtTable takes a key that means something else in a hosted game, and
// reports whether it was one.
func (m *model) pressAtTable(k tea.KeyMsg) bool {
	isRematch := m.seat.wish.isRematch() && m.mode() == inDialog // where the dialog's yes is the answer
	switch {
	case m.seat.asked() && (key.Matches(k, keymap.No) || key.Matches(k, keymap.Yes) && !isRematch):
		m.seat.answer(key.Matches(k, keymap.Yes))
	case key.Matches(k, keymap.Undo):
		m.refuse(m.seat.ask(wish{}))
	case key.Matches(k, keymap.Redo):
		m.refuse(match.ErrHosted)
	case key.Matches(k, keymap.Stats) && m.seat.who == match.Guest:
		m.refuse(match.Refusal("The record is the host's"))
	case key.Matches(k, keymap.Tip, keymap.Analysis, keymap.Review) && !m.match.Game.Over():
		m.refuse(match.Refusal("No coach until the end"))
	default:
		return false
	}
	return true
}

func (h *hosted) View() string {
	h.seat.Lock()
	defer h.seat.Unlock()
	if h.match.Started {
		return h.model.View()
	}
	var lines []string
	invitation := h.seat.invitation
	for _, note := range []layout.Note{
		layout.Say(styles.Strong, "Waiting for your friend"),
		layout.Say(styles.Plain, layout.Typeset(match.BoardName(h.match.Game.Board()))+". You are X. Send them this:"),
		layout.Say(styles.Good, invitation.Command),
		layout.Say(styles.Plain, "They must be able to reach that address."),
		layout.Say(styles.Muted, "The host key's fingerprint is\n"+invitation.Fingerprint),
		layout.Say(styles.Warning, cmp.Or(h.notice.Text, strings.Join(h.warnings, "\n"))),
	} {
		if lines = append(lines, note.Wrap(h.theme, h.window.X)...); h.window.Y > 16 {
			lines = append(lines, "")
		}
	}
	lines = append(lines, helpLine(h.theme, []key.Binding{keymap.Quit, keymap.Described("copy the command", keymap.Copy)}, h.window.X))
	f := layout.NewFrame(h.window)
	f.LayCentred(max(h.window.Y-len(lines), 0)/2, lines...)
	return f.String()
}
