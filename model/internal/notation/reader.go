package notation

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tictactoe/engine"
)

// MaxText is the length, in bytes, of the longest text or file that is read.
const MaxText = 1 << 20

var errTooLong = errors.New("it is over 1 MB, too long for a game")

// A Reader reads positions and games. Its fields are the flags, zero where not
// given. X begins in every game that it returns; see [Reader.Shown].
type Reader struct {
	Style
	Rules engine.Rules
	Kind  engine.Kind
	First engine.Mark // who began
}

// OneLine reads a position or a game line.
func (r Reader) OneLine(text string) (Game, error) {
	if strings.ContainsAny(strings.TrimSpace(text), "\r\n") {
		return Game{}, errors.New("it has more than one line")
	}
	return r.Text(text)
}

// Text reads what OneLine does, one board as people draw it, or the text of a .psq.
func (r Reader) Text(text string) (Game, error) {
	if len(text) > MaxText {
		return Game{}, errTooLong
	}
	text = clean(text)
	flat := tidy(text)
	switch {
	case strings.ContainsRune(text, 0):
		return Game{}, errors.New("it has NUL bytes, like UTF-16 with no byte-order mark: save it as UTF-8")
	case strings.HasPrefix(flat, "(;"):
		return Game{}, errors.New("SGF is not read: give the moves, like h8 i9 g7, or a .psq file")
	case psqHeader().MatchString(flat):
		return r.psq(text)
	case rulesAndColon().MatchString(flat):
		return r.gameLine(text)
	case !letterList().MatchString(flat) && !numberList().MatchString(flat):
		if _, err := r.start(r.Rules); r.Kind != engine.Classic {
			return Game{}, err
		}
		return r.position(text)
	case numberList().MatchString(flat) && numberRow().MatchString(strings.ReplaceAll(text, "\t", " ")):
		return Game{}, errors.New("numbers make no board, since 0 may mean empty: use X, O and . for a board, or 1 1, 0 2 for moves")
	}
	if r.Kind != engine.Classic {
		return r.moves(r.Kind.Board(), text)
	}
	size := engine.Rules{Rows: engine.MinSide, Cols: engine.MinSide}
	if letterList().MatchString(flat) && cmp.Or(r.Rules.InARow, 5) == 5 {
		size = fiveInARow
	}
	start, err := r.start(cmp.Or(engine.Rules{Rows: r.Rules.Rows, Cols: r.Rules.Cols}, size))
	if err != nil {
		return Game{}, fmt.Errorf("%w: give the size with --board", err)
	}
	return r.moves(start, text)
}

// Together reports whether lines look like the parts of one board or one .psq.
func Together(lines []string) bool {
	text := clean(strings.Join(lines, "\n"))
	return len(lines) >= engine.MinSide && !strings.Contains(text, "/") &&
		(psqHeader().MatchString(tidy(text)) || slices.ContainsFunc(readings(strings.Map(plainSymbol, text)), isBoard))
}

// Argument reads a command's argument as a position or a game or, failing that, as
// the name of a file that holds one.
func (r Reader) Argument(argument string) (Game, error) {
	game, cause := r.Text(argument)
	if cause == nil {
		return game, nil
	}
	file, err := os.Open(argument)
	if err == nil {
		defer func() { _ = file.Close() }() // it was only read
		return r.File(argument, file)
	}
	fileName := regexp.MustCompile(`(?i)\.(psq|txt|json|[ct]sv|sgf|md)$`) // no position or game ends so
	if failed := new(fs.PathError); fileName.MatchString(argument) && errors.As(err, &failed) {
		cause = failed.Err
	}
	return game, cause
}

// File reads what Text does, in UTF-8 or, after a byte-order mark, UTF-16. If
// the name ends in .psq, the header may be missing.
func (r Reader) File(name string, in io.Reader) (Game, error) {
	data, err := io.ReadAll(io.LimitReader(in, MaxText+1))
	if err != nil {
		return Game{}, err
	}
	if len(data) > MaxText {
		return Game{}, errTooLong
	}
	if decoded, err := AsUTF8(bytes.NewReader(data)); err == nil { // It fails only on an empty file.
		data, _ = io.ReadAll(decoded) // Reading from memory cannot fail.
	}
	text := string(data)
	if strings.HasSuffix(strings.ToLower(name), ".psq") && !strings.ContainsRune(text, 0) {
		return r.psq(clean(text))
	}
	return r.Text(text)
}

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u0085", "\n")
	remark   = lazy("(?m)^[ \t]*(#|// [a-zA-Z]{4}|```).*\n?")
	quoted   = lazy(`^\s*(?:"([^"]*)"|'([^']*)')\s*$`) // by a spreadsheet, or Windows's echo
)

// clean narrows a text, ends its lines with LF, and removes comments, code
// fences, invisible characters and the quotes around it.
func clean(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		default:
			return Narrow(r)
		}
	}, lineEnds.Replace(text))
	return strings.Trim(quoted().ReplaceAllString(remark().ReplaceAllString(text, ""), "$1$2"), "\n")
}
