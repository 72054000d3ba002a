// Package early keeps Bubble Tea from asking the terminal for its background
// colour as it is initialised. A terminal that does not answer would stall the
// start for five seconds and lose the keys typed meanwhile.
//
// The question is not put to a dumb terminal, so this package makes TERM say so
// for a moment. It must import nothing but os: that is what makes Go initialise
// it before Bubble Tea.
package early

import "os"

var term, termWasSet = os.LookupEnv("TERM")

func init() { _ = os.Setenv("TERM", "dumb") } // fails only on a malformed name

// Restore gives TERM its own value back.
func Restore() {
	_ = os.Unsetenv("TERM")
	if termWasSet {
		_ = os.Setenv("TERM", term)
	}
}
