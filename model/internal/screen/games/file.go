package games

import (
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
)

// A file is the games of a text, which the list can show in place of the saved ones.
type file struct {
	gamefile.Games
	players match.Settings // who play on in an unfinished game
}

// ListFile opens the list on the games of a text.
func ListFile(s *screen.Session, games gamefile.Games, players match.Settings, open Opener) screen.Action {
	l := &list{session: s, open: open, file: &file{games, players}}
	return screen.Sequence{screen.Open{Screen: l}, l.readGames()}
}

// readFile reads the games around the chosen one.
func (l *list) readFile() {
	total := len(l.file.Texts)
	l.cursor = min(l.cursor, total-1)
	l.first, l.games = max(l.cursor/reach-1, 0)*reach, nil
	for index := l.first; index < min((l.cursor/reach+2)*reach, total); index++ {
		game, fault := l.file.Read(index)
		l.games = append(l.games, entry{game, fault})
	}
}

// forPlayers hands an unfinished game to the players.
func (f *file) forPlayers(game match.Game) match.Game {
	if game.Over() {
		return game
	}
	return f.players.TakeOver(game)
}
