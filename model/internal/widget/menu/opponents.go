package menu

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// An opponent is a value of the menu's first row.
type opponent int

const (
	friendHere opponent = iota
	computer
	friendOverSSH
)

var opponentNames = [...]string{friendHere: "Friend", computer: "Computer", friendOverSSH: "Over SSH"}

// usualPlayers are those with each opponent, until the player chooses otherwise.
var usualPlayers = [...]match.Settings{
	friendHere:    {X: match.Human, O: match.Human},
	computer:      {X: match.Human, O: match.Adaptive},
	friendOverSSH: {X: match.Human, O: match.Guest},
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
	s, from := e.Settings, e.opponent()
	e.playersWith[from] = s
	next := e.playersWith[cycle(int(from)+step, len(opponentNames))]
	next.Kind, next.Rules = s.Kind, s.Rules
	e.Settings = next.Named(s.Person(), e.state.Friend)
}

// level returns the computer's side, or X's if it has both.
func (e *editor) level() *match.Player {
	if e.Settings.X.IsPerson() {
		return &e.Settings.O
	}
	return &e.Settings.X
}

func stepLevel(level *match.Player, step int) {
	levels := slices.DeleteFunc(match.Players(), match.Player.IsPerson)
	*level = levels[cycle(slices.Index(levels, *level)+step, len(levels))]
}

// A side is a value of the row "You play", against the computer.
type side int

const (
	inTurn side = iota
	alwaysX
	alwaysO
	watch
)

var sideNames = [...]string{inTurn: "in turn", alwaysX: "X, first", alwaysO: "O, second", watch: "watch"}

func (e *editor) side() side {
	switch s := e.Settings; {
	case s.Watched():
		return watch
	case !s.Fixed:
		return inTurn
	case s.LoneHuman() == engine.X:
		return alwaysX
	default:
		return alwaysO
	}
}

func (e *editor) stepSide(step int) {
	next, level := side(cycle(int(e.side())+step, len(sideNames))), *e.level()
	switch next {
	case watch:
		e.Settings = e.Settings.Between(level, level)
	case alwaysO:
		e.Settings = e.Settings.Between(level, match.Human)
	default:
		e.Settings = e.Settings.Between(match.Human, level)
	}
	e.Settings.Fixed = next != inTurn
}
