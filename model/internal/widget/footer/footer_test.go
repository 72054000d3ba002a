package footer_test

import (
	"slices"
	"testing"

	"github.com/charmbracelet/bubbles/key"

	"tictactoe/engine"
	"tictactoe/model/internal/widget/footer"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

var theme = styles.New(styles.Bare, styles.Unicode)

func TestNotesFollowTheStatusAndThenTakeTheInputsPlace(t *testing.T) {
	for _, c := range []struct {
		width  int
		typing bool
		want   []string
	}{
		{50, false, []string{"status · news · preview · remark · warning", "input", "q quit"}},
		{16, false, []string{"status · news", "preview · remark", "warning", "q quit"}},
		{16, true, []string{"status · news", "preview · remark", "warning", "input", "q quit"}},
	} {
		f := footer.Model{
			Status: layout.Note{Text: "status"}, News: []layout.Note{{}, {Text: "news"}}, Preview: layout.Note{Text: "preview"},
			Remarks: []layout.Note{{Text: "remark"}}, Warnings: []string{"warning"}, Input: "input", Typing: c.typing, Keys: []key.Binding{keymap.Quit},
		}
		if got := f.View(theme, c.width); !slices.Equal(got, c.want) {
			t.Errorf("%d columns: got %q", c.width, got)
		}
	}
}

func TestHelpLineDropsWholeKeysFromTheEnd(t *testing.T) {
	for width, want := range map[int]string{15: "q quit · ? help", 14: "q quit", 5: "", -1: ""} {
		if got := footer.HelpLine(theme, []key.Binding{keymap.Quit, keymap.Help}, width); got != want {
			t.Errorf("%d columns: got %q", width, got)
		}
	}
}

func TestOnlyUltimateHasAPreview(t *testing.T) {
	for b, want := range map[engine.Board]string{engine.Ultimate.Board(): "Sends O to the top left board", {}: ""} {
		if got := footer.Preview(b, engine.Cell{}).Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
