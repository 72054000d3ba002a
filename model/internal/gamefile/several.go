package gamefile

import "strings"

// Games are those of one text. There is at least one, and each is read only when that is asked for.
type Games struct {
	Texts []string // of each, as it was given
	Read  func(index int) (Game, error)
}

// FirstOfSeveral is the note for a text that holds more games than the one that is read.
const FirstOfSeveral = "This is the first of several games"

// First reads the first game, and notes if there are others.
func (g Games) First() (Game, error) {
	game, err := g.Read(0)
	if err == nil && len(g.Texts) > 1 {
		game.Note = FirstOfSeveral
	}
	return game, err
}

func gamesOf(read func(string) (Game, error), texts ...string) Games {
	return Games{texts, func(index int) (Game, error) { return read(texts[index]) }}
}

// withLineNumbers is gamesOf for a reader that is told on which line of the file its game begins.
func withLineNumbers(read func(text string, firstLine int) (Game, error), texts []string) Games {
	firstLines := []int{1}
	for i, text := range texts {
		firstLines = append(firstLines, firstLines[i]+strings.Count(text, "\n"))
	}
	return Games{texts, func(index int) (Game, error) { return read(texts[index], firstLines[index]) }}
}

// refused stands for the games of a text that cannot be read.
func refused(text string, cause error) Games {
	return gamesOf(func(string) (Game, error) { return Game{}, cause }, text)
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
