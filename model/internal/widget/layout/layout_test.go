package layout_test

import (
	"image"
	"slices"
	"testing"

	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

var theme = styles.New(styles.Bare, styles.Unicode)

func TestPartsStayInTheWindowAndApart(t *testing.T) {
	sizes := []layout.Size{{Point: image.Pt(32, 11)}, {Point: image.Pt(42, 20)}, {Point: image.Pt(73, 31), Drawn: true}}
	for width := layout.Smallest.X; width <= 140; width++ {
		for height := layout.Smallest.Y; height <= 50; height++ {
			window := image.Pt(width, height)
			l := layout.New(window, sizes, [...]layout.NoteRoom{layout.ShortNotes, layout.LongNotes}[(width+height)%2])
			if l.Board.Empty() == layout.Fits(layout.Needed(sizes), window) {
				t.Fatalf("%v: the board is %v", window, l.Board)
			}
			if grown := l.Footer.Union(l.Footer.Sub(image.Pt(0, l.Spare))); grown.Overlaps(l.Board) {
				t.Fatalf("%v: the footer may grow over the board: %+v", window, l)
			}
			parts := []image.Rectangle{l.Title, l.Board, l.Aside, l.Footer}
			for i, part := range parts {
				if !part.In(image.Rectangle{Max: window}) || slices.ContainsFunc(parts[:i], part.Overlaps) {
					t.Fatalf("%v: got %+v", window, l)
				}
			}
		}
	}
}

func TestBlocksAreLaidOverEachOtherAndCutToTheFrame(t *testing.T) {
	f := layout.NewFrame(image.Pt(6, 2))
	f.Lay(image.Pt(0, 0), "abcdefgh")
	f.Lay(image.Pt(2, -1), "--", "XY", "Z", "--")
	if got := f.String(); got != "abXYef\n  Z" {
		t.Errorf("got %q", got)
	}
}

func TestWrappingKeepsACellsNameTogether(t *testing.T) {
	if got := layout.Say(styles.Plain, "play at 1 2 now").Wrap(theme, 9); !slices.Equal(got, []string{"play at", "1 2 now"}) {
		t.Errorf("got %q", got)
	}
}
