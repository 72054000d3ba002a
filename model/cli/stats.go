package cli

import (
	"github.com/spf13/cobra"

	"tictactoe/model/cli/internal/linemode"
)

func statsCommand() *cobra.Command {
	o := newOptions()
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "stats",
		Short:   "Show your progress, and your games by board and opponent",
		Args:    atMost(0, "give a name with --name"),
		Example: "  tictactoe stats --json",
		RunE: func(cmd *cobra.Command, _ []string) error {
			return linemode.Stats(cmd.Context(), console(), storeForReport(), o.name(0), asJSON)
		},
	}
	o.addNameFlag(cmd, 1, oneNameHelp)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	acceptBrief(cmd)
	return cmd
}
