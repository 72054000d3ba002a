// Package board draws the grid and its marks, and knows where each cell is.
package board

import (
	"image"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

// NoCell is on no board.
var NoCell = engine.Cell{Row: -1, Col: -1}

// A Scene is everything that is shown on the grid. Each sign has a shape of its
// own, so that none depends on colour.
type Scene struct {
	Names    notation.Names
	Position engine.Board

	Cursor, Last engine.Cell            // or NoCell
	Best         engine.Cell            // a suggested move, or NoCell
	Mistake      engine.Cell            // the move that Best should have replaced, or NoCell
	Lit          []engine.Cell          // the cells that the coach speaks of
	Signs        map[engine.Cell]string // what an analysis says of free cells
	Upcoming     []engine.Cell          // moves to come, to be numbered
	Numbers      map[engine.Cell]int    // of marks, shown where there is room
	Win          WinAnimation
}

// NewScene returns the scene of a game, with its last move and no other sign.
func NewScene(names notation.Names, game match.Game) Scene {
	s := Scene{Names: names, Position: game.Board(), Cursor: NoCell, Last: NoCell, Best: NoCell, Mistake: NoCell}
	if game.Played() > 0 {
		s.Last = game.Move(game.Played()).Cell
	}
	return s
}

// View draws the scene as large as the room allows.
func (s Scene) View(theme *styles.Theme, room image.Point) []string {
	g := Fit(s.Position, room)
	d := drawing{s, g, theme, s.Position.Result().Winner()}
	if g.nested {
		return d.drawUltimate().lines(theme)
	}
	return d.draw().lines(theme)
}

// A drawing is a scene at one size.
type drawing struct {
	Scene
	Geometry
	theme  *styles.Theme
	winner engine.Mark
}

func (s drawing) draw() canvas {
	c := newCanvas(s.size())
	s.drawLabels(c)
	switch s.cell.grid {
	case ruled:
		s.drawRules(c, styles.Muted, "│─┼")
	case crossed:
		s.drawCrossings(c)
	}
	for row := range s.rules.Rows {
		for col := range s.rules.Cols {
			cell := engine.Cell{Row: row, Col: col}
			s.drawContent(c, cell)
			s.drawSigns(c, cell)
		}
	}
	for _, line := range s.Position.Lines() {
		s.drawWin(c, line, s.winner)
	}
	s.drawNumbersAndBadges(c)
	return c
}

// drawContent draws a cell's mark, or what the coach says of a free cell.
func (s drawing) drawContent(c canvas, cell engine.Cell) {
	switch {
	case s.Position.At(cell) != engine.Empty:
		s.drawMark(c, cell)
	case s.hasAdvice(cell):
		s.drawAdvice(c, cell)
	case s.cell.grid == dotted:
		c.write(middle(s.Rect(cell)), styles.Muted, s.dot(cell))
	}
}

// drawSigns draws what stands at the sides of a cell, clear of its mark.
func (s drawing) drawSigns(c canvas, cell engine.Cell) {
	r := s.Rect(cell)
	isLast := cell == s.Last && s.winner == engine.Empty
	if slices.Contains(s.Lit, cell) && cell != s.Best {
		s.light(c, r)
	}
	switch {
	case cell != s.Cursor:
	case s.cell.drawn():
		for y := r.Min.Y; y < r.Max.Y; y++ {
			flank(c, r, y, styles.Cursor, "┃", "┃")
		}
		arm := strings.Repeat("━", max(margin(s.cell.Y)-2, 0))
		flank(c, r, r.Min.Y, styles.Cursor, "┏"+arm, arm+"┓")
		flank(c, r, r.Max.Y-1, styles.Cursor, "┗"+arm, arm+"┛")
	case len(s.Signs[cell]) >= r.Dx() && cell != s.Best: // A chance leaves room for only one bracket.
		c.centre(middle(r), styles.Button, "["+strings.TrimSuffix(s.Signs[cell], "%"))
		return
	case isLast:
		flank(c, r, middle(r).Y, styles.Button, "{", "}")
		return
	case s.Position.At(cell) != engine.Empty: // Thin brackets would be lost among filled marks.
		flank(c, r, middle(r).Y, styles.Button, "[", "]")
		return
	default:
		flank(c, r, middle(r).Y, styles.Cursor, "[", "]")
		return
	}
	if arrows := max(margin(s.cell.Y)-2, 1); isLast && cell != s.Mistake {
		flank(c, r, middle(r).Y, s.arrowRole(cell), strings.Repeat("►", arrows), strings.Repeat("◄", arrows))
	}
}

// flank writes at both ends of a row of a cell.
func flank(c canvas, cell image.Rectangle, y int, role styles.Role, left, right string) {
	c.write(image.Pt(cell.Min.X, y), role, left)
	c.write(image.Pt(cell.Max.X-len([]rune(right)), y), role, right)
}
