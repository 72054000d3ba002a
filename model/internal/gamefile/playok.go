package gamefile

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tictactoe/engine"
)

// PlayOK exports games as chess programs do. In its opening a player chooses a
// colour, and "--" keeps the columns in step. The stones alternate all the same.
//
//	[Site "PlayOK"]
//	[GameType "61,15"]
//
//	1. h8 h9 2. i8 white 3. -- i9 4. j8 j9 1-0
var (
	playOKTag    = lazy(`^\s*\[(\w+)\s+["“]((?:[^"”\\]|\\.)*)["”]\s*\]`)
	playOKType   = lazy(`^61(?:,(\d+))?(,|$)`) // gomoku, and the size of its board
	playOKColour = lazy(`\b(white|black)\b`)
	playOKResult = lazy(`\s(` + playOKResults + `)(\s|$)`)
	playOKFiller = lazy(`\s--\s`)

	// Another game begins with a tag or a first move: after a result, or else on a new line.
	nextGame   = lazy(`(?i)(\s(?:` + playOKResults + `)\s+|\n\s*)(?:(\[\w+\s+["“])|1\. *[a-z]\d)`)
	secondMove = lazy(`\b2\.`)
)

const playOKResults = `1[-–]0|0[-–]1|1/2[-–]1/2|½[-–]½|\*`

// cutPlayOK cuts a text into its games, each with any tags that it has.
func cutPlayOK(text string) (games []string) {
	for {
		moves := 0
		for tag := playOKTag().FindString(text); tag != ""; tag = playOKTag().FindString(text[moves:]) {
			moves += len(tag)
		}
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

func (r Reader) playOKOrMoves(text string) (Game, error) {
	if playOKTag().MatchString(text) {
		return r.playOK(text)
	}
	return r.movesAlone(text)
}

// playOK reads a game that begins with tags.
func (r Reader) playOK(text string) (Game, error) {
	tags := map[string]string{}
	for tag := playOKTag().FindStringSubmatch(text); tag != nil; tag = playOKTag().FindStringSubmatch(text) {
		tags[strings.ToLower(tag[1])], text = tag[2], text[len(tag[0]):]
	}
	size, rule := r.sizeOr(usualSize), tags["rule"]
	switch gameType := playOKType().FindStringSubmatch(tags["gametype"]); {
	case strings.HasPrefix(strings.TrimSpace(text), "["):
		tag, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
		return Game{}, fmt.Errorf("the tag %s is damaged: a tag is a name and a value in quotes, in square brackets", quote(tag))
	case tags["fen"] != "" || tags["gametype"] != "" && gameType == nil:
		return Game{}, errors.New("its tags are those of another game than five in a row")
	case gameType != nil && gameType[1] != "":
		size = engine.Rules{Rows: number(gameType[1]), Cols: number(gameType[1])}
	}
	if tags["gametype"] != "" || strings.EqualFold(tags["site"], "PlayOK") {
		rule = cmp.Or(rule, "PlayOK's")
	}
	start, err := r.fiveInARow(size)
	if err != nil {
		return Game{}, err
	}
	game, err := letterMoves(start, text)
	if err != nil {
		return Game{}, err
	}
	return underRule(game, rule)
}

// playOKMoves takes moves in lower case, and removes what PlayOK writes among and after them.
func playOKMoves(text string) (string, error) {
	if result := playOKResult().FindStringIndex(text); result != nil {
		if after := tidy(text[result[1]:]); after != "" {
			return "", fmt.Errorf("%s comes after the result", quote(after))
		}
		text = text[:result[0]]
	}
	switch {
	case !isNumbered(text):
		return text, nil
	case playOKFiller().MatchString(strings.TrimSpace(text)) && !playOKColour().MatchString(text):
		return "", errors.New("with no choice of white or black, -- is a pass, which this game does not allow")
	default:
		return playOKColour().ReplaceAllString(text, ""), nil
	}
}

func isNumbered(moves string) bool { return strings.HasPrefix(tidy(moves), "1.") }
