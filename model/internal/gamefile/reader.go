// Package gamefile turns bytes into text, and reads games and positions in the forms
// in which people have them: game lines, lists of moves, drawings, and the files
// and links of other programs.
package gamefile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
)

// Every reader here uses these, so they have short names.
type pattern = notation.Pattern

var lazy, tidy, number, quote = notation.Lazy, notation.Tidy, notation.Number, notation.Quote

// maxText is the length, in bytes, of the longest text or file that is read.
const maxText = 1 << 20

var errTooLong = errors.New("it is over 1 MB, too long for a game")

// ErrUnknownForm is the refusal of text that is not even a damaged game or board.
var ErrUnknownForm = errors.New("it is in no form that is read: give a game line like '15x15/5: h8 i9', moves like 'h8 i9', " +
	"a board like 'X../.O./...', a Gomocalc link, or a .psq, SGF or PlayOK file")

// A Reader reads positions and games. Its fields are the flags, zero where not
// given. X begins in every game that it returns; see [notation.Style.Mark].
type Reader struct {
	notation.Style
	Rules engine.Rules
	Kind  engine.Kind

	ExactIsGiven bool // Rules.Exact is given, whether true or false, and overrules the text

	// These are what the text has said so far.
	rule     rule
	ruleName string // of any other rule
}

// OneLine returns the games of a text that must be one line.
func (r Reader) OneLine(text string) Games {
	if strings.ContainsAny(strings.TrimSpace(text), "\r\n") {
		return Refused(text, errors.New("it has more than one line"))
	}
	return r.games(text)
}

// Text reads a game in any of its forms, or one board as people draw it. Of
// several games it reads the first.
func (r Reader) Text(text string) (match.Game, error) { return r.games(text).Read(0) }

// games tells the form of a text, and cuts it into its games.
func (r Reader) games(text string) Games {
	if len(text) > maxText {
		return Refused(text, errTooLong)
	}
	cleaned := clean(text)
	switch flat := tidy(cleaned); {
	case strings.ContainsRune(text, 0) && !binaryData().MatchString(text):
		return Refused(text, errors.New("it has NUL bytes, like UTF-16 with no byte-order mark: save it as UTF-8"))
	case strings.ContainsRune(text, 0):
		return Refused(text, ErrUnknownForm)
	case sgfStart().MatchString(flat):
		return r.sgfGames(text) // whose comments may hold anything
	case psqStart().MatchString(flat):
		return r.psqGames(text) // with every line, so that a refusal can count them
	case rulesAndColon().MatchString(flat):
		return gamesOf(r.gameLine, cutGameLines(cleaned)...)
	case playOKTag().MatchString(flat):
		return gamesOf(r.playOKOrMoves, cutPlayOK(cleaned)...)
	case gomocalcLink().MatchString(flat):
		return gamesOf(r.link, cutAtLines(cleaned, gomocalcLink().MatchString)...)
	case labelledRow().MatchString(flat):
		return gamesOf(r.labelledPosition, cutAtLines(cleaned, labelledRow().MatchString)...)
	case isMoveList(flat):
		return r.moveLists(cleaned)
	case r.Kind != engine.Classic:
		return Refused(text, onlyByMoves(r.Kind))
	default:
		return gamesOf(r.drawnBoard, cleaned)
	}
}

func (r Reader) drawnBoard(text string) (match.Game, error) {
	game, err := r.position(text)
	if err != nil && !isLikeABoard(text) {
		err = ErrUnknownForm
	}
	return game, err
}

// Paste returns the games of a text, for a player who has a board in view. Moves that come with
// no rules are played on that board if they fit it, unless it is the usual 3×3.
func (r Reader) Paste(text string, inView engine.Board) Games {
	games, moves := r.games(text), clean(text)
	game, err := games.Read(0)
	switch {
	case len(games.Texts) > 1 || !isMoveList(tidy(moves)):
	case game.File.IsForeign || isNumbered(moves): // PlayOK numbers its moves, and has its own board.
	case err != nil && strings.Contains(moves, "\n") && every(strings.Split(moves, "\n"), psqMove().MatchString):
		return Refused(text, errors.New("it may be a .psq file, which counts in its own way: paste it with its header, or open it by its name"))
	case notation.Title(inView) != notation.Title(engine.Board{}):
		if fitted, err := r.Text(notation.Title(inView) + ":\n" + moves); err == nil {
			return Only(text, fitted)
		}
	}
	return games
}

// HeadsAFile reports whether a line is the head of another program's file. By itself it
// would be read as an empty board, and the lines after it as games.
func HeadsAFile(line string) bool {
	flat := tidy(line)
	return psqStart().MatchString(flat) || flat != "" && playOKTags().FindString(flat) == flat
}

// Together reports whether lines look like the parts of one board or one game.
func Together(lines []string) bool {
	text := clean(strings.Join(lines, "\n"))
	switch {
	case sgfStart().MatchString(tidy(text)):
		return !strings.HasSuffix(tidy(lines[0]), ")")
	case isNumbered(text):
		return !every(lines, isNumbered) && len(cutPlayOK(text)) < len(lines)
	default:
		return len(lines) >= engine.MinSide && !strings.Contains(text, "/") && slices.ContainsFunc(readings(strings.Map(plainSymbol, text)), isBoard)
	}
}

// Argument returns the positions or games in a command's argument or, failing that,
// in the file that it names.
func (r Reader) Argument(argument string) Games {
	games := r.games(argument)
	if _, cause := games.Read(0); cause == nil {
		return games
	}
	file, err := os.Open(argument)
	if err == nil {
		defer func() { _ = file.Close() }() // it was only read
		return r.file(argument, file)
	}
	fileName := regexp.MustCompile(`(?i)\.(psq|txt|json|[ct]sv|sgf|pgn|md)$`) // no position or game ends so
	if failed := new(fs.PathError); fileName.MatchString(argument) && errors.As(err, &failed) {
		return Refused(argument, failed.Err)
	}
	return games
}

// file returns the games in a file of UTF-8 or, after a byte-order mark, UTF-16. If
// the name ends in .psq, the header may be missing.
func (r Reader) file(name string, in io.Reader) Games {
	data, err := io.ReadAll(io.LimitReader(in, maxText+1))
	if err != nil {
		return Refused(name, err)
	}
	if len(data) > maxText {
		return Refused(name, errTooLong)
	}
	if decoded, err := asUTF8(bytes.NewReader(data)); err == nil { // It fails only on an empty file.
		data, _ = io.ReadAll(decoded) // Reading from memory cannot fail.
	}
	text := string(data)
	if strings.HasSuffix(strings.ToLower(name), ".psq") && psqWithNoHeader().MatchString(tidy(clean(text))) {
		return r.psqGames(text)
	}
	return r.games(text)
}
