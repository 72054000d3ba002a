package coach

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/threat"
)

// Remarks returns what line mode says of a mistake: the most telling sentence,
// and for the turning point its cause and the win that follows.
func (e Explainer) Remarks(r Review, m Mistake) []string {
	move := fmt.Sprintf("%d, %s", m.Number, e.Move(m.Move))
	remarks := []string{e.remark(r, m, move)}
	if m.Number == r.Turning {
		cause, _ := e.cause(r, m)
		remarks = append(remarks, fmt.Sprintf("Turning point: move %s, %s; %s", move, cause, outcome(m)))
		if len(m.BestPlay) > 1 {
			remarks = append(remarks, "The line: "+e.Moves(r.Game.At(m.Number).Board(), m.BestPlay))
		}
	}
	return remarks
}

func (e Explainer) remark(r Review, m Mistake, move string) string {
	them, better, line := m.Mark.Opponent(), e.Cell(m.Better), ", with the line "+e.Cells(m.cells)
	if r.Game.Kind == engine.Ultimate {
		line = ""
	}
	switch {
	case m.fault == missedWin && m.moves == 1:
		return fmt.Sprintf("Move %s, could have won at once at %s%s", move, better, line)
	case m.fault == missedBlock:
		return fmt.Sprintf("Move %s, did not block %v's win at %s%s", move, them, e.Cell(m.at), line)
	case m.fault == missedThree:
		return fmt.Sprintf("Move %s, did not block %v's open three%s; %s", move, them, e.listed(" at ", m.cells), e.remedy(r, m))
	case m.fault == looksWorse:
		cause, _ := e.cause(r, m)
		return fmt.Sprintf("Doubtful: move %s, %s; %v now looks better, and %s looks safer", move, cause, them, better)
	case m.changedResult() && m.before == bot.Win:
		return fmt.Sprintf("Move %s, turned a win into a %v; %s kept the win", move, m.after, better)
	case m.changedResult():
		return fmt.Sprintf("Move %s, turned a draw into a loss; %s held the draw", move, better)
	case m.fault == missedWin:
		return fmt.Sprintf("Move %s, could have won in %d, starting at %s", move, m.moves, better)
	case m.before == bot.Unknown:
		return fmt.Sprintf("Doubtful: move %s, loses; %s looks better, but is not proved", move, better)
	default:
		return fmt.Sprintf("Doubtful: move %s, is not proved to win; %s wins by force", move, better)
	}
}

// MistakeAdvice returns what the full screen says of the position after a mistake.
func (e Explainer) MistakeAdvice(r Review, m Mistake) Advice {
	cause, lit := e.cause(r, m)
	if m.fault == missedWin && m.Number != r.Turning {
		cause, lit = "misses a win", m.cells
		if m.after == bot.Win {
			cause = "misses a quicker win"
		}
	}
	a := Advice{Title: "Mistake", Reason: "This " + cause + ".", Remedy: e.remedy(r, m) + ".", Outcome: outcome(m), Lit: lit}
	if strings.HasPrefix(a.Remedy, "the ") { // A cell's letter stays small.
		a.Remedy = sentence(e.remedy(r, m))
	}
	switch {
	case m.Number == r.Turning:
		a.Title = "Turning point"
	case m.Doubtful():
		a.Title = "Doubtful move"
	}
	a.Short = a.Title + ": this " + cause + prefixed("; ", a.Outcome)
	return a
}

// cause says what a move allowed, after its subject, and returns the cells of that.
func (e Explainer) cause(r Review, m Mistake) (string, []engine.Cell) {
	b, them := r.Game.At(m.Number).Board(), m.Mark.Opponent()
	p := planOf(b, m.BestPlay)
	madeFour := b.Rules().InARow == 5 && len(threat.Of(b, m.Mark).Wins()) > 0
	switch {
	case m.fault == missedBlock && b.Kind() == engine.Classic:
		return fmt.Sprintf("ignores %v's %s", them, almostALine(b)), m.cells
	case m.fault == missedBlock:
		return fmt.Sprintf("lets %v win at once", them), append(slices.Clone(m.cells), m.at)
	case m.fault == missedThree:
		return fmt.Sprintf("ignores %v's open three", them), m.cells
	case m.fault == looksWorse:
		return fmt.Sprintf("gives %v time to %s", them, cmp.Or(m.allowed, "play "+e.name(b, m.at))), m.cells
	case m.BestPlay != nil && b.Kind() == engine.Ultimate:
		return fmt.Sprintf("%s, and %v can %v", match.Sends(r.Game.At(m.Number-1).Board(), m.Cell), them, p), p.cells
	case madeFour && p.helped && m.fault == lostValue:
		return fmt.Sprintf("makes a four that only helps %v %v", them, p), p.cells
	case m.BestPlay != nil:
		return fmt.Sprintf("lets %v %v", them, p), p.cells
	case m.after == bot.Loss:
		return fmt.Sprintf("lets %v force a win", them), nil
	case m.after == bot.Draw:
		return "lets a win slip", nil
	default:
		return "passes up a sure win", nil
	}
}

