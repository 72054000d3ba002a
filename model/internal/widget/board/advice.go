package board

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"tictactoe/engine"
	"tictactoe/styles"
)

// hasAdvice reports whether the coach says anything of a free cell.
func (s Scene) hasAdvice(cell engine.Cell) bool {
	return cell == s.Best || slices.Contains(s.Upcoming, cell) || s.Upcoming == nil && s.Signs[cell] != ""
}

// drawAdvice draws what the coach says of a cell that has advice.
func (s drawing) drawAdvice(c canvas, cell engine.Cell) {
	r, sign := s.Rect(cell), s.Signs[cell]
	switch step := slices.Index(s.Upcoming, cell); {
	case step >= 0:
		mark := [...]engine.Mark{s.Position.Turn(), s.Position.Turn().Opponent()}[step%2]
		text := strconv.Itoa(step + 1)
		if s.cell.drawn() {
			text = strings.ToLower(mark.String()) + text
		}
		c.centre(middle(r), Role(mark), " "+text+" ")
	case cell == s.Best && s.cell.drawn():
		for y := range r.Dy() { // a diamond of stars
			c.centre(image.Pt(middle(r).X, r.Min.Y+y), styles.Good, strings.TrimSpace(strings.Repeat("★ ", min(y, r.Dy()-1-y)+1)))
		}
	case cell == s.Best:
		c.centre(middle(r), styles.Lit, " ★ ")
	default:
		role, ok := map[string]styles.Role{"W": styles.Good, "=": styles.Plain, "L": styles.Warning}[sign]
		if !ok {
			role = styles.Cursor
		}
		c.centre(middle(r), role, " "+sign+" ")
	}
}

// drawNumber numbers a mark where there is room: under a letter, or at the first
// blank place in the cell of a picture.
func (s drawing) drawNumber(c canvas, cell engine.Cell, number string) {
	r := s.Rect(cell)
	x := middle(r).X - (len(number)-1)/2
	if s.cell.grid == crossed {
		c.write(image.Pt(x, middle(r).Y+1), styles.Muted, number)
	}
	for _, at := range []image.Point{r.Min, {x, r.Max.Y - 1}, {x, middle(r).Y}} {
		if s.cell.drawn() && c.at(at).char <= ' ' && c.at(at.Add(image.Pt(len(number)-1, 0))).char <= ' ' {
			role := c.at(at).role // On a winning line, this is the fill.
			c.write(at, cmp.Or(role, styles.Muted), number)
			return
		}
	}
}
