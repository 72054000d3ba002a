// Package cli is the command line: its flags, subcommands and help. It opens the
// store, builds the match, and chooses between the full screen and line mode.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// memoryToThink is enough for one position at a time. With no limit, discarded
// tables would pile up towards 128 MB.
const memoryToThink = 80 << 20

// Run carries out the command line of the process, and returns the exit status:
// 2 for a wrong flag or value, 1 for other failures. release is the name that
// --version prints; if it is empty, that is the commit.
func Run(release string) int {
	cobra.MousetrapHelpText = "" // or Windows refuses a start by double click
	cobra.EnableCaseInsensitive = true
	debug.SetMemoryLimit(memoryToThink)

	root := commands(release)
	if startedByManager() {
		root.SetArgs([]string{"brain"})
	}
	err := root.Execute()
	if err == nil {
		return 0
	}
	console().Warn("tictactoe: " + err.Error())
	var usage usageError
	if !errors.As(err, &usage) {
		return 1
	}
	if usage.advice != "" {
		console().Warn(usage.advice)
	}
	return 2
}

func commands(release string) *cobra.Command {
	root := playCommand()
	root.AddCommand(brainCommand(), gamesCommand(), hostCommand(), learnCommand(), openCommand(), puzzleCommand(), reviewCommand(), solveCommand(), statsCommand())
	root.Version = version(release)
	root.Flags().Bool("version", false, "print the version")
	root.SilenceErrors, root.SilenceUsage, root.CompletionOptions.HiddenDefaultCmd = true, true, true
	root.SetHelpFunc(printHelp) // a template would link 1.7 MB of reflection
	root.SetFlagErrorFunc(explainFlagError)
	finishBuiltIns(root)
	return root
}

// finishBuiltIns makes cobra's own commands give examples and refuse wrong arguments, like the rest.
func finishBuiltIns(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Args, completion.Run = atMost(0, "name bash, zsh, fish or powershell"), printHelp
	completion.Example = "  source <(tictactoe completion bash)"
	for _, shell := range completion.Commands() {
		shell.Args = atMost(0, "name one shell")
		shell.Example = fmt.Sprintf("  tictactoe completion %s > tictactoe.%[1]s", shell.Name())
	}

	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Example = "  tictactoe help solve"
	help.Args = func(_ *cobra.Command, args []string) error {
		if topic, _, _ := root.Find(args); topic != root {
			return nil
		}
		return atMost(0, "tictactoe --help lists the commands")(help, args)
	}
}

// printHelp is cobra's help, cut down to fit 80×24.
func printHelp(cmd *cobra.Command, _ []string) {
	help := fmt.Sprintf("%s\nUsage: %s\n", cmd.Short, cmd.UseLine())
	var names []string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			names = append(names, sub.Name())
		}
	}
	if names != nil {
		help += "Commands, with a --help: " + strings.Join(names, " ") + "\n"
	}
	help += "Flags:\n" + cmd.LocalFlags().FlagUsages()
	if cmd.HasExample() {
		help += "Examples:\n" + cmd.Example + "\n"
	}
	_, _ = fmt.Fprint(cmd.OutOrStdout(), help) // cobra takes no error from its help
}

func version(release string) string {
	built := ""
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		built = info.Main.Version // the tag, or a pseudo-version that ends in the commit
	}
	return cmp.Or(release, built, "devel (built without version control information)")
}
