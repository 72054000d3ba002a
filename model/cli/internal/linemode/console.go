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

// ShowProgress counts the seconds of a wait on Err, if that is a terminal, and
// adds what detail says, if anything. The function that it returns ends the count and wipes it.
func (c Console) ShowProgress(activity string, detail func() string) (done func()) {
	if !c.ErrIsTerminal {
		return func() {}
	}
	stop := make(chan struct{})
	go func() {
		line := c.startProgress(activity)
		for {
			select {
			case <-line.ticks:
				line.show(detail())
			case <-stop:
				line.wipe()
				close(stop)
				return
			}
		}
	}()
	return func() {
		stop <- struct{}{}
		<-stop
	}
}

// A progressLine is rewritten on Err, if that is a terminal.
type progressLine struct {
	Console
	activity string
	started  time.Time
	ticks    <-chan time.Time // say when to show it again
	shown    string
}

func (c Console) startProgress(activity string) *progressLine {
	started := time.Now()
	return &progressLine{Console: c, activity: activity, started: started, ticks: time.Tick(time.Second)}
}

// show says nothing in the first second of a wait.
func (p *progressLine) show(detail string) {
	waited := time.Since(p.started)
	if !p.ErrIsTerminal || waited < time.Second {
		return
	}
	line := strings.TrimSuffix(fmt.Sprintf("%s... %d s. %s", p.activity, waited/time.Second, detail), ". ")
	p.shown = fmt.Sprintf("%-*s", len(p.shown), line) // The padding wipes the end of a longer line.
	_, _ = fmt.Fprint(p.Err, "\r", p.shown)
}

func (p *progressLine) wipe() {
	if p.shown != "" {
		_, _ = fmt.Fprintf(p.Err, "\r%*s\r", len(p.shown), "")
	}
	p.shown = ""
}
