package puzzle

import (
	"cmp"
	"context"
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/puzzles"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/tty"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/field"
	"tictactoe/model/internal/widget/footer"
	"tictactoe/model/internal/widget/gameview"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// solving plays one puzzle.
type solving struct {
	session   *screen.Session
	puzzle    puzzles.Puzzle
	names     match.Names
	field     field.Model
	answer    engine.Cell // no cell until a tip has given it away
	defending screen.Job[engine.Board]
}

type defendedMsg puzzles.Puzzle

// Solve opens a puzzle that has been made.
func Solve(s *screen.Session, p puzzles.Puzzle) screen.Action {
	names := s.State().NamesOn(p.Game.Rules)
	return screen.Open{Screen: &solving{session: s, puzzle: p, names: names, field: field.New(s.Theme, names, p.Game.Board()), answer: board.NoCell}}
}

func (s *solving) Focus(screen.Focus) screen.Focus { return focusOn(s.puzzle.Game) }

func (s *solving) Help(screen.Focus) []keymap.Group {
	return []keymap.Group{s.field.Help(), keymap.Under("The puzzle",
		keymap.Described("get a tip, then the answer", keymap.Tip),
		keymap.Described("try again", keymap.Undo),
		keymap.Described("get another puzzle", keymap.Puzzle)), waysOut}
}

func (s *solving) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return s.handleKey(msg), nil
	case screen.ClickMsg:
		if cell, ok := s.contents().CellAt(image.Point(msg)); ok {
			s.field.MoveTo(cell)
			return s.play(), nil
		}
	case tty.PasteTooLongMsg:
		s.field.Clear()
	case defendedMsg:
		s.puzzle = puzzles.Puzzle(msg)
	}
	return nil, nil
}

func (s *solving) handleKey(k tea.KeyMsg) screen.Action {
	refusal := s.session.RefuseEnter(k, &s.field)
	result, k := s.field.Type(k)
	switch p := s.puzzle; {
	case refusal != nil:
		return refusal
	case result == field.Edited:
		return nil
	case result == field.Chosen:
		return s.play()
	case key.Matches(k, keymap.Puzzle) || p.Solved() && key.Matches(k, keymap.Play):
		return screen.Sequence{screen.Close{}, makePuzzle(s.session, p.Next(), p.Game)}
	case key.Matches(k, keymap.Undo) || p.Failed() && key.Matches(k, keymap.Play):
		s.puzzle = p.Retry()
		return nil
	case key.Matches(k, keymap.Tip) && !p.Solved():
		return s.giveTip()
	}
	action, taken := handleCommand(s.session, &s.field, k)
	if taken {
		return action
	}
	result = s.field.Press(k)
	if result == field.Chosen {
		return s.play()
	}
	return nil
}

// giveTip gives a nudge, and the next time the answer.
func (s *solving) giveTip() screen.Action {
	after, text, isAnswer := s.puzzle.Hint(s.names)
	s.puzzle = after
	if isAnswer {
		s.answer, _ = after.Answer()
		s.field.MoveTo(s.answer)
	}
	return screen.Say{Role: styles.Good, Text: "Tip: " + text}
}

// play makes the move that the field holds.
func (s *solving) play() screen.Action {
	cell, err := s.field.Take(cmp.Or(s.session.CheckRoom(s.puzzle.Game), match.State{Game: s.puzzle.Game}.CheckTurn()))
	if err != nil {
		return screen.Refuse(err)
	}
	after, err := s.puzzle.Play(cell, s.names)
	if err != nil {
		return screen.Refuse(err)
	}
	s.puzzle, s.answer, s.field.Cursor = after, board.NoCell, cell
	return nil
}

func (s *solving) Sync(onTop bool) tea.Cmd {
	p := s.puzzle
	wanted := onTop && p.Game.ComputerToMove() && s.session.CheckRoom(p.Game) == nil
	s.session.Spinner.TurnIf(wanted)
	return s.defending.Ensure(s.session.Context, wanted, p.Game.Board(), func(ctx context.Context) tea.Cmd {
		return screen.Reply(ctx, func() tea.Msg { return defendedMsg(p.Defend(ctx)) })
	})
}

func (s *solving) View() string { return s.contents().View() }

func (s *solving) contents() gameview.Model {
	p := s.puzzle
	v := newView(s.session, p.Game, p.Request)
	if !p.Game.Over() {
		v.Scene.Cursor, v.Scene.Best = s.field.Target(), s.answer
	}

	f, another := &v.Footer, keymap.Described("another", keymap.Puzzle)
	switch {
	case s.session.CheckRoom(p.Game) != nil:
		f.Status = footer.Paused
	case p.Game.ComputerToMove():
		f.Status = footer.Thinking(engine.O, s.session.Spinner.View())
	case p.Solved():
		f.Status = layout.Say(styles.Good, p.Status(s.names))
		f.Keys = append(f.Keys, another)
	case p.Failed():
		f.Status = layout.Say(styles.Warning, p.Status(s.names))
		f.Keys = append(f.Keys, keymap.Described("try again", keymap.Enter), keymap.Tip)
	default:
		f.Status = layout.Say(styles.X, p.Status(s.names))
		f.Keys = append(f.Keys, keymap.Help, keymap.Move, keymap.Play, keymap.Tip, another)
	}
	f.Remarks = []layout.Note{footer.Ending(p.Game)}
	s.field.AddToFooter(f, !p.Game.Over())
	return v
}
