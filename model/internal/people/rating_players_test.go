package people_test

import (
	"math"
	"math/rand/v2"
	"slices"

	"tictactoe/engine"
)

// A person is a scripted player, who shares no code with the computer. They
// value a cell by counting the marks in each line through it.
type person struct {
	attack, defence float64 // how much they care for their own lines, and for the opponent's
	whim            float64 // the most by which chance multiplies a cell's value, less one
	plies           int     // how far they look ahead, after their own move
}

// A sheet is a person's own notes of a game: the marks in every line.
type sheet struct {
	rules   engine.Rules
	marks   []engine.Mark       // by cell, row by row
	through [][]int             // by cell, the lines through it
	held    [][engine.O + 1]int // by line, how many marks each player has in it
}

func newSheet(b engine.Board) *sheet {
	r := b.Rules()
	s := &sheet{rules: r, marks: make([]engine.Mark, r.Rows*r.Cols), through: make([][]int, r.Rows*r.Cols)}
	for first := range s.marks {
		for _, step := range []engine.Cell{{Col: 1}, {Row: 1}, {Row: 1, Col: 1}, {Row: 1, Col: -1}} {
			last := s.cell(first)
			last.Row += (r.InARow - 1) * step.Row
			last.Col += (r.InARow - 1) * step.Col
			if !r.Contains(last) {
				continue
			}
			for n := range r.InARow {
				at := first + n*s.index(step)
				s.through[at] = append(s.through[at], len(s.held))
			}
			s.held = append(s.held, [engine.O + 1]int{})
		}
	}
	for at := range s.marks {
		s.write(at, b.At(s.cell(at)))
	}
	return s
}

func (s *sheet) cell(at int) engine.Cell {
	return engine.Cell{Row: at / s.rules.Cols, Col: at % s.rules.Cols}
}

func (s *sheet) index(c engine.Cell) int { return c.Row*s.rules.Cols + c.Col }

// write puts a mark in a cell, or rubs one out.
func (s *sheet) write(at int, mark engine.Mark) {
	for _, line := range s.through[at] {
		s.held[line][s.marks[at]]--
		s.held[line][mark]++
	}
	s.marks[at] = mark
}

// worth returns what a mark in a cell does for its lines, and whether it wins.
func (s *sheet) worth(at int, mark engine.Mark) (sum float64, wins bool) {
	for _, line := range s.through[at] {
		if held := s.held[line]; held[mark.Opponent()] == 0 {
			sum += float64(int(1) << (3 * held[mark]))
			wins = wins || held[mark] == s.rules.InARow-1
		}
	}
	return sum, wins
}

// An idea is a move that a person thinks of.
type idea struct {
	at    int
	value float64
	wins  bool
}

// mostIdeas is how many moves a person keeps in mind.
const mostIdeas = 4

// ideas returns the moves that look best, in order: only the win, if there is one.
func (p person) ideas(s *sheet, mark engine.Mark, rng *rand.Rand) []idea {
	var best []idea
	for at, held := range s.marks {
		if held != engine.Empty {
			continue
		}
		mine, wins := s.worth(at, mark)
		if wins {
			return []idea{{at: at, wins: true}}
		}
		theirs, blocks := s.worth(at, mark.Opponent())
		if blocks {
			theirs *= 10
		}
		value := (p.attack*mine + p.defence*theirs) * (1 + p.whim*rng.Float64())
		place := len(best)
		for place > 0 && best[place-1].value < value {
			place--
		}
		best = slices.Insert(best, place, idea{at: at, value: value})
		best = best[:min(len(best), mostIdeas)]
	}
	return best
}

// plan returns the first idea with the best outlook: 1 to win, -1 to lose, or else 0.
func (p person) plan(s *sheet, mark engine.Mark, plies int, rng *rand.Rand) (at, outlook int) {
	ideas := p.ideas(s, mark, rng)
	switch {
	case len(ideas) == 0:
		return 0, 0
	case ideas[0].wins:
		return ideas[0].at, 1
	case plies == 0:
		return ideas[0].at, 0
	}
	outlook = math.MinInt
	for _, next := range ideas {
		s.write(next.at, mark)
		_, reply := p.plan(s, mark.Opponent(), plies-1, rng)
		s.write(next.at, engine.Empty)
		if -reply > outlook {
			at, outlook = next.at, -reply
		}
		if outlook == 1 {
			break
		}
	}
	return at, outlook
}

func (p person) move(b engine.Board, rng *rand.Rand) engine.Cell {
	s := newSheet(b)
	at, _ := p.plan(s, b.Turn(), p.plies, rng)
	return s.cell(at)
}
