package board

import (
	"image"
	"strings"
	"unicode/utf8"

	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A canvas is a rectangle to draw on, by characters or by pixels.
// A pixel is half a character, which makes it about square.
type canvas struct {
	size   image.Point
	glyphs []glyph
}

type glyph struct {
	char rune // 0 where nothing is drawn
	role styles.Role
}

func newCanvas(size image.Point) canvas { return canvas{size, make([]glyph, size.X*size.Y)} }

// at returns the glyph at a point; off the canvas, one that is thrown away.
func (c canvas) at(p image.Point) *glyph {
	if !p.In(image.Rectangle{Max: c.size}) {
		return &glyph{}
	}
	return &c.glyphs[p.Y*c.size.X+p.X]
}

func (c canvas) write(p image.Point, role styles.Role, text string) {
	for _, char := range text {
		*c.at(p) = glyph{char, role}
		p.X++
	}
}

func (c canvas) centre(p image.Point, role styles.Role, text string) {
	c.write(p.Sub(image.Pt((utf8.RuneCountInString(text)-1)/2, 0)), role, text)
}

func (c canvas) clear(r image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.write(image.Pt(r.Min.X, y), styles.Plain, layout.Spaces(r.Dx()))
	}
}

// plot lights a pixel, and gives its role to the other half of the character.
func (c canvas) plot(pixel image.Point, role styles.Role) {
	g, half := c.at(image.Pt(pixel.X, pixel.Y>>1)), [...]rune{'▀', '▄'}[pixel.Y&1]
	if g.char != half && strings.ContainsRune("▀▄█", g.char) {
		half = '█'
	}
	*g = glyph{half, role}
}

// pixels returns a rectangle of characters in pixels.
func pixels(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.X, 2*r.Min.Y, r.Max.X, 2*r.Max.Y)
}

func (c canvas) lines(theme *styles.Theme) []string {
	lines := make([]string, c.size.Y)
	var run []rune
	for y := range lines {
		var line strings.Builder
		row := c.glyphs[y*c.size.X:][:c.size.X]
		for x, g := range row {
			run = append(run, max(g.char, ' '))
			if x == len(row)-1 || row[x+1].role != g.role {
				line.WriteString(theme.Paint(g.role, string(run)))
				run = run[:0]
			}
		}
		lines[y] = line.String()
	}
	return lines
}
