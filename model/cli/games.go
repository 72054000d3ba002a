package cli

import (
	"github.com/spf13/cobra"

	"tictactoe/model/cli/internal/linemode"
)

func gamesCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "games",
		Short:   "List your games, newest first",
		Args:    atMost(0, "games lists them all"),
		Example: "  tictactoe games | head",
		RunE: func(cmd *cobra.Command, _ []string) error {
			return linemode.Games(cmd.Context(), console(), storeForReport(), asJSON)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object a game")
	acceptBrief(cmd)
	return cmd
}
