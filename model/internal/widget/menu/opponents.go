package menu

import "tictactoe/model/internal/match"

// An opponent is a value of the menu's first row.
type opponent int

const (
	friendHere opponent = iota
	computer
	friendOverSSH
)

var opponentNames = [...]string{friendHere: "Friend", computer: "Computer", friendOverSSH: "Over SSH"}

// usualPlayers are X and O with each opponent, until the player chooses otherwise.
var usualPlayers = [...][2]match.Player{
	friendHere:    {match.Human, match.Human},
	computer:      {match.Human, match.Adaptive},
	friendOverSSH: {match.Human, match.Guest},
}

func (e *editor) opponent() opponent {
	switch {
	case e.Settings.TwoHumans():
		return friendHere
	case e.Settings.Has(match.Guest):
		return friendOverSSH
	default:
		return computer
	}
}

// stepOpponent keeps what was chosen with one opponent, to come back to.
func (e *editor) stepOpponent(step int) {
	s, from := &e.Settings, e.opponent()
	e.playersWith[from] = [...]match.Player{s.X, s.O}
	if from == friendHere {
		e.friend = s.Other()
	}
	players := e.playersWith[cycle(int(from)+step, len(opponentNames))]
	s.X, s.O = players[0], players[1]
	*s = s.Named(s.Person(), e.friend)
}
