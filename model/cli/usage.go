package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// A usageError names a wrong flag, value or argument, and what is allowed.
type usageError struct {
	text   string
	advice string // a second line, if any
}

func usagef(format string, values ...any) error {
	return usageError{text: fmt.Sprintf(format, values...)}
}

func (e usageError) Error() string { return e.text }

func atMost(n int, advice string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) > n {
			return usagef("unexpected %q: %s", args[n], advice)
		}
		return nil
	}
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if errors.As(err, new(*pflag.InvalidValueError)) { // It says what is allowed.
		return usageError{text: err.Error()}
	}
	flags := regexp.MustCompile(`--[a-z-]+`).FindAllString(cmd.Flags().FlagUsages(), -1)
	return usageError{text: err.Error(), advice: "The flags are " + strings.Join(flags, " ")}
}
