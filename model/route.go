package model

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/tty"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/dialog"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
)

func (m *model) pressAll(keys []tea.KeyMsg) tea.Cmd {
	cmds := make([]tea.Cmd, len(keys))
	for i, k := range keys {
		cmds[i] = m.press(k)
	}
	return tea.Batch(cmds...)
}

// press hands one key to whatever has the keys.
func (m *model) press(k tea.KeyMsg) tea.Cmd {
	switch {
	case m.quitting:
		return nil
	case key.Matches(k, keymap.Abort):
		return m.quit()
	case key.Matches(k, keymap.Suspend):
		return m.suspend()
	case m.coach.holds(k):
		return nil
	}

	m.notice = layout.Note{}
	if isLetter(k) && notation.OtherAlphabet(k.Runes[0]) {
		defer m.refuse(errOtherAlphabet) // which says more than any other answer
	}
	if k.Paste && m.seat == nil && notation.IsGameLine(string(k.Runes)) {
		return m.openPasted(string(k.Runes))
	}
	switch m.mode() {
	case onPage:
		return m.pressOnPage(k)
	case inList:
		return m.pressInList(k)
	case inReview:
		return m.pressInReview(k)
	}
	if cmd, ok := m.typeText(k); ok {
		return cmd
	}
	return m.pressInGame(k)
}

// pressInGame takes a key that is not text, on the board, in the dialog or in a puzzle.
func (m *model) pressInGame(k tea.KeyMsg) tea.Cmd {
	if m.mode() == inPuzzle {
		return m.pressInPuzzle(k)
	}
	if cmd, ok := m.command(k); ok {
		return cmd
	}
	if m.mode() == inDialog {
		m.entry.clear()
		return m.choose(m.dialog.Update(k))
	}
	return m.pressOnBoard(k)
}

// command carries out a key that works on the board and in the dialog alike,
// and reports whether it was one.
func (m *model) command(k tea.KeyMsg) (cmd tea.Cmd, ok bool) {
	switch {
	case m.seat != nil && m.pressAtTable(k):
	case key.Matches(k, keymap.Quit):
		cmd = m.quit()
	case key.Matches(k, keymap.NewGame):
		m.openDialog()
	case key.Matches(k, keymap.Help):
		m.openPage(helpPage)
	case key.Matches(k, keymap.Stats):
		m.openPage(statsPage)
	case key.Matches(k, keymap.Tip):
		m.askForTip()
	case key.Matches(k, keymap.Analysis):
		m.toggleAnalysis()
	case key.Matches(k, keymap.Review):
		m.openReview(m.match.Game)
	case key.Matches(k, keymap.Draw):
		cmd = m.rewound(m.match.Do(match.Draw{}))
	case key.Matches(k, keymap.Undo):
		cmd = m.rewound(m.match.Do(match.Undo{}))
	case key.Matches(k, keymap.Redo):
		cmd = m.rewound(m.match.Do(match.Redo{}))
	default:
		return nil, false
	}
	return cmd, true
}

func (m *model) pressOnBoard(k tea.KeyMsg) tea.Cmd {
	switch {
	case key.Matches(k, keymap.Arrows...):
		m.moveCursor(m.cursor())
		return m.board.Update(k)
	case key.Matches(k, keymap.Esc):
		m.entry.clear()
	case key.Matches(k, keymap.Play):
		if !m.coach.defers(k) {
			return m.playByHand(m.board.Cursor)
		}
	case k.Type == tea.KeyRunes: // it is no key here, so it starts the text
		m.entry.Update(k)
	}
	return nil
}

func (m *model) pressInReview(k tea.KeyMsg) (cmd tea.Cmd) {
	switch {
	case m.seat != nil && m.pressAtTable(k):
	case m.review.onDetour():
		m.review.stepDetour(k)
	case key.Matches(k, keymap.Esc, keymap.Quit, keymap.Review):
		m.open[inReview] = false
	case key.Matches(k, keymap.Enter):
		cmd = m.playOn()
	case key.Matches(k, keymap.Copy):
		cmd = m.copyLine(m.review.line)
	case key.Matches(k, keymap.NewGame):
		m.open[inReview], m.open[inList] = false, false
		m.openDialog()
	case key.Matches(k, keymap.Help, keymap.Stats, keymap.Analysis):
		cmd, _ = m.command(k)
	default:
		m.inform(m.review.Update(k))
	}
	return cmd
}

func (m *model) pressInList(k tea.KeyMsg) (cmd tea.Cmd) {
	if !m.list.asking && key.Matches(k, keymap.Help, keymap.Stats) {
		cmd, _ = m.command(k)
		return cmd
	}
	return m.chooseInList(m.list.Update(k, m.window))
}

func (m *model) pressOnPage(k tea.KeyMsg) (cmd tea.Cmd) {
	switch {
	case key.Matches(k, keymap.Esc, keymap.Quit):
		m.open[onPage], m.entry.dropped = false, nil
	case key.Matches(k, m.page.opener()):
		m.open[onPage] = false
	case key.Matches(k, keymap.Help, keymap.Stats):
		cmd, _ = m.command(k)
	case isLetter(k) && !key.Matches(k, keymap.Arrows...): // as in the word "stats", which closes its own page
		m.entry.dropped = m.match.Names().NotAMove(k.String())
	default:
		m.page.Update(k, m.pageText(), m.window)
	}
	return cmd
}

// click hands a left click to whatever is drawn there.
func (m *model) click(at image.Point) tea.Cmd {
	if m.quitting || m.coach.holding() || !layout.Fits(layout.Smallest, m.window) {
		return nil
	}
	l := m.layout()
	onFooter := at.X >= l.FooterLeft() && at.Y >= m.footer().top(m.theme, l) // as it was drawn, with the notice
	m.notice, m.entry.dropped = layout.Note{}, nil
	switch m.mode() {
	case inList:
		if !onFooter {
			return m.chooseInList(m.list.Update(clickMsg(at), m.window))
		}
	case onPage:
		m.open[onPage] = false
	case inDialog:
		if place := m.placeDialog(l); at.In(place.Box) {
			m.entry.clear()
			return m.choose(m.dialog.Update(dialog.ClickMsg{Place: place, At: at}))
		}
	case onBoard, inPuzzle:
		cell, ok := board.Fit(m.shown().Board(), l.Board.Size()).CellAt(at.Sub(l.Board.Min))
		if ok && at.In(l.Board) && !onFooter {
			m.moveCursor(cell)
			return m.playByHand(cell)
		}
	}
	return nil
}

func (m *model) suspend() tea.Cmd {
	if m.seat != nil && m.seat.who == match.Guest || !tty.CanSuspend() {
		m.inform("No shell to suspend to")
		return nil
	}
	return tea.Suspend
}

func (m *model) quit() tea.Cmd {
	m.quitting = true
	return tea.Quit
}
