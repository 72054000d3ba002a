package coach

import (
	"fmt"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/engine/threat"
	"tictactoe/model/internal/match"
)

// A plan is what decides a proved win.
type plan struct {
	way    way
	made   threat.Kind // the double threat, for the ways that have one
	helped bool        // the first move is a forced block, and yet a part of the threat

	winner      engine.Mark
	first, last engine.Cell // of the winner's moves
}

// A way is how a plan comes to its win.
type way uint8

const (
	finishesLine   way = iota // no double threat stands out
	makesThreat               // the first move makes the double threat
	preparesFork              // on 3×3, a later move does
	buildsThreat              // on a bigger board, a later move does
	runsFours                 // every move up to the double threat is a four
	winsBoards                // Ultimate
	awaitsGap                 // vanishing: the last move takes the cell of a mark that is on the board now
	outlastsBlocks            // vanishing: it takes that of a block that is yet to be made
)

// String completes "This lets O".
func (p plan) String() string {
	switch p.way {
	case makesThreat:
		return "make " + threatNames[p.made]
	case preparesFork:
		return fmt.Sprintf("take the %s and then make %s", notation.Place(p.first), threatNames[p.made])
	case buildsThreat:
		return "build up to " + threatNames[p.made]
	case runsFours:
		return "start a run of fours"
	case winsBoards:
		return "go on to win with the " + notation.SmallBoard(p.last)
	case awaitsGap:
		return fmt.Sprintf("win in the %s, once %v's mark there vanishes", notation.Place(p.last), p.winner.Opponent())
	case outlastsBlocks:
		return fmt.Sprintf("attack until a block of %v's vanishes", p.winner.Opponent())
	default:
		return "finish a line"
	}
}

// inShort leaves out the move that prepares a fork.
func (p plan) inShort() plan {
	if p.way == preparesFork {
		p.way = makesThreat
	}
	return p
}

// planOf reads the best play of a win for the player to move.
func planOf(b engine.Board, play []engine.Cell) plan {
	if len(play) == 0 {
		return plan{}
	}
	last := play[len(play)-1]
	p := plan{winner: b.Turn(), first: play[0], last: last}
	switch {
	case b.Kind() == engine.Ultimate:
		p.way = winsBoards
	case b.Kind() == engine.Vanishing && len(play) > 1: // No other threat is beyond blocking.
		p.way = outlastsBlocks
		if b.At(last) == b.Turn().Opponent() && slices.Index(play, last) == len(play)-1 {
			p.way = awaitsGap
		}
	case b.Kind() == engine.Classic:
		p.findDecidingThreat(b, play)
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
func (p *plan) findDecidingThreat(b engine.Board, play []engine.Cell) {
	var attacks []attack
	for i := 0; i < len(play)-1; i += 2 {
		before := b.After(play[:i]...)
		attacks = append(attacks, attack{threat.MadeBy(before, play[i]), len(threat.Of(before, b.Turn().Opponent()).Wins()) > 0})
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
		p.made = a.made.Kind()
		p.helped = attacks[0].forced && slices.Contains(used, play[0])
		switch {
		case i == 0:
			p.way = makesThreat
		case match.IsThreeByThree(b.Rules()):
			p.way = preparesFork
		case freeMoves(attacks[:i]) > 0 && b.Rules().InARow == 5 && !slices.ContainsFunc(attacks[:i+1], makesNoFour):
			p.way = runsFours
		default:
			p.way = buildsThreat
		}
		return
	}
}
