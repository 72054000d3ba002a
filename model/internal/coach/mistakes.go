package coach

import (
	"context"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/threat"
	"tictactoe/model/internal/match"
)

// A Mistake is a move that changed the result or may have, or that passed over
// a win or a block.
type Mistake struct {
	match.Move
	Better   engine.Cell      // the move to make instead, if [Mistake.HasBetter]
	BestPlay bot.Continuation // the opponent's win that the move allowed, if that has been looked for

	fault         fault
	isTip         bool          // Better is the move that a tip gives
	survived      bool          // a check has found no win against Better
	before, after bot.Value     // for the player who made it
	cells         []engine.Cell // of the line or the three that was passed over
	at            engine.Cell   // the opponent's win, or else their likely reply
	moves         int           // that a missed win would have taken
}

// A fault is what is most plainly wrong with a move.
type fault uint8

const (
	noFault     fault = iota
	lostValue         // the verdict has dropped, or one side of that is proved
	looksWorse        // nothing is proved, but the opponent now looks better
	missedThree       // an open three of the opponent's was not blocked
	missedBlock       // nor was a line that lacked one mark
	missedWin         // a win of three moves or fewer was let slip
)

// Doubtful reports whether the move is not proved to be a mistake.
func (m Mistake) Doubtful() bool {
	return m.fault <= looksWorse && (m.before == bot.Unknown || m.after == bot.Unknown)
}

// changedResult reports whether the result under best play is proved to be worse after the move.
func (m Mistake) changedResult() bool { return m.after != bot.Unknown && m.after < m.before }

// LostAWin reports whether the player could have won by force, and did not go on to lose by it.
func (m Mistake) LostAWin() bool { return m.before == bot.Win && m.after != bot.Loss }

// Starred reports whether the better move is proved to be so, or has survived a check.
func (m Mistake) Starred() bool {
	return m.survived || m.fault == missedWin || m.before == bot.Win || m.before == bot.Draw
}

// HasBetter reports whether there is a move to name: one with a star, or else one that does not lose at once.
func (m Mistake) HasBetter() bool { return m.Starred() || m.fault == missedBlock }

// Mistakes returns them in the order of the game. The turning point is among them.
func (r Review) Mistakes() (mistakes []Mistake) {
	for number := 1; number <= r.Game.Played(); number++ {
		if m, ok := r.MistakeAt(number); ok {
			mistakes = append(mistakes, m)
		}
	}
	return mistakes
}

// MistakeAt returns the move with a number, and whether it is a mistake. A doubtful
// move is one only if the coach has a better.
func (r Review) MistakeAt(number int) (Mistake, bool) {
	m := r.candidateMistake(number)
	return m, m.fault != noFault && (!m.Doubtful() || m.Starred() || number == r.Turning)
}

// candidateMistake returns the move with a number and its fault, even if that is too doubtful to show.
func (r Review) candidateMistake(number int) Mistake {
	if number == 0 {
		return Mistake{}
	}
	m, verdict := r.noticed[number], r.verdicts[number-1]
	m.Move, m.before, m.after = r.Game.Move(number), verdict.Value, forOpponent(r.verdicts[number].Value)
	halfProved := m.before == bot.Win && m.after == bot.Unknown || m.before == bot.Unknown && m.after == bot.Loss
	doubtful := halfProved && number > r.deepFrom && verdict.Best != m.Cell
	switch {
	case m.fault == noFault && (m.changedResult() || doubtful || number == r.Turning):
		m.fault = lostValue
	case m.fault == looksWorse && m.before != bot.Unknown:
		m.fault = noFault
	}
	if (m.before == bot.Win || m.before == bot.Draw) && m.fault != missedWin && !m.isTip {
		m.Better = verdict.Best
	}
	return m
}

// findOversights finds the mistakes that take no search to see.
func (r *Review) findOversights() {
	for number, b := 1, r.Game.Start(); number <= r.Game.Played(); number++ {
		move := r.Game.Move(number).Cell
		if found := oversight(b, move); found.fault != noFault {
			r.notice(number, func(m *Mistake) { *m = found })
		}
		b = b.After(move)
	}
}

