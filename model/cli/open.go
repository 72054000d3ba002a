package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe/engine/notation"
	"tictactoe/model"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/store"
)

func openCommand() *cobra.Command {
	o := newOptions()
	cmd := &cobra.Command{
		Use:     "open ID | GAME | POSITION | FILE",
		Short:   "Review a finished game, or play on from an unfinished one",
		Args:    atMost(1, "give one game, in quotes if it has spaces"),
		Example: `  tictactoe open '15x15/5: h8 i9' -x hard    a game line, against the computer`,
		PreRunE: o.check,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usagef("open needs an id from tictactoe games, a game line, a position or a file")
			}
			return o.launch().open(cmd.Context(), args[0])
		},
	}
	o.addPlayFlags(cmd, boardHelpForGameText)
	o.addFirstFlag(cmd, "the `MARK` that began; it is shown as X (default x)")
	o.addNumberFlag(cmd, "open game `N` of several, counted from 1")
	cmd.ValidArgsFunction = nil // so that the shell completes a file's name
	cmd.SetFlagErrorFunc(explainDashedPosition)
	return cmd
}

// open runs the game that an argument gives. Of several, the full screen shows a list.
func (l launch) open(ctx context.Context, argument string) error {
	games := findGames(ctx, l.files, l.reader(), argument)
	if len(games.Texts) > 1 && l.gameNumber == 0 && l.isFullScreen() {
		l.board = boardChoice{} // Those flags are for the games, and not for the menu under the list.
		return l.run(ctx, opening{onScreen: model.OpenList(games, l.seat(match.Classic(), l.journal))})
	}
	game, err := games.Choose(l.gameNumber)
	if err != nil {
		return fmt.Errorf(`cannot open "%s": %w`, notation.Printable(argument, 60), err)
	}
	first := opening{game: &game, note: games.Note(l.gameNumber)}
	if game.IsForReview() {
		first.onScreen = model.OpenReview
	}
	return l.run(ctx, first)
}

// findGames returns the saved game with an id, or else the games of a text or a file.
func findGames(ctx context.Context, files *store.Store, reader gamefile.Reader, argument string) gamefile.Games {
	id := strings.TrimSpace(argument)
	if !regexp.MustCompile(`^[\w-]+$`).MatchString(id) {
		return reader.Argument(argument)
	}
	saved, unread := files.Find(ctx, id)
	switch {
	case saved != nil && reader.ExactIsGiven && reader.Rules.Exact != saved.Rules.Exact:
		return gamefile.Refused(id, errors.New("a saved game keeps its own rule: leave out --exact, or give its game line"))
	case saved != nil:
		return gamefile.Only(id, *saved)
	}
	games := reader.Argument(argument)
	if _, err := games.Read(0); err != nil && games.Texts[0] == argument {
		return gamefile.Refused(id, cmp.Or(unread, fmt.Errorf("no saved game has that id (tictactoe games lists them), and as a game, %w", err)))
	}
	return games
}
