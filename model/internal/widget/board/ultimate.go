package board

import (
	"image"
	"strings"

	"tictactoe/engine"
	"tictactoe/styles"
)

// smallBoard returns the place, on the big board, of the small one with a cell.
func smallBoard(c engine.Cell) engine.Cell { return engine.Cell{Row: c.Row / 3, Col: c.Col / 3} }

// outer returns the geometry of Ultimate's big board, whose cells are the small ones.
func (g Geometry) outer() Geometry {
	small := g.Rect(engine.Cell{}).Union(g.Rect(engine.Cell{Row: 2, Col: 2}))
	return Geometry{rules: engine.Board{}.Rules(), cell: cellSize{small.Size(), image.Pt(1, 1), ruled}, corner: g.corner}
}

// drawUltimate gives lines and colour only to the small boards that may be played.
// The one that the cursor would send the opponent to has larger dots.
func (s drawing) drawUltimate() canvas {
	c, playable := newCanvas(s.size()), map[engine.Cell]bool{}
	for _, cell := range s.Position.Legal() {
		playable[smallBoard(cell)] = true
	}
	big := drawing{Scene: Scene{Win: s.Win}, Geometry: s.outer(), theme: s.theme}
	s.drawLabels(c)
	big.drawRules(c, styles.Muted, "║═╬")

	sent := NoCell
	if next, err := s.Position.Play(s.Cursor); err == nil {
		if only, ok := next.OnlySmallBoard(); ok {
			sent = smallBoard(only)
		}
	}
	for i := range 81 {
		cell := engine.Cell{Row: i / 9, Col: i % 9}
		place, r, result := smallBoard(cell), s.Rect(cell), s.Position.SmallResult(cell)
		switch mark := s.Position.At(cell); {
		case result.Winner() != engine.Empty:
			drawLarge(c, s.theme, big.Rect(place), result.Winner(), Role(result.Winner()))
		case result == engine.Draw:
			for y := r.Min.Y; y < r.Max.Y; y++ {
				c.write(image.Pt(r.Min.X, y), styles.Muted, strings.Repeat("░", r.Dx()))
			}
			c.write(middle(r), styles.Muted, mark.String())
		case mark != engine.Empty:
			s.drawMark(c, cell)
		case s.hasAdvice(cell):
			s.drawAdvice(c, cell)
		case playable[place] && s.cell.grid == dotted:
			c.write(middle(r), styles.Cursor, "□")
		case playable[place]:
		case place == sent:
			c.write(middle(r), styles.Muted, "•")
		default:
			c.write(middle(r), styles.Muted, "·")
		}
	}
	if s.cell.grid == ruled {
		rules := "┃━╋"
		if len(playable) > 1 { // So many heavy lines would be louder than the marks.
			rules = "│─┼"
		}
		for place := range playable {
			Geometry{rules: big.rules, cell: s.cell, corner: big.Rect(place).Min}.drawRules(c, styles.Cursor, rules)
		}
	}

	lines := s.Position.Lines()
	if winner := s.Position.SmallResult(s.Last).Winner(); winner != engine.Empty && len(lines) == 0 {
		r := big.Rect(smallBoard(s.Last))
		flank(c, r, middle(r).Y, Role(winner), "►", "◄")
		s.Last = NoCell // whose own cell is under the large mark
	}
	for i := range 81 {
		s.drawSigns(c, engine.Cell{Row: i / 9, Col: i % 9})
	}
	for _, line := range lines {
		big.drawWin(c, engine.Line{smallBoard(line[0]), smallBoard(line[1]), smallBoard(line[2])}, s.winner)
	}
	s.drawNumbersAndBadges(c)
	return c
}
