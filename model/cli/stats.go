package cli

import (
	"github.com/spf13/cobra"

	"tictactoe/model"
)

func statsCommand() *cobra.Command {
	var o model.StatsOptions
	var name [1]string
	cmd := &cobra.Command{
		Use:     "stats",
		Short:   "Show your progress, and your games by board and opponent",
		Args:    atMost(0, "stats takes only --name and --json"),
		Example: "  tictactoe stats --json",
		RunE: func(*cobra.Command, []string) error {
			o.Name = name[0]
			return model.Stats(o)
		},
	}
	nameFlag(cmd, oneNameHelp, name[:])
	cmd.Flags().BoolVar(&o.JSON, "json", false, "print one JSON object")
	return cmd
}
