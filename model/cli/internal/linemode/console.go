// Package linemode is everything that is printed line by line: line mode, for
// pipes, dumb terminals and screen readers, and the output of the commands.
// The solve command has a package of its own.
package linemode

import (
	"fmt"
	"io"
	"strings"
	"time"

	"tictactoe/engine/notation"
)

// A Console is the three standard streams.
type Console struct {
	In       io.Reader
	Out, Err io.Writer

	// Interactive tells that In is a terminal, which echoes what a person types.
	Interactive bool

	// ErrIsTerminal tells that Err is a terminal that can rewrite a line, so progress may be shown.
	ErrIsTerminal bool
}

// Warn writes lines to Err. It cleans them, since an error may quote any outside text,
// such as a file's name. If the write fails there is nowhere left to say so.
func (c Console) Warn(lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(c.Err, notation.Clean(line))
	}
}

// Await returns once done is closed. If Err is a terminal, it meanwhile shows there the seconds
// since start, once one has passed, and what detail says. It wipes that line in the end.
func (c Console) Await(done <-chan struct{}, activity string, start time.Time, detail func() string) {
	if !c.ErrIsTerminal {
		<-done
		return
	}
	for shown := ""; ; {
		waited := time.Since(start)
		if waited >= time.Second {
			line := strings.TrimSuffix(fmt.Sprintf("%s... %d s. %s", activity, waited/time.Second, detail()), ". ")
			shown = fmt.Sprintf("%-*s", len(shown), line) // The padding wipes the end of a longer line.
			_, _ = fmt.Fprint(c.Err, "\r", shown)
		}
		select {
		case <-time.After(time.Second - waited%time.Second):
		case <-done:
			if shown != "" {
				_, _ = fmt.Fprintf(c.Err, "\r%*s\r", len(shown), "")
			}
			return
		}
	}
}
