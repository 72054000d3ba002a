// Package board draws the grid and its marks, and knows where each cell is.
package board

import (
	"image"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// NoCell is on no board.
var NoCell = engine.Cell{Row: -1, Col: -1}

// A Scene is everything that is shown on the grid. Only a played mark looks like a mark.
// Anything else is a word, or the nearest sign that fits, and none depends on colour.
type Scene struct {
	Names    notation.Names
	Position engine.Board

	Cursor, Last engine.Cell  // or NoCell
	Signs        []coach.Sign // A cell shows its first sign, and any others if it has room.
	Win          WinAnimation
}

// NewScene returns the scene of a game, with its last move and no other sign.
func NewScene(names notation.Names, game match.Game) Scene {
	s := Scene{Names: names, Position: game.Board(), Cursor: NoCell, Last: NoCell}
	if game.Played() > 0 {
		s.Last = game.Move(game.Played()).Cell
	}
	return s
}

// View draws the scene as large as the room allows.
func (s Scene) View(theme *styles.Theme, room image.Point) []string {
	g := Fit(s.Position, room)
	d := drawing{s, g, theme, s.Position.Result().Winner(), map[engine.Cell][]coach.Sign{}}
	for _, sign := range s.Signs {
		if !slices.Contains(d.signs[sign.Cell], sign) {
			d.signs[sign.Cell] = append(d.signs[sign.Cell], sign)
		}
	}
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
	signs  map[engine.Cell][]coach.Sign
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
			s.drawCell(c, cell, layout.Say(styles.Muted, s.dot(cell)))
		}
	}
	for _, line := range s.Position.Lines() {
		s.drawWin(c, line, s.winner)
	}
	return c
}

// drawCell draws a cell's mark and signs. A free one with nothing else to show gets the blank.
func (s drawing) drawCell(c canvas, cell engine.Cell, blank layout.Note) {
	mark := s.Position.At(cell)
	if mark == engine.Empty {
		s.drawFreeCell(c, cell, blank)
		return
	}
	s.drawMark(c, cell)
	s.drawAroundMark(c, cell, s.Rect(cell), mark)
}
