package model

import (
	"context"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/puzzles"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

const errNotInPuzzle match.Refusal = "Not in a puzzle: esc leaves it"

// A puzzle borrows the board, the cursor and the entry, and leaves the match alone.
type puzzle struct {
	puzzles.Puzzle
	wanted  puzzles.Request
	awaited bool        // the wanted one is being made
	answer  engine.Cell // once it has been given away
	under   board.Model // the match's, to put back
}

func (p *puzzle) busy() bool { return p.awaited || p.Game.ComputerToMove() }

func (m *model) askForPuzzle(r puzzles.Request) {
	if !m.open[inPuzzle] {
		m.setPuzzle(puzzles.Puzzle{Game: m.match.Game.At(0)})
	}
	m.puzzle.wanted, m.puzzle.awaited = r, true
}

func (m *model) setPuzzle(p puzzles.Puzzle) {
	if !m.open[inPuzzle] {
		m.puzzle.under = m.board
	}
	m.puzzle = puzzle{Puzzle: p, wanted: p.Request, answer: board.NoCell, under: m.puzzle.under}
	m.board, m.open[inPuzzle] = board.New(p.Game.Rules), true
	m.coach.forget()
	m.entry.clear()
}

func (m *model) closePuzzle() { m.board, m.open[inPuzzle] = m.puzzle.under, false }

func (m *model) workOnPuzzle(ctx context.Context) tea.Cmd {
	p := m.puzzle
	if p.awaited {
		return once(ctx, func() tea.Msg {
			made, err := p.wanted.Make(ctx)
			return puzzleMsg{made, err}
		})
	}
	return reply(ctx, func() tea.Msg { return puzzleMsg{Puzzle: p.Defend(ctx)} })
}

func (m *model) hearPuzzle(answer puzzleMsg) {
	switch {
	case m.refuse(answer.err):
		m.closePuzzle()
	case m.puzzle.awaited:
		m.setPuzzle(answer.Puzzle)
	default:
		m.puzzle.Puzzle = answer.Puzzle
	}
}

func (m *model) pressInPuzzle(k tea.KeyMsg) (cmd tea.Cmd) {
	switch p := &m.puzzle; {
	case key.Matches(k, keymap.Esc) && !m.entry.typing() || key.Matches(k, keymap.NewGame):
		m.closePuzzle()
	case key.Matches(k, keymap.Quit, keymap.Help, keymap.Stats):
		cmd, _ = m.command(k)
	case key.Matches(k, keymap.Analysis, keymap.Review, keymap.Draw, keymap.Redo):
		m.refuse(errNotInPuzzle)
	case p.awaited:
	case key.Matches(k, keymap.Puzzle) || p.Solved() && key.Matches(k, keymap.Play):
		m.askForPuzzle(p.Next())
	case key.Matches(k, keymap.Undo) || p.Failed() && key.Matches(k, keymap.Play):
		p.Puzzle = p.Retry()
	case key.Matches(k, keymap.Tip) && !p.Solved():
		after, hint, isAnswer := p.Hint(m.names())
		if p.Puzzle, m.notice = after, layout.Say(styles.Good, "Tip: "+hint); isAnswer {
			p.answer, _ = p.Answer()
			m.moveCursor(p.answer)
		}
	default:
		cmd = m.pressOnBoard(k)
	}
	return cmd
}

func (m *model) playInPuzzle(cell engine.Cell) {
	if after, err := m.puzzle.Play(cell, m.names()); !m.puzzle.awaited && !m.refuse(err) {
		m.puzzle.Puzzle, m.puzzle.answer, m.board.Cursor = after, board.NoCell, cell
	}
}

// status returns the footer's first words, and the keys of its help line.
func (p *puzzle) status(n match.Names, s spinner) (layout.Note, []key.Binding) {
	keys := []key.Binding{keymap.Quit, keymap.Esc}
	switch another := keymap.Described("another", keymap.Puzzle); {
	case p.awaited:
		return layout.Say(styles.Muted, s.String()+" Making a puzzle"), keys
	case p.busy():
		return thinkingNote(engine.O, s), keys
	case p.Solved():
		return layout.Say(styles.Good, p.Status(n)), append(keys, another)
	case p.Failed():
		return layout.Say(styles.Warning, p.Status(n)), append(keys, keymap.Described("try again", keymap.Enter), keymap.Tip)
	default:
		return layout.Say(styles.X, p.Status(n)), append(keys, keymap.Described("move", keymap.Arrows...), keymap.Play, keymap.Tip, another)
	}
}
