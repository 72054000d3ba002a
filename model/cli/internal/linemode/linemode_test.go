package linemode

import (
	"bytes"
	"encoding/binary"
	"io"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"tictactoe/engine"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
)

func converse(t testing.TB, c Console) {
	t.Helper()
	m, err := match.New(match.Config{Settings: match.Classic()})
	if err == nil {
		err = New(c, m, nil, false).Play(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
}

func transcript(t testing.TB, in io.Reader, typed bool) string {
	t.Helper()
	var out strings.Builder
	converse(t, Console{In: in, Out: &out, Err: &out, Interactive: typed})
	return out.String()
}

const oneGame = "y\n00\n10\n01\n11\n02\n"

func TestFilesFromAnyEditorGiveTheSameOutput(t *testing.T) {
	const clean = "y\n１，１\n0 0\nabc😀\n"
	wide := func(order binary.ByteOrder) string {
		var out bytes.Buffer
		if err := binary.Write(&out, order, utf16.Encode([]rune("\uFEFF"+strings.ReplaceAll(clean, "\n", "\r\n")))); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	want := transcript(t, strings.NewReader(clean), false)
	for name, input := range map[string]string{
		"CR LF":               strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(clean, "\n", "\r"),
		"no final newline":    strings.TrimSpace(clean),
		"UTF-8 mark":          "\uFEFF" + clean,
		"UTF-16 LE":           wide(binary.LittleEndian),
		"UTF-16 BE":           wide(binary.BigEndian),
		"blanks and comments": "\uFEFF# a game\n\n" + strings.ReplaceAll(clean, "\n", "\n \t\n  # next\n"),
	} {
		if got := transcript(t, iotest.OneByteReader(strings.NewReader(input)), false); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}

// A partner gives one answer a read, and fails if it is asked before its prompt
// has been written out.
type partner struct {
	t       *testing.T
	out     *strings.Builder
	answers []string
}

func (p *partner) Read(buffer []byte) (int, error) {
	if !strings.HasSuffix(p.out.String(), ": ") {
		p.t.Errorf("a read without a prompt, after %q", p.out)
	}
	if len(p.answers) == 0 {
		return 0, io.EOF
	}
	n := copy(buffer, p.answers[0])
	p.answers = p.answers[1:]
	p.out.WriteString("<answered>")
	return n, nil
}

func TestEachAnswerIsTakenAsSoonAsItsLineEnds(t *testing.T) {
	var out strings.Builder
	converse(t, Console{In: &partner{t, &out, []string{"y\n", "11\r", "00\r\n"}}, Out: &out})
	if !strings.Contains(out.String(), "0 O - -\n1 - X -") {
		t.Errorf("got\n%s", &out)
	}
}

// On a terminal, Ctrl+D ends only one read, and the next would wait.
func TestEndOfInputAtTheFirstQuestionIsReadOnce(t *testing.T) {
	reads := 0
	ended := readerFunc(func([]byte) (int, error) {
		reads++
		return 0, io.EOF
	})
	transcript(t, ended, true)
	if reads != 1 {
		t.Errorf("the input was read %d times", reads)
	}
}

func TestUTF16AnswerIsTakenAsSoonAsItsLineEnds(t *testing.T) {
	var out strings.Builder
	converse(t, Console{In: &partner{t, &out, []string{"\xff\xfey\x00\n\x00", "1\x001\x00\n\x00"}}, Out: &out})
	if !strings.Contains(out.String(), "1 - X -") {
		t.Errorf("got\n%s", &out)
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestOverlongLineIsRefusedAndPlayGoesOn(t *testing.T) {
	for length, refusals := range map[int64]int{gamefile.MaxLineLength: 0, gamefile.MaxLineLength + 1: 2, 1 << 20: 2} {
		padded := func(answer string) io.Reader {
			return io.MultiReader(strings.NewReader(answer), io.LimitReader(endless(' '), length-int64(len(answer))), strings.NewReader("\n"))
		}
		got := transcript(t, io.MultiReader(padded("score"), strings.NewReader("y\n"), padded("board"), strings.NewReader("11\n")), false)
		if strings.Count(got, "too long") != refusals || !strings.Contains(got, "1 - X -") {
			t.Errorf("%d bytes: got\n%s", length, got)
		}
	}
}

func TestATerminalForgivesASlipAtTheQuestion(t *testing.T) {
	const question = "Start a game (Y or N): "
	for input, want := range map[string]int{"\n\nn\n": 3, "what\ny\n": 1, oneGame + "2 2\nn\n": 3} {
		if got := transcript(t, strings.NewReader(input), true); strings.Count(got, question) != want {
			t.Errorf("%q: got\n%s", input, got)
		}
	}
}

func FuzzDialogue(f *testing.F) {
	for _, seed := range []string{oneGame, "y\n\x00\xff\x1b[2J\n\x9b\n", "\xff\xfey\x00\n\x00\x00\xd8", "\xfe", "y\nundo\n11\nhint\nreview\nnew\nresume\n"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		got := transcript(t, bytes.NewReader(input), false)
		if !utf8.ValidString(got) || strings.ContainsFunc(got, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
			t.Errorf("got %q", got)
		}
	})
}

// The memory that Go has taken from the system shows whether anything piles up.
func benchmarkInput(b *testing.B, input func() io.Reader) {
	for b.Loop() {
		converse(b, Console{In: input(), Out: io.Discard})
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "MB-sys")
}

func Benchmark100000PipedGames(b *testing.B) {
	games := strings.Repeat(oneGame, 100_000)
	benchmarkInput(b, func() io.Reader { return strings.NewReader(games) })
}

func Benchmark100MBLine(b *testing.B) {
	benchmarkInput(b, func() io.Reader { return io.LimitReader(endless('7'), 100e6) })
}

func TestAPipeGetsTheSameGameAsATerminal(t *testing.T) {
	const blocked = "y\n00\n01\n11\n10\n12\n22\n21\n03\n32\n33\n23\n30\n02\n"
	fourByFour := match.Settings{X: match.Human, O: match.Human, Rules: engine.Rules{Rows: 4, Cols: 4, InARow: 4}}
	for input, want := range map[string]string{
		blocked:                               "Nobody can win any more: type draw",
		blocked + "new\nscore\n":              "Score: X (Player 1) 0, O (Player 2) 0, draws 1",
		"y\n00\n10\n01\n11\n02\n12\n03\n":     "The line is 0 0, 0 1, 0 2, 0 3",
		"puzzle\nhint\nback\nlearn 2\nundo\n": "Nothing to undo",
	} {
		said := map[bool]string{}
		for _, typed := range []bool{false, true} {
			var out strings.Builder
			m, err := match.New(match.Config{Settings: fourByFour})
			if err == nil {
				err = New(Console{In: strings.NewReader(input), Out: &out, Interactive: typed}, m, nil, true).Play(t.Context())
			}
			if err != nil {
				t.Fatal(err)
			}
			said[typed] = out.String()
		}
		// A terminal itself echoes each answer.
		withoutEchoes := regexp.MustCompile(`(please enter [^:]*|\(Y or N\)): .*\n`).ReplaceAllString(said[false], "$1: ")
		if !strings.Contains(said[false], want) || withoutEchoes+"\n" != said[true] {
			t.Errorf("a pipe got\n%s\nand a terminal\n%s", said[false], said[true])
		}
	}
}

func TestAWarningIsOneLineWithNoEscapeCode(t *testing.T) {
	var said strings.Builder
	Console{Err: &said}.Warn("read a\x1b[2J\xff\nb")
	if said.String() != "read a[2J b\n" {
		t.Errorf("got %q", &said)
	}
}
