package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe/model/cli/internal/gomocup"
)

func brainCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "brain",
		Short: "Play five in a row under a tournament manager, by the Gomocup protocol",
		Args:  atMost(0, "brain takes its commands on standard input"),
		Example: `  printf 'START 20\nTURN 10,10\nEND\n' | tictactoe brain
  cp tictactoe pbrain-tictactoe    a copy with such a name needs no argument`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return gomocup.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), cmd.Root().Version)
		},
	}
}

// startedByManager reports whether the program was started as a tournament manager
// starts a brain: with no arguments, from a file whose name begins with "pbrain-".
func startedByManager() bool {
	return len(os.Args) == 1 && strings.HasPrefix(strings.ToLower(filepath.Base(os.Args[0])), "pbrain-")
}