// oversight returns the win in one or the block that a move passed over, if any.
// A threat that cannot be met counts too, unless the move met a part of it.
func oversight(b engine.Board, move engine.Cell) Mistake {
	next := b.After(move)
	if wins := winsAtOnce(b); len(wins) > 0 && !slices.Contains(wins, move) {
		return Mistake{fault: missedWin, Better: wins[0], moves: 1}
	}
	var theirs threat.Set
	if b.Kind() == engine.Classic {
		theirs = threat.Of(b, next.Turn())
	}

	if dangers := winsAtOnce(next); len(dangers) > 0 {
		m := Mistake{fault: missedBlock, Better: dangers[0], at: dangers[0], cells: next.After(dangers[0]).Lines()[0]}
		if b.Kind() != engine.Classic { // There the way out may be another cell.
			escapes := slices.DeleteFunc(b.Legal(), func(c engine.Cell) bool { return len(winsAtOnce(b.After(c))) > 0 })
			if len(escapes) == 0 {
				return Mistake{}
			}
			m.Better = escapes[max(slices.Index(escapes, m.at), 0)]
		}
		if !slices.Contains(theirs.Wins(), move) {
			return m
		}
	}
	return missedOpenThree(b, move, theirs)
}

// missedOpenThree is the part of oversight that is about the opponent's open threes.
func missedOpenThree(b engine.Board, move engine.Cell, theirs threat.Set) Mistake {
	next := b.After(move)
	// A four of either side's comes before a three.
	if len(theirs) == 0 || len(theirs.Wins()) > 0 || next.Result() != engine.Unfinished || len(threat.MadeBy(b, move).Wins()) > 0 {
		return Mistake{}
	}
	left := threat.Of(next, next.Turn())
	if len(left) == 0 {
		return Mistake{}
	}
	blocksAll := func(c engine.Cell) bool { return len(threat.Of(b.After(c), next.Turn())) == 0 }
	if len(left) < len(theirs) && !slices.ContainsFunc(possibleBlocks(b, left[0]), blocksAll) {
		return Mistake{}
	}
	return Mistake{fault: missedThree, cells: left[0].Marks}
}

// possibleBlocks returns the free cells that might block an open three.
func possibleBlocks(b engine.Board, three threat.Threat) []engine.Cell {
	at := three.Cells[0]
	return slices.DeleteFunc(b.Free(), func(c engine.Cell) bool {
		down, across := max(c.Row-at.Row, at.Row-c.Row), max(c.Col-at.Col, at.Col-c.Col)
		return max(down, across) > 4 || down != 0 && across != 0 && down != across
	})
}

// findMissedWins finds each win in two or three that a move did not keep, even
// one move slower.
func (r *Review) findMissedWins(ctx context.Context) {
	const short = 3
	for number := 1; number <= r.Game.Played(); number++ {
		b := r.Game.At(number - 1).Board()
		value := r.verdicts[number-1].Value
		mayWin := value == bot.Win || value == bot.Unknown && b.Kind() == engine.Classic
		if !mayWin || r.noticed[number].fault >= missedBlock {
			continue
		}
		best, moves := bot.QuickWin(ctx, b, b.Legal(), short)
		if moves == 0 {
			continue
		}
		if _, kept := bot.QuickWin(ctx, b, []engine.Cell{r.Game.Move(number).Cell}, short+1); kept == 0 && ctx.Err() == nil {
			r.findings.prove(b, bot.Verdict{Value: bot.Win, Best: best}, false)
			r.judge(ctx, number-1, bot.Glance)
			r.notice(number, func(m *Mistake) { m.fault, m.Better, m.moves = missedWin, best, moves })
		}
	}
}

// findWorstGuess looks among the unproved moves for the one that seems to have
// given the most away, and checks that with more thought.
func (r *Review) findWorstGuess(ctx context.Context) {
	const clearLead = 0.4
	worst, most := 0, clearLead
	for number := 1; number <= r.Game.Played(); number++ {
		m := r.candidateMistake(number)
		drop := (r.Leads[number-1] - r.Leads[number]) * forX(r.Game.At(number-1).Board())
		if m.fault == noFault && m.before == bot.Unknown && m.after == bot.Unknown && m.Mark != r.Game.Result().Winner() && drop > most {
			worst, most = number, drop
		}
	}
	if worst == 0 {
		return
	}
	b, next := r.Game.At(worst-1).Board(), r.Game.At(worst).Board()
	r.judge(ctx, worst-1, bot.Think)
	better := r.verdicts[worst-1].Best
	if r.verdicts[worst-1].Value != bot.Unknown {
		r.deepFrom = min(r.deepFrom, worst-1) // The move now counts as half proved.
		return
	}
	_, couldLead := bot.Estimate(ctx, b, []engine.Cell{better}, bot.Think/8)
	reply, theirLead := bot.Estimate(ctx, next, next.Legal(), bot.Think/8)
	if better == r.Game.Move(worst).Cell || theirLead < clearLead || couldLead+theirLead < clearLead || ctx.Err() != nil {
		return
	}
	r.notice(worst, func(m *Mistake) { *m = Mistake{fault: looksWorse, at: reply} })
}
