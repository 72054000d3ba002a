package board

import (
	"image"
	"strconv"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/notation"
	"tictactoe/styles"
)

// smallBoard returns the place, on the big board, of the small one with a cell.
func smallBoard(c engine.Cell) engine.Cell { return engine.Cell{Row: c.Row / 3, Col: c.Col / 3} }

// outer returns the geometry of Ultimate's big board, whose cells are the small ones.
func (g Geometry) outer() Geometry {
	small := g.Rect(engine.Cell{}).Union(g.Rect(engine.Cell{Row: 2, Col: 2}))
	return Geometry{rules: engine.Board{}.Rules(), cell: cellSize{small.Size(), 1, true}, corner: g.corner}
}

// drawUltimate gives lines only to the small boards that may be played. The one
// that the cursor would send the opponent to has dots in the opponent's colour.
func (s drawing) drawUltimate(theme *styles.Theme) canvas {
	c, playable := newCanvas(s.size()), map[engine.Cell]bool{}
	for _, cell := range s.Position.Legal() {
		playable[smallBoard(cell)] = true
	}
	big := drawing{Scene: Scene{Strike: s.Strike}, Geometry: s.outer(), marks: newMarks(theme, ruledCell(s.outer().cell.Y))}
	s.drawLabels(c)
	big.drawRules(c, styles.Muted, "║═╬")

	sent := NoCell
	if next, err := s.Position.Play(s.Cursor); err == nil {
		if only, ok := notation.OnlyBoard(next); ok {
			sent = smallBoard(only)
		}
	}
	for i := range 81 {
		cell := engine.Cell{Row: i / 9, Col: i % 9}
		place, r, result := smallBoard(cell), s.Rect(cell), s.Position.SmallResult(cell)
		switch mark := s.Position.At(cell); {
		case result.Winner() != engine.Empty:
			big.marks.draw(c, big.Rect(place), result.Winner(), Role(result.Winner()))
		case result == engine.Draw:
			for y := r.Min.Y; y < r.Max.Y; y++ {
				c.write(image.Pt(r.Min.X, y), styles.Muted, strings.Repeat("░", r.Dx()))
			}
			c.write(middle(r), styles.Muted, mark.String())
		case mark != engine.Empty:
			s.drawContent(c, cell)
		case s.hasAdvice(cell):
			s.drawAdvice(c, cell)
		case place == sent:
			c.write(middle(r), Role(s.Position.Turn().Opponent()), "•")
		case !playable[place]:
			c.write(middle(r), styles.Muted, "·")
		case !s.cell.ruled:
			c.write(middle(r), styles.Cursor, "_")
		}
	}
	if s.cell.ruled {
		for place := range playable {
			Geometry{rules: big.rules, cell: s.cell, corner: big.Rect(place).Min}.drawRules(c, styles.Cursor, "│─┼")
		}
	}

	lines := s.Position.Lines()
	if winner := s.Position.SmallResult(s.Last).Winner(); winner != engine.Empty && len(lines) == 0 {
		r := big.Rect(smallBoard(s.Last))
		flank(c, r, middle(r).Y, Role(winner), "►", "◄")
		s.Last = NoCell // whose own cell is under the large mark
	}
	for i := range 81 {
		s.drawSigns(c, engine.Cell{Row: i / 9, Col: i % 9}, len(lines) > 0)
	}
	for _, line := range lines {
		big.drawWin(c, engine.Line{smallBoard(line[0]), smallBoard(line[1]), smallBoard(line[2])})
	}
	for cell, number := range s.Numbers {
		if s.Position.SmallResult(cell) == engine.Unfinished {
			s.drawNumber(c, cell, strconv.Itoa(number))
		}
	}
	return c
}
