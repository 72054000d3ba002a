package gamefile

import "strings"

// An Entry is one game of a text that may hold several. It is read only when that is asked for.
type Entry struct {
	Text string // as it was given
	Read func() (Game, error)
}

// FirstOfSeveral is the note for a text that holds more games than the one that is read.
const FirstOfSeveral = "This is the first of several games"

// First reads the first of one or more games, and notes if there are others.
func First(games []Entry) (Game, error) {
	game, err := games[0].Read()
	if err == nil && len(games) > 1 {
		game.Note = FirstOfSeveral
	}
	return game, err
}

func entries(read func(string) (Game, error), texts ...string) []Entry {
	all := make([]Entry, len(texts))
	for i, text := range texts {
		all[i] = Entry{text, func() (Game, error) { return read(text) }}
	}
	return all
}

// refused is the one entry of a text that cannot be read.
func refused(text string, cause error) []Entry {
	return entries(func(string) (Game, error) { return Game{}, cause }, text)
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
	return cutAtLines(text, func(line string) bool {
		return rulesAndColon().MatchString(line) || strings.Contains(line, ":") || onlyWords().MatchString(line)
	})
}

var onlyWords = lazy(`^\D*[a-np-wyz]\D*$`) // with no digit, and a letter that is no mark
