package model

import (
	"fmt"
	"image"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

func (m *model) layout() layout { return newLayout(m.window, m.match.Game().Rules) }

func (m *model) View() string {
	f, l := newFrame(m.window), m.layout()
	switch {
	case !fits(smallestWindow, m.window):
		m.drawTooSmall(f, l)
	case m.page != nil:
		width := pageWidth(m.window)
		lines := append(m.page.view(m.theme, m.pageContent(), m.window), centre(m.helpLine(width), width))
		f.lay(centred(image.Pt(width, len(lines)), image.Rectangle{Max: m.window}).Min, lines...)
	case m.dialog != nil && m.review == nil:
		m.drawWithDialog(f, m.placeDialog(l))
	default:
		m.drawGame(f, l, !l.aside.Empty())
	}
	return f.String()
}

func (m *model) drawGame(f frame, l layout, withPanel bool) {
	if l.board.Empty() {
		m.drawTooSmall(f, l)
	} else {
		f.lay(l.board.Min, m.scene(l).view(m.theme)...)
	}
	if !l.title.Empty() {
		f.lay(l.title.Min, m.title(l.title.Dx(), !withPanel && m.dialog == nil))
	}
	if withPanel {
		f.lay(l.panel().Min, m.panel().view(m.theme, l.panel().Size())...)
	}
	m.drawFooter(f, l)
}

func (m *model) drawFooter(f frame, l layout) {
	lines := m.footer(l.footer.Dx())
	top := l.footer.Max.Y - len(lines)
	f.wipe(top, m.window.Y)
	f.lay(image.Pt(l.footer.Min.X, top), lines...)
}

// footerTop returns the first line of the footer, which a long note can push up.
func (m *model) footerTop(l layout) int { return l.footer.Max.Y - len(m.footer(l.footer.Dx())) }

func (m *model) drawWithDialog(f frame, p placement) {
	l, place := p.under, p.box
	if m.match.Started() && !l.board.Empty() {
		m.drawGame(f, l, !l.aside.Empty() && !place.Overlaps(l.aside))
		// What it left of the title or the status would be scraps of words.
		f.wipe(place.Min.Y, l.title.Max.Y)
		f.wipe(m.footerTop(l), place.Max.Y)
	} else {
		m.drawLogo(f, place)
		lines := m.footer(l.footer.Dx())
		for i, line := range lines {
			f.lay(image.Pt(0, l.footer.Max.Y-len(lines)+i), centre(line, m.window.X))
		}
	}
	f.lay(place.Min, m.dialog.view(m.theme, p.form, m.notice)...)
}

// drawLogo draws the game's name and marks above the dialog, if they fit.
func (m *model) drawLogo(f frame, dialog image.Rectangle) {
	top := dialog.Min.Y - logoHeight
	if top < 0 {
		return
	}
	cell := image.Pt(9, 3)
	c := newCanvas(rectAt(image.Pt(dialog.Min.X+(dialogWidth-3*cell.X)/2, top), image.Pt(3*cell.X, logoHeight)))
	for i, mark := range []engine.Mark{engine.X, engine.O, engine.X} {
		r := rectAt(c.bounds.Min.Add(image.Pt(i*cell.X, 0)), cell)
		newPen(m.theme, ruledCell(3)).draw(c, r, mark, markRole(mark))
		c.write(image.Pt(r.Min.X, r.Max.Y), styles.Strong, centre([...]string{"Tic", "Tac", "Toe"}[i], cell.X))
	}
	f.lay(c.bounds.Min, c.lines(m.theme)...)
}

const logoHeight = 5

func (m *model) drawTooSmall(f frame, l layout) {
	need := neededWindow(l.rules)
	text := fmt.Sprintf("This board needs a window of %d×%d", need.X, need.Y)
	lines := wrap(m.theme, styles.Strong, text, m.window.X)
	if len(lines) > m.window.Y {
		lines = wrap(m.theme, styles.Strong, fmt.Sprintf("Need %d×%d", need.X, need.Y), m.window.X)
	}
	for i, line := range lines {
		f.lay(image.Pt(0, max(m.window.Y-footerHeight-len(lines), 0)/2+i), centre(line, m.window.X))
	}
}

func (m *model) title(width int, withScore bool) string {
	name, board := m.theme.Paint(styles.Strong, "Tic-Tac-Toe"), boardName(m.match.Game().Rules)
	score := shortScore(m.match.Score())
	details := []string{board, size(m.match.Game().Rules)}
	if withScore {
		details = []string{score + separator + board, score, board}
	}
	for _, detail := range details {
		if line := spread(name, m.theme.Paint(styles.Muted, detail), width); line != name {
			return line
		}
	}
	return name
}

func size(r engine.Rules) string { return strings.Replace(match.Size(r), "x", "×", 1) }

func boardName(r engine.Rules) string { return strings.Replace(match.BoardName(r), "x", "×", 1) }

func (m *model) scene(l layout) scene {
	game := m.shown()
	s := scene{
		layout: l, Notation: m.match.Notation, pen: newPen(m.theme, l.cell), position: game.Board(),
		cursor: noCell, last: noCell, best: noCell,
		analysis: m.coach.analysis, struck: m.board.struck,
	}
	if game.Played() > 0 {
		s.last = game.Move(game.Played()).Cell
	}
	switch {
	case m.review != nil:
		s.best, s.struck = m.review.better(), 1
	case !game.Over():
		s.cursor = m.cursor()
		if tip := m.coach.tip; tip != nil {
			s.best, s.spokenOf = tip.Cell, tip.Cells
		}
	}
	return s
}

func (m *model) panel() panel {
	p := panel{Notation: m.match.Notation, game: m.match.Game(), score: m.match.Score(), shown: m.shown().Played()}
	if m.review != nil {
		p.reviewing, p.mistakes = true, m.review.Mistakes()
	}
	return p
}
