package cli

import (
	"github.com/spf13/cobra"

	"tictactoe/model/cli/internal/linemode"
)

func reviewCommand() *cobra.Command {
	o, reviewer := newOptions(), linemode.Reviewer{Console: console()}
	cmd := &cobra.Command{
		Use:   "review ID | GAME | FILE",
		Short: "Print the mistakes and the turning point of each game",
		Args:  atMost(1, "give one game or file, in quotes if it has spaces"),
		Example: `  tictactoe review 'b3 c3 b1 b2 a2 a1' -b 3    the moves of a game
  tictactoe review --json games.txt            every game in a file
  tictactoe review --number 2 games.txt        only the second`,
		PreRunE: o.check,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usagef("review needs an id from tictactoe games, a game line or a file")
			}
			games := findGames(cmd.Context(), readStore(), o.reader(), args[0])
			makeRoomForEachCore()
			reviewer.Style, reviewer.Number = o.style, o.gameNumber
			return reviewer.Review(cmd.Context(), games)
		},
	}
	o.addBoardFlags(cmd, boardHelpForGameText)
	o.addGameFlags(cmd)
	o.addFirstFlag(cmd, "the `MARK` that began; it is shown as X (default x)")
	o.addStyleFlags(cmd)
	o.addNumberFlag(cmd, "review only game `N` of several, counted from 1")
	cmd.Flags().BoolVar(&reviewer.JSON, "json", false, "print one JSON object a game")
	cmd.Flags().BoolVar(&reviewer.Brief, "brief", false, "show no progress, for screen readers")
	cmd.ValidArgsFunction = nil // so that the shell completes a file's name
	cmd.SetFlagErrorFunc(explainDashedPosition)
	return cmd
}
