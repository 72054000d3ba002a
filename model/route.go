package model

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
)

// press hands one key to whatever has the keys.
func (m *model) press(k tea.KeyMsg) {
	switch {
	case m.quitting:
		return
	case key.Matches(k, keys.abort):
		m.quit()
		return
	case key.Matches(k, keys.suspend):
		m.suspend()
		return
	case len(m.coach.held) > 0:
		m.coach.held = append(m.coach.held, k)
		return
	}

	m.notice = note{}
	switch {
	case m.page != nil:
		m.pressOnPage(k)
	case m.review != nil:
		m.pressInReview(k)
	case m.command(k):
	case m.dialog != nil:
		m.pressInDialog(k)
	default:
		m.pressOnBoard(k)
	}
}

// command carries out a key that works on the board and in the dialog alike,
// and reports whether it was one.
func (m *model) command(k tea.KeyMsg) bool {
	switch {
	case key.Matches(k, keys.quit):
		m.quit()
	case key.Matches(k, keys.newGame):
		m.openDialog()
	case key.Matches(k, keys.help):
		m.openPage(helpPage)
	case key.Matches(k, keys.stats):
		m.openPage(statsPage)
	case key.Matches(k, keys.tip):
		m.askForTip()
	case key.Matches(k, keys.analysis):
		m.toggleAnalysis()
	case key.Matches(k, keys.review):
		m.openReview()
	case key.Matches(k, keys.undo):
		m.travel(m.match.Undo())
	case key.Matches(k, keys.redo):
		m.travel(m.match.Redo())
	default:
		return false
	}
	return true
}

func (m *model) pressOnBoard(k tea.KeyMsg) {
	switch step := direction(k); {
	case step != nowhere:
		m.board.cursor = m.cursor()
		m.board.move(step, m.match.Game().Rules)
		m.entry.clear()
		m.coach.steers = false
	case key.Matches(k, keys.esc):
		m.entry.clear()
	case m.entry.takes(k):
		m.refuse(m.entry.press(k, m.match.Notation))
	case !key.Matches(k, keys.play):
	case m.entry.typing():
		m.playTyped()
	case m.coach.awaited && m.coach.steers:
		m.coach.held = []tea.KeyMsg{k}
	default:
		m.playByHand(m.board.cursor)
	}
}

func (m *model) pressInDialog(k tea.KeyMsg) {
	// Players who have not seen the end yet go on typing moves.
	lateMove := m.match.Game().Over() && !m.dialog.takesDigits()
	switch {
	case lateMove && m.entry.takes(k):
		_ = m.entry.press(k, m.match.Notation) // the next line says more
		m.refuse(match.ErrGameOver)
	case lateMove && m.entry.typing() && key.Matches(k, keys.enter):
		m.playTyped()
	case m.board.justEnded && key.Matches(k, keys.enter):
	default:
		m.entry.clear()
		m.choose(m.dialog.press(k))
	}
}

func (m *model) pressInReview(k tea.KeyMsg) {
	switch {
	case key.Matches(k, keys.esc, keys.quit, keys.review):
		m.closeReview()
	case key.Matches(k, keys.enter):
		played := m.review.played
		m.closeReview()
		m.match.Seek(played)
		m.positionChanged()
	case key.Matches(k, keys.newGame):
		m.closeReview()
		m.openDialog()
	case key.Matches(k, keys.help, keys.stats, keys.analysis):
		m.command(k)
	case m.review.step(k):
		m.rethink()
	default:
		m.inform("Press an arrow to step, Enter to play from here, or Esc")
	}
}

func (m *model) pressOnPage(k tea.KeyMsg) {
	switch {
	case key.Matches(k, keys.esc, keys.quit, m.page.opener()):
		m.closePage()
	case key.Matches(k, keys.help, keys.stats):
		m.command(k)
	default:
		m.page.scroll(direction(k).Y, m.pageContent(), m.window)
	}
}

// click hands a left click to whatever is drawn there.
func (m *model) click(at image.Point) {
	if len(m.coach.held) > 0 || !fits(smallestWindow, m.window) {
		return
	}
	m.notice = note{}
	switch l := m.layout(); {
	case m.page != nil:
		m.closePage()
	case m.review != nil:
	case m.dialog != nil:
		if p := m.placeDialog(l); at.In(p.box) {
			m.entry.clear()
			m.choose(m.dialog.click(p.form, at.Sub(p.box.Min)))
		}
	default:
		if cell, ok := l.cellAt(at); ok && at.Y < m.footerTop(l) {
			m.entry.clear()
			m.board.cursor = cell
			m.playByHand(cell)
		}
	}
}
