package cli

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe/engine/notation"
	"tictactoe/model"
	"tictactoe/model/cli/internal/linemode"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/store"
)

func openCommand() *cobra.Command {
	o := newOptions()
	cmd := &cobra.Command{
		Use:   "open ID | GAME | POSITION | FILE",
		Short: "Review a finished game, or play on from an unfinished one",
		Args:  atMost(1, "give one game, in quotes if it has spaces"),
		Example: `  tictactoe open k7m2qx4d                    an id from tictactoe games
  tictactoe open '15x15/5: h8 i9' -x hard    a game line, against the computer`,
		PreRunE: o.check,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usagef("open needs an id from tictactoe games, a game line, a position or a file")
			}
			l := o.launch()
			games := findGames(cmd.Context(), l.files, o.reader(), args[0])
			game, err := games.Read(0)
			if err != nil {
				return fmt.Errorf(`cannot open "%s": %w`, notation.Printable(args[0], 60), err)
			}
			first := opening{game: &game}
			if len(games.Texts) > 1 {
				first.note = gamefile.FirstOfSeveral
			}
			if game.IsForReview() {
				first.onScreen = model.OpenReview
			}
			return l.run(cmd.Context(), first)
		},
	}
	o.addPlayFlags(cmd)
	o.addFirstFlag(cmd, "the `MARK` that began; it is shown as X (default x)")
	cmd.ValidArgsFunction = nil // so that the shell completes a file's name
	cmd.SetFlagErrorFunc(explainDashedPosition)
	return cmd
}

// findGames returns the saved game with an id, or else the games of a text or a file, for two humans.
func findGames(ctx context.Context, files *store.Store, reader gamefile.Reader, argument string) linemode.Source {
	var unread error
	id := strings.TrimSpace(argument)
	likeAnID := regexp.MustCompile(`^[\w-]+$`).MatchString(id)
	if likeAnID {
		saved, err := files.Find(ctx, id)
		if saved != nil {
			return linemode.Source{Texts: []string{id}, Read: func(int) (match.Game, error) { return *saved, nil }}
		}
		unread = err
	}
	games := reader.Argument(argument)
	return linemode.Source{Texts: games.Texts, Read: func(index int) (match.Game, error) {
		read, err := games.Read(index)
		if err != nil && likeAnID && games.Texts[index] == argument {
			err = cmp.Or(unread, fmt.Errorf("no saved game has that id (tictactoe games lists them), and as a game, %w", err))
		}
		if err != nil {
			return match.Game{}, err
		}
		return match.Classic().Replay(read)
	}}
}
