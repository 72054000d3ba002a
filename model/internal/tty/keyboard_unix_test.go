//go:build unix

package tty

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"
)

// reads returns what each read gives for input that is waiting in a pipe. The
// first read finds only so many bytes, as if the rest had come later.
func reads(t *testing.T, input string, arrived int) (all []string) {
	t.Helper()
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = r.Close(), w.Close() })
	if _, err := w.WriteString(input); err != nil {
		t.Fatal(err)
	}
	keys := wholeKeys{File: r}
	for size := room + arrived; keys.readable(0); size = 256 {
		buffer := make([]byte, size)
		n, err := keys.Read(buffer)
		if err != nil || n == size {
			t.Fatalf("read %d of %d bytes: %v", n, size, err)
		}
		all = append(all, string(buffer[:n]))
	}
	return all
}

func TestSplitKeyArrivesWhole(t *testing.T) {
	for _, key := range []string{"\x1b[A", "\x1bOB", "\x1b[<0;12;7M", "\x1b[M \xe1\xe1", "\x1b[200~", "\x1b[[A", "１"} {
		for split := 1; split < len(key); split++ {
			if got := reads(t, key+"q", split); !reflect.DeepEqual(got, []string{key, "q"}) {
				t.Errorf("%q split at %d: got %q", key, split, got)
			}
		}
	}
}

func TestWheelBurstIsNeverCutInsideAnEvent(t *testing.T) {
	const event = "\x1b[<64;10;10M"
	for _, read := range reads(t, strings.Repeat(event, 200), 100) {
		if strings.ReplaceAll(read, event, "") != "" {
			t.Fatalf("got %q", read)
		}
	}
}

func TestKeypadEscAndBrokenSequences(t *testing.T) {
	for input, want := range map[string]string{
		"\x1bOq\x1bOl\x1bOr\x1bOM": "1,2\r", "\x1bOE": "", "\x1bOA": "\x1bOA", "\x1bOH": "\x1b[H", "\x1b": "\x1b", "1\x1b[1;": "1",
	} {
		if got := strings.Join(reads(t, input, 100), ""); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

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
		if err := (Terminal{In: os.Stdin, Out: os.Stdout}).Run(t.Context(), faulty{inCommand: where == "command"}); !errors.Is(err, tea.ErrProgramKilled) {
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
