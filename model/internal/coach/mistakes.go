package coach

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
)

// A Mistake is a move that changed the result or may have, or that passed over
// a win or a block.
type Mistake struct {
	match.Move
	Before, After bot.Value   // for the player who made it
	Better        engine.Cell // the best move found instead

	// Missed is the line that the player could have completed, or that the
	// opponent then could, by taking At.
	Missed []engine.Cell
	At     engine.Cell
	Own    bool

	changed bool // Before and After tell of a mistake, perhaps a doubtful one
}

// Doubtful reports whether nothing is proved against the move but one side of
// it: the win before it, or the loss after it.
func (m Mistake) Doubtful() bool {
	return m.Missed == nil && (m.Before == bot.Unknown || m.After == bot.Unknown)
}

// winAtOnce returns a move that ends the game with a line, and that line.
func winAtOnce(b engine.Board) (engine.Cell, []engine.Cell) {
	for _, cell := range b.Legal() {
		if next, _ := b.Play(cell); next.Result().Winner() != engine.Empty {
			return cell, next.Lines()[0]
		}
	}
	return engine.Cell{}, nil
}

// escapes returns the moves after which the opponent cannot win at once.
func escapes(b engine.Board) []engine.Cell {
	return slices.DeleteFunc(b.Legal(), func(cell engine.Cell) bool {
		next, _ := b.Play(cell)
		_, line := winAtOnce(next)
		return line != nil
	})
}

// oneMoveMistakes returns, for each move, any win or block that it passed over.
func oneMoveMistakes(g match.Game) []Mistake {
	all := make([]Mistake, g.Played())
	for played, b := 0, g.Start(); played < g.Played(); played++ {
		next, _ := b.Play(g.Move(played + 1).Cell)
		if at, line := winAtOnce(b); line != nil && next.Result().Winner() == engine.Empty {
			all[played] = Mistake{Better: at, Missed: line, At: at, Own: true}
		} else if at, line := winAtOnce(next); line != nil {
			if ways := escapes(b); len(ways) > 0 {
				all[played] = Mistake{Better: ways[max(slices.Index(ways, at), 0)], Missed: line, At: at}
			}
		}
		b = next
	}
	return all
}

// Mistakes returns them in the order of the game. The turning point is among
// them. Doubtful ones come only once no more can be proved.
func (r Review) Mistakes() []Mistake {
	var mistakes []Mistake
	for played := range r.Game.Played() {
		var m Mistake
		if r.oneMove != nil {
			m = r.oneMove[played]
		}
		before := r.verdicts[played]
		m.Move, m.Before, m.After = r.Game.Move(played+1), before.Value, forOpponent(r.verdicts[played+1].Value)
		halfProved := m.Before == bot.Win && m.After == bot.Unknown || m.Before == bot.Unknown && m.After == bot.Loss
		turns := r.Turning != nil && r.Turning.Move == m.Move
		tooLate := r.Turning != nil && r.Turning.Number <= m.Number // for doubts, which the turning point has settled
		m.changed = m.After != bot.Unknown && m.After < m.Before ||
			halfProved && played >= r.deepFrom && before.Best != m.Cell && m.Missed == nil && !tooLate
		switch {
		case m.changed:
			m.Better = before.Best
		case turns:
			m.Better = r.Turning.Better
		case m.Missed == nil:
			continue
		}
		mistakes = append(mistakes, m)
	}
	return mistakes
}

func forOpponent(v bot.Value) bot.Value {
	return [...]bot.Value{bot.Loss: bot.Win, bot.Draw: bot.Draw, bot.Win: bot.Loss}[v]
}

// Remarks returns the sentences about one mistake of a review.
func (e Explainer) Remarks(r Review, m Mistake) (sentences []string) {
	move, better := fmt.Sprintf("%d, %s", m.Number, e.Move(m.Move)), e.Cell(m.Better)
	say := func(sentence string) { sentences = append(sentences, sentence) }
	switch {
	case !m.changed:
	case m.Before == bot.Unknown:
		say(fmt.Sprintf("Doubtful: move %s, loses; %s looks better, but is not proved", move, better))
	case m.After == bot.Unknown:
		say(fmt.Sprintf("Doubtful: move %s, is not proved to win; %s wins by force", move, better))
	case m.Before == bot.Win:
		say(fmt.Sprintf("Move %s, turned a win into a %v; %s kept the win", move, m.After, better))
	default:
		say(fmt.Sprintf("Move %s, turned a draw into a loss; %s held the draw", move, better))
	}
	line := ", with the line " + e.Cells(m.Missed)
	if r.Game.Kind == engine.Ultimate {
		line = ""
	}
	switch {
	case m.Missed == nil:
	case m.Own:
		say(fmt.Sprintf("Move %s, could have won at once at %s%s", move, e.Cell(m.At), line))
	default:
		say(fmt.Sprintf("Move %s, did not block %v's win at %s%s", move, m.Mark.Opponent(), e.Cell(m.At), line))
	}
	if t := r.Turning; t != nil && t.Move == m.Move {
		verdict := "looks better, by the search's estimate"
		if t.Proved {
			verdict = "was better"
		}
		threat := e.Cell(t.Reply.Cell) + prefixed(", which ", e.effect(t.Reply, r.Game.At(t.Number).Board()))
		say(fmt.Sprintf("Turning point: move %s, let %v play %s; %s %s", move, m.Mark.Opponent(), threat, e.Cell(t.Better), verdict))
	}
	return sentences
}

// Conclusion says what a complete review's mistakes do not, if anything.
func (r Review) Conclusion() string {
	first := len(r.verdicts) // of the unbroken run of proved positions at the end
	for first > 0 && r.verdicts[first-1].Value != bot.Unknown {
		first--
	}
	var said []string
	if first == 0 && len(r.Mistakes()) == 0 {
		said = append(said, "No mistakes")
	}
	switch loser := r.Game.Result().Winner().Opponent(); {
	case first == len(r.verdicts):
		said = append(said, "The last position is not proved; "+r.lead(r.Game.Played()))
	case loser != engine.Empty && r.Turning == nil && first <= 1:
		said = append(said, fmt.Sprintf("The game was lost for %v from its start", loser))
	case loser != engine.Empty && r.Turning == nil:
		said = append(said, fmt.Sprintf("The coach found no better move for %v", loser))
	case r.Game.Result() == engine.Draw:
		said = append(said, r.drawLesson(first == 0))
	case loser == engine.Empty && first > 0:
		said = append(said, fmt.Sprintf("Proved only after move %d, when %s", first, r.lead(first)))
	}
	return strings.Join(said, ". ")
}

// drawLesson tells where a drawn game came closest to a win.
func (r Review) drawLesson(proved bool) string {
	best := 0
	for played, lead := range r.Leads {
		if math.Abs(lead) >= math.Abs(r.Leads[best]) {
			best = played
		}
	}
	switch {
	case r.Leads[best] != 0:
		return fmt.Sprintf("The best chance came after move %d, when %s: try again from there", best, r.lead(best))
	case proved:
		return "Neither side ever had a win. For one, make two threats at once"
	default:
		return "Neither side ever looked better. For a win, make two threats at once"
	}
}

// lead says who was ahead after so many moves.
func (r Review) lead(played int) string {
	leader := engine.O
	if r.Leads[played] > 0 {
		leader = engine.X
	}
	switch value := r.verdicts[played].Value; {
	case value == bot.Draw:
		return "it was a draw"
	case value != bot.Unknown:
		return leader.String() + " had a win"
	case r.Leads[played] == 0:
		return "it looks level"
	default:
		return leader.String() + " looks better"
	}
}
