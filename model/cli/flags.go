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
	"tictactoe/model/internal/people"
)

func boardFlags(cmd *cobra.Command, rules *engine.Rules, usual string) {
	sides := fmt.Sprintf("%d to %d", engine.MinSide, engine.MaxSide)
	side := func(text string) (int, bool) {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		return n, err == nil && engine.MinSide <= n && n <= engine.MaxSide
	}
	boards := []string{"3x3", "4x4", "5x5", "7x7", "15x15", "19x19", "20x20"}
	valueFlag(cmd, "board", "b", "board of `RxC`, each "+sides+"; 15 is 15x15 (default "+usual+")", boards, func(value string) error {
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

// styleFlags adds the flags that say how cells are named.
func styleFlags(cmd *cobra.Command, origin *int, letters *bool) {
	choiceFlag(cmd, "origin", "", "count rows and columns from `N`, 0 or 1 (default 0)", []string{"0", "1"}, func(i int) { *origin = i })
	cmd.Flags().BoolVar(letters, "letters", false, "name cells like h8, with row 1 at the bottom")
}

func gameFlag(cmd *cobra.Command, game *string) {
	var names []string
	for _, kind := range notation.Kinds {
		names = append(names, kind.String())
	}
	choiceFlag(cmd, "game", "", "the `GAME`: "+strings.Join(names, ", "), names, func(i int) { *game = names[i] })
}

// oneNameHelp describes --name in a command that one person uses.
const oneNameHelp = "the `NAME` that you play under"

// nameFlag adds a flag that may be given once for each of some names.
func nameFlag(cmd *cobra.Command, help string, names []string) {
	cmd.Flags().Func("name", help, func(value string) error {
		free := slices.Index(names, "")
		if free < 0 {
			return errors.New("that is one name too many")
		}
		names[free] = value
		_, err := people.ReadName(value)
		return err
	})
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("name", cobra.NoFileCompletions))
}

func firstFlag(cmd *cobra.Command, first *engine.Mark, help string) {
	choiceFlag(cmd, "first", "", help, []string{"x", "o"}, func(i int) { *first = engine.X + engine.Mark(i) })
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
