package model

import (
	"slices"
	"strings"
	"time"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/dialog"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// The values that the components are given to draw.

func (m *model) scene() board.Scene {
	game := m.shown()
	s := board.Scene{Names: m.names().Names, Position: game.Board(), Cursor: board.NoCell, Last: board.NoCell, Best: board.NoCell}
	if game.Played() > 0 {
		s.Last = game.Move(game.Played()).Cell
	}
	if m.analysing() {
		s.Signs = m.coach.analysis.Signs
	}
	switch {
	case m.mode() == inReview:
		s.Best, s.Numbers, s.Still = m.review.better(), m.review.numbers(), true
	case m.mode() == inPuzzle && !game.Over():
		s.Best, s.Cursor = m.puzzle.answer, m.cursor()
	case !game.Over():
		s.Cursor = m.cursor()
		if tip := m.coach.tip; tip != nil {
			s.Best, s.TipCells, s.Line = tip.Cell, tip.Cells, m.coach.line()
		}
	}
	return s
}

func (m *model) panel() panel {
	p := panel{names: m.names(), game: m.match.Game, score: m.match.Score, shown: m.shown().Played()}
	if m.mode() == inReview {
		p.game, p.shown, p.reviewing, p.mistakes, p.leads = m.review.Game, m.review.played, true, m.review.Mistakes(), m.review.Leads
		if m.review.aside {
			p.score = match.Score{}.With(p.game.Result())
		}
	}
	if m.mode() == inPuzzle {
		p.game, p.heading = m.puzzle.Game, "Puzzle of "+m.puzzle.wanted.Date.Format(time.DateOnly)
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
	case inPuzzle:
		f.status, f.keys = m.puzzle.status(m.names(), m.spinner)
		f.notes = []layout.Note{m.notice}
	case inList:
		f.status, f.keys = m.list.status()
		f.notes = []layout.Note{m.notice}
	case inDialog:
		if f.keys = dialogKeys(game); !dialog.Shows(m.notice) {
			f.notes = append(f.notes, m.notice)
		}
	default:
		f.notes = append(f.notes, m.notice, m.coach.advice(m.names(), game.Board(), m.spinner))
		f.keys = boardKeys(game)
	}
	if m.seat != nil {
		m.seat.amend(&f, m.mode())
	}
	if m.mode().playsMoves() || m.mode() == inDialog && game.Over() {
		f.keys = withEnter(f.keys, m.names())
	}
	if f.typing {
		f.keys = typingKeys(m.entry.loneKey(m.names()))
	}
	if f.typing || m.mode().playsMoves() && !game.Over() {
		f.entry = m.entry.View(m.names())
	}
	if m.mode() == onBoard && m.outOfTurn() == nil && m.notice.Text == "" && m.coach.tip == nil {
		f.notes = append(f.notes, layout.Say(styles.Muted, strings.NewReplacer("sends", "Sends", "lets", "Lets").Replace(match.Sends(game.Board(), m.cursor()))))
	}
	if m.mode() == onBoard || m.mode() == inReview {
		f.notes = append(f.notes, layout.Say(styles.Muted, m.names().Warning(game.Board())))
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
	case m.page.kind == helpPage && m.open[inPuzzle]:
		text = helpText(m.theme, m.names().Style, m.puzzle.Game.Board(), width)
	case m.page.kind == helpPage && !m.open[inDialog]:
		text = helpText(m.theme, m.names().Style, m.match.Game.Board(), width)
	case m.page.kind == helpPage:
		text = helpText(m.theme, m.names().Style, m.dialog.Settings.Empty(), width)
	case m.store == nil:
		text = layout.Say(styles.Plain, match.ErrNoRecord.Error()).Wrap(m.theme, width)
	default:
		text = m.page.statsText(m.theme, m.warnings, width)
	}
	return slices.Concat([]string{""}, text, []string{""})
}
