package coach

import (
	"cmp"
	"fmt"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/engine/threat"
	"tictactoe/model/internal/match"
)

// Tip gives a tip's move and its reason.
func (e Explainer) Tip(tip bot.Tip, b engine.Board) string {
	text := e.name(b, tip.Cell) + " - " + e.reason(tip, b)
	if tip.Value == bot.Loss {
		text += "; this one holds out longest"
	}
	return text
}

// TipAdvice is the same for the full screen.
func (e Explainer) TipAdvice(tip bot.Tip, b engine.Board) Advice {
	remedy, signs := "Play "+e.name(b, tip.Cell), Suggestion(b, tip.Cell)
	if tip.Value == bot.Loss {
		remedy += ", to hold out longest"
	}
	switch them := b.Turn().Opponent(); {
	case len(signs) > 1: // A nearer threat has its sign.
	case tip.Reason == bot.StopsFork:
		signs = append(signs, signsOn(tip.Cells, couldFork, them)...)
	case tip.Reason == bot.Blocks: // In the other games, only a search can tell a threat.
		signs = append(signs, Sign{Cell: tip.Cell, Meaning: wouldWin, Mark: them})
	default:
		wins := slices.DeleteFunc(winsAtOnce(b.After(tip.Cell)), func(c engine.Cell) bool { return b.At(c) != engine.Empty })
		signs = append(signs, signsOn(wins, wouldWin, them)...)
	}
	return Advice{Title: "Tip", Reason: sentence(e.reason(tip, b)), Remedy: remedy + ".", Short: "Tip: " + e.Tip(tip, b), Signs: signs}
}

// reason says why a tip's move is best.
func (e Explainer) reason(tip bot.Tip, b engine.Board) string {
	switch {
	case tip.Reason == bot.Wins && b.Kind() == engine.Ultimate:
		return "it wins the game"
	case tip.Reason == bot.Wins:
		return "it wins" + e.listed(", with ", tip.Cells)
	case tip.Value == bot.Win && tip.BestPlay.Moves == nil:
		return "it wins by force"
	case tip.Value == bot.Win:
		wins := "wins by force: "
		if tip.BestPlay.WinsIn > 0 {
			wins = "wins in " + match.Count(tip.BestPlay.WinsIn, "move") + ": "
		}
		wins += winningReason(planOf(b, tip.BestPlay.Moves), tip, b)
		if tip.Reason == bot.Blocks {
			return fmt.Sprintf("it blocks %v's %s, and it %s", b.Turn().Opponent(), almostALine(b), wins)
		}
		return "it " + wins
	case tip.Value == bot.Loss:
		return losingReason(tip, b)
	case b.Kind() == engine.Ultimate:
		return "it " + sureness(tip) + ultimateEffect(tip, b)
	case b.Kind() == engine.Vanishing:
		return vanishingReason(tip, b)
	}
	if effect := e.effect(tip, b); effect != "" {
		return "it " + sureness(tip) + effect
	}
	return map[bot.Value]string{bot.Draw: "it keeps the draw", bot.Unknown: "it looks best"}[tip.Value]
}

// sureness marks a guess, between "it" and what the move does.
func sureness(tip bot.Tip) string {
	if tip.Value == bot.Unknown && tip.Reason != bot.Blocks {
		return "looks best: it "
	}
	return ""
}

func winningReason(p plan, tip bot.Tip, b engine.Board) string {
	them := b.Turn().Opponent()
	switch {
	case tip.Reason == bot.Unblockable:
		return fmt.Sprintf("it aims at the %v in the %s, which vanishes on %[1]v's turn", them, notation.Place(tip.Cells[0]))
	case tip.Reason == bot.Forks && p.made == threat.Fork:
		return "it makes a fork, which is two ways to win"
	case p.way == preparesFork && len(tip.Threats) > 0:
		return fmt.Sprintf("%v must block, and then you make a fork", them)
	case p.way == preparesFork:
		return "your next move makes a fork"
	case p.way == makesThreat:
		return "it makes " + threatNames[p.made]
	case p.way == buildsThreat:
		return "it builds up to " + threatNames[p.made]
	case p.way == outlastsBlocks:
		return fmt.Sprintf("%v can block for a while, but each block vanishes", them)
	case p.way == runsFours:
		return "it starts a run of fours"
	default:
		return "you " + p.String()
	}
}

func losingReason(tip bot.Tip, b engine.Board) string {
	them := b.Turn().Opponent()
	switch {
	case len(tip.Dangers) > 1:
		return fmt.Sprintf("every move loses, as %v has two ways to win", them)
	case len(tip.BestPlay.Moves) < 2:
		return "every move loses"
	}
	return fmt.Sprintf("every move loses, as %v can %v", them, planOf(b.After(tip.Cell), tip.BestPlay.Moves[1:]).inShort())
}

// effect says what a move does in the classic game, if anything: "makes a four".
func (e Explainer) effect(tip bot.Tip, b engine.Board) string {
	them, made := b.Turn().Opponent(), madeBy(b, tip.Cell)
	makes, stops := cmp.Or(made, strongest(threat.ShapesMadeBy(b, tip.Cell))), strongest(threat.ShapesStoppedBy(b, tip.Cell))
	switch {
	case tip.Reason == bot.Blocks:
		return fmt.Sprintf("blocks %v's %s%s", them, almostALine(b), e.listed(" through ", tip.Cells))
	case tip.Reason == bot.Diverts:
		return fmt.Sprintf("makes %v block, so %[1]v has no time for a fork", them)
	case makes != "" && stops != "":
		return "stops " + stops + ", and makes " + makes
	case stops != "":
		return "stops " + stops
	case len(tip.Threats) > 0:
		return fmt.Sprintf("makes %s, so %v must block", makes, them)
	case makes != "":
		return "makes " + makes
	case tip.Reason == bot.StopsFork:
		return fmt.Sprintf("stops %v from making a fork", them)
	case tip.Ways == 1:
		return "is on a line that you can still win"
	case tip.Ways > 1:
		return fmt.Sprintf("is on %s lines that you can still win", match.Spell(tip.Ways))
	default:
		return ""
	}
}
