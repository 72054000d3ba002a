package cli

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"tictactoe/model"
)

func solveCommand() *cobra.Command {
	o := model.SolveOptions{Time: 10 * time.Second}
	cmd := &cobra.Command{
		Use:   "solve [POSITION | GAME | FILE | -]",
		Short: "Prove who wins a position, and find the best move",
		Args:  atMost(1, "give one position, in quotes if it has spaces"),
		Example: `  tictactoe solve X../.O./...            rows joined by /, with . for empty
  tictactoe solve --letters 'h8 i9 g7'   moves, on 15x15 unless -b is given
  tictactoe solve -b 8 --time 10m        the empty board, five in a row
  tictactoe solve --json - < FILE        one position a line`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if slices.Contains(args, "-") {
				makeRoomForEachCore()
			}
			return model.Solve(cmd.Context(), o, args...)
		},
	}
	boardFlags(cmd, &o.Rules, "3x3")
	gameFlag(cmd, &o.Game)
	valueFlag(cmd, "time", "", "spend at most `TIME` on each position (default 10s)", []string{"200ms", "10s", "1m"}, func(value string) (err error) {
		o.Time, err = time.ParseDuration(value)
		return allow(err == nil && o.Time > 0, "a time above zero with its unit, such as 200ms, 10s or 1m")
	})
	firstFlag(cmd, &o.First, "the `MARK` that began, x or o (default x)")
	styleFlags(cmd, &o.Origin, &o.Letters)
	cmd.Flags().BoolVar(&o.Cells, "cells", false, "add the value of every free cell")
	cmd.Flags().BoolVar(&o.Line, "line", false, "add the moves to the end of a proved win or loss")
	cmd.Flags().BoolVar(&o.JSON, "json", false, "print one JSON object a position")
	cmd.Flags().BoolVar(&o.Brief, "brief", false, "print no board and no progress, for screen readers")
	cmd.ValidArgsFunction = nil // so that the shell completes a file's name
	cmd.SetFlagErrorFunc(explainDashedPosition)
	return cmd
}

// makeRoomForEachCore allows the memory to solve a position on each core. It also
// collects garbage less often, since that would keep a core busy when positions are small.
func makeRoomForEachCore() {
	debug.SetMemoryLimit(memoryToThink * int64(runtime.GOMAXPROCS(0)))
	debug.SetGCPercent(400)
}

// explainDashedPosition knows a position that was taken for flags.
func explainDashedPosition(cmd *cobra.Command, err error) error {
	dashed := regexp.MustCompile(`^-[-_.xXoO0/|,+\s]{8,}$`)
	if i := slices.IndexFunc(os.Args, dashed.MatchString); i >= 0 && !slices.Contains(os.Args[:i], "--") {
		return usageError(fmt.Sprintf("a position that begins with - needs -- before it: %s -- %q", cmd.CommandPath(), os.Args[i]))
	}
	return explainFlagError(cmd, err)
}
