package model

import (
	"image"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"tictactoe/styles"
)

// TestFrames pins what the player sees. Refresh with: go test ./model -update
func TestFrames(t *testing.T) {
	big, tiny := square(19, 5), image.Pt(30, 10)
	for name, c := range map[string]struct {
		setup
		keys string
		busy bool // the picture is taken before any background work
	}{
		"dialog":              {},
		"dialog-tiny":         {setup: setup{window: tiny}},
		"dialog-resume":       {keys: midGame + "gyg"},
		"dialog-over-a-game":  {keys: midGame + "g"},
		"dialog-unknown-key":  {keys: "z"},
		"empty-board":         {keys: "y"},
		"mid-game":            {keys: midGame + "←"},
		"origin-1":            {setup: setup{origin: 1}, keys: "y11\r"},
		"typing":              {keys: midGame + "(2, 0"},
		"refusal-occupied":    {keys: midGame + "0 0\r"},
		"refusal-off-board":   {keys: midGame + "1 3\r"},
		"refusal-not-a-move":  {keys: midGame + "1.5 2\r"},
		"refusal-game-over":   {keys: rowWin + "2 2\r"},
		"refusal-not-my-turn": {setup: setup{o: "easy"}, keys: "y11\r00\r", busy: true},
		"win-row":             {keys: rowWin},
		"win-column":          {keys: columnWin},
		"win-falling":         {keys: fallingWin},
		"win-rising":          {keys: risingWin},
		"win-tiny":            {setup: setup{window: tiny}, keys: fallingWin},
		"win-narrow":          {setup: setup{window: image.Pt(30, 13)}, keys: risingWin},
		"win-big":             {setup: setup{rules: big}, keys: bigWin},
		"draw":                {keys: drawnGame},
		"nobody-can-win":      {keys: drawnGame + "u"},
		"computer-thinking":   {setup: setup{o: "easy"}, keys: "y\r", busy: true},
		"computer-moved":      {setup: setup{o: "easy"}, keys: "y\r"},
		"big-board":           {setup: setup{rules: big}, keys: bigGame + "←"},
		"too-small":           {setup: setup{rules: big, window: image.Pt(40, 12)}, keys: bigGame},
		"help":                {keys: "y?"},
		"help-tiny":           {setup: setup{window: tiny}, keys: "y?↓"},
		"size-1-line":         {setup: setup{window: tiny}, keys: midGame + "←"},
		"size-2-lines":        {setup: setup{window: image.Pt(50, 14)}, keys: midGame + "←"},
		"size-3-lines":        {setup: setup{rules: square(5, 4)}, keys: midGame + "←"},
		"size-4-lines":        {setup: setup{rules: square(4, 4)}, keys: midGame + "←"},
		"size-8-lines":        {setup: setup{window: image.Pt(100, 32)}, keys: midGame + "←"},
		"size-14-lines":       {setup: setup{window: image.Pt(200, 50)}, keys: midGame + "←"},
		"ascii":               {setup: setup{glyphs: styles.ASCII}, keys: midGame + "←"},
		"ascii-win":           {setup: setup{glyphs: styles.ASCII, rules: square(5, 3)}, keys: columnWin},
		"ascii-large":         {setup: setup{glyphs: styles.ASCII, window: image.Pt(100, 32)}, keys: midGame + "←"},
		"linux-console":       {setup: setup{glyphs: styles.Console}, keys: midGame + "g"},
		"colour-256":          {setup: setup{colors: styles.Colors256}, keys: midGame + "←"},
		"colour-16":           {setup: setup{colors: styles.Colors16, window: tiny}, keys: fallingWin},
		"colour-none":         {setup: setup{colors: styles.Monochrome, window: tiny}, keys: midGame},
		"tip":                 {keys: midGame + "t"},
		"tip-big":             {setup: setup{rules: big}, keys: bigGame + "12 12\rt"},
		"analysis":            {keys: "y00\r01\ra"},
		"analysis-big":        {setup: setup{rules: big}, keys: bigGame + "12 12\r0 0\r8 7\r0 1\ra"},
		"review":              {keys: fallingWin + "v←←←"},
		"review-big":          {setup: setup{rules: big}, keys: bigGame + "12 12\r13 13\r0 0\r8 10\r0 1\r8 7\r0 2\r0 3\r8 6\r8 11\rv"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := launch(t, c.setup).keys(c.keys)
			if !c.busy {
				s.settle()
			}
			golden.RequireEqual(t, s.View()+"\n")
		})
	}
}
