package linemode

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"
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
	Exact  bool         `json:"exact,omitempty"`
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
			return lines.Encode(gameJSON{g.SaveInfo.ID, g.SaveInfo.Date.Format(time.RFC3339), g.X, g.O, g.GameText(), g.Rules.Exact, g.Result().String(), g.XName, g.OName, g.Ending()}) == nil
		})
	} else {
		err = listGames(ctx, out, s, math.MaxInt)
	}
	err = cmp.Or(out.Flush(), err) // which reports any failed write
	warnBeside(c, s, err)
	return err
}

// listGames writes a line on each of the newest games, up to a limit.
func listGames(ctx context.Context, out *bufio.Writer, s *store.Store, limit int) error {
	listed := 0
	err := s.Games(ctx, func(g match.Game) bool {
		listed++
		if listed > limit {
			_, _ = out.WriteString("There are more: tictactoe games lists them all\n")
			return false
		}
		summary := fmt.Sprintf("%s on %s, after %s. %s", g.Standing(), match.ShortBoardName(g.Empty()), match.Count(g.Played(), "move"), g.WhoPlays())
		sentences := slices.DeleteFunc([]string{summary, g.HowItEnded(), g.CountRemark()}, func(text string) bool { return text == "" })
		_, err := fmt.Fprintf(out, "%s  %s  %s\n", notation.Printable(g.SaveInfo.ID, 40), g.When(), strings.Join(sentences, ". "))
		return err == nil
	})
	if listed == 0 && err == nil {
		_, _ = out.WriteString(match.NoGames + "\n")
	}
	return err
}

// warnBeside writes the store's warnings, but none that repeats the command's error.
func warnBeside(c Console, s *store.Store, err error) {
	c.Warn(slices.DeleteFunc(s.TakeWarnings(), func(warning string) bool { return err != nil && warning == err.Error() })...)
}
