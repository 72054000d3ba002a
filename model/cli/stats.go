package cli

import (
	"github.com/spf13/cobra"

	"tictactoe/model"
)

func statsCommand() *cobra.Command {
	var o model.StatsOptions
	cmd := &cobra.Command{
		Use:     "stats",
		Short:   "Show your finished games by board and opponent",
		Args:    atMost(0, "stats takes only --json"),
		Example: "  tictactoe stats --json",
		RunE:    func(*cobra.Command, []string) error { return model.Stats(o) },
	}
	cmd.Flags().BoolVar(&o.JSON, "json", false, "print one JSON object")
	return cmd
}
