package board

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"tictactoe/engine"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// signRoles has the role of each sign that is no player's threat or move.
var signRoles = map[coach.Meaning]styles.Role{
	coach.Best: styles.Good, coach.Better: styles.Good,
	coach.Wins: styles.Good, coach.Draws: styles.Plain, coach.Loses: styles.Warning, coach.Unproved: styles.Muted,
	coach.LooksBest: styles.Strong, coach.LooksGood: styles.Strong, coach.Chance: styles.Strong,
}

// wordLines returns how many lines of a cell may have words. A taller one leaves its last to the cursor.
func (g Geometry) wordLines() int {
	if g.cell.drawn() {
		return g.cell.Y - 1
	}
	return 1
}

// words returns the lines in a free cell: its first sign, and under that any others that fit.
func (s drawing) words(cell engine.Cell) (lines []layout.Note) {
	for i, sign := range s.signs[cell] {
		role, isListed := signRoles[sign.Meaning]
		switch {
		case !isListed:
			role = Role(sign.Mark)
		case sign.Meaning == coach.Loses && match.IsBig(s.rules): // Hundreds of them must not hide the few other moves.
			role = styles.Muted
		}
		for _, line := range sign.Lines(s.cell.X, s.wordLines()-len(lines)) {
			if s.theme.Glyphs() != styles.Unicode { // No stand-in for an ellipsis reads as one.
				line = strings.Trim(line, "…")
			}
			if line != "" && (i == 0 || line != sign.Short()) {
				lines = append(lines, layout.Say(role, line))
			}
		}
	}
	return lines
}

// drawFreeCell draws the cursor and what the coach says. With nothing to say, it draws the blank.
func (s drawing) drawFreeCell(c canvas, cell engine.Cell, blank layout.Note) {
	r, lines := s.Rect(cell), s.words(cell)
	if s.cell.grid == crossed && (lines != nil || cell == s.Cursor) {
		c.clearLine(r)
	}
	if cell == s.Cursor {
		s.drawCursor(c, r, styles.Cursor)
	}
	switch isTight := cell == s.Cursor && !s.cell.drawn(); {
	case lines == nil && cell == s.Cursor:
	case lines == nil:
		c.centre(middle(r), blank.Role, blank.Text)
	case isTight && utf8.RuneCountInString(lines[0].Text) > r.Dx()-2:
		s.drawBetweenBrackets(c, r, lines[0].Role, s.signs[cell][0].Short())
	default:
		top := layout.Centred(image.Pt(1, len(lines)), r).Min
		for i, line := range lines {
			c.centre(top.Add(image.Pt(0, i)), line.Role, line.Text)
		}
	}
}

// drawBetweenBrackets draws a short sign under the cursor. One that leaves the brackets
// no room is filled in their place.
func (s drawing) drawBetweenBrackets(c canvas, cell image.Rectangle, role styles.Role, short string) {
	switch {
	case len(short) <= cell.Dx()-2:
		c.centre(middle(cell), role, short)
	case s.theme.Colors() != styles.Bare:
		c.centre(middle(cell), styles.Button, layout.Centre(short, cell.Dx()))
	}
}

// drawAroundMark draws what is said of a played mark: that it is a mistake, the last
// move or the next to vanish. The rectangle is that of the mark.
func (s drawing) drawAroundMark(c canvas, cell engine.Cell, r image.Rectangle, mark engine.Mark) {
	under := image.Pt(middle(r).X, r.Max.Y-1)
	isPicture := r.Dy() > 1 && s.cell.grid != crossed
	hasLineUnder := isPicture && r.Dy() >= roomyHeight
	mistake := slices.IndexFunc(s.signs[cell], coach.Sign.IsMistake)
	if cell == s.Cursor {
		s.drawCursor(c, s.Rect(cell), styles.Button) // Thin brackets would be lost among filled marks.
	}
	switch {
	case cell == s.Cursor && (!isPicture || r.Dy() == 2): // The cursor has taken the sides of the cell.
	case mistake >= 0 && hasLineUnder:
		drawCorners(c, r, styles.Warning)
		c.centre(under, styles.Badge, " "+s.signs[cell][mistake].Lines(r.Dx()-2, 1)[0]+" ")
	case mistake >= 0 && isPicture:
		drawCorners(c, r, styles.Warning)
		fallthrough
	case mistake >= 0:
		flank(c, r, middle(r).Y, styles.Badge, "", "?")
	case s.vanishesNext(cell) && hasLineUnder:
		c.centre(under, faintRoles[mark], "vanishes")
	case cell != s.Last || s.winner != engine.Empty:
	case hasLineUnder:
		c.write(under, Role(mark), "•")
	case isPicture:
		flank(c, r, middle(r).Y, Role(mark), "(", ")")
	default:
		flank(c, r, middle(r).Y, filledRoles[mark], "(", ")")
	}
}

// drawCursor draws corners, or brackets in a role where marks are letters.
func (s drawing) drawCursor(c canvas, cell image.Rectangle, brackets styles.Role) {
	if s.cell.drawn() {
		drawCorners(c, cell, styles.Cursor)
	} else {
		flank(c, cell, middle(cell).Y, brackets, "[", "]")
	}
}

func drawCorners(c canvas, cell image.Rectangle, role styles.Role) {
	arm := strings.Repeat("━", margin(cell.Dy())-1)
	flank(c, cell, cell.Min.Y, role, "┏"+arm, arm+"┓")
	flank(c, cell, cell.Max.Y-1, role, "┗"+arm, arm+"┛")
}

// flank writes at both ends of a row of a cell.
func flank(c canvas, cell image.Rectangle, y int, role styles.Role, left, right string) {
	c.write(image.Pt(cell.Min.X, y), role, left)
	c.write(image.Pt(cell.Max.X-utf8.RuneCountInString(right), y), role, right)
}

// ThreatLegend says whose threat the board shows, if any of it is drawn as a bare sign.
func (s Scene) ThreatLegend(g Geometry) layout.Note {
	for i, sign := range s.Signs {
		isInCell := func(other coach.Sign) bool { return other.Cell == sign.Cell }
		if sign.IsThreat() && !slices.ContainsFunc(s.Signs[:i], isInCell) && sign.Lines(g.cell.X, g.wordLines())[0] == sign.Short() {
			when := ""
			if s.Signs[0].Meaning == coach.Best && sign.Mark == s.Position.Turn() {
				when = " after the ★ move"
			}
			return layout.Say(Role(sign.Mark), fmt.Sprintf("%s is %v's threat%s.", sign.Short(), sign.Mark, when))
		}
	}
	return layout.Note{}
}

// Legend explains the signs of cells that have no room for words.
const Legend = "On the board, [ ] is the cursor and (X) is the last move. ★ is a good move, ! is a threat and ? is a mistake."
