package cli

import (
	"github.com/spf13/cobra"

	"tictactoe/model"
)

func hostCommand() *cobra.Command {
	var o model.Options
	cmd := &cobra.Command{
		Use:     "host",
		Short:   "Play a friend who joins over SSH",
		Args:    atMost(0, "give an address with --listen"),
		Example: "  tictactoe host -b 15   then send the command that it shows",
		RunE:    func(cmd *cobra.Command, _ []string) error { return model.Host(cmd.Context(), o, "") },
	}
	playFlags(cmd, &o)
	for _, unused := range []string{"player-x", "player-o", "seed", "plain", "brief"} {
		cmd.Flag(unused).Hidden = true
	}
	cmd.Flag("name").Usage = oneNameHelp
	return cmd
}
