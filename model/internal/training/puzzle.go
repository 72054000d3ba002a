package training

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/people"
)

// A PuzzleRequest says which puzzle is wanted. Its zero fields suit a newcomer.
type PuzzleRequest struct {
	Date   time.Time // of which only the day counts
	Number int       // among that day's, from 0
	Rules  engine.Rules
	Moves  int
}

// usualMoves is the length of a newcomer's puzzle, and shortMoves is one that a
// small board is more likely to have.
const usualMoves, shortMoves = 3, 2

// usualSide is the number of rows and of columns on the usual board.
const usualSide = 5

// rules returns the request's, or else those of the usual board.
func (r PuzzleRequest) rules() engine.Rules {
	if r.Rules.Rows == 0 {
		r.Rules.Rows, r.Rules.Cols = max(usualSide, r.Rules.InARow), max(usualSide, r.Rules.InARow)
	}
	return r.Rules
}

func (r PuzzleRequest) empty() engine.Board {
	b, _ := engine.New(r.rules()) // Make refuses any rules that are wrong.
	return b
}

// Make returns the puzzle, which is the same on every machine.
func (r PuzzleRequest) Make(ctx context.Context) (Exercise, error) { return r.makeUnlike(ctx, nil) }

// mostTries is how many puzzles may turn out to have been seen, before a board is taken to have no other.
const mostTries = 40

// makeUnlike is Make for a puzzle that has none of some fingerprints.
func (r PuzzleRequest) makeUnlike(ctx context.Context, seen []string) (Exercise, error) {
	moves := cmp.Or(r.Moves, usualMoves)
	year, month, day := r.Date.Date()
	rng := rand.New(rand.NewPCG(uint64(year*10000+int(month)*100+day), uint64(r.Number)))
	set, err := bot.NewPuzzle(ctx, r.rules(), moves, rng)
	for tries := 1; err == nil && slices.Contains(seen, fingerprint(set.Board)); tries++ {
		if tries == mostTries {
			return Exercise{}, fmt.Errorf("no new puzzle is left on %s today, so try another board", notation.Size(r.rules()))
		}
		set, err = bot.NewPuzzle(ctx, r.rules(), moves, rng)
	}
	if err != nil && r.Moves == 0 {
		r.Moves = shortMoves
		return r.makeUnlike(ctx, seen)
	}
	if err != nil {
		return Exercise{}, fmt.Errorf("no puzzle in %d on %s: %w", moves, notation.Size(r.rules()), err)
	}
	puzzle := toWin(set)
	puzzle.Title, puzzle.Words.Praise, puzzle.number = r.title(), "Solved! Well done", r.Number
	return puzzle, nil
}

func (r PuzzleRequest) title() string {
	if r.Number == 0 {
		return "Puzzle of " + string(people.DayOf(r.Date))
	}
	return fmt.Sprint("Puzzle ", r.Number+1)
}

// fingerprint returns a short text that a position shares only with its mirror images and turns.
func fingerprint(b engine.Board) string {
	rules, least := b.Rules(), uint64(math.MaxUint64)
	for flips := range 8 {
		transposes := flips&4 != 0
		if transposes && rules.Rows != rules.Cols {
			break
		}
		hash := fnv.New64a()
		_, _ = io.WriteString(hash, notation.Title(b)) // A hash takes every write.
		for i := range rules.Rows * rules.Cols {
			c := engine.Cell{Row: i / rules.Cols, Col: i % rules.Cols}
			if flips&1 != 0 {
				c.Row = rules.Rows - 1 - c.Row
			}
			if flips&2 != 0 {
				c.Col = rules.Cols - 1 - c.Col
			}
			if transposes {
				c.Row, c.Col = c.Col, c.Row
			}
			_, _ = hash.Write([]byte{byte(b.At(c))})
		}
		least = min(least, hash.Sum64())
	}
	return strconv.FormatUint(least, 36)
}
