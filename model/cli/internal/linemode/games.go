package linemode

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/store"
)

type gameJSON struct {
	ID     string       `json:"id"`
	Date   string       `json:"date"`
	X      match.Player `json:"x"`
	O      match.Player `json:"o"`
	Game   string       `json:"game"`
	Result string       `json:"result"`
	XName  people.Name  `json:"x_name,omitempty"`
	OName  people.Name  `json:"o_name,omitempty"`
	Ending match.Ending `json:"ending,omitempty"`
}

// Games prints every saved game, newest first, and any warnings on Err.
func Games(ctx context.Context, c Console, s *store.Store, asJSON bool) error {
	out := bufio.NewWriter(c.Out)
	var err error
	if asJSON {
		lines := json.NewEncoder(out)
		err = s.Games(ctx, func(g match.Game) bool {
			return lines.Encode(gameJSON{g.SaveInfo.ID, g.SaveInfo.Date.Format(time.RFC3339), g.X, g.O, g.GameText(), g.Result().String(), g.XName, g.OName, g.Ending()}) == nil
		})
	} else {
		err = listGames(ctx, out, s, math.MaxInt)
	}
	err = cmp.Or(out.Flush(), err) // which reports any failed write
	warnBeside(c, s, err)
	return err
}

// listGames writes a table of the newest games, up to a limit.
func listGames(ctx context.Context, out *bufio.Writer, s *store.Store, limit int) error {
	row := func(id, date string, x, o match.Player, board, moves, result string) bool {
		_, err := fmt.Fprintf(out, "%-12s  %-16s  %-8s  %-8s  %-9s %5s  %s\n", id, date, x, o, board, moves, result)
		return err == nil
	}
	listed := 0
	err := s.Games(ctx, func(g match.Game) bool {
		listed++
		switch {
		case listed == 1:
			row("id", "date", "X", "O", "board", "moves", "result")
		case listed > limit:
			_, _ = out.WriteString("There are more: tictactoe games lists them all\n")
			return false
		}
		remarks := strings.TrimSpace(g.HowItEnded() + "  " + g.Naming())
		resultAndNames := strings.TrimSpace(fmt.Sprintf("%-10s  %s", g.Standing(), remarks))
		return row(notation.Printable(g.SaveInfo.ID, 40), g.When(), g.X, g.O, g.Title(), strconv.Itoa(g.Played()), resultAndNames)
	})
	if listed == 0 && err == nil {
		_, _ = out.WriteString(match.NoGames + "\n")
	}
	return err
}

// warnBeside writes the store's warnings, but none that repeats the command's error.
func warnBeside(c Console, s *store.Store, err error) {
	c.Warn(slices.DeleteFunc(s.Warnings(), func(warning string) bool { return err != nil && warning == err.Error() })...)
}
