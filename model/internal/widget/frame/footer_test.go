package frame_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/charmbracelet/bubbles/key"

	"tictactoe/engine"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

var theme = styles.New(styles.Bare, styles.Unicode)

func TestNotesTakeSpareLinesThenTheAsideThenTheHelpLine(t *testing.T) {
	f := frame.Footer{
		Status: layout.Note{Text: "status"}, News: []layout.Note{{}, {Text: "news"}}, Preview: layout.Note{Text: "preview"},
		Remarks: []layout.Note{{Text: "remark"}}, Warnings: []string{"warning"}, Input: "input", Keys: []key.Binding{layout.QuitKey},
	}
	for _, c := range []struct {
		width, spare, aside int
		lines, beside       string
	}{
		{50, 0, 0, "status · news · warning · preview · remark|input|q quit", ""},
		{16, 2, 18, "status · news|warning|preview · remark|input|q quit", ""},
		{16, 0, 18, "status · news|input|q quit", "warning · preview|remark"},
		{16, 1, 0, "status · news|warning|preview · remark|input", ""},
		{16, 0, 0, "status · news ·|warning…|input", ""},
	} {
		got := f.View(theme, layout.Layout{Footer: image.Rect(0, 10, c.width, 13), Spare: c.spare, Aside: image.Rect(0, 0, c.aside, 10)})
		if strings.Join(got.Lines, "|") != c.lines || strings.Join(got.Beside, "|") != c.beside || got.Top+len(got.Lines) != 13 {
			t.Errorf("%+v: got %#v", c, got)
		}
	}
}

func TestHelpLineDropsWholeKeysAndKeepsTheWayOut(t *testing.T) {
	for width, want := range map[int]string{24: "u undo · ? help · q quit", 23: "? help · q quit", 14: "q quit", 5: "", -1: ""} {
		if got := frame.HelpLine(theme, []key.Binding{layout.QuitKey, layout.HelpKey, layout.UndoKey}, width); got != want {
			t.Errorf("%d columns: got %q", width, got)
		}
	}
}

func TestOnlyUltimateHasAPreview(t *testing.T) {
	for b, want := range map[engine.Board]string{engine.Ultimate.Board(): "Sends O to the top left board", {}: ""} {
		if got := frame.Preview(b, engine.Cell{}).Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestClickOnTheHelpLinePressesTheKeysOfItsEntry(t *testing.T) {
	thenEnter := layout.MenuKey
	thenEnter.SetHelp("g"+layout.ThenEnter, "menu")
	keys := []key.Binding{layout.EscKey, layout.MoveKeys, thenEnter}
	line := "小 " + frame.HelpLine(theme, keys, 80) // ←↑↓→ move · g enter menu · esc close
	for column, want := range map[int]string{2: "[]", 3: "[left]", 5: "[down]", 11: "[right]", 13: "[]", 15: "[g enter]", 26: "[g enter]", 30: "[esc]", 39: "[]"} {
		if got := fmt.Sprint(frame.KeysAt(theme, keys, line, column)); got != want {
			t.Errorf("column %d: got %s, want %s", column, got, want)
		}
	}
}
