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
	playOKResult = lazy(`\s(1[-–]0|0[-–]1|1/2[-–]1/2|½[-–]½|\*)(\s|$)`)
	playOKFiller = lazy(`\s--\s`)

	// Another game begins with a tag or a first move: after a result, or else on a new line.
	gameStart = lazy(`^(\[\w+\s+["“]|1\. *[a-z]\d)`)
	nextGame  = lazy(`(?s)^(?:(.*?)\n\s*\[\w+\s+["“]|(.*?\b2\..*?)\n\s*1\. *[a-z]\d)`)
)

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

// playOKMoves takes moves in lower case, and removes what PlayOK writes among and
// after them. It also reports whether another game follows.
func playOKMoves(text string) (moves string, hasMore bool, err error) {
	if parts := nextGame().FindStringSubmatch(text); parts != nil {
		text, hasMore = parts[1]+parts[2], true
	}
	if result := playOKResult().FindStringIndex(text); result != nil {
		after := tidy(text[result[1]:])
		if after != "" && !gameStart().MatchString(after) {
			return "", false, fmt.Errorf("%s comes after the result", quote(after))
		}
		text, hasMore = text[:result[0]], hasMore || after != ""
	}
	switch {
	case !isNumbered(text):
		return text, hasMore, nil
	case playOKFiller().MatchString(strings.TrimSpace(text)) && !playOKColour().MatchString(text):
		return "", false, errors.New("with no choice of white or black, -- is a pass, which this game does not allow")
	default:
		return playOKColour().ReplaceAllString(text, ""), hasMore, nil
	}
}

func isNumbered(moves string) bool { return strings.HasPrefix(tidy(moves), "1.") }
