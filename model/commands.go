package model

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/linemode"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/solve"
	"tictactoe/model/internal/store"
)

// SolveOptions are the choices of the solve command.
type SolveOptions struct {
	Rules engine.Rules  // the size and InARow may each be left zero
	Time  time.Duration // for each position
	Cells bool          // add the value of every free cell
	JSON  bool          // print one object a line

	Origin  int         // the number of the first row and column, in moves and in text for people
	Letters bool        // name cells like h8 in text for people
	First   engine.Mark // who began; X if left zero
	Game    string      // the name of an [engine.Kind], for moves that come without rules
	Line    bool        // add the moves to the end of a proved win or loss
	Brief   bool        // for a screen reader: print no board, and show no progress
}

// Solve prints who wins each position, which may also be given as a game or as
// a file's name; "-" stands for the lines of standard input, and no position at
// all for the empty board. A position that is refused does not stop the others,
// but makes Solve return an error in the end.
func Solve(ctx context.Context, o SolveOptions, positions ...string) error {
	if len(positions) == 0 && o.Rules.Rows == 0 && isFileOrPipe(os.Stdin) {
		_, _ = fmt.Fprintln(os.Stderr, "This is the empty board. To read positions from the input, add -: tictactoe solve -")
	}
	kind, err := checkBoard(o.Game, o.Rules)
	if err != nil {
		return err
	}
	if len(positions) == 0 {
		board, err := emptyBoard(o.Rules, match.Classic().Rules)
		if err != nil {
			return err
		}
		positions = []string{match.Settings{Kind: kind, Rules: board.Rules()}.Title() + ":"}
	}

	reader := gamefile.Reader{Style: notation.Style{Origin: o.Origin, Letters: o.Letters}, Kind: kind, Rules: o.Rules, First: o.First}
	solver := solve.Solver{Console: console(), Reader: reader, Time: o.Time, Cells: o.Cells, Line: o.Line, JSON: o.JSON, Brief: o.Brief}
	for _, position := range positions {
		var err error
		if position == "-" {
			err = solver.SolveInput(ctx)
		} else {
			err = solver.Solve(ctx, position)
		}
		if err != nil {
			return err
		}
	}
	return solver.Done()
}

func isFileOrPipe(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0
}

// StatsOptions are the choices of the stats command.
type StatsOptions struct {
	JSON bool   // print one object
	Name string // whose progress and games are wanted
}

// Stats prints a person's progress, and the finished games by board and opponent.
func Stats(o StatsOptions) error {
	name, err := readName(o.Name)
	if err != nil {
		return err
	}
	return linemode.Stats(context.Background(), console(), store.Open(stateDir()), name, o.JSON)
}

// Games prints the saved games, newest first: as a table, or as one JSON object a line.
func Games(ctx context.Context, asJSON bool) error {
	return linemode.Games(ctx, console(), store.Open(stateDir()), asJSON)
}

// findGame returns the saved game with an id, or else reads a game for two humans.
// The note, if any, is for the player.
func findGame(ctx context.Context, files *store.Store, reader gamefile.Reader, argument string) (game match.Game, note string, err error) {
	var unread error
	id := strings.TrimSpace(argument)
	likeAnID := regexp.MustCompile(`^[\w-]+$`).MatchString(id)
	if likeAnID {
		saved, err := files.Find(ctx, id)
		if saved != nil {
			return *saved, "", nil
		}
		unread = err
	}
	read, err := reader.Argument(argument)
	if err != nil && likeAnID {
		err = cmp.Or(unread, fmt.Errorf("no saved game has that id (tictactoe games lists them), and as a game, %w", err))
	}
	if err != nil {
		return match.Game{}, "", err
	}
	game, err = match.Classic().Replay(read)
	return game, read.Note, err
}
