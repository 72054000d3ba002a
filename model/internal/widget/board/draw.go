// Package board draws the grid and its marks, and knows where each cell is.
package board

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/styles"
)

// NoCell is on no board.
var NoCell = engine.Cell{Row: -1, Col: -1}

// A Scene is everything that is shown on the grid. Each sign has a shape of its
// own, so that none depends on colour.
type Scene struct {
	Names    notation.Names
	Position engine.Board

	Cursor, Last, Best engine.Cell            // or NoCell
	TipCells           []engine.Cell          // what the reason for Best speaks of
	Signs              map[engine.Cell]string // what an analysis says of free cells
	Upcoming           []engine.Cell          // moves to come, to be numbered
	Numbers            map[engine.Cell]int    // of marks, shown where there is room
	Strike             Strike                 // how much of a winning line is drawn
}

// NewScene returns the scene of a game, with its last move and no other sign.
func NewScene(names notation.Names, game match.Game) Scene {
	s := Scene{Names: names, Position: game.Board(), Cursor: NoCell, Last: NoCell, Best: NoCell}
	if game.Played() > 0 {
		s.Last = game.Move(game.Played()).Cell
	}
	return s
}

// View draws the scene as large as the room allows.
func (s Scene) View(theme *styles.Theme, room image.Point) []string {
	g := Fit(s.Position, room)
	d := drawing{s, g, newMarks(theme, g.cell)}
	if g.nested {
		return d.drawUltimate(theme).lines(theme)
	}
	return d.draw().lines(theme)
}

// A drawing is a scene at one size.
type drawing struct {
	Scene
	Geometry
	marks bigMarks
}

func (s drawing) draw() canvas {
	c := newCanvas(s.size())
	s.drawLabels(c)
	if s.cell.ruled {
		s.drawRules(c, styles.Muted, "│─┼")
	}
	lines := s.Position.Lines()
	for row := range s.rules.Rows {
		for col := range s.rules.Cols {
			cell := engine.Cell{Row: row, Col: col}
			s.drawContent(c, cell)
			s.drawSigns(c, cell, len(lines) > 0)
		}
	}
	for _, line := range lines {
		s.drawWin(c, line)
	}
	for cell, number := range s.Numbers {
		s.drawNumber(c, cell, strconv.Itoa(number))
	}
	return c
}

// drawContent draws a cell's mark, or what the coach says of a free cell.
func (s drawing) drawContent(c canvas, cell engine.Cell) {
	oldest, vanishes := match.Vanishes(s.Position)
	switch r, mark := s.Rect(cell), s.Position.At(cell); {
	case vanishes && cell == oldest && s.cell.drawn():
		s.marks.draw(c, r, mark, Role(mark))
		c.fade(r)
	case vanishes && cell == oldest:
		c.write(middle(r), Role(mark), strings.ToLower(mark.String()))
	case mark != engine.Empty && s.cell.drawn():
		s.marks.draw(c, r, mark, Role(mark))
	case mark != engine.Empty:
		c.write(middle(r), Role(mark), mark.String())
	case s.hasAdvice(cell):
		s.drawAdvice(c, cell)
	case !s.cell.ruled:
		c.write(middle(r), styles.Muted, s.dot(cell))
	}
}

// drawSigns draws what stands at the sides of a cell, clear of its mark.
func (s drawing) drawSigns(c canvas, cell engine.Cell, won bool) {
	r := s.Rect(cell)
	isLast := cell == s.Last && !won
	switch {
	case cell != s.Cursor:
	case s.cell.drawn():
		for y := r.Min.Y; y < r.Max.Y; y++ {
			flank(c, r, y, styles.Cursor, "┃", "┃")
		}
		arm := strings.Repeat("━", max(s.cell.margin()-2, 0))
		flank(c, r, r.Min.Y, styles.Cursor, "┏"+arm, arm+"┓")
		flank(c, r, r.Max.Y-1, styles.Cursor, "┗"+arm, arm+"┛")
	case isLast:
		flank(c, r, r.Min.Y, styles.Cursor, "{", "}")
		return
	default:
		flank(c, r, r.Min.Y, styles.Cursor, "[", "]")
		return
	}
	signs := func(sign string) string { return strings.Repeat(sign, max(s.cell.margin()-2, 1)) }
	right := signs("◄")
	if slices.Contains(s.TipCells, cell) {
		flank(c, r, middle(r).Y, styles.Good, signs("*"), signs("*"))
		right = ""
	}
	if isLast {
		flank(c, r, middle(r).Y, Role(s.Position.At(cell)), signs("►"), right)
	}
}

// flank writes at both ends of a row of a cell.
func flank(c canvas, cell image.Rectangle, y int, role styles.Role, left, right string) {
	c.write(image.Pt(cell.Min.X, y), role, left)
	c.write(image.Pt(cell.Max.X-len([]rune(right)), y), role, right)
}

// drawWin shows a line, as far as the animation has come, and leaves its marks
// as they are. A stroke joins them if there is room. In a column it would make
// lollipops of the Os, so there, as on small cells and in ASCII, bars stand at
// their sides.
func (s drawing) drawWin(c canvas, line engine.Line) {
	first, last := s.Rect(line[0]), s.Rect(line[len(line)-1])
	if blocks, ok := s.marks.(blockMarks); ok && s.cell.ruled && s.cell.Y > 3 && first.Min.X != last.Min.X {
		stroke := newCanvas(c.size)
		blocks.strike(stroke, first, last, s.Strike.progress())
		for _, cell := range line {
			stroke.erase(blocks.box(s.Rect(cell)))
		}
		c.lay(stroke)
		return
	}
	left, right := "▐", "▌"
	if s.cell.drawn() {
		left, right = right, left // clear of the mark
	}
	for _, cell := range line[:int(math.Round(s.Strike.progress()*float64(len(line))))] {
		r := s.Rect(cell)
		if first.Min.X == last.Min.X {
			r = r.Union(first)
		}
		for y := r.Min.Y; y < r.Max.Y; y++ {
			flank(c, r, y, styles.Good, left, right)
		}
	}
}
