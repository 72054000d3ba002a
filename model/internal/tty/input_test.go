package tty

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// pressed names what a model gets for input that arrives in parts, with a pause
// after each.
func pressed(t *testing.T, pause time.Duration, parts ...string) string {
	t.Helper()
	var names []string
	synctest.Test(t, func(*testing.T) {
		r, w := io.Pipe()
		go func() {
			for _, part := range parts {
				_, _ = io.WriteString(w, part)
				time.Sleep(pause)
			}
			_ = w.Close()
		}()
		var keys Keys
		ReadInput(r, func(msg tea.Msg) {
			switch msg := msg.(type) {
			case tea.KeyMsg:
				for _, k := range keys.Split(msg) {
					names = append(names, k.String())
				}
			case tea.MouseMsg:
				names = append(names, fmt.Sprint(tea.MouseEvent(msg), " ", msg.X, msg.Y))
			case PasteTooLongMsg:
				names = append(names, "too long")
			}
		})
	})
	return strings.Join(names, "|")
}

// wantWherever wants the same keys, wherever the input is split.
func wantWherever(t *testing.T, input, want string) {
	t.Helper()
	for split := range len(input) {
		if got := pressed(t, escWait/2, input[:split], input[split:]); got != want {
			t.Errorf("%q split at %d: got %q, want %q", input, split, got, want)
		}
	}
}

func TestKnownKeysArriveWhole(t *testing.T) {
	for input, want := range map[string]string{
		"\x1b[A\x1bOB\x1bOH\x1b[3~":        "up|down|home|delete",
		"\x1bOq\x1bOl\x1bOr\x1bOM":         "1|,|2|enter",
		"１ é\x7f\x03\xff":                  "１| |é|backspace|ctrl+c",
		"\x1b[<0;12;7M\x1b[<0;12;7m":       "left press 11 6",
		"\x1b[M \xe1\xe1\x1b[M#!!":         "left press 192 192",
		"\x1b[<65;1;1M\x1b[<32;1;1M":       "wheel down 0 0",
		"\x1b\t":                           "shift+tab",
		"\x1bg\x1b\x1b\x1b[A\x1b":          "esc|g|esc|esc|up|esc",
		"\x1b[1;\x03":                      "ctrl+c",
		"\x1b\x1b[200~Q\r\x1b[A2\x1b[201~": "esc|[Q\n2]",
	} {
		wantWherever(t, input, want)
	}
}

func TestUnknownKeyDoesNothingAndSwallowsNothing(t *testing.T) {
	for _, key := range []string{
		"\x1bO2Q", "\x1bO1;5Q", "\x1bOP", "\x1bOE", "\x1bOa", // function keys in Konsole, VTE and xterm; rxvt's Ctrl+Up
		"\x1b[3$", "\x1b\x1b[3^", "\x1b[23@", "\x1b[3;2~", "\x1b[1;3A", "\x1b[[A", "\x1b[OA", "\x1b[113;5u",
		"\x1b[?2026;2$y", "\x1b]11;rgb:0/0/0\a", "\x1bP>|xterm\x1b\\", "\x1b[201~", // answers meant for another program
		"\x1b[<0;1M", "\x1b[<0;1;99999999999999999999M", "\x1b[" + strings.Repeat("1;", 40) + "q",
	} {
		wantWherever(t, "1"+key+"2", "1|2")
	}
}

func TestBrokenOffInputDoesNotLockTheKeyboard(t *testing.T) {
	for start, want := range map[string]string{
		"\x1b": "esc|q", "\x1b[1;": "q", "\x1bO": "q", "\x1b]": "q", "\xe2\x94": "q", "\x1b[200~1 2": "[1 2]|q",
	} {
		if got := pressed(t, pasteWait+time.Millisecond, start, "q"); got != want {
			t.Errorf("%q: got %q, want %q", start, got, want)
		}
	}
}

func TestPasteOverTheLimitIsRefusedOnce(t *testing.T) {
	for _, size := range []int{maxPaste, maxPaste + 1, 2*maxPaste + 3} {
		text, want := strings.Repeat("x", size), "too long|q"
		if size <= maxPaste {
			want = "[" + text + "]|q"
		}
		if got := pressed(t, 0, "\x1b[200~"+text+"\x1b[201~q"); got != want {
			t.Errorf("%d bytes: got %d, %.20q", size, len(got), got)
		}
	}
}

func FuzzInputIsPlainText(f *testing.F) {
	f.Add("\x1b[200~\x1b]52;c;eA==\a\u009b1\x1b[201~\u009b\x1b[<0;1;1M")
	f.Fuzz(func(t *testing.T, input string) {
		if got := pressed(t, 0, input); strings.ContainsAny(got, "\x00\a\x1b\r\u009b") {
			t.Errorf("got %q", got)
		}
	})
}

func BenchmarkPaste(b *testing.B) {
	for _, size := range []int{maxPaste / 4, maxPaste, 4 * maxPaste} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			paste := "\x1b[200~" + strings.Repeat("1 2\r", size/4) + pasteEnd
			for b.Loop() {
				ReadInput(strings.NewReader(paste), func(msg tea.Msg) {
					if key, ok := msg.(tea.KeyMsg); ok {
						new(Keys).Split(key)
					}
				})
			}
		})
	}
}

func TestLongPieceOfTextIsAPasteThoughNotMarked(t *testing.T) {
	for _, c := range []struct {
		pause time.Duration
		parts []string
		want  string
	}{
		{0, []string{"123456789 ab"}, "1|2|3|4|5|6|7|8|9| |a|b"},
		{0, []string{"123456789 abc"}, "[123456789 abc]"},
		{0, []string{"жжжжжжж"}, "ж|ж|ж|ж|ж|ж|ж"},
		{0, []string{"8,8\r8,7\r10,6\r9,7\r"}, "[8,8\n8,7\n10,6\n9,7]"},
		{0, []string{"hhhhjjjjkkkkllll"}, "h|h|h|h|j|j|j|j|k|k|k|k|l|l|l|l"},
		{0, []string{strings.Repeat("\x1bOA", 13)}, strings.Repeat("up|", 12) + "up"},
		{0, []string{"\x1b[Bhttps://a.b/c \x1b[1md"}, "down|[https://a.b/c d]"},
		{49 * time.Millisecond, []string{"https://a.b/c", "q", "\r"}, "[https://a.b/cq]"},
		{51 * time.Millisecond, []string{"https://a.b/c", "q", "\r"}, "[https://a.b/c]|q|enter"},
		{time.Second, []string{strings.Repeat("q", 2*maxPaste), "q"}, "too long|q"},
	} {
		if got := pressed(t, c.pause, c.parts...); got != c.want {
			t.Errorf("%.40q: got %.80q, want %q", c.parts, got, c.want)
		}
	}
}

func TestNoKeyWaitsForAPaste(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		var keys int
		go ReadInput(r, func(tea.Msg) { keys++ })
		_, _ = io.WriteString(w, "1 u\r")
		if synctest.Wait(); keys != 4 {
			t.Errorf("%d keys have come at once", keys)
		}
		_ = w.Close()
	})
}
