package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tictactoe/model"
)

// A usageError names a wrong flag, value or argument, and what is allowed.
type usageError string

func (e usageError) Error() string { return string(e) }

func (usageError) Is(target error) bool { return target == model.ErrUsage }

func atMost(n int, advice string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) > n {
			return usageError(fmt.Sprintf("unexpected %q: %s", args[n], advice))
		}
		return nil
	}
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if errors.As(err, new(*pflag.InvalidValueError)) { // which says what is allowed
		return usageError(err.Error())
	}
	flags := regexp.MustCompile(`--[a-z-]+`).FindAllString(cmd.Flags().FlagUsages(), -1)
	quoted := strconv.QuoteToGraphic(err.Error()) // it repeats the flag as it was typed
	return usageError(quoted[1:len(quoted)-1] + "\nThe flags are " + strings.Join(flags, " "))
}
