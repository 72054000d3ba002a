package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/race"
	"tictactoe/engine/threat"
)

// A Puzzle is a position of the classic game that the player to move wins in
// so many moves, the last included, and no sooner.
type Puzzle struct {
	Board engine.Board
	Moves int
	Best  engine.Cell // a move that does it
}

// To change one of these is to change every day's puzzle.
const (
	puzzleNodes = 3_000_000 // for all the games
	moveNodes   = 100       // what a move of a game is charged
	checkNodes  = 150_000   // for one position
	noticeWidth = 5         // the moves to try in looking for a win, before any proof that it is the only one
	likelyMoves = 6         // those from which a player of the games picks
)

// NewPuzzle plays games until one reaches a puzzle for X that only one first
// move solves. The same rules, moves and state of rng give the same puzzle on
// every machine. It fails if ctx ends, or after a second or two without one.
func NewPuzzle(ctx context.Context, rules engine.Rules, moves int, rng *rand.Rand) (Puzzle, error) {
	empty, err := engine.New(rules)
	if err != nil {
		return Puzzle{}, err
	}
	if moves < 1 || moves > race.MaxMoves {
		return Puzzle{}, fmt.Errorf("a puzzle takes 1 to %d moves", race.MaxMoves)
	}
	if cells := rules.Rows * rules.Cols; 2*moves-1 > cells {
		return Puzzle{}, fmt.Errorf("%d cells have no room for a win in %d", cells, moves)
	}
	for b, limit := empty, budget.New(ctx, puzzleNodes); !limit.Out(); limit.Spend(moveNodes) {
		likely := race.Likely(b, likelyMoves)
		if len(likely) == 0 || b.Result() != engine.Unfinished {
			b = empty
			continue
		}
		if limit.Left() < puzzleNodes/2 && rng.IntN(3) == 0 { // on some boards only a slip leads to a win
			likely = b.Free()
		}
		b = b.After(likely[rng.IntN(len(likely))])
		if b.Turn() == engine.X && b.Result() == engine.Unfinished {
			if best, ok := onlyWin(b, moves, limit.Part(checkNodes)); ok {
				return Puzzle{b, moves, best}, nil
			}
		}
	}
	return Puzzle{}, cmp.Or(ctx.Err(), errors.New("none was found, so try fewer moves or another board"))
}

// onlyWin returns the move that wins in so many, if no other does and nothing
// is quicker. A block is too easy to count.
func onlyWin(b engine.Board, moves int, limit budget.Budget) (engine.Cell, bool) {
	best, ok := race.Race{Budget: limit, Width: noticeWidth}.Win(b, b.Free(), moves)
	if !ok || quickest(b, moves-1, limit).Moves > 0 || moves > 1 && len(threat.Of(b, engine.O).Wins()) > 0 {
		return best, false
	}
	others := slices.DeleteFunc(b.Free(), func(c engine.Cell) bool { return c == best })
	_, ok = race.Race{Budget: limit}.Win(b, others, moves)
	return best, !ok && !limit.Out()
}

// quickest returns the quickest win in at most so many moves, or the zero Puzzle.
func quickest(b engine.Board, most int, limit budget.Budget) Puzzle {
	return quickestAmong(b, b.Free(), most, limit)
}

// quickestAmong is quickest for a win that begins on one of some cells.
func quickestAmong(b engine.Board, cells []engine.Cell, most int, limit budget.Budget) Puzzle {
	for moves := 1; moves <= min(most, race.MaxMoves) && b.Result() == engine.Unfinished; moves++ {
		if best, ok := (race.Race{Budget: limit}).Win(b, cells, moves); ok {
			return Puzzle{b, moves, best}
		}
	}
	return Puzzle{}
}

// Try returns the reply to a move that holds out longest, and the puzzle that
// is then left. That is the zero Puzzle if the move does not win in time, or
// if it ends the game. The errors are those of [engine.Board.Play] and of ctx.
func (p Puzzle) Try(ctx context.Context, c engine.Cell) (reply engine.Cell, rest Puzzle, err error) {
	b, err := p.Board.Play(c)
	if err != nil || b.Result() != engine.Unfinished {
		return reply, rest, err
	}
	limit := budget.New(ctx, int(Unlimited))
	for _, c := range append(race.Likely(b, likelyMoves), b.Free()...) {
		switch left := quickest(b.After(c), p.Moves-1, limit); {
		case left.Moves == 0:
			return c, left, ctx.Err()
		case left.Moves > rest.Moves:
			reply, rest = c, left
		}
	}
	return reply, rest, nil
}
