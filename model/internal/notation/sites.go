package notation

import (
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
	nextGame     = lazy(`(?s)^(?:(.*?)\[\w+\s+["“]|(.*?\b2\..*?)\n\s*1\. *[a-z]\d)`)
)

// playOK reads a game that begins with tags.
func (r Reader) playOK(text string) (Game, error) {
	size, rule := r.sizeOr(usualSize), ""
	for tag := playOKTag().FindStringSubmatch(text); tag != nil; tag = playOKTag().FindStringSubmatch(text) {
		text = text[len(tag[0]):]
		name, gameType := strings.ToLower(tag[1]), playOKType().FindStringSubmatch(tag[2])
		switch {
		case name == "fen" || name == "gametype" && gameType == nil:
			return Game{}, fmt.Errorf("its tag %s is of another game than five in a row", quote(tag[0]))
		case name == "gametype":
			rule = "PlayOK's"
			if side := number(gameType[1]); side != 0 {
				size = engine.Rules{Rows: side, Cols: side}
			}
		}
	}
	start, err := r.fiveInARow(size)
	if err != nil {
		return Game{}, err
	}
	game, err := letterMoves(start, text)
	if err != nil {
		return Game{}, err
	}
	return game.underRule(rule)
}

// playOKMoves takes moves in lower case, and removes what PlayOK writes among and
// after them. It also reports whether another game follows.
func playOKMoves(text string) (moves string, hasMore bool, err error) {
	if parts := nextGame().FindStringSubmatch(text); parts != nil {
		text, hasMore = parts[1]+parts[2], true
	}
	if result := playOKResult().FindStringIndex(text); result != nil {
		after := tidy(text[result[1]:])
		if after != "" && !strings.HasPrefix(after, "1.") {
			return "", false, fmt.Errorf("%s comes after the result", quote(after))
		}
		text, hasMore = text[:result[0]], hasMore || after != ""
	}
	if strings.HasPrefix(tidy(text), "1.") {
		text = playOKColour().ReplaceAllString(text, "")
	}
	return text, hasMore, nil
}

// A link to Gomocalc has the moves after its #, and does not tell the size.
var gomocalcLink = lazy(`^\s*<?(?:https?://)?(?:www\.)?gomocalc\.com(?:[/?][^#\s]*)?#/?`)

func (r Reader) link(text string) (Game, error) {
	start, err := r.fiveInARow(r.sizeOr(usualSize))
	if err != nil {
		return Game{}, err
	}
	return letterMoves(start, strings.TrimSuffix(gomocalcLink().ReplaceAllString(tidy(text), ""), ">"))
}

// A row of the UCI data set of endgames has nine cells, and a label that says whether X has won.
var labelledRow = lazy(`^((?:[xob] *[,;] *){8}[xob]) *[,;] *(?:positive|negative|true|false)\b`)

func (r Reader) labelledPosition(text string) (Game, error) {
	return r.position(labelledRow().ReplaceAllString(tidy(text), "$1"))
}