// outcome says in a few words how things stand after a mistake, if that has changed.
func outcome(m Mistake) string {
	switch them := m.Mark.Opponent(); {
	case m.BestPlay != nil:
		return fmt.Sprintf("%v now wins in %d", them, (len(m.BestPlay)+1)/2)
	case m.after == bot.Loss && m.before != bot.Loss:
		return fmt.Sprintf("%v can now win", them)
	case m.after == bot.Draw:
		return "now it is a draw"
	case m.fault == looksWorse:
		return fmt.Sprintf("%v looks better", them)
	default:
		return ""
	}
}

// remedy says what the better move does.
func (e Explainer) remedy(r Review, m Mistake) string {
	better := e.name(r.Game.At(m.Number-1).Board(), m.Better)
	switch {
	case m.fault == missedWin && m.moves == 1:
		return better + " wins at once"
	case m.fault == missedWin:
		return fmt.Sprintf("%s wins in %d", better, m.moves)
	case m.before == bot.Win && (m.isTip || m.fault == lostValue):
		return better + " wins"
	case m.fault == missedBlock && m.Better == m.at, m.fault == missedThree && m.before == bot.Loss:
		return better + " is the place to block"
	case m.before == bot.Draw && (m.isTip || m.fault == lostValue):
		return better + " holds the draw"
	case m.before == bot.Loss:
		return better + " keeps the game going"
	default:
		return better + " looks better"
	}
}

// Step says what the last move of a winning line does.
func (e Explainer) Step(line match.Game) string {
	move, b := line.Move(line.Played()), line.At(line.Played()-1).Board()
	text := fmt.Sprintf("%v plays %s", move.Mark, e.name(b, move.Cell))
	switch {
	case line.Over():
		return text + ", and wins"
	case b.Kind() != engine.Classic:
		return text
	}
	made := threat.MadeBy(b, move.Cell)
	if !made.IsDouble() && slices.Contains(threat.Of(b, move.Mark.Opponent()).Wins(), move.Cell) {
		text = fmt.Sprintf("%v has to block", move.Mark)
	}
	return text + prefixed(", which makes ", made.Name(b.Rules()))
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
	case r.resignedTooSoon():
		said = append(said, fmt.Sprintf("%v could have played on", loser), r.Standing(r.Game.Played()))
	case r.Game.Ending() == match.Agreed:
		said = append(said, r.Standing(r.Game.Played()))
	case loser != engine.Empty && r.Turning == 0 && first <= 1:
		said = append(said, fmt.Sprintf("The game was lost for %v from its start", loser))
	case loser != engine.Empty && r.Turning == 0:
		said = append(said, fmt.Sprintf("The coach found no better move for %v", loser))
	case r.Game.Result() == engine.Draw:
		said = append(said, r.drawLesson(first == 0))
	case loser == engine.Empty && first > 0:
		said = append(said, r.Standing(r.Game.Played()))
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
		return fmt.Sprintf("%v had the best chance, after move %d: try again from there", r.leader(best), best)
	case proved:
		return "Neither side ever had a win. For one, make two threats at once"
	default:
		return "Neither side ever looked better. For a win, make two threats at once"
	}
}

func (r Review) leader(played int) engine.Mark {
	if r.Leads[played] > 0 {
		return engine.X
	}
	return engine.O
}

// Standing says who is ahead after so many moves.
func (r Review) Standing(played int) string {
	const level = 0.1 // A smaller lead is within the estimate's error.
	switch value := r.verdicts[played].Value; {
	case r.Game.At(played).Over() && r.Game.Ending() == "":
		return match.Result(r.Game.Result())
	case value == bot.Draw:
		return "It is a draw, if both play well"
	case value != bot.Unknown:
		return fmt.Sprintf("%v can win, whatever %v does", r.leader(played), r.leader(played).Opponent())
	case math.Abs(r.Leads[played]) < level:
		return "The game looks level"
	default:
		return r.leader(played).String() + " looks better"
	}
}
