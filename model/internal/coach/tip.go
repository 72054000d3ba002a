package coach

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
)

// Tip gives a tip's move and its reason.
func (e Explainer) Tip(tip bot.Tip, b engine.Board) string {
	var why string
	effect := e.effect(tip, b)
	switch {
	case tip.Reason == bot.Wins && b.Kind() == engine.Ultimate:
		why = "it wins"
	case tip.Reason == bot.Wins:
		why = "it wins, with " + e.list(tip.Cells, "and")
	case tip.Value == bot.Win:
		why = "it wins " + length(tip, "by force", "in", (len(tip.Line)+1)/2) + prefixed(": it ", effect) + e.plan(tip, b)
	case tip.Value == bot.Loss:
		why = "every move loses" + e.threat(tip, b.Turn().Opponent()) + "; this holds out " + length(tip, "longest", "for", len(tip.Line)/2)
		if tip.Reason == bot.Blocks || len(tip.Makes)+len(tip.Stops) > 0 {
			why += ": it " + effect
		}
	case tip.Reason == bot.Blocks || tip.Reason == bot.Diverts:
		why = "it " + effect
	case tip.Value == bot.Draw:
		why = "it holds the draw" + prefixed(": it ", effect)
	default:
		why = "it looks best" + cmp.Or(prefixed(": it ", effect), ", but is not proved")
	}
	return e.Cell(tip.Cell) + " - " + why
}

// effect says what a move does on the board, if the tip knows: "makes a four".
func (e Explainer) effect(tip bot.Tip, b engine.Board) string {
	them, makes, stops := b.Turn().Opponent(), shapes(tip.Makes), shapes(tip.Stops)
	switch {
	case tip.Reason == bot.Wins:
		return "completes a line"
	case tip.Reason == bot.Blocks && stops != "":
		return fmt.Sprintf("blocks %v's four", them)
	case tip.Reason == bot.Blocks && b.Kind() == engine.Ultimate:
		return fmt.Sprintf("blocks %v's win", them)
	case tip.Reason == bot.Blocks:
		return fmt.Sprintf("blocks %v's line through %s", them, e.list(tip.Cells, "and"))
	case tip.Reason == bot.Forks:
		return "makes " + cmp.Or(makes, "a fork") + ", threatening " + e.list(tip.Threats, "and")
	case tip.Reason == bot.Diverts:
		return fmt.Sprintf("makes %v block at %s, with no time for a fork; taking %s loses", them, e.Cells(tip.Threats), e.list(tip.Cells, "or"))
	case makes != "" && stops != "":
		return "makes " + makes + ", and stops " + stops
	case makes != "" || stops != "":
		return prefixed("makes ", makes) + prefixed("stops ", stops)
	case len(tip.Threats) > 0:
		return fmt.Sprintf("makes %v block at %s", them, e.Cells(tip.Threats))
	case tip.Reason == bot.StopsFork:
		return fmt.Sprintf("stops %v's fork at %s", them, e.list(tip.Cells, "or"))
	case tip.Reason == bot.TakesCentre:
		return "takes the centre, which lies on " + spelled(tip.Ways, "line")
	case tip.Ways > 0:
		return fmt.Sprintf("lies on %s that %v can still fill", spelled(tip.Ways, "line"), b.Turn())
	default:
		return e.otherEffect(tip, b)
	}
}

// otherEffect is effect for the reasons of the other games.
func (e Explainer) otherEffect(tip bot.Tip, b engine.Board) string {
	switch them := b.Turn().Opponent(); tip.Reason {
	case bot.LooksBest:
		return match.Sends(b, tip.Cell)
	case bot.WinsBoard:
		return "wins the " + notation.SmallBoard(tip.Cell)
	case bot.SavesBoard:
		return fmt.Sprintf("stops %v's line in the %s", them, notation.SmallBoard(tip.Cell))
	case bot.SendsSafely:
		return fmt.Sprintf("sends %v where no board can be won at once", them)
	case bot.Unblockable:
		return fmt.Sprintf("threatens %s, which %v's oldest mark must leave", e.Cells(tip.Cells), them)
	default:
		return ""
	}
}

// length says how many moves a line takes, and no more surely than is known.
func length(tip bot.Tip, unknown, preposition string, moves int) string {
	switch {
	case moves == 0:
		return unknown
	case tip.Exact:
		return preposition + " " + match.Count(moves, "move")
	default:
		return preposition + " about " + match.Count(moves, "move")
	}
}

// plan names the winner's last move before the win. The loser resists, so in
// the classic game that move makes two threats.
func (e Explainer) plan(tip bot.Tip, b engine.Board) string {
	if len(tip.Line) < 5 || b.Kind() != engine.Classic {
		return ""
	}
	before := notation.Game{Start: b, Moves: tip.Line[:len(tip.Line)-2]}.Board()
	if len(escapes(before)) > 0 {
		return ""
	}
	when, lastMove := "; at the end, ", " makes a fork"
	if len(tip.Line) == 5 && len(tip.Threats) > 0 {
		when = "; then "
	}
	if b.Rules().InARow == 5 {
		lastMove = " makes an open four or two fours"
	}
	return when + e.Cell(tip.Line[len(tip.Line)-3]) + lastMove
}

// threat says what the opponent threatens in a lost position.
func (e Explainer) threat(tip bot.Tip, them engine.Mark) string {
	switch {
	case len(tip.Dangers) > 1:
		return fmt.Sprintf(", as %v threatens to win at %s", them, e.list(tip.Dangers, "and"))
	case len(tip.Line) > 1:
		return fmt.Sprintf(", as %v threatens to attack from %s", them, e.Cell(tip.Line[1]))
	default:
		return ""
	}
}

// BestPlay gives the moves of best play from a position: "X 1 1, O 2 2".
func (e Explainer) BestPlay(b engine.Board, cells []engine.Cell) string {
	moves := make([]string, len(cells))
	for i, cell := range cells {
		moves[i] = e.Move(match.Move{Mark: [...]engine.Mark{b.Turn(), b.Turn().Opponent()}[i%2], Cell: cell})
	}
	return strings.Join(moves, ", ")
}

// shapes names the strongest: "an open three and two open twos".
func shapes(all []bot.Shape) string {
	if len(all) > 1 && all[0] == (bot.Shape{Marks: 4}) && all[1] == (bot.Shape{Marks: 3, Open: true}) {
		return "a four-three"
	}
	var names []string
	for len(all) > 0 && len(names) < 2 {
		rest := slices.DeleteFunc(slices.Clone(all), func(s bot.Shape) bool { return s == all[0] })
		article, name := "a ", match.Spell(all[0].Marks)
		if all[0].Open {
			article, name = "an ", "open "+name
		}
		if count := len(all) - len(rest); count > 1 {
			article, name = match.Spell(count)+" ", name+"s"
		}
		names, all = append(names, article+name), rest
	}
	return strings.Join(names, " and ")
}

// list returns, for example, "0 0, 1 1 and 2 2".
func (e Explainer) list(cells []engine.Cell, word string) string {
	if last := len(cells) - 1; last > 0 {
		return e.Cells(cells[:last]) + " " + word + " " + e.Cell(cells[last])
	}
	return e.Cells(cells)
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

func spelled(n int, noun string) string {
	return strings.Replace(match.Count(n, noun), strconv.Itoa(n), match.Spell(n), 1)
}
