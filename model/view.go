package model

import (
	"fmt"
	"image"
	"slices"

	"tictactoe/model/internal/board"
	"tictactoe/model/internal/dialog"
	"tictactoe/model/internal/layout"
	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

func (m *model) layout() layout.Layout {
	if m.mode() == inList {
		rows, picture := listRoom(m.window)
		return layout.Layout{Window: m.window, Footer: image.Rect(rows.Min.X+2, rows.Max.Y, max(rows.Max.X, picture.Max.X), rows.Max.Y+layout.FooterHeight)}
	}
	return layout.New(m.window, board.Sizes(m.shown().Rules, m.window))
}

func (m *model) View() string {
	f, l := layout.NewFrame(m.window), m.layout()
	switch {
	case !layout.Fits(layout.Smallest, m.window):
		m.drawTooSmall(f)
	case m.mode() == onPage:
		lines := m.page.View(m.theme, m.pageText(), m.window)
		f.Lay(layout.Centred(image.Pt(pageWidth(m.window), len(lines)), image.Rectangle{Max: m.window}).Min, lines...)
	case m.mode() == inList:
		m.list.Draw(f, m.theme, m.window)
		m.drawFooter(f, l)
	case m.mode() == inDialog:
		m.drawWithDialog(f, m.placeDialog(l))
	default:
		m.drawGame(f, l, !l.Aside.Empty())
	}
	return f.String()
}

func (m *model) drawGame(f layout.Frame, l layout.Layout, withPanel bool) {
	if l.Board.Empty() {
		m.drawTooSmall(f)
	} else {
		f.Lay(l.Board.Min, m.board.View(m.theme, m.scene(), l.Board.Size())...)
	}
	if !l.Title.Empty() {
		f.Lay(l.Title.Min, m.panel().title(m.theme, l.Title.Dx(), !withPanel && !m.open[inDialog] && !m.open[inList]))
	}
	if withPanel {
		f.Lay(l.Panel().Min, m.panel().View(m.theme, l.Panel().Size())...)
	}
	m.drawFooter(f, l)
}

func (m *model) drawFooter(f layout.Frame, l layout.Layout) {
	footer := m.footer().View(m.theme, l.Footer.Dx())
	top := l.Footer.Max.Y - len(footer)
	f.Wipe(image.Pt(l.FooterLeft(), top), m.window.Y)
	f.Lay(image.Pt(l.Footer.Min.X, top), footer...)
}

// placeDialog keeps the dialog above the help line, and above any warnings
// while there is room.
func (m *model) placeDialog(l layout.Layout) dialog.Place {
	if !m.match.Started || l.Board.Empty() {
		l = layout.NoBoard(m.window)
	}
	if top := m.footer().top(m.theme, l); (len(m.warnings) > 0 || !dialog.Shows(m.notice)) && top >= layout.Smallest.Y-3 {
		return m.dialog.Place(l, top)
	}
	return m.dialog.Place(l, l.Footer.Max.Y-1)
}

func (m *model) drawWithDialog(f layout.Frame, place dialog.Place) {
	l, box := place.Under, place.Box
	top := m.footer().top(m.theme, l)
	if l.Board.Empty() {
		f.LayCentred(top, m.footer().View(m.theme, l.Footer.Dx())...)
		if box.Min.Y >= dialog.LogoHeight {
			f.Lay(box.Min.Add(image.Pt(1, -dialog.LogoHeight)), board.Logo(m.theme)...)
		}
	} else {
		m.drawGame(f, l, !l.Aside.Empty() && !box.Overlaps(l.Aside))
		// What it leaves of the title or the status would be scraps of words.
		f.Wipe(image.Pt(0, box.Min.Y), l.Title.Max.Y)
		f.Wipe(image.Pt(l.FooterLeft(), top), box.Max.Y)
	}
	f.Lay(box.Min, m.dialog.View(m.theme, place, m.notice)...)
}

func (m *model) drawTooSmall(f layout.Frame) {
	need := layout.Needed(board.Sizes(m.shown().Rules, m.window))
	size := fmt.Sprintf("%d×%d", need.X, need.Y)
	lines := layout.Say(styles.Strong, "This board needs a window of "+size).Wrap(m.theme, m.window.X)
	if len(lines) > m.window.Y {
		lines = layout.Say(styles.Strong, "Need "+size).Wrap(m.theme, m.window.X)
	}
	f.LayCentred(max(m.window.Y-layout.FooterHeight-len(lines), 0)/2, lines...)
}

// The values that the components are given.

func (m *model) scene() board.Scene {
	game := m.shown()
	s := board.Scene{Names: m.names().Names, Position: game.Board(), Cursor: board.NoCell, Last: board.NoCell, Best: board.NoCell}
	if game.Played() > 0 {
		s.Last = game.Move(game.Played()).Cell
	}
	if m.analysing() {
		s.Analysis = m.coach.analysis
	}
	switch {
	case m.mode() == inReview:
		s.Best, s.Still = m.review.better(), true
	case !game.Over():
		s.Cursor = m.cursor()
		if tip := m.coach.tip; tip != nil {
			s.Best, s.TipCells = tip.Cell, tip.Cells
		}
	}
	return s
}

func (m *model) panel() panel {
	p := panel{names: m.names(), game: m.match.Game, score: m.match.Score, shown: m.shown().Played()}
	if m.mode() == inReview {
		p.game, p.reviewing, p.mistakes = m.review.Game, true, m.review.Mistakes()
		if m.review.aside {
			p.score = match.Score{}.With(p.game.Result())
		}
	}
	return p
}

func (m *model) footer() footer {
	game, turn := m.shown(), m.shown().Board().Turn()
	f := footer{
		status: status(m.match.State, m.mode(), m.spinner),
		notes:  []layout.Note{layout.Say(styles.Strong, game.Outcome())},
		typing: m.entry.typing(),
	}
	switch m.mode() {
	case inReview:
		f.status, f.notes, f.keys = m.review.status(), m.review.notes(m.names(), m.spinner), m.review.keys()
		if m.notice.Text != "" {
			f.notes = []layout.Note{m.notice}
		}
	case inList:
		f.status, f.keys = m.list.status()
		f.notes = []layout.Note{m.notice}
	case inDialog:
		if f.keys = dialogKeys(game); !dialog.Shows(m.notice) {
			f.notes = append(f.notes, m.notice)
		}
	default:
		f.notes = append(f.notes, m.notice, m.coach.advice(m.names(), turn, m.spinner))
		f.keys = boardKeys(game)
	}
	if m.mode() == onBoard || m.mode() == inDialog && game.Over() {
		f.keys = withEnter(f.keys, m.names())
	}
	if f.typing {
		f.keys = typingKeys(m.entry.loneKey(m.names()))
	}
	if f.typing || m.mode() == onBoard && !game.Over() {
		f.entry = m.entry.View(m.names())
	}
	f.notes = append(f.notes, remark(game, m.mode()))
	if m.analysing() {
		f.notes = append(f.notes, m.coach.legend(turn))
	}
	for _, warning := range m.warnings {
		f.notes = append(f.notes, layout.Say(styles.Warning, warning))
	}
	return f
}

// pageText returns the lines of the open page, with a blank one at each end.
func (m *model) pageText() []string {
	width := pageWidth(m.window) - 2*layout.BoxEdge
	var text []string
	switch {
	case m.page.kind == helpPage && m.match.Started:
		text = helpText(m.theme, m.names().Style, m.match.Game.Rules, width)
	case m.page.kind == helpPage:
		text = helpText(m.theme, m.names().Style, m.dialog.Settings.Rules, width)
	case m.store == nil:
		text = layout.Say(styles.Plain, match.ErrNoRecord.Error()).Wrap(m.theme, width)
	default:
		text = m.page.statsText(m.theme, m.warnings, width)
	}
	return slices.Concat([]string{""}, text, []string{""})
}
