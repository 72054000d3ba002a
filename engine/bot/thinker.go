package bot

import (
	"context"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/search"
	"tictactoe/engine/threat"
)

// A Thinker plays against the clock, as in a tournament. Unlike [Move], it
// remembers what it has seen from one move to the next, which makes it stronger.
// It is for one goroutine.
type Thinker struct {
	memory int
	rules  engine.Rules
	search *search.Search
}

// NewThinker returns a thinker that remembers positions in at most so many bytes.
func NewThinker(memory int) *Thinker { return &Thinker{memory: memory} }

// Move returns the best move that it finds within the effort, or before ctx ends.
// The only error is [engine.ErrGameOver].
func (t *Thinker) Move(ctx context.Context, b engine.Board, effort Effort) (engine.Cell, error) {
	if b.Result() != engine.Unfinished {
		return engine.Cell{}, engine.ErrGameOver
	}
	if b.Kind() != engine.Classic { // whose searches keep nothing
		return Judge(ctx, b, effort).Best, nil
	}
	rules, free := b.Rules(), b.Free()
	if rules != t.rules {
		t.rules, t.search = rules, search.New(b)
		t.search.Reserve(t.memory)
	}
	// More thought would change neither a block nor the first move, which is the centre.
	if len(threat.Of(b, b.Turn().Opponent()).Wins()) > 0 || len(free) == rules.Rows*rules.Cols {
		effort = min(effort, Glance)
	}
	return t.search.Best(b, free, budget.New(ctx, int(effort))).Cell, nil
}
