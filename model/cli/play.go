package cli

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe/model"
	"tictactoe/model/internal/match"
)

func playCommand() *cobra.Command {
	var o model.Options
	cmd := &cobra.Command{
		Use:     "tictactoe",
		Short:   "Tic-tac-toe for the terminal, on any board from 3x3 to 20x20",
		Args:    atMost(0, "the commands are brain, games, host, learn, open, puzzle, solve and stats"),
		Example: "  tictactoe -b 15 -o adaptive   five in a row, against the computer",
		RunE:    func(cmd *cobra.Command, _ []string) error { return model.Play(cmd.Context(), o) },
	}
	playFlags(cmd, &o)
	return cmd
}

func playFlags(cmd *cobra.Command, o *model.Options) {
	var players []string
	for _, player := range match.Players() {
		players = append(players, string(player))
	}
	choiceFlag(cmd, "player-x", "x", "`WHO` plays X: human (the default), adaptive,\n"+strings.Join(players[2:], ", "), players, func(i int) { o.X = players[i] })
	choiceFlag(cmd, "player-o", "o", "`WHO` plays O, likewise", players, func(i int) { o.O = players[i] })
	boardFlags(cmd, &o.Rules, "3x3")
	gameFlag(cmd, &o.Game)
	seedFlag(cmd, o, "repeat the computer's choices with the number `N`")
	valueFlag(cmd, "listen", "", "the `ADDR` of a game over SSH (default :2222)", nil, func(value string) error {
		o.Listen = value
		return nil
	})
	screenFlags(cmd, o)
	cmd.Flag("name").Usage = "your `NAME`; give it twice for X and O"
}

// seedFlag adds the flag for a seed, which is random without it.
func seedFlag(cmd *cobra.Command, o *model.Options, help string) {
	o.Seed = rand.Uint64()
	valueFlag(cmd, "seed", "", help, nil, func(value string) error {
		signed, err := strconv.ParseInt(value, 10, 64)
		o.Seed = uint64(signed)
		if err != nil {
			o.Seed, err = strconv.ParseUint(value, 10, 64)
		}
		return allow(err == nil, "a whole number of up to 19 digits")
	})
}

func screenFlags(cmd *cobra.Command, o *model.Options) {
	nameFlag(cmd, oneNameHelp, o.Names[:])
	styleFlags(cmd, &o.Origin, &o.Letters)
	cmd.PreRun = func(cmd *cobra.Command, _ []string) {
		o.Numbers = !o.Letters && (cmd.Flags().Changed("origin") || cmd.Flags().Changed("letters"))
	}
	cmd.Flags().BoolVar(&o.Plain, "plain", false, "line mode, as in a pipe")
	cmd.Flags().BoolVar(&o.Brief, "brief", false, "line mode with no board unasked, for screen readers")
	cmd.Flags().BoolVar(&o.ASCII, "ascii", false, "draw with ASCII only")
	cmd.Flags().BoolVar(&o.NoSave, "no-save", false, "read and write no files")
}
