// Package solve is the solve command: it reads positions, and prints who wins them.
package solve

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"sync/atomic"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/model/cli/internal/linemode"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
)

// A Solver answers positions, in their order.
type Solver struct {
	linemode.Console
	Reader gamefile.Reader
	Time   time.Duration // for each position
	Number int           // of the game to solve among several, or 0 for the first
	Cells  bool
	Line   bool
	JSON   bool
	Brief  bool // for a screen reader: no grid, and no line that is rewritten

	answered, refused int
}

// echoLength is how much of a refused position is repeated for people.
const echoLength = 60

// Solve answers an argument. A refusal is printed like an answer, and is an error too.
func (s *Solver) Solve(ctx context.Context, argument string) error {
	games := s.Reader.Argument(argument)
	if note := games.Note(s.Number); note != "" { // before the wait
		s.Warn(note)
	}
	t := newTask(argument, "", func() gamefile.Games { return games })
	go s.work(ctx, t)
	return cmp.Or(s.answer(t), s.refusals())
}

// refusals returns an error if any position was refused.
func (s *Solver) refusals() error {
	if s.refused == 0 {
		return nil
	}
	return fmt.Errorf("refused %d of %s", s.refused, match.Count(s.refused+s.answered, "position"))
}

func (s *Solver) refuse(position, place string, cause error) error {
	s.refused++
	if s.JSON {
		return json.NewEncoder(s.Out).Encode(refusalJSON{notation.Printable(position, linemode.JSONEchoLength), notation.Clean(cause.Error())})
	}
	s.Warn(fmt.Sprintf(`%s"%s": %v`, place, notation.Printable(position, echoLength), cause))
	return nil
}

// A task is a position that one goroutine solves, and another prints.
type task struct {
	text, place string // as it was given, and where, for a refusal
	read        func() gamefile.Games
	progress    atomic.Pointer[bot.Progress]

	done  chan struct{} // closed once the rest is filled in
	cause error         // why it is refused
	games int           // that its text holds
	found solution
}

func newTask(text, place string, read func() gamefile.Games) *task {
	return &task{text: text, place: place, read: read, done: make(chan struct{})}
}

func (s *Solver) work(ctx context.Context, t *task) {
	defer close(t.done)
	games := t.read()
	t.games = len(games.Texts)
	game, cause := games.Choose(s.Number)
	game = asGiven(game, s.Reader.Style)
	t.cause = cmp.Or(cause, game.CheckRuleForCommand())
	if t.cause != nil {
		return
	}
	t.found = s.search(ctx, game.Board(), func(p bot.Progress) { t.progress.Store(&p) })
	t.found.about = aboutGame(game)
	if s.Line {
		t.found.addLine(ctx, s.Time) // as long again
	}
}

func (t *task) howFar(style notation.Style) string {
	p := t.progress.Load()
	if p == nil {
		return ""
	}
	return fmt.Sprintf("Can %v win? %d of %d first moves are settled", style.Mark(p.Player), p.Settled, p.Moves)
}

// answer waits for a task, and prints what came of it.
func (s *Solver) answer(t *task) error {
	if !s.Brief {
		s.Await(t.done, "Solving", time.Now(), func() string { return t.howFar(s.Reader.Style) })
	}
	<-t.done
	if t.cause != nil {
		return s.refuse(t.text, t.place, t.cause)
	}
	if t.place != "" && t.games > 1 {
		s.Warn(fmt.Sprintf("%sthis is the first of its %d games", t.place, t.games))
	}
	s.answered++
	if s.JSON {
		return json.NewEncoder(s.Out).Encode(t.found.json())
	}
	text := t.found.text(s.Time, s.Brief)
	if s.answered > 1 {
		text = "\n" + text
	}
	_, err := fmt.Fprintln(s.Out, text)
	if s.ErrIsTerminal && t.found.ranOutOfTime() {
		s.Warn(fmt.Sprintf("To think for longer, add --time %v", 6*s.Time))
	}
	return err
}

func (s *Solver) search(ctx context.Context, board engine.Board, report func(bot.Progress)) solution {
	found := solution{board: board, style: s.Reader.Style}
	if board.Result() != engine.Unfinished {
		return found
	}
	ctx, cancel := context.WithTimeout(ctx, s.Time)
	defer cancel()
	if !s.Cells {
		found.Solution = bot.Solve(ctx, board, report)
		return found
	}

	half, cancelHalf := context.WithTimeout(ctx, s.Time/2)
	defer cancelHalf()
	found.Solution = bot.Solve(half, board, report)
	found.cells = coach.Analysis{}
	if found.Value != bot.Loss {
		maps.Insert(found.cells, bot.Analyze(ctx, board, bot.Unlimited))
	}
	found.reconcile()
	return found
}
