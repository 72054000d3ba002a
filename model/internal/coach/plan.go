package coach

import (
	"fmt"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/threat"
)

// A plan is what decides a proved win. The zero plan has no words.
type plan struct {
	verb, object string        // as in "make" and "a fork"
	cells        []engine.Cell // of the threat, including those that are yet to be played
	moves        int           // the winner's, the last included

	opening string // on 3×3, the place of a first move that only prepares the threat
	helped  bool   // the first move is a forced block, and yet a part of the threat
}

// String completes "This lets O".
func (p plan) String() string {
	if p.opening != "" {
		return fmt.Sprintf("take the %s and then %s %s", p.opening, p.verb, p.object)
	}
	return p.verb + " " + p.object
}

// planOf reads the line of a win for the player to move.
func planOf(b engine.Board, line []engine.Cell) plan {
	if len(line) == 0 {
		return plan{}
	}
	end, last := b.After(line...), line[len(line)-1]
	p := plan{verb: "finish", object: "a line", cells: end.Lines()[0], moves: (len(line) + 1) / 2}
	switch {
	case b.Kind() == engine.Ultimate:
		p.verb, p.object, p.cells = "go", "on to win with the "+notation.SmallBoard(last), []engine.Cell{last}
	case b.Kind() == engine.Vanishing && p.moves > 1: // No other threat is beyond blocking.
		p.verb, p.cells = "win", []engine.Cell{last}
		p.object = fmt.Sprintf("in the %s, once %v's mark there vanishes", notation.Place(last), b.Turn().Opponent())
	case b.Kind() == engine.Classic:
		p.findDecidingThreat(b, line)
	}
	return p
}

// An attack is one of the winner's moves.
type attack struct {
	made   threat.Set
	forced bool // the winner had to block
}

// findDecidingThreat looks for the first double threat that the winner has only
// to cash in. Blocks that the loser forces on the way do not count.
func (p *plan) findDecidingThreat(b engine.Board, line []engine.Cell) {
	var attacks []attack
	for i := 0; i < len(line)-1; i += 2 {
		before := b.After(line[:i]...)
		attacks = append(attacks, attack{threat.MadeBy(before, line[i]), len(threat.Of(before, b.Turn().Opponent()).Wins()) > 0})
	}
	freeMoves := func(attacks []attack) int {
		return len(slices.DeleteFunc(slices.Clone(attacks), func(a attack) bool { return a.forced }))
	}
	makesNoFour := func(a attack) bool { return len(a.made.Wins()) == 0 }

	for i, a := range attacks {
		if !a.made.IsDouble() || freeMoves(attacks[i+1:]) > 1 {
			continue
		}
		var used []engine.Cell
		for _, each := range attacks[:i+1] {
			used = append(used, each.made.Marks()...)
		}
		p.verb, p.object, p.cells = "make", a.made.Name(b.Rules()), a.made.Marks()
		p.helped = attacks[0].forced && slices.Contains(used, line[0])
		switch {
		case i == 0:
		case isThreeByThree(b):
			p.opening = notation.Place(line[0])
		case freeMoves(attacks[:i]) > 0 && b.Rules().InARow == 5 && !slices.ContainsFunc(attacks[:i+1], makesNoFour):
			p.verb, p.object, p.cells = "start", "a run of fours", used
		default:
			p.verb, p.object = "build", "up to "+p.object
		}
		return
	}
}
