package board

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// hasAdvice reports whether the coach says anything of a free cell.
func (s Scene) hasAdvice(cell engine.Cell) bool {
	return cell == s.Best || slices.Contains(s.Upcoming, cell) || s.Upcoming == nil && s.Signs[cell] != ""
}

// drawAdvice draws what the coach says of a cell that has advice.
func (s drawing) drawAdvice(c canvas, cell engine.Cell) {
	r := s.Rect(cell)
	switch step := slices.Index(s.Upcoming, cell); {
	case step >= 0:
		mark := [...]engine.Mark{s.Position.Turn(), s.Position.Turn().Opponent()}[step%2]
		text := strconv.Itoa(step + 1)
		if s.cell.drawn() {
			text = strings.ToLower(mark.String()) + text
		}
		c.centre(middle(r), Role(mark), " "+text+" ")
	case cell == s.Best:
		s.drawGhost(c, r)
	default:
		s.drawVerdict(c, r, s.Signs[cell])
	}
}

// drawGhost draws the mark that is suggested: a small letter, or else a picture
// in the coach's colour, which is dotted where there is no colour.
func (s drawing) drawGhost(c canvas, cell image.Rectangle) {
	mark := cmp.Or(s.Position.At(s.Mistake), s.Position.Turn())
	switch {
	case !s.cell.drawn():
		c.centre(middle(cell), styles.Good, " "+strings.ToLower(mark.String())+" ")
	case s.theme.Colors() >= styles.Colors16:
		drawLarge(c, s.theme, cell, mark, styles.Good)
	default:
		drawInASCII(c, cell, mark, styles.Good)
		for i := range cell.Dx() * cell.Dy() {
			if g := c.at(cell.Min.Add(image.Pt(i%cell.Dx(), i/cell.Dx()))); g.char > ' ' {
				g.char = '·'
			}
		}
	}
}

// verdictSigns are the pictures of an analysis, in pixels and in ASCII.
var verdictSigns = map[string]struct {
	role   styles.Role
	pixels [4]string
	ascii  [2]string
}{
	"W": {styles.Good, [...]string{"#   #", "# # #", "# # #", " # # "}, [...]string{`\    /`, ` \/\/ `}},
	"=": {styles.Muted, [...]string{"     ", "#####", "     ", "#####"}, [...]string{"=====", "====="}},
	"L": {styles.Warning, [...]string{" #   ", " #   ", " #   ", " ### "}, [...]string{"|  ", "|__"}},
}

// drawVerdict draws the sign of an analysis, at about half the size of a mark.
func (s drawing) drawVerdict(c canvas, cell image.Rectangle, text string) {
	sign, isVerdict := verdictSigns[text]
	switch {
	case !isVerdict:
		c.centre(middle(cell), styles.Cursor, layout.Centre(text, 3))
	case !s.cell.drawn() || cell.Dy() < 3:
		c.centre(middle(cell), sign.role, " "+text+" ")
	case s.theme.Glyphs() == styles.ASCII:
		c.centre(middle(cell).Sub(image.Pt(0, 1)), sign.role, sign.ascii[0])
		c.centre(middle(cell), sign.role, sign.ascii[1])
	default:
		scale := (cell.Dy() + 1) / 4
		size := image.Pt(5, 4).Mul(scale)
		corner := layout.Centred(size, pixels(cell)).Min
		for i := range size.X * size.Y {
			if at := image.Pt(i%size.X, i/size.X); sign.pixels[at.Y/scale][at.X/scale] == '#' {
				c.plot(corner.Add(at), sign.role)
			}
		}
	}
}

// light shades both sides of a cell, in the colour of a tip or of a mistake.
func (s drawing) light(c canvas, cell image.Rectangle) {
	role, shade := styles.Good, "░"
	if s.Mistake != NoCell {
		role = styles.Warning
	}
	switch {
	case s.theme.Glyphs() == styles.ASCII:
		shade = "*"
	case !s.cell.drawn(): // It has to hold its own among filled marks.
		shade = "▒"
	}
	for y := cell.Min.Y; y < cell.Max.Y; y++ {
		if s.cell.drawn() || y == middle(cell).Y {
			flank(c, cell, y, role, shade, shade)
		}
	}
}

// drawNumbersAndBadges adds the numbers of the marks, and the coach's badges. A cell
// under the large mark of a won small board gets none.
func (s drawing) drawNumbersAndBadges(c canvas) {
	isShown := func(cell engine.Cell) bool {
		return cell != NoCell && (!s.nested || s.Position.SmallResult(cell).Winner() == engine.Empty)
	}
	for cell, number := range s.Numbers {
		if isShown(cell) {
			s.drawNumber(c, s.Rect(cell), strconv.Itoa(number))
		}
	}
	if isShown(s.Best) && s.Upcoming == nil {
		s.drawBadge(c, s.Best, styles.Lit, "★")
	}
	if s.Mistake != NoCell {
		s.drawBadge(c, s.Mistake, styles.Badge, "?")
	}
}

// drawNumber numbers a mark where there is room: under a letter on a grid, or in
// the top left corner of a picture.
func (s drawing) drawNumber(c canvas, cell image.Rectangle, number string) {
	switch {
	case s.cell.grid == crossed:
		c.centre(middle(cell).Add(image.Pt(0, 1)), styles.Muted, number)
	case s.cell.drawn() && cell.Dy() > 2:
		role := c.at(cell.Min).role
		if !slices.Contains(filledRoles[1:], role) { // On a winning line, a number keeps the fill.
			role = styles.Muted
		}
		c.write(cell.Min, role, number)
	}
}

// drawBadge puts a sign at the bottom right of a picture, or after a letter and its cursor.
func (s drawing) drawBadge(c canvas, cell engine.Cell, role styles.Role, sign string) {
	r := s.Rect(cell)
	at := image.Pt(r.Max.X-1, middle(r).Y)
	switch {
	case s.cell.drawn() && r.Dy() > 3:
		at, sign = r.Max.Sub(image.Pt(4, 1)), " "+sign+" "
	case s.cell.drawn():
		at.Y = r.Max.Y - 1
	case cell != s.Cursor || len(s.Signs) > 0: // Outside the cell, it might hide part of a sign.
	case r.Max.X < c.size.X:
		at.X++
	default:
		at.X = r.Min.X - 1
	}
	c.write(at, role, sign)
}
