package coach

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/engine/threat"
	"tictactoe/model/internal/match"
)

// MistakeAdvice returns what the full screen says of the position after a mistake.
func (e Explainer) MistakeAdvice(r Review, m Mistake) Advice {
	cause := e.cause(r, m)
	a := Advice{Title: "Mistake", Reason: "This " + cause + ".", Outcome: outcome(m), Signs: r.signs(m)}
	switch remedy := e.remedy(r, m); {
	case !m.HasBetter():
		a.Remedy = r.noRemedy(m) + "."
	case e.namesPlaces(r.Game.Board()):
		a.Remedy = sentence(remedy)
	default: // A cell's letter stays small.
		a.Remedy = remedy + "."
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

// Label returns the sign on a mistake.
func (r Review) Label(m Mistake) Sign {
	switch {
	case m.Number == r.Turning:
		return Sign{Cell: m.Cell, Meaning: LosingMove}
	case m.Doubtful():
		return Sign{Cell: m.Cell, Meaning: DoubtfulMove}
	default:
		return Sign{Cell: m.Cell, Meaning: WrongMove}
	}
}

// signs returns the better move, the mistake, and what the opponent can do after it.
func (r Review) signs(m Mistake) []Sign {
	b, signs := r.Game.At(m.Number).Board(), []Sign{r.Label(m)}
	if m.Starred() {
		signs = slices.Insert(signs, 0, Sign{Cell: m.Better, Meaning: Better})
	}
	switch {
	case m.fault == missedWin && m.Number != r.Turning:
		return signs
	case m.fault == missedBlock && b.Kind() == engine.Classic:
		return append(signs, Threats(b, b.Turn())...)
	case m.fault == missedBlock || m.fault == looksWorse:
		return append(signs, attackingMove(b, m.at)...)
	case m.fault != missedThree && m.BestPlay.Moves != nil:
		return append(signs, attackingMove(b, m.BestPlay.Moves[0])...)
	default:
		return append(signs, Threats(b, b.Turn())...)
	}
}

// cause says what a move allowed, after its subject.
func (e Explainer) cause(r Review, m Mistake) string {
	b, them := r.Game.At(m.Number).Board(), m.Mark.Opponent()
	p := planOf(b, m.BestPlay.Moves)
	madeFour := b.Rules().InARow == 5 && len(threat.Of(b, m.Mark).Wins()) > 0
	switch {
	case m.fault == missedWin && m.Number != r.Turning && m.after == bot.Win:
		return "misses a quicker win"
	case m.fault == missedWin && m.Number != r.Turning:
		return "misses a win"
	case m.fault == missedBlock && b.Kind() == engine.Classic:
		marks := slices.DeleteFunc(slices.Clone(m.cells), func(c engine.Cell) bool { return c == m.at })
		return fmt.Sprintf("ignores %v's %s%s", them, almostALine(b), e.listed(" through ", marks))
	case m.fault == missedBlock:
		return fmt.Sprintf("lets %v win at once%s", them, e.listed(", at ", []engine.Cell{m.at}))
	case m.fault == missedThree:
		return fmt.Sprintf("ignores %v's open three%s", them, e.listed(" through ", m.cells))
	case m.fault == looksWorse:
		return fmt.Sprintf("gives %v time to %s", them, e.reply(b, m.at))
	case m.BestPlay.Moves != nil && b.Kind() == engine.Ultimate:
		return fmt.Sprintf("%s, and %v can %v", match.Sends(r.Game.At(m.Number-1).Board(), m.Cell), them, p)
	case madeFour && p.helped && m.fault == lostValue:
		return fmt.Sprintf("makes a four that only helps %v %v", them, p)
	case m.BestPlay.Moves != nil:
		return fmt.Sprintf("lets %v %v", them, p)
	case m.after == bot.Loss && m.before == bot.Win:
		return "misses a win"
	case m.after == bot.Loss:
		return fmt.Sprintf("lets %v attack", them)
	case m.after == bot.Draw:
		return "lets a win slip"
	default:
		return "passes up a sure win"
	}
}

// reply says what the opponent's likely reply to a doubtful move does.
func (e Explainer) reply(b engine.Board, c engine.Cell) string {
	switch {
	case b.Kind() == engine.Classic && len(threat.MadeBy(b, c)) > 0:
		return "attack with " + madeBy(b, c)
	case b.Kind() == engine.Ultimate && slices.Contains(boardWins(b), c):
		return "win the " + notation.SmallBoard(c)
	default:
		return "play " + e.name(b, c)
	}
}

// outcome says in a few words how things stand after a mistake, if that has changed.
func outcome(m Mistake) string {
	switch them := m.Mark.Opponent(); {
	case m.before == bot.Loss:
		return ""
	case m.BestPlay.WinsIn > 0:
		return fmt.Sprintf("%v now wins in %d", them, m.BestPlay.WinsIn)
	case m.after == bot.Loss:
		return fmt.Sprintf("%v now wins by force", them)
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
	before := r.Game.At(m.Number - 1).Board()
	better := e.name(before, m.Better)
	switch {
	case m.fault == missedWin && m.moves == 1:
		return better + " wins at once"
	case m.fault == missedWin:
		return fmt.Sprintf("%s wins in %d", better, m.moves)
	case m.before == bot.Win:
		return better + " wins"
	case m.before == bot.Draw:
		return better + " holds the draw"
	case m.fault == missedBlock && len(winsAtOnce(before.After(m.Better))) > 0:
		return better + " blocks only one of two ways to win"
	case m.fault == missedBlock && m.Better == m.at:
		return better + " is the place to block"
	case m.survived:
		return better + " looks better"
	default:
		return better + " keeps the game going"
	}
}

// noRemedy stands in for the remedy of a mistake that has no better move.
func (r Review) noRemedy(m Mistake) string {
	switch {
	case m.before == bot.Loss:
		return "The game was lost already"
	case m.Number != r.Turning:
		return "An open three must be blocked at once"
	case r.Stage <= CheckingTurning:
		return "Was there a better move? The coach is still checking"
	default:
		return fmt.Sprintf("Every move that the coach tried loses too, so the game was lost by move %d at the latest", m.Number)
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
	if !threat.MadeBy(b, move.Cell).IsDouble() && slices.Contains(threat.Of(b, move.Mark.Opponent()).Wins(), move.Cell) {
		text = fmt.Sprintf("%v has to block", move.Mark)
	}
	return text + prefixed(", which makes ", madeBy(b, move.Cell))
}

// Conclusion says what a complete review's mistakes do not, if anything.
func (r Review) Conclusion() string {
	if err := r.Game.CheckRule(); err != nil {
		return err.Error()
	}
	first := len(r.verdicts) // of the unbroken run of proved positions at the end
	for first > 0 && r.verdicts[first-1].Value != bot.Unknown {
		first--
	}
	var said []string
	if first == 0 && len(r.Mistakes()) == 0 {
		said = append(said, "No mistakes")
	}
	switch loser := r.Game.Result().Winner().Opponent(); {
	case r.endedTooSoon() && r.Game.Ending() == match.Resigned:
		said = append(said, fmt.Sprintf("%v could have played on", loser), r.Standing(r.Game.Played()))
	case r.endedTooSoon():
		said = append(said, fmt.Sprintf("%v lost, but not on the board", loser), r.Standing(r.Game.Played()))
	case r.Game.Ending() != "" && loser == engine.Empty:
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
		return fmt.Sprintf("%v had the best chance, after move %d", r.leader(best), best)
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
	case !r.Game.CanBeJudged():
		return r.Conclusion()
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
