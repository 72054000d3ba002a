package cli

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"tictactoe/model"
)

func puzzleCommand() *cobra.Command {
	o := model.PuzzleOptions{Date: time.Now()}
	cmd := &cobra.Command{
		Use:   "puzzle",
		Short: "Solve today's puzzle: move and win",
		Args:  atMost(0, "give the day with --date"),
		Example: `  tictactoe puzzle                   for a newcomer
  tictactoe puzzle -b 15 --moves 5   for a club player`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			o.Fit = !cmd.Flags().Changed("date") && !cmd.Flags().Changed("moves")
			return model.Puzzle(cmd.Context(), o)
		},
	}
	valueFlag(cmd, "date", "", "the puzzle of a `DAY` such as 2026-12-25 (default today)", nil, func(value string) (err error) {
		o.Date, err = time.Parse(time.DateOnly, value)
		return allow(err == nil, "year, month and day, such as 2026-12-25")
	})
	boardFlags(cmd, &o.Rules, "5x5")
	valueFlag(cmd, "moves", "", "win in `N` moves, the last included (default 3, at first)", []string{"2", "3", "4", "5"}, func(value string) (err error) {
		o.Moves, err = strconv.Atoi(value)
		return allow(err == nil && 1 <= o.Moves && o.Moves <= 9, "a number from 1 to 9")
	})
	cmd.Flags().BoolVar(&o.JSON, "json", false, "print it with its answer, and play nothing")
	screenFlags(cmd, &o.Options)
	return cmd
}
