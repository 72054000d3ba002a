package match

import (
	"cmp"
	"fmt"

	"tictactoe/engine"
	"tictactoe/engine/notation"
)

// A FileInfo is what another program's file says of a game, beside its moves and its end. None of it is saved.
type FileInfo struct {
	IsForeign bool // the game is from such a file

	XName, OName, Date string // fit to show, and empty where the file has none

	OtherRule      string // the name of its rule, if that is none which this program plays
	IsContradicted bool   // the board shows another result than the file gives
}

// WhoPlayed returns, for example, "Tiger (X) against Newt (O), 2021-11-07". It is empty if
// the game's file names nobody, or if somebody here has played on.
func (g Game) WhoPlayed() string {
	f := g.File
	if f.XName+f.OName == "" || g.HumanMoved {
		return ""
	}
	text := fmt.Sprintf("%s (X) against %s (O)", cmp.Or(f.XName, "?"), cmp.Or(f.OName, "?"))
	if f.Date != "" {
		text += ", " + f.Date
	}
	return text
}

// EndedInFile returns the game with the end that its file records, whatever the board shows.
// The result is unfinished if the file does not tell it.
func (g Game) EndedInFile(result engine.Result, ending Ending) Game {
	g.declared, g.ending, g.Counted, g.Imported = result, ending, true, true
	return g
}

// CanBeJudged is false for a game that gets no verdict, and can only be stepped through.
func (g Game) CanBeJudged() bool { return g.File.OtherRule == "" && !g.File.IsContradicted }

// CheckRule returns why a game cannot be judged, or nil.
func (g Game) CheckRule() error {
	switch {
	case g.CanBeJudged():
		return nil
	case g.File.OtherRule != "":
		return Refusal(fmt.Sprintf("No verdict: this game was played under %s, a rule that this program does not play", g.File.OtherRule))
	default:
		return Refusal("No verdict: the board contradicts the result in the file, so the game may have had another rule")
	}
}

// ErrNoLineForRule warns of the game line of a game that gets no verdict.
const ErrNoLineForRule Refusal = "A game line cannot hold this game's rule, so share its file"

// CheckRuleForCommand is CheckRule for a command, which shows no result unless it has a verdict.
func (g Game) CheckRuleForCommand() error {
	err := g.CheckRule()
	if err == nil {
		return nil
	}
	if winner := g.Result().Winner(); winner != engine.Empty {
		err = fmt.Errorf("%w. The file gives the win to %v", err, winner)
	}
	return fmt.Errorf("%w. To judge it all the same, add --exact or --exact=false", err)
}

// BoardName is that of the game's board, but names any other rule that the game was played under.
func (g Game) BoardName() string {
	if g.File.OtherRule != "" {
		return notation.Size(g.Rules) + ", " + g.File.OtherRule
	}
	return BoardName(g.start)
}

// Sides is [Settings.Sides], with the names in the game's file for two people who have none of their
// own. A result from elsewhere is never that of anybody here.
func (g Game) Sides(seat Player) [2]Side {
	sides, hasNoNames := g.Settings.Sides(seat), g.TwoHumans() && g.XName+g.OName == ""
	isFromElsewhere := g.Over() && (g.endedElsewhere || hasNoNames && g.File.IsForeign && !g.HumanMoved)
	for i, side := range sides {
		switch inFile := [...]string{engine.X: g.File.XName, engine.O: g.File.OName}[side.Mark]; {
		case isFromElsewhere:
			sides[i] = Side{Name: cmp.Or(inFile, fmt.Sprint("Player ", side.Mark)), Mark: side.Mark, Player: Human}
		case hasNoNames:
			sides[i].Name = cmp.Or(inFile, side.Name)
		}
	}
	return sides
}

// Side returns the one of [Game.Sides] that plays a mark.
func (g Game) Side(m engine.Mark, seat Player) Side { return sideOf(g.Sides(seat), m) }
