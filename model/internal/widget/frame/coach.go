package frame

import (
	"image"
	"slices"

	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A CoachBox is a few sentences about the position, which stand beside the board.
type CoachBox struct {
	Title, Caption string
	Sentences      []layout.Note
	Short          layout.Note // goes in the footer, where there is no room for the box
}

// view returns the box, or nothing if it does not fit the room.
func (b CoachBox) view(theme *styles.Theme, room image.Point) []string {
	if room.X == 0 {
		return nil
	}
	var lines []string
	for _, sentence := range b.Sentences {
		if sentence.Text != "" {
			lines = append(append(lines, ""), sentence.Wrap(theme, room.X-2*layout.BoxEdge)...)
		}
	}
	lines = lines[1:]
	caption := layout.Say(b.Short.Role, b.Caption)
	if len(b.Caption) > room.X-2*layout.BoxEdge {
		lines, caption = append(lines, caption.Wrap(theme, room.X-2*layout.BoxEdge)...), layout.Note{}
	}
	if len(lines)+2 > room.Y {
		lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	}
	if len(lines)+2 > room.Y {
		return nil
	}
	return layout.Box(theme, room.X, b.Title, caption.Paint(theme), lines)
}

// placeCoach returns the boxes that fit beside the board, one under another, and
// gives the footer a sentence for each of the others.
func (m *Model) placeCoach(l layout.Layout) (lines []string) {
	for i, box := range m.Coach {
		foot := m.Footer.View(m.Theme, l)
		height := min(l.Aside.Max.Y-len(foot.Beside), foot.Top) - l.Aside.Min.Y - len(lines)
		room := image.Pt(l.Aside.Dx(), height)
		var drawn []string
		if i == 0 { // The first box also explains a threat's sign, if that leaves a line for the panel.
			withLegend := box
			withLegend.Sentences = append(slices.Clip(box.Sentences), m.Scene.ThreatLegend(m.geometryIn(l)))
			drawn = withLegend.view(m.Theme, room.Sub(image.Pt(0, 3)))
		}
		if drawn == nil {
			drawn = box.view(m.Theme, room)
		}
		if drawn == nil {
			m.Footer.News = append(slices.Clip(m.Footer.News), box.Short)
		}
		lines = append(lines, drawn...)
	}
	return lines
}

// MoveCoachToFooter is for a frame in which something else stands beside the board.
func (m *Model) MoveCoachToFooter() {
	for _, box := range m.Coach {
		m.Footer.News = append(slices.Clip(m.Footer.News), box.Short)
	}
	m.Coach = nil
}
