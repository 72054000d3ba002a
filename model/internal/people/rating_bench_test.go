package people_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/people"
)

// A challenger stands in for a human of steady skill.
type challenger struct {
	name  string
	slips float64 // the share of moves that they play anywhere
	move  func(engine.Board, *rand.Rand) engine.Cell
}

var (
	child = challenger{"child", 0.5, person{attack: 1, defence: 0.2, whim: 20}.move}
	adult = challenger{"adult", 0.06, person{attack: 1, defence: 0.7, whim: 0.5}.move}

	challengers = []challenger{
		child,
		{"attacker", 0.15, person{attack: 1, defence: 0.05, whim: 1}.move},
		{"defender", 0.15, person{attack: 0.3, defence: 1, whim: 1}.move},
		adult,
		{"planner", 0.03, person{attack: 1, defence: 0.7, whim: 0.2, plies: 4}.move},
		{"easy", 0, playsAs(bot.Easy)},
		{"medium", 0.2, playsAs(bot.Medium)},
		{"hard", 0.05, playsAs(bot.Hard)},
	}
)

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func playsAs(level bot.Level) func(engine.Board, *rand.Rand) engine.Cell {
	return func(b engine.Board, rng *rand.Rand) engine.Cell {
		return sure(bot.Move(context.Background(), b, level, rng))
	}
}

// play returns the challenger's result in one game.
func (c challenger) play(b engine.Board, mark engine.Mark, s bot.Strength, rng *rand.Rand) bot.Value {
	for b.Result() == engine.Unfinished {
		var cell engine.Cell
		switch free := b.Free(); {
		case b.Turn() != mark:
			cell = sure(bot.MoveAt(context.Background(), b, s, rng))
		case rng.Float64() < c.slips:
			cell = free[rng.IntN(len(free))]
		default:
			cell = c.move(b, rng)
		}
		b = sure(b.Play(cell))
	}
	switch b.Result().Winner() {
	case mark:
		return bot.Win
	case mark.Opponent():
		return bot.Loss
	default:
		return bot.Draw
	}
}

// A sitting begins as a newcomer's, and only its later games are counted.
const firstGames, laterGames = 10, 20

// A record sums up the later games of some sittings.
type record struct{ won, lost, games, levels int }

// share returns the percentage won of the games that were not drawn.
func (r record) share() float64 { return 100 * float64(r.won) / float64(r.won+r.lost) }

func (r record) level() float64 { return float64(r.levels) / float64(r.games) }

func (r record) close() bool { return 35 <= r.share() && r.share() <= 65 }

// sit plays so many sittings, in which the challenger takes the marks in turn.
func (c challenger) sit(empty engine.Board, marks []engine.Mark, sittings int) (r record) {
	for seed := range sittings {
		rng, current := rand.New(rand.NewPCG(uint64(seed), 0)), people.Rating{}
		for game := range firstGames + laterGames {
			result := c.play(empty, marks[game%len(marks)], current.Strength(), rng)
			if game >= firstGames {
				r.games++
				r.levels += current.Level()
				switch result {
				case bot.Win:
					r.won++
				case bot.Loss:
					r.lost++
				}
			}
			current = current.After(result)
		}
	}
	return r
}

func emptyBoard(side, inARow int) engine.Board {
	return sure(engine.New(engine.Rules{Rows: side, Cols: side, InARow: inARow}))
}

// BenchmarkAdaptive fails if a challenger wins under 35% or over 65% of the games
// that are not drawn. It sets no upper limit where no computer could keep to one: for a
// challenger at the top of the scale, or one who is always X where X wins by force.
// Where nine games in ten are drawn, it only reports the share.
func BenchmarkAdaptive(b *testing.B) {
	for _, board := range []struct {
		side, inARow, sittings int
		xWins                  bool // by force, in few enough moves for a challenger to find
	}{
		{3, 3, 100, false}, {4, 4, 200, false}, {5, 4, 8, false}, {6, 4, 20, true}, {10, 5, 3, false}, {15, 5, 3, false},
	} {
		for _, c := range challengers {
			for _, marks := range [][]engine.Mark{{engine.X}, {engine.O}, {engine.X, engine.O}} {
				b.Run(fmt.Sprintf("%dx%[1]d/%s/%v", board.side, c.name, marks), func(b *testing.B) {
					var r record
					for b.Loop() {
						r = c.sit(emptyBoard(board.side, board.inARow), marks, board.sittings)
					}
					b.ReportMetric(r.share(), "%won")
					b.ReportMetric(float64(r.won+r.lost), "decided")
					b.ReportMetric(r.level(), "level")
					isUnstoppable := r.level() > 19 || board.xWins && !slices.Contains(marks, engine.O)
					isMostlyDrawn := 10*(r.won+r.lost) < r.games
					if !isMostlyDrawn && (r.share() < 35 || r.share() > 65 && !isUnstoppable) {
						b.Errorf("won %d and lost %d, at level %.1f", r.won, r.lost, r.level())
					}
				})
			}
		}
	}
}
