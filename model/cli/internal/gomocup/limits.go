package gomocup

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"tictactoe/engine/notation"
)

// limits are what the manager has said with INFO.
type limits struct {
	turn   time.Duration // for each move
	match  time.Duration // for all the moves of a game
	left   time.Duration // of the match's time
	memory int           // in bytes
	rule   string
}

// The rules that are played, by their numbers in the protocol.
const (
	freestyle   = "0"
	exactlyFive = "1"
)

// The protocol writes "no limit" as 0. These stand in for it.
const (
	noTimeLimit   = math.MaxInt32 * time.Millisecond
	noMemoryLimit = math.MaxInt32
)

// usualLimits hold until the manager gives others.
var usualLimits = limits{turn: time.Second, match: noTimeLimit, left: noTimeLimit, memory: noMemoryLimit, rule: freestyle}

const (
	// slack is kept back from the time for a move, since a busy machine can be
	// that late in ending a thought and passing on its answer.
	slack = 20 * time.Millisecond

	// leastThought is what END leaves a move, so that a script which sends all its
	// commands at once still gets sound answers.
	leastThought = 50 * time.Millisecond

	// movesAhead is how many moves share the time that is left.
	movesAhead = 20

	// programBytes is what the program needs apart from its table.
	programBytes = 20 << 20
)

// set takes an INFO. The protocol says to ignore one that is not understood.
func (l *limits) set(key, value string) {
	if strings.EqualFold(key, "rule") {
		l.rule = value
	}
	whole, err := strconv.ParseInt(value, 10, 64)
	if err != nil {
		return
	}
	n := int(min(max(whole, -1), math.MaxInt32))
	ms := time.Duration(n) * time.Millisecond
	switch strings.ToLower(key) {
	case "timeout_turn":
		l.turn = ms
	case "timeout_match":
		if n <= 0 {
			ms = noTimeLimit
		}
		if l.left == l.match || l.left > ms { // Otherwise the clock has run, or time_left has told more.
			l.left = ms
		}
		l.match = ms
	case "time_left":
		l.left = ms
	case "max_memory":
		if n <= 0 {
			n = noMemoryLimit
		}
		l.memory = n
	}
}

// check returns why the brain cannot play under these limits, or nil.
func (l limits) check() error {
	switch {
	case l.rule != freestyle && l.rule != exactlyFive:
		return fmt.Errorf("unsupported rule %s: only rule 0, five or more in a row, and rule 1, exactly five, are played", notation.Printable(l.rule, echoLength))
	case l.memory < programBytes:
		return fmt.Errorf("max_memory is too small: the brain needs %d bytes", programBytes)
	default:
		return nil
	}
}

// thinkingTime returns how long to think about a move. Below zero, it is no time.
func (l limits) thinkingTime() time.Duration {
	return min(l.turn-l.turn/100-slack, (l.left-5*slack)/movesAhead)
}

// tableBytes leaves room for the garbage collector, which lets the heap double,
// and for an old table that waits for it.
func (l limits) tableBytes() int { return (l.memory - programBytes) / 3 }
