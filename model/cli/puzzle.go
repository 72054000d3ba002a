package cli

import (
	"strconv"
	"time"

	"tictactoe/model/cli/internal/linemode"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/learn"
	"tictactoe/model/internal/training"

	"github.com/spf13/cobra"
)

func puzzleCommand() *cobra.Command {
	o, request := newOptions(), training.PuzzleRequest{Date: time.Now()}
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "puzzle",
		Short: "Solve today's puzzle: move and win",
		Args:  atMost(0, "give the day with --date"),
		Example: `  tictactoe puzzle                   for a newcomer
  tictactoe puzzle -b 15 --moves 5   for a club player`,
		PreRunE: o.check,
		RunE: func(cmd *cobra.Command, _ []string) error {
			request.Rules = o.board.rules
			o.board = boardChoice{} // It is the puzzle's, and not that of the game behind it.
			if asJSON {
				return linemode.PrintPuzzle(cmd.Context(), console(), request)
			}
			l := o.launch()
			series := training.FittedPuzzles(request.Rules, l.journal, o.name(0))
			if cmd.Flags().Changed("date") || cmd.Flags().Changed("moves") {
				series = training.PuzzlesFrom(request, l.journal, o.name(0))
			}
			first, err := series.Next().Make(cmd.Context())
			if err != nil {
				return err
			}
			return l.run(cmd.Context(), opening{
				inLines:  func(d *linemode.Dialogue) error { return d.Puzzles(cmd.Context(), series, first) },
				onScreen: func(s *screen.Session) screen.Action { return learn.OpenExercise(s, series, first) },
			})
		},
	}
	valueFlag(cmd, "date", "", "the puzzle of a `DAY` such as 2026-12-25 (default today)", nil, func(value string) (err error) {
		request.Date, err = time.Parse(time.DateOnly, value)
		return allow(err == nil, "year, month and day, such as 2026-12-25")
	})
	o.addBoardFlags(cmd, boardHelpForPuzzle)
	valueFlag(cmd, "moves", "", "win in `N` moves, the last included (default 3, at first)", []string{"2", "3", "4", "5"}, func(value string) (err error) {
		request.Moves, err = strconv.Atoi(value)
		return allow(err == nil && 1 <= request.Moves && request.Moves <= 9, "a number from 1 to 9")
	})
	cmd.Flags().BoolVar(&asJSON, "json", false, "print it with its answer, and play nothing")
	o.addNameFlag(cmd, 1, oneNameHelp)
	o.addLineModeFlags(cmd)
	o.addScreenFlags(cmd)
	return cmd
}
