// Package model is the game as a program: the Bubble Tea model of the full
// screen, and the ways in for the command line, which are
// [Play], [Open], [Learn], [Puzzle], [Host], [Solve], [Games] and [Stats].
// They use the standard streams of the process.
package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/linemode"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen/learn"
	"tictactoe/model/internal/training"
	"tictactoe/model/internal/tty"
	"tictactoe/model/internal/widget/layout"
)

// Play runs the game until the player leaves: on the full screen if it can, and
// otherwise in line mode.
func Play(ctx context.Context, o Options) error { return o.launch().run(ctx, opening{}) }

// Open is [Play] from a game: an id, a game or a position as text, or a file's name.
// If first is O, a position's marks are swapped.
func Open(ctx context.Context, o Options, game string, first engine.Mark) error {
	kind, err := checkBoard(o.Game, o.Rules)
	if err != nil {
		return err
	}
	opened, note, err := findGame(ctx, o.store(), gamefile.Reader{Style: o.style(), Kind: kind, Rules: o.Rules, First: first}, game)
	if err != nil {
		return fmt.Errorf(`cannot open "%s": %w`, notation.Printable(game, 60), err)
	}
	return o.launch().run(ctx, opening{game: &opened, note: note, onScreen: func(m *model) {
		if shown := m.session.State().Game; shown.Over() && shown.Played() > 0 {
			action, _ := m.session.AskFeatures(layout.Press(layout.ReviewKey))
			m.apply(action)
		}
	}})
}

// LearnOptions are the choices of the learn command. The seed is that of the exercises.
type LearnOptions struct {
	Options
	Lesson int  // from 1, or 0 for the list
	JSON   bool // print one exercise with its answers, and play nothing
}

// Learn is [Play] from the list of lessons, or from one of them.
func Learn(ctx context.Context, o LearnOptions) error {
	keys := []tea.KeyMsg{layout.Press(layout.LearnKey)}
	if o.Lesson != 0 {
		digit := strconv.Itoa(o.Lesson)
		if _, err := training.ReadLessonNumber(digit); err != nil {
			return fmt.Errorf("%w: %w", ErrUsage, err)
		}
		keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(digit)}, tea.KeyMsg{Type: tea.KeyEnter})
	}
	switch {
	case o.JSON && o.Lesson == 0:
		return fmt.Errorf("%w: --json needs a lesson, as in tictactoe learn 3 --json", ErrUsage)
	case o.JSON && training.NumberedLesson(o.Lesson).IsWholeGames():
		return fmt.Errorf("%w: lesson %d is two whole games, so it has no exercise for --json", ErrUsage, o.Lesson)
	case o.JSON:
		return linemode.PrintExercise(ctx, console(), training.NumberedLesson(o.Lesson), o.Seed)
	}
	l := o.launch()
	return l.run(ctx, opening{
		inLines:  func(m *match.Match) error { return linemode.Learn(ctx, console(), m, l.files, o.Brief, o.Lesson) },
		onScreen: func(m *model) { m.handleKeys(keys) },
	})
}

// PuzzleOptions are the choices of the puzzle command. Rules and Moves may be
// left zero, for a puzzle that suits a newcomer.
type PuzzleOptions struct {
	Options
	Date  time.Time // of which only the day counts
	Moves int       // of the winner, the last included
	JSON  bool      // print the puzzle with its answer, and play nothing
	Fit   bool      // on a terminal, go on from the person's last puzzle, whatever Date and Moves are
}

// Puzzle is [Play] from a day's puzzle.
func Puzzle(ctx context.Context, o PuzzleOptions) error {
	if err := o.check(); err != nil {
		return err
	}
	request := training.PuzzleRequest{Date: o.Date, Rules: o.Rules, Moves: o.Moves}
	o.Rules = engine.Rules{} // They are the puzzle's, and not those of the game behind it.
	l := o.launch()
	name, _ := readName(o.Names[0]) // It has been checked.
	series := training.PuzzlesFrom(request, l.journal, name)
	if o.Fit && !o.JSON {
		series = training.FittedPuzzles(request.Rules, l.journal, name)
	}
	first, err := series.Next().Make(ctx)
	if err != nil {
		return err
	}
	if o.JSON {
		return linemode.PrintPuzzle(console(), first)
	}
	return l.run(ctx, opening{
		inLines: func(m *match.Match) error {
			return linemode.Puzzles(ctx, console(), m, l.autosave, o.Brief, series, first)
		},
		onScreen: func(m *model) { m.apply(learn.OpenExercise(m.session, series, first)) },
	})
}

// Host is [Play] from the wait for a friend who joins over SSH. An address takes
// the place of the options' Listen.
func Host(ctx context.Context, o Options, address string) error {
	o.Listen = cmp.Or(address, o.Listen)
	if err := o.check(); err != nil {
		return err
	}
	kind, _ := notation.ReadKind(o.Game)
	if _, err := emptyBoard(o.Rules, kind.Board().Rules()); err != nil {
		return err
	}
	terminal := tty.Terminal{In: os.Stdin, Out: os.Stdout, Env: os.Environ()}
	switch {
	case o.namesComputer():
		return fmt.Errorf("%w: host is for two people, so no player can be the computer", ErrUsage)
	case o.Names[1] != "":
		return fmt.Errorf("%w: host takes one --name, which is yours", ErrUsage)
	case !terminal.FullScreen() || o.Plain || o.Brief:
		return errors.New("host needs a terminal that can show the full screen")
	}
	o.X, o.O = "", "" // A human for O would take the guest's place.
	return o.launch().run(ctx, opening{invitation: match.Settings{X: match.Human, O: match.Guest, Rules: match.Classic().Rules}})
}
