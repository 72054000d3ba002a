package model

import (
	"image"
	"math"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

// A board is what the screen remembers about the grid; the marks are the match's.
type board struct {
	cursor    engine.Cell
	struck    float64 // how much of the winning line is drawn, from 0 to 1
	justEnded bool    // the game, so that an Enter was probably meant for a move
}

func newBoard(r engine.Rules) board {
	return board{cursor: engine.Cell{Row: r.Rows / 2, Col: r.Cols / 2}}
}

// move steps the cursor, which stops at the edges.
func (b *board) move(step image.Point, r engine.Rules) {
	if to := (engine.Cell{Row: b.cursor.Row + step.Y, Col: b.cursor.Col + step.X}); r.Contains(to) {
		b.cursor = to
	}
}

// noCell is on no board.
var noCell = engine.Cell{Row: -1, Col: -1}

// A scene is everything that is drawn on the grid. Each sign has a shape of its
// own, so that none depends on colour.
type scene struct {
	layout
	match.Notation
	pen pen

	position           engine.Board
	cursor, last, best engine.Cell // or noCell
	spokenOf           []engine.Cell
	analysis           match.Analysis
	struck             float64
}

func (s scene) view(theme *styles.Theme) []string {
	c := newCanvas(s.board)
	s.drawGrid(c)
	lines := s.position.Lines()
	winning := slices.Concat(lines...)
	for row := range s.rules.Rows {
		for col := range s.rules.Cols {
			cell := engine.Cell{Row: row, Col: col}
			s.drawContent(c, cell, len(lines) > 0 && !slices.Contains(winning, cell))
			s.drawSigns(c, cell, len(lines) > 0)
		}
	}
	for _, line := range lines {
		s.drawWin(c, line)
	}
	return c.lines(theme)
}

func (s scene) drawGrid(c canvas) {
	number := func(index, cursor int) (styles.Role, string) {
		if index == cursor {
			return styles.Cursor, s.Label(index)
		}
		return styles.Muted, s.Label(index)
	}
	for col := range s.rules.Cols {
		role, label := number(col, s.cursor.Col)
		cell := s.cellRect(engine.Cell{Col: col})
		c.write(image.Pt(cell.Min.X+(cell.Dx()-len(label))/2, s.board.Min.Y), role, label)
		for y := s.grid.Y; s.cell.ruled && y < s.board.Max.Y; y++ {
			c.write(image.Pt(cell.Max.X, y), styles.Muted, "│")
		}
	}
	rule := strings.Repeat(strings.Repeat("─", s.cell.X)+"┼", s.rules.Cols)
	for row := range s.rules.Rows {
		role, label := number(row, s.cursor.Row)
		cell := s.cellRect(engine.Cell{Row: row})
		c.write(image.Pt(s.board.Min.X+2-len(label), middle(cell).Y), role, label)
		if s.cell.ruled {
			c.write(image.Pt(s.grid.X, cell.Max.Y), styles.Muted, rule)
		}
	}
}

func middle(cell image.Rectangle) image.Point { return centred(image.Pt(1, 1), cell).Min }

func (s scene) valueRole(v bot.Value) styles.Role {
	if v == bot.Loss && !s.cell.drawn() { // or hundreds of letters would bury the marks
		return styles.Muted
	}
	return [...]styles.Role{bot.Unknown: styles.Strong, bot.Loss: styles.Warning, bot.Draw: styles.Plain, bot.Win: styles.Good}[v]
}

// mostlyProved reports whether the unknown cells are the ones to point out.
func (s scene) mostlyProved() bool { return 2*len(s.analysis) > s.rules.Rows*s.rules.Cols }

// drawContent draws a cell's mark, or what the coach says of a free cell.
func (s scene) drawContent(c canvas, cell engine.Cell, faded bool) {
	r := s.cellRect(cell)
	mark := s.position.At(cell)
	role := markRole(mark)
	if faded {
		role = styles.Muted
	}
	switch value := s.analysis[cell]; {
	case mark != engine.Empty && s.cell.drawn():
		s.pen.draw(c, r, mark, role)
	case mark != engine.Empty:
		c.write(middle(r), role, mark.String())
	case cell == s.best && value != bot.Unknown && s.cell.drawn():
		c.write(middle(r), s.valueRole(value), match.Letter(value)+"★")
	case cell == s.best:
		c.write(middle(r), styles.Good, "★")
	case value != bot.Unknown || s.mostlyProved():
		c.write(middle(r), s.valueRole(value), match.Letter(value))
	case !s.cell.ruled:
		c.write(middle(r), styles.Muted, "·")
	}
}

// drawSigns draws what stands at the sides of a cell, clear of its mark.
func (s scene) drawSigns(c canvas, cell engine.Cell, won bool) {
	r := s.cellRect(cell)
	isLast := cell == s.last && !won
	switch {
	case cell != s.cursor:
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
	switch {
	case slices.Contains(s.spokenOf, cell):
		flank(c, r, middle(r).Y, styles.Good, signs("*"), signs("*"))
	case isLast:
		flank(c, r, middle(r).Y, markRole(s.position.At(cell)), signs("►"), signs("◄"))
	}
}

// flank writes at both ends of a row of a cell.
func flank(c canvas, cell image.Rectangle, y int, role styles.Role, left, right string) {
	c.write(image.Pt(cell.Min.X, y), role, left)
	c.write(image.Pt(cell.Max.X-len([]rune(right)), y), role, right)
}

// drawWin lights a line and strikes it through, as far as the animation has come.
func (s scene) drawWin(c canvas, line engine.Line) {
	first, last := s.cellRect(line[0]), s.cellRect(line[len(line)-1])
	lit := line[:int(math.Round(s.struck*float64(len(line))))]
	if s.cell.drawn() {
		for _, cell := range lit {
			s.pen.draw(c, s.cellRect(cell), s.position.At(cell), styles.Good)
		}
		s.pen.strike(c, first, last, s.struck)
		return
	}
	stroke := slash(first, last)
	for _, cell := range lit {
		c.write(s.cellRect(cell).Min, styles.Lit, stroke+s.position.At(cell).String()+stroke)
	}
}
