//go:build unix

package tty

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"reflect"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"
)

// A faulty model panics on the first key: in Update, or in a command.
type faulty struct{ inCommand bool }

func (faulty) Init() tea.Cmd { return nil }

func (faulty) View() string { return "ready" }

func (f faulty) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, isKey := msg.(tea.KeyMsg); !isKey {
		return f, nil
	}
	if f.inCommand {
		return f, func() tea.Msg { panic("fault") }
	}
	panic("fault")
}

func TestPanicLeavesTheTerminalAsItWasFound(t *testing.T) {
	// The child answers with a status of its own. After a panic Bubble Tea closes
	// its reader without waiting for it, which -race would make the child's verdict.
	const killed = 3
	if where := os.Getenv("PANIC_IN"); where != "" {
		if err := (Terminal{In: os.Stdin, Out: os.Stdout}).Run(t.Context(), func() (tea.Model, error) { return faulty{inCommand: where == "command"}, nil }); !errors.Is(err, tea.ErrProgramKilled) {
			t.Fatalf("got %v", err)
		}
		os.Exit(killed)
	}
	for _, where := range []string{"update", "command"} {
		terminal, program, err := pty.Open()
		if err != nil {
			t.Fatal(err)
		}
		before, _ := term.GetState(terminal.Fd())
		cmd := exec.Command(os.Args[0], "-test.run", t.Name(), "-test.timeout", time.Minute.String())
		cmd.Env = append(os.Environ(), "PANIC_IN="+where)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = program, program, program
		if _, err := terminal.WriteString("x"); err != nil {
			t.Fatal(err)
		}
		if err := errors.Join(cmd.Start(), program.Close()); err != nil {
			t.Fatal(err)
		}
		out, _ := io.ReadAll(terminal) // ends with an error when the program does
		after, _ := term.GetState(terminal.Fd())
		err = errors.Join(cmd.Wait(), terminal.Close())
		if cmd.ProcessState.ExitCode() != killed || !reflect.DeepEqual(before, after) || !bytes.Contains(out, []byte("\x1b[?1049l")) {
			t.Errorf("%s: %v, %q", where, err, out)
		}
	}
}
