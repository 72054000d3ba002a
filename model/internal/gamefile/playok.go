package gamefile

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// PlayOK plays exactly five, and exports games as chess programs do. The moves stand in two
// columns, one for each seat. The tag Black and the result 1-0 name the first seat, whatever its
// stones. In the opening one seat chooses a colour, and "--" keeps the columns in step. The
// stones alternate all the same, and black, which is X, begins.
//
//	[Site "PlayOK"]
//	[GameType "61,15"]
//
//	1. h8 h9 2. i8 white 3. -- i9 4. j8 j9 1-0
var (
	playOKTag    = lazy(`^` + playOKTagForm)
	playOKTags   = lazy(`^(?:` + playOKTagForm + `)*`)
	playOKType   = lazy(`^6[01](?:,(\d+))?(,|$)`)      // gomoku without that choice or with it, and the size of its board
	playOKColour = lazy(`(\d\.\s*)?\b(white|black)\b`) // The first seat's comes straight after a number.
	playOKResult = lazy(`\s(` + playOKResults + `)(\s|$)`)
	playOKFiller = lazy(`\s--\s`)

	// Another game begins with a tag or a first move: after a result, or else on a new line.
	nextGame   = lazy(`(?i)(\s(?:` + playOKResults + `)\s+|\n\s*)(?:(\[\w+\s+["“])|1\. *[a-z]\d)`)
	secondMove = lazy(`\b2\.`)
)

const (
	playOKTagForm = `\s*\[(\w+)\s+["“]((?:[^"“”\\]|\\.)*)["”]\s*\]`
	playOKResults = `1[-–]0|0[-–]1|1/2[-–]1/2|½[-–]½|\*`
)

// cutPlayOK cuts a text into its games, each with any tags that it has.
func cutPlayOK(text string) (games []string) {
	for {
		moves := len(playOKTags().FindString(text))
		end := endOfMoves(text[moves:])
		if end < 0 {
			return append(games, text)
		}
		games, text = append(games, text[:moves+end]), text[moves+end:]
	}
}

// endOfMoves returns where the next game begins, or -1. A first move on a new line
// begins one only once this game has had its second.
func endOfMoves(text string) int {
	for from, hasMoves := 0, false; ; {
		at := nextGame().FindStringSubmatchIndex(text[from:])
		if at == nil {
			return -1
		}
		// The gap is the result or the line end between two games.
		gapStart, gapEnd, isTag := from+at[2], from+at[3], at[4] >= 0
		hasMoves = hasMoves || secondMove().MatchString(text[from:gapStart])
		hasResult := tidy(text[gapStart:gapEnd]) != ""
		if hasMoves || hasResult || isTag && gapStart > 0 {
			return gapEnd
		}
		from += at[1]
	}
}

func (r Reader) playOKOrMoves(text string) (match.Game, error) {
	if playOKTag().MatchString(text) {
		return r.playOK(text)
	}
	return r.movesAlone(text)
}

// readPlayOKTags returns the tags that a text begins with, by their names in lower case, and the rest.
func readPlayOKTags(text string) (tags map[string]string, rest string) {
	tags = map[string]string{}
	for tag := playOKTag().FindStringSubmatch(text); tag != nil; tag = playOKTag().FindStringSubmatch(text) {
		tags[strings.ToLower(tag[1])], text = tag[2], text[len(tag[0]):]
	}
	return tags, text
}

// playOK reads a game that begins with tags.
func (r Reader) playOK(text string) (match.Game, error) {
	tags, text := readPlayOKTags(text)
	size := r.sizeOr(usualSize)
	switch gameType := playOKType().FindStringSubmatch(tags["gametype"]); {
	case strings.HasPrefix(strings.TrimSpace(text), "["):
		tag, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
		return match.Game{}, fmt.Errorf("the tag %s is damaged: a tag is a name and a value in quotes, in square brackets", quote(tag))
	case tags["fen"] != "" || tags["gametype"] != "" && gameType == nil:
		return match.Game{}, errors.New("its tags are those of another game than five in a row")
	case gameType != nil && gameType[1] != "":
		size = engine.Rules{Rows: number(gameType[1]), Cols: number(gameType[1])}
	}
	r = r.underName(tags["rule"])
	start, startErr := r.fiveInARow(size)
	moves, err := splitPlayOK(text)
	if err := cmp.Or(startErr, err); err != nil {
		return match.Game{}, err
	}
	moves.result = cmp.Or(moves.result, tidy(tags["result"]))
	game, err := r.playOKGame(start, moves)
	game.File.XName, game.File.OName = playerName(tags["black"]), playerName(tags["white"])
	if moves.firstSeat == engine.O {
		game.File.XName, game.File.OName = game.File.OName, game.File.XName
	}
	game.File.Date = fileDate(tags["date"] + " " + tags["time"])
	return game, err
}

// playOKMoves are a game's moves, taken apart.
type playOKMoves struct {
	cells     string // with their numbers
	result    string
	hasColour bool
	firstSeat engine.Mark
}

func splitPlayOK(text string) (playOKMoves, error) {
	moves := playOKMoves{cells: strings.ToLower(text), firstSeat: engine.X}
	if at := playOKResult().FindStringSubmatchIndex(moves.cells); at != nil {
		if after := tidy(moves.cells[at[1]:]); after != "" {
			return moves, fmt.Errorf("%s comes after the result", quote(after))
		}
		moves.cells, moves.result = moves.cells[:at[0]], moves.cells[at[2]:at[3]]
	}
	if !isNumbered(moves.cells) {
		return moves, nil
	}
	switch choices := playOKColour().FindAllStringSubmatch(moves.cells, 2); {
	case len(choices) > 1:
		return moves, errors.New("a colour is chosen twice, so it does not tell who had which stones")
	case len(choices) == 1:
		isFirstSeats, isBlack := choices[0][1] != "", choices[0][2] == "black"
		if isFirstSeats != isBlack {
			moves.firstSeat = engine.O
		}
		moves.cells, moves.hasColour = playOKColour().ReplaceAllString(moves.cells, "$1"), true
	case playOKFiller().MatchString(strings.TrimSpace(moves.cells)):
		return moves, errors.New("with no choice of white or black, -- is a pass, which this game does not allow")
	}
	return moves, nil
}

func (r Reader) playOKGame(start engine.Board, moves playOKMoves) (match.Game, error) {
	r = r.under(exactlyFive)
	game, err := r.playLetters(start, moves.cells)
	if err != nil {
		return match.Game{}, err
	}
	return r.conclude(game, moves.outcome()), nil
}

// outcome reads the result. PlayOK writes a resignation and a time-out alike.
func (m playOKMoves) outcome() outcome {
	switch strings.ReplaceAll(m.result, "–", "-") {
	case "", "*", "?":
		return outcome{}
	case "1-0":
		return wonBy(m.firstSeat, match.ResignedOrTimedOut)
	case "0-1":
		return wonBy(m.firstSeat.Opponent(), match.ResignedOrTimedOut)
	case "1/2-1/2", "½-½":
		return drawnGame
	default:
		return endedSomehow
	}
}

func isNumbered(moves string) bool { return strings.HasPrefix(tidy(moves), "1.") }
