package cli

import (
	"github.com/spf13/cobra"
)

func playCommand() *cobra.Command {
	o := newOptions()
	cmd := &cobra.Command{
		Use:     "tictactoe",
		Short:   "Tic-tac-toe for the terminal, on any board from 3x3 to 20x20",
		Args:    atMost(0, "the commands are brain, games, host, learn, open, puzzle, review, solve and stats"),
		Example: "  tictactoe -b 15 -o adaptive   five in a row, against the computer",
		PreRunE: o.check,
		RunE:    func(cmd *cobra.Command, _ []string) error { return o.launch().run(cmd.Context(), opening{}) },
	}
	o.addPlayFlags(cmd, boardHelpForNewGame)
	return cmd
}
