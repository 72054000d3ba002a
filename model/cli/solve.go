package cli

import (
	"context"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"time"

	"tictactoe/model/cli/internal/solve"
	"tictactoe/model/internal/match"

	"github.com/spf13/cobra"
)

func solveCommand() *cobra.Command {
	o, solver := newOptions(), solve.Solver{Console: console(), Time: 10 * time.Second}
	cmd := &cobra.Command{
		Use:   "solve [POSITION | GAME | FILE | -]",
		Short: "Prove who wins a position, and find the best move",
		Args:  atMost(1, "give one position, in quotes if it has spaces"),
		Example: `  tictactoe solve X../.O./...            rows joined by /, with . for empty
  tictactoe solve --letters 'h8 i9 g7'   moves, on 15x15 unless -b is given
  tictactoe solve -b 8x9 --time 15m      the empty board, five in a row
  tictactoe solve --json - < FILE        one position a line`,
		PreRunE: o.check,
		RunE: func(cmd *cobra.Command, args []string) error {
			solver.Reader, solver.Number = o.reader(), o.gameNumber
			switch {
			case o.gameNumber > 0 && (len(args) == 0 || args[0] == "-"):
				return usagef("--number chooses among the games of a file: give the file's name")
			case len(args) == 0:
				return solveEmptyBoard(cmd.Context(), &solver, o.board)
			case args[0] == "-":
				makeRoomForEachCore()
				debug.SetGCPercent(400) // or collecting garbage would keep a core busy when positions are small
				return solver.SolveInput(cmd.Context())
			default:
				return solver.Solve(cmd.Context(), args[0])
			}
		},
	}
	o.addBoardFlags(cmd, boardHelpForGameText)
	o.addGameFlags(cmd)
	valueFlag(cmd, "time", "", "spend at most `TIME` on each proof (default 10s)", []string{"200ms", "10s", "1m"}, func(value string) (err error) {
		solver.Time, err = time.ParseDuration(value)
		return allow(err == nil && solver.Time > 0, "a time above zero with its unit, such as 200ms, 10s or 1m")
	})
	o.addFirstFlag(cmd, "the `MARK` that began, x or o (default x)")
	o.addNumberFlag(cmd, "solve game `N` of several, counted from 1")
	o.addStyleFlags(cmd)
	cmd.Flags().BoolVar(&solver.Cells, "cells", false, "add the value of every free cell")
	cmd.Flags().BoolVar(&solver.Line, "line", false, "add the moves to the end of a proved win or loss")
	cmd.Flags().BoolVar(&solver.JSON, "json", false, "print one JSON object a position")
	cmd.Flags().BoolVar(&solver.Brief, "brief", false, "print no board and no progress, for screen readers")
	cmd.ValidArgsFunction = nil // so that the shell completes a file's name
	cmd.SetFlagErrorFunc(explainDashedPosition)
	return cmd
}

func solveEmptyBoard(ctx context.Context, solver *solve.Solver, board boardChoice) error {
	if board.rules.Rows == 0 && isFileOrPipe(os.Stdin) {
		solver.Warn("This is the empty board. To read positions from the input, add -: tictactoe solve -")
	}
	settings, err := board.over(match.Classic())
	if err != nil {
		return err
	}
	return solver.Solve(ctx, settings.Title()+":")
}

// explainDashedPosition knows a position that was taken for flags.
func explainDashedPosition(cmd *cobra.Command, err error) error {
	dashed := regexp.MustCompile(`^-[-_.xXoO0/|,+\s]{8,}$`)
	if i := slices.IndexFunc(os.Args, dashed.MatchString); i >= 0 && !slices.Contains(os.Args[:i], "--") {
		return usagef("a position that begins with - needs -- before it: %s -- %q", cmd.CommandPath(), os.Args[i])
	}
	return explainFlagError(cmd, err)
}
