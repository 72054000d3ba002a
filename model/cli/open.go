package cli

import (
	"github.com/spf13/cobra"

	"tictactoe/engine"
	"tictactoe/model"
)

func openCommand() *cobra.Command {
	var o model.Options
	var first engine.Mark
	cmd := &cobra.Command{
		Use:   "open ID | GAME | POSITION | FILE",
		Short: "Review a finished game, or play on from an unfinished one",
		Args:  atMost(1, "give one game, in quotes if it has spaces"),
		Example: `  tictactoe open k7m2qx4d                    an id from tictactoe games
  tictactoe open '15x15/5: h8 i9' -x hard    a game line, against the computer`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError("open needs an id from tictactoe games, a game line, a position or a file")
			}
			return model.Open(cmd.Context(), o, args[0], first)
		},
	}
	playFlags(cmd, &o)
	firstFlag(cmd, &first, "the `MARK` that began; it is shown as X (default x)")
	cmd.ValidArgsFunction = nil // so that the shell completes a file's name
	cmd.SetFlagErrorFunc(explainDashedPosition)
	return cmd
}
