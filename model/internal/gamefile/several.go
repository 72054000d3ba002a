package gamefile

import (
	"fmt"
	"strings"

	"tictactoe/model/internal/match"
)

// Games are those of one text, between two people. There is at least one, and each is read
// only when that is asked for.
type Games struct {
	Texts []string // of each, as it was given
	Read  func(index int) (match.Game, error)
}

// Only returns the games of a text that stands for one game, which has been found already.
func Only(text string, game match.Game) Games {
	return gamesOf(func(string) (match.Game, error) { return game, nil }, text)
}

// Index returns that of the game with a number, which counts from 1. With 0, it is the first.
func (g Games) Index(number int) (int, error) {
	total := len(g.Texts)
	if number <= total {
		return max(number-1, 0), nil
	}
	if total == 1 {
		if _, err := g.Read(0); err != nil { // That is why there are no more.
			return 0, err
		}
	}
	return 0, fmt.Errorf("there is no game %d: it has only %s", number, match.Count(total, "game"))
}

// Choose reads the game with a number, as in [Games.Index].
func (g Games) Choose(number int) (match.Game, error) {
	index, err := g.Index(number)
	if err != nil {
		return match.Game{}, err
	}
	return g.Read(index)
}

// Note says how many games there are, if there are several and no number chooses one.
func (g Games) Note(number int) string {
	if number > 0 || len(g.Texts) == 1 {
		return ""
	}
	return fmt.Sprintf("This is the first of %d games: --number chooses another", len(g.Texts))
}

func gamesOf(read func(string) (match.Game, error), texts ...string) Games {
	return Games{texts, func(index int) (match.Game, error) { return read(texts[index]) }}
}

// withLineNumbers is gamesOf for a reader that is told on which line of the file its game begins.
func withLineNumbers(read func(text string, firstLine int) (match.Game, error), texts []string) Games {
	firstLines := []int{1}
	for i, text := range texts {
		firstLines = append(firstLines, firstLines[i]+strings.Count(text, "\n"))
	}
	return Games{texts, func(index int) (match.Game, error) { return read(texts[index], firstLines[index]) }}
}

// Refused stands for the games of a text that cannot be read.
func Refused(text string, cause error) Games {
	return gamesOf(func(string) (match.Game, error) { return match.Game{}, cause }, text)
}

// cutAtLines cuts a text before each line that starts a game, but for the first.
func cutAtLines(text string, starts func(line string) bool) (games []string) {
	from, at, hasBegun := 0, 0, false
	for line := range strings.Lines(text) {
		if starts(tidy(line)) {
			if hasBegun {
				games, from = append(games, text[from:at]), at
			}
			hasBegun = true
		}
		at += len(line)
	}
	return append(games, text[from:])
}

// cutGameLines cuts a text of game lines, each of which may be wrapped. Among several, a line
// that can be no part of a game stands alone, so that it does not spoil the game before it.
func cutGameLines(text string) []string {
	games := cutAtLines(text, rulesAndColon().MatchString)
	if len(games) == 1 {
		return games
	}
	return cutAtLines(text, notWrappedMoves().MatchString)
}

// notWrappedMoves matches a line that cannot go on with the game above it: one with a colon,
// one that begins like the rules, or one with words but no digit.
var notWrappedMoves = lazy(`:|^(\d+ *[x×х] *\d|ultimate|vanishing)|^\D*[a-np-wyz]\D*$`)
