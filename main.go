// Tictactoe plays tic-tac-toe in the terminal, on any board from 3×3 to 19×19.
// Run it with --help for its flags and subcommands.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model"
)

// release is set by the linker in a release build.
var release string

func main() { os.Exit(run()) }

// run returns the exit status: 2 for a wrong flag or value, 1 for other failures.
func run() int {
	cobra.MousetrapHelpText = "" // or Windows refuses a start by double click
	cobra.EnableCaseInsensitive = true
	debug.SetMemoryLimit(80 << 20) // so that discarded tables cannot pile up towards 128 MB

	understood := false
	root := playCommand()
	root.AddCommand(solveCommand(), statsCommand())
	root.PersistentPreRun = func(*cobra.Command, []string) { understood = true }
	root.SetFlagErrorFunc(explainFlagError)

	err := root.Execute()
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "tictactoe:", err)
	if !understood || errors.Is(err, model.ErrUsage) {
		return 2
	}
	return 1
}

func playCommand() *cobra.Command {
	o := model.Options{Seed: rand.Uint64()}
	cmd := &cobra.Command{
		Use:     "tictactoe",
		Short:   "Tic-tac-toe for the terminal, on any board from 3x3 to 19x19",
		Version: version(),
		Args:    atMost(0, "the commands are solve and stats"),
		Example: `  tictactoe -o hard           play X against the computer
  tictactoe -b 15 -x expert   five in a row, as O`,
		RunE:              func(cmd *cobra.Command, _ []string) error { return model.Play(cmd.Context(), o) },
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	cmd.SetUsageTemplate(usage)
	cmd.SetHelpTemplate("{{.Short}}\n{{.UsageString}}")

	players := []string{"human"}
	for level := bot.Easy; level <= bot.Expert; level++ {
		players = append(players, level.String())
	}
	choiceFlag(cmd, "player-x", "x", "`WHO` plays X: "+strings.Join(players, ", "), players, func(i int) { o.X = players[i] })
	choiceFlag(cmd, "player-o", "o", "`WHO` plays O, likewise (default human)", players, func(i int) { o.O = players[i] })
	boardFlags(cmd, &o.Rules)
	choiceFlag(cmd, "origin", "", "count rows and columns from `N`, 0 or 1 (default 0)", []string{"0", "1"}, func(i int) { o.Origin = i })
	valueFlag(cmd, "seed", "", "repeat the computer's choices with the number `N`", nil, func(value string) error {
		signed, err := strconv.ParseInt(value, 10, 64)
		if o.Seed = uint64(signed); err != nil {
			o.Seed, err = strconv.ParseUint(value, 10, 64)
		}
		return allow(err == nil, "a whole number of up to 19 digits")
	})
	cmd.Flags().BoolVar(&o.Plain, "plain", false, "line mode, as in a pipe")
	cmd.Flags().BoolVar(&o.Brief, "brief", false, "line mode with no board unasked, for screen readers")
	cmd.Flags().BoolVar(&o.ASCII, "ascii", false, "draw with ASCII only")
	cmd.Flags().BoolVar(&o.NoSave, "no-save", false, "read and write no files")
	cmd.Flags().Bool("version", false, "print the version")
	return cmd
}

func solveCommand() *cobra.Command {
	o := model.SolveOptions{Time: 10 * time.Second}
	cmd := &cobra.Command{
		Use:   "solve [POSITION | -]",
		Short: "Prove who wins a position, and find the best move",
		Args:  atMost(1, "give one position, in quotes if it has spaces"),
		Example: `  tictactoe solve X../.O./...         rows joined by /, with . for empty
  tictactoe solve -b 5 -w 4           the empty board
  tictactoe solve --json - < FILE     one position a line`,
		RunE: func(cmd *cobra.Command, args []string) error { return model.Solve(cmd.Context(), o, args...) },
	}
	boardFlags(cmd, &o.Rules)
	valueFlag(cmd, "time", "", "spend at most `TIME` on each position (default 10s)", []string{"200ms", "10s", "1m"}, func(value string) (err error) {
		o.Time, err = time.ParseDuration(value)
		return allow(err == nil && o.Time > 0, "a time above zero with its unit, such as 200ms, 10s or 1m")
	})
	cmd.Flags().BoolVar(&o.Cells, "cells", false, "add the value of every free cell")
	cmd.Flags().BoolVar(&o.JSON, "json", false, "print one JSON object a position")
	return cmd
}

func statsCommand() *cobra.Command {
	var o model.StatsOptions
	cmd := &cobra.Command{
		Use:     "stats",
		Short:   "Show your finished games by board and opponent",
		Args:    atMost(0, "stats takes only --json"),
		Example: "  tictactoe stats --json",
		RunE:    func(*cobra.Command, []string) error { return model.Stats(o) },
	}
	cmd.Flags().BoolVar(&o.JSON, "json", false, "print one JSON object")
	return cmd
}

// usage is cobra's, cut down to fit 80×24.
const usage = `Usage: {{.UseLine}}
{{range .Commands}}{{if .IsAvailableCommand}}  {{rpad .Name 7}} {{.Short}}
{{end}}{{end}}Flags:
{{.LocalFlags.FlagUsages}}{{if .HasExample}}Examples:
{{.Example}}
{{end}}`

func boardFlags(cmd *cobra.Command, rules *engine.Rules) {
	sides := fmt.Sprintf("%d to %d", engine.MinSide, engine.MaxSide)
	side := func(text string) (int, bool) {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		return n, err == nil && engine.MinSide <= n && n <= engine.MaxSide
	}
	boards := []string{"3x3", "4x4", "5x5", "7x7", "15x15", "19x19"}
	valueFlag(cmd, "board", "b", "board of `RxC`, each "+sides+"; 15 is 15x15 (default 3x3)", boards, func(value string) error {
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

func atMost(n int, advice string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) > n {
			return fmt.Errorf("unexpected %q: %s", args[n], advice)
		}
		return nil
	}
}

func explainFlagError(cmd *cobra.Command, err error) error {
	dashed := regexp.MustCompile(`^-[-_.xXoO/ ]{8,}$`)
	if i := slices.IndexFunc(os.Args, dashed.MatchString); i >= 0 && cmd.Name() == "solve" && !slices.Contains(os.Args[:i], "--") {
		return fmt.Errorf("a position that begins with - needs -- before it: tictactoe solve -- %q", os.Args[i])
	}
	if strings.HasPrefix(err.Error(), "invalid argument") { // which says what is allowed
		return err
	}
	flags := regexp.MustCompile(`--[a-z-]+`).FindAllString(cmd.Flags().FlagUsages(), -1)
	quoted := strconv.QuoteToGraphic(err.Error()) // it repeats the flag as it was typed
	return fmt.Errorf("%s\nThe flags are %s", quoted[1:len(quoted)-1], strings.Join(flags, " "))
}

// version names the release, or else the commit.
func version() string {
	built := ""
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		built = info.Main.Version // the tag, or a pseudo-version that ends in the commit
	}
	return cmp.Or(release, built, "devel (built without version control information)")
}
