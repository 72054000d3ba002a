package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"tictactoe/model/internal/match"
)

func hostCommand() *cobra.Command {
	o := newOptions()
	cmd := &cobra.Command{
		Use:     "host",
		Short:   "Play a friend who joins over SSH",
		Args:    atMost(0, "give an address with --listen"),
		Example: "  tictactoe host -b 15   then send the command that it shows",
		PreRunE: o.check,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, err := o.board.over(match.Classic()); err != nil {
				return err
			}
			if !terminal().FullScreen() {
				return errors.New("host needs a terminal that can show the full screen")
			}
			return o.launch().run(cmd.Context(), opening{invites: true})
		},
	}
	o.addBoardFlags(cmd, boardHelpForNewGame)
	o.addGameFlags(cmd)
	o.addListenFlag(cmd)
	o.addNameFlag(cmd, 1, oneNameHelp)
	o.addScreenFlags(cmd)
	return cmd
}
