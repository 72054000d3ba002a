package match

import (
	"tictactoe/engine"
	"tictactoe/model/internal/people"
)

// A Command is something that a player asks of a match. The full screen maps
// keys to commands, and line mode maps words to them.
type Command interface {
	apply(*Match) (News, error)
}

// Start begins a new game. The score goes on if the players and the board are the same.
type Start struct{ Settings Settings }

func (s Start) apply(m *Match) (News, error) {
	game, err := NewGame(s.Settings)
	if err != nil {
		return News{}, err
	}
	var drawn News
	if m.Game.HumanMoved {
		// Draw fails if somebody can still win, and then the game stays unfinished.
		drawn, _ = m.Do(Draw{})
	}
	started := m.begin(Started, game)
	return News{Warnings: append(drawn.Warnings, started.Warnings...)}, nil
}

// Open puts a game on the board, as it now is on disk if it is saved there.
type Open struct {
	Game    Game
	Players Settings // if set, they take the game over, on its own board

	// Hosted keeps a guest in the game. Otherwise both sides are now at this
	// keyboard, and it counts as a game between two people there.
	Hosted bool
}

func (o Open) apply(m *Match) (News, error) {
	_, _ = m.Do(Forget{o.Game}) // It never fails.
	game := m.config.Reload(o.Game)
	if o.Players != (Settings{}) {
		game = m.handOver(game, o.Players)
	}
	if !o.Hosted {
		game.Settings = game.Local()
	}
	return m.begin(Opened, game), nil
}

// handOver gives a game to some players, and notes what in it they have not earned.
func (m *Match) handOver(game Game, players Settings) Game {
	hasOtherPlayers := !game.Local().isPlayedBy(players.Local())
	if hasOtherPlayers {
		game.Imported, game.Score = game.Imported || len(game.moves) > 0, Score{}
	}
	game.endedElsewhere = game.Over() && (hasOtherPlayers || game.SaveInfo.ID == "")
	if game.Strength > 0 && !players.Person().Is(game.Person()) && game.Strength < m.Rating(players).Strength() {
		game.Helped = true // A win at another person's lower level must not raise this one's.
	}
	game.Settings = players
	return game
}

// Resume brings back the saved game. If nobody in it has a name, it takes these.
type Resume struct{ You, Friend people.Name }

func (r Resume) apply(m *Match) (News, error) {
	if m.Saved == nil {
		return News{}, Refusal("There is no game to resume")
	}
	game := m.config.Reload(*m.Saved)
	m.Saved = nil
	game.Settings = game.Local()
	if game.XName+game.OName == "" && !game.Over() {
		game = m.handOver(game, game.Named(r.You, r.Friend))
	}
	return m.begin(Opened, game), nil
}

// Forget stops offering a saved game to resume.
type Forget struct{ Game Game }

func (f Forget) apply(m *Match) (News, error) {
	if m.Saved != nil && m.Saved.isSavedAs(f.Game) {
		m.Saved = nil
	}
	return News{}, nil
}

// Play makes a move for whoever is to move.
type Play struct{ Cell engine.Cell }

func (p Play) apply(m *Match) (News, error) { return m.advanceIfLegal(m.Game.Play(p.Cell, m.Names())) }

// Draw ends a game that nobody can win any more.
type Draw struct{}

func (Draw) apply(m *Match) (News, error) { return m.advanceIfLegal(m.Game.Drawn()) }

// AgreeToDraw ends any game in a draw. Whoever gives it has asked both sides.
type AgreeToDraw struct{}

func (AgreeToDraw) apply(m *Match) (News, error) { return m.advanceIfLegal(m.Game.DrawnByAgreement()) }

// Resign ends the game in a loss for a mark, whoever is to move.
type Resign struct{ Loser engine.Mark }

func (r Resign) apply(m *Match) (News, error) { return m.advanceIfLegal(m.Game.ResignedBy(r.Loser)) }

func (m *Match) advanceIfLegal(game Game, refusal error) (News, error) {
	if refusal != nil {
		return News{}, refusal
	}
	return m.advance(game), nil
}

// seek winds the game to so many of its moves, and keeps the rest for [Redo].
func (m *Match) seek(played int, text string) News {
	game := m.Game.At(played)
	if game.Has(Adaptive) && played < m.Game.played {
		game.Helped = true
	}
	return News{text, m.advance(game).Warnings}
}

// Undo takes back a player's last move, and any after it. If By is empty, that
// is the last move by any person.
type Undo struct{ By Player }

func (u Undo) apply(m *Match) (News, error) {
	first := m.Game.LastBy(Human, Guest)
	if u.By != "" {
		first = m.Game.LastBy(u.By)
	}
	if first == 0 {
		return News{}, ErrNothingToUndo
	}
	return m.seek(first-1, "Took back "+m.Names().moves(m.Game, first, m.Game.played)), nil
}

// Redo replays undone moves up to a human's next turn.
type Redo struct{}

func (Redo) apply(m *Match) (News, error) {
	first, end := m.Game.played+1, len(m.Game.moves)
	if first > end {
		return News{}, Refusal("Nothing to redo")
	}
	last := first
	for last < end && !m.Game.humanMoves(last+1) {
		last++
	}
	return m.seek(last, "Replayed "+m.Names().moves(m.Game, first, last)), nil
}

// MarkHelped notes that the human has had advice in the current game.
type MarkHelped struct{}

func (MarkHelped) apply(m *Match) (News, error) {
	if m.UnderWay() && m.Game.Has(Adaptive) && !m.Game.Helped {
		m.Game.Helped = true
		m.config.Report(Helped, &m.Game)
	}
	return News{}, nil
}

// NameCells chooses between numbers and letters for the cells of a big board.
type NameCells struct{ Letters bool }

func (n NameCells) apply(m *Match) (News, error) { //nolint:unparam // Every command has this signature.
	m.BigLetters = n.Letters
	if m.config.KeepLetters == nil {
		return News{}, nil
	}
	return News{Warnings: m.config.KeepLetters(n.Letters)}, nil
}

// RememberNames makes the names in some settings known, before any game is played under them.
type RememberNames struct{ Settings Settings }

func (r RememberNames) apply(m *Match) (News, error) { //nolint:unparam // Every command has this signature.
	m.remember(r.Settings)
	return News{}, nil
}

// Rename gives a person another name, here and in all that is saved. If that name
// is in use, the two become one person.
type Rename struct{ From, To people.Name }

func (r Rename) apply(m *Match) (News, error) { //nolint:unparam // Every command has this signature.
	if err := m.Journal.Rename(r.From, r.To); err != nil {
		return News{}, err
	}
	m.Roster, m.Game.Settings = m.Journal.Roster(), m.Game.Renamed(r.From, r.To)
	m.Friend, m.person = m.Friend.Renamed(r.From, r.To), m.person.Renamed(r.From, r.To)
	if m.Saved != nil && m.Saved.BelongsTo(r.From) {
		saved := *m.Saved
		saved.Settings = saved.Renamed(r.From, r.To)
		m.Saved = &saved
	}
	return News{}, nil
}
