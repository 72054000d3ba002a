package gamefile

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// A psqTrailer is the lines after the moves of a .psq file. Any may be missing.
type psqTrailer struct {
	names              [2]string
	code, winner, rule string
}

// Piskvork's codes for a game that the player to move has lost. The others tell nothing.
const (
	psqTimeOut = "15"
	psqFault   = "-2"
)

func readPSQTrailer(lines []numberedLine, hasMoves bool) (t psqTrailer, err error) {
	next := 0
	for next < min(len(lines), len(t.names)) && !lines[next].is(psqDamagedMove) && !lines[next].is(psqCode) {
		t.names[next] = quote(psqNameEnd().ReplaceAllString(lines[next].text, ""))
		next++
	}
	if next < len(lines) && lines[next].is(psqCode) {
		t.code = psqCode().FindStringSubmatch(tidy(lines[next].text))[1]
		next++
	} else if doubtful := slices.IndexFunc(lines[:next], func(l numberedLine) bool { return !hasMoves || !l.is(psqSureName) }); doubtful >= 0 {
		next = doubtful
	}
	if next < len(lines) {
		if parts := psqRule().FindStringSubmatch(lines[next].text); parts != nil {
			t.winner, t.rule = parts[1], parts[2]
			next++
		}
	}
	switch {
	case next == len(lines):
		return t, nil
	case next == 0:
		return t, lines[0].refuse("a move in a .psq file is column,row,milliseconds, alone on its line")
	default:
		return t, lines[next].refuse("after the moves, a .psq file has only the players' names and the result")
	}
}

// outcome tells how a game ended. The winner's number counts from the end of an opening
// whose length is not recorded, so it tells only that there is a winner. That is whoever moved
// last, since a move that comes too late or is forbidden is not written.
func (t psqTrailer) outcome(end engine.Board) outcome {
	lastMover := end.Turn().Opponent()
	switch {
	case t.code == psqTimeOut:
		return wonBy(lastMover, match.TimedOut)
	case t.code == psqFault:
		return wonBy(lastMover, match.Forfeited)
	case t.winner == "1" || t.winner == "2":
		return wonBy(lastMover, match.TimedOutOrForfeited)
	case t.winner == "0" && end.Result().Winner() == engine.Empty:
		return drawnGame
	case t.code != "" && t.names[0] != "": // A game that is saved by hand has no names, and may go on.
		return endedSomehow
	default:
		return outcome{}
	}
}
