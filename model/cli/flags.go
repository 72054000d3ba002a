package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/sshd"
)

// addPlayFlags adds the flags of a command that plays a game at this keyboard.
func (o *options) addPlayFlags(cmd *cobra.Command, boardHelp string) {
	players := match.Players()
	var names []string
	for _, player := range players {
		names = append(names, string(player))
	}
	choiceFlag(cmd, "player-x", "x", "`WHO` plays X: "+strings.Join(names, ", "), names, func(i int) { o.x = players[i] })
	choiceFlag(cmd, "player-o", "o", "`WHO` plays O, likewise; both are human by default", names, func(i int) { o.o = players[i] })
	o.addBoardFlags(cmd, boardHelp)
	o.addGameFlags(cmd)
	o.addSeedFlag(cmd, "repeat the computer's choices with the number `N`")
	o.addListenFlag(cmd)
	o.addNameFlag(cmd, 2, "your `NAME`; give it twice for X and O")
	o.addLineModeFlags(cmd)
	o.addScreenFlags(cmd)
}

// These end the help of --board.
const (
	boardHelpForNewGame  = "; 15 is 15x15 (default 3x3)"
	boardHelpForPuzzle   = "; 15 is 15x15 (default 5x5)"
	boardHelpForGameText = ", if the text gives no size"
)

func (o *options) addBoardFlags(cmd *cobra.Command, boardHelp string) {
	rules := &o.board.rules
	sides := fmt.Sprintf("%d to %d", engine.MinSide, engine.MaxSide)
	side := func(text string) (int, bool) {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		return n, err == nil && engine.MinSide <= n && n <= engine.MaxSide
	}
	boards := []string{"3x3", "4x4", "5x5", "7x7", "15x15", "19x19", "20x20"}
	valueFlag(cmd, "board", "b", "board of `RxC`, each "+sides+boardHelp, boards, func(value string) error {
		rows, cols, oblong := strings.Cut(strings.ReplaceAll(value, "×", "x"), "x")
		if !oblong {
			cols = rows
		}
		var rowsOK, colsOK bool
		rules.Rows, rowsOK = side(rows)
		rules.Cols, colsOK = side(cols)
		return allow(rowsOK && colsOK, "rows by columns, each "+sides+", such as 4x5 or 15")
	})
	valueFlag(cmd, "win", "w", "`K` in a row win (default 3, 4 or 5, by the board)", []string{"3", "4", "5"}, func(value string) error {
		var ok bool
		rules.InARow, ok = side(value)
		return allow(ok, "a number from 3 to the board's longer side")
	})
}

// addStyleFlags adds the flags that say how cells are named.
func (o *options) addStyleFlags(cmd *cobra.Command) {
	choiceFlag(cmd, "origin", "", "count rows and columns from `N`, 0 or 1 (default 0)", []string{"0", "1"}, func(i int) { o.style.Origin = i })
	cmd.Flags().BoolVar(&o.style.Letters, "letters", false, "name cells like h8, with row 1 at the bottom")
}

func (o *options) addScreenFlags(cmd *cobra.Command) {
	o.addStyleFlags(cmd)
	cmd.Flags().BoolVar(&o.ascii, "ascii", false, "draw with ASCII only")
	cmd.Flags().BoolVar(&o.noSave, "no-save", false, "read and write no files")
}

func (o *options) addLineModeFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.plain, "plain", false, "line mode, as in a pipe")
	cmd.Flags().BoolVar(&o.brief, "brief", false, "line mode with no drawn board, for screen readers")
}

// acceptBrief is for a command that always answers in sentences, so that
// whoever gives every command --brief is not refused.
func acceptBrief(cmd *cobra.Command) {
	cmd.Flags().Bool("brief", false, "changes nothing: the answer is always in sentences")
}

func (o *options) addSeedFlag(cmd *cobra.Command, help string) {
	valueFlag(cmd, "seed", "", help, nil, func(value string) error {
		signed, err := strconv.ParseInt(value, 10, 64)
		o.seed = uint64(signed)
		if err != nil {
			o.seed, err = strconv.ParseUint(value, 10, 64)
		}
		return allow(err == nil, "a whole number of up to 19 digits")
	})
}

func (o *options) addListenFlag(cmd *cobra.Command) {
	valueFlag(cmd, "listen", "", "the `ADDR` of a game over SSH (default "+sshd.UsualAddress+")", nil, func(value string) (err error) {
		o.listen, err = sshd.Address(value)
		return err
	})
}

// addGameFlags adds the flags that choose a game which lessons and puzzles do not have.
func (o *options) addGameFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.board.rules.Exact, "exact", false, "exactly five in a row win, and six win nothing")
	var names []string
	for _, kind := range notation.Kinds {
		names = append(names, kind.String())
	}
	choiceFlag(cmd, "game", "", "the `GAME`: "+strings.Join(names, ", "), names, func(i int) { o.board.kind, o.board.hasKind = notation.Kinds[i], true })
}

// oneNameHelp describes --name in a command that one person uses.
const oneNameHelp = "the `NAME` that you play under"

// addNameFlag adds a flag that may be given once for each person.
func (o *options) addNameFlag(cmd *cobra.Command, persons int, help string) {
	cmd.Flags().Func("name", help, func(value string) error {
		if len(o.names) == persons {
			return errors.New("that is one name too many")
		}
		name, err := people.ReadName(value)
		o.names = append(o.names, name)
		return err
	})
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("name", cobra.NoFileCompletions))
}

func (o *options) addFirstFlag(cmd *cobra.Command, help string) {
	marks := []engine.Mark{engine.X, engine.O}
	choiceFlag(cmd, "first", "", help, []string{"x", "o"}, func(i int) { o.first = marks[i] })
}

func (o *options) addNumberFlag(cmd *cobra.Command, help string) {
	valueFlag(cmd, "number", "", help, nil, func(value string) (err error) {
		o.gameNumber, err = strconv.Atoi(value)
		return allow(err == nil && o.gameNumber > 0, "a whole number from 1")
	})
}

// valueFlag adds a flag whose value ignores letter case, with completions.
func valueFlag(cmd *cobra.Command, name, short, help string, offers []string, set func(string) error) {
	cmd.Flags().SortFlags = false
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	cmd.Flags().FuncP(name, short, help, func(value string) error { return set(strings.ToLower(value)) })
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(offers, cobra.ShellCompDirectiveNoFileComp)))
}

func choiceFlag(cmd *cobra.Command, name, short, help string, choices []string, choose func(index int)) {
	valueFlag(cmd, name, short, help, choices, func(value string) error {
		i := slices.Index(choices, value)
		if i >= 0 {
			choose(i)
		}
		return allow(i >= 0, "one of "+strings.Join(choices, ", "))
	})
}

func allow(ok bool, allowed string) error {
	if ok {
		return nil
	}
	return errors.New("use " + allowed)
}
