package board

import (
	"cmp"
	"image"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// outer returns the geometry of Ultimate's big board, whose cells are the small ones.
func (g Geometry) outer() Geometry {
	small := g.Rect(engine.Cell{}).Union(g.Rect(engine.Cell{Row: 2, Col: 2}))
	return Geometry{rules: engine.Board{}.Rules(), cell: cellSize{small.Size(), image.Pt(1, 1), ruled}, corner: g.corner}
}

// NextBoard returns the place of the small board to which a move at the cursor
// leads, if that is one board, and another than the one to play in.
func (s Scene) NextBoard() (engine.Cell, bool) {
	after, err := s.Position.Play(s.Cursor)
	next, isOne := after.OnlySmallBoard()
	now, isConfined := s.Position.OnlySmallBoard()
	return engine.SmallBoardOf(next), err == nil && isOne && (!isConfined || engine.SmallBoardOf(now) != engine.SmallBoardOf(next))
}

// drawUltimate gives lines and colour only to the small boards that may be played. If that
// is one, it has a heavy outline. The one that the cursor would send the opponent to has a dashed one.
func (s drawing) drawUltimate() canvas {
	c, playable := newCanvas(s.size()), map[engine.Cell]bool{}
	for _, cell := range s.Position.Legal() {
		playable[engine.SmallBoardOf(cell)] = true
	}
	big := drawing{Scene: Scene{Win: s.Win}, Geometry: s.outer(), theme: s.theme}
	big.drawRules(c, styles.Muted, "║═╬")
	if next, ok := s.NextBoard(); ok {
		drawOutline(c, big.Rect(next), Role(s.Position.Turn().Opponent()), "╭╮╰╯╌╎")
	}
	if only, ok := s.Position.OnlySmallBoard(); ok {
		heavy := "┏┓┗┛━┃"
		if s.theme.Glyphs() == styles.ASCII { // Their stand-ins would look like the cursor.
			heavy = "######"
		}
		drawOutline(c, big.Rect(engine.SmallBoardOf(only)), styles.Cursor, heavy)
	}
	s.drawLabels(c)

	for i := range 9 {
		place := engine.Cell{Row: i / 3, Col: i % 3}
		s.drawSmallBoard(c, place, big.Rect(place), playable[place])
	}
	for _, line := range s.Position.Lines() {
		big.drawWin(c, engine.Line{engine.SmallBoardOf(line[0]), engine.SmallBoardOf(line[1]), engine.SmallBoardOf(line[2])}, s.winner)
	}
	return c
}

// drawSmallBoard draws the cells of an open board, and for a closed one what it has come to.
func (s drawing) drawSmallBoard(c canvas, place engine.Cell, r image.Rectangle, isPlayable bool) {
	result, blank := s.Position.SmallResult(engine.Cell{Row: 3 * place.Row, Col: 3 * place.Col}), layout.Say(styles.Muted, "·")
	switch {
	case result == engine.Draw:
		c.centre(middle(r), styles.Muted, "a draw")
	case result != engine.Unfinished:
		drawLarge(c, s.theme, r, result.Winner(), Role(result.Winner()))
	case isPlayable && s.cell.grid == ruled:
		blank.Text = ""
		Geometry{rules: engine.Board{}.Rules(), cell: s.cell, corner: r.Min}.drawRules(c, styles.Cursor, "│─┼")
	case isPlayable:
		blank.Role = styles.Cursor
	}
	for i := range 9 {
		cell := engine.Cell{Row: 3*place.Row + i/3, Col: 3*place.Col + i%3}
		if result == engine.Unfinished {
			s.drawCell(c, cell, blank)
		} else {
			s.drawAroundMark(c, cell, r, cmp.Or(result.Winner(), s.Position.At(cell)))
		}
	}
}

// drawOutline draws round a rectangle, given four corners, a level and an upright. If
// the canvas has no line under it, the bottom side runs behind its last line.
func drawOutline(c canvas, inside image.Rectangle, role styles.Role, glyphs string) {
	parts, r := strings.Split(glyphs, ""), inside.Inset(-1)
	level, bottom := strings.Repeat(parts[4], inside.Dx()), min(inside.Max.Y, c.size.Y-1)
	c.write(r.Min, role, parts[0]+level+parts[1])
	for y := inside.Min.Y; y < bottom; y++ {
		flank(c, r, y, role, parts[5], parts[5])
	}
	c.write(image.Pt(r.Min.X, bottom), role, parts[2]+level+parts[3])
}
