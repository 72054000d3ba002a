package model_test

import (
	"image"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/exp/golden"

	"tictactoe/engine"
	"tictactoe/styles"
)

var big, small, tiny = square(19, 5), image.Pt(40, 15), image.Pt(30, 10)

// frame returns the frame that a story ends on, with no colour unless asked.
func (su setup) frame(t *testing.T, story step) (frame string) {
	synctest.Test(t, func(t *testing.T) { frame = su.launch(t).do(story).model.View() + "\n" })
	return frame
}

// TestFrames pins what the player sees. Refresh with: go test ./model -update
func TestFrames(t *testing.T) {
	offCentre := steps(midGame, left)
	for name, c := range map[string]struct {
		setup
		story step
	}{
		"menu":                {setup{}, wait},
		"menu-new-name":       {setup{friend: "Newt"}, steps(toYou, typed("Tig"))},
		"menu-tiny":           {setup{window: tiny}, wait},
		"menu-resume":         {setup{}, steps(midGame, toMenu, start, toMenu)},
		"menu-over-a-game":    {setup{}, steps(midGame, toMenu)},
		"menu-unknown-key":    {setup{}, typed("z")},
		"empty-board":         {setup{}, start},
		"mid-game":            {setup{}, offCentre},
		"origin-1":            {setup{origin: 1}, steps(start, moves("11"))},
		"letters":             {setup{letters: true, rules: square(15, 5)}, steps(start, moves("h8, i9, g10"), typed("h"))},
		"typing":              {setup{}, steps(midGame, typed("(2, 0"))},
		"refusal-occupied":    {setup{}, steps(midGame, moves("0 0"))},
		"refusal-off-board":   {setup{}, steps(midGame, moves("1 3"))},
		"refusal-not-a-move":  {setup{}, steps(midGame, moves("1.5 2"))},
		"refusal-not-my-turn": {setup{o: "easy"}, steps(start, moves("11, 00"))},
		"win-row":             {setup{}, steps(rowWin, wait)},
		"win-column":          {setup{}, steps(columnWin, wait)},
		"win-falling":         {setup{}, steps(fallingWin, wait)},
		"win-rising":          {setup{}, steps(risingWin, wait)},
		"win-tiny":            {setup{window: tiny}, steps(fallingWin, wait)},
		"win-narrow":          {setup{window: image.Pt(30, 13)}, steps(risingWin, wait)},
		"twenty-tip":          {setup{rules: square(20, 5)}, steps(start, moves("10 10, 9 19, 10 11, 8 19, 10 12, 7 19"), typed("t"), wait)},
		"twenty-review":       {setup{}, steps(paste("20x20: a1 t20 b1 t19 c1 t18 d1 t17 e1"), wait)},
		"win-big":             {setup{rules: big}, steps(bigWin, wait)},
		"draw":                {setup{}, steps(drawnGame, wait)},
		"nobody-can-win":      {setup{}, steps(drawnGame, undo)},
		"computer-thinking":   {setup{o: "easy"}, steps(start, enter)},
		"computer-moved":      {setup{o: "easy"}, steps(start, enter, wait)},
		"big-board":           {setup{rules: big}, steps(bigGame, left)},
		"big-board-120x40":    {setup{rules: big, window: image.Pt(120, 40)}, steps(bigGame, left)},
		"big-board-200x60":    {setup{rules: square(15, 5), window: image.Pt(200, 60)}, steps(bigWin, withoutTheCoach)},
		"menu-custom":         {setup{o: "adaptive"}, steps(down, toRows)},
		"menu-computer":       {setup{}, chooseComputer},
		"menu-watch-big":      {setup{x: "hard", o: "easy", rules: big}, wait},
		"menu-40x15":          {setup{o: "adaptive", window: small}, wait},
		"card-40x15":          {setup{window: small}, steps(rowWin, wait)},
		"card-level":          {setup{o: "adaptive", rules: wide}, steps(start, carefully, wait)},
		"card-hidden":         {setup{}, steps(rowWin, wait, esc)},
		"help-in-menu":        {setup{}, help},
		"review-40x15":        {setup{window: small}, steps(fallingWin, review, wait)},
		"six-by-six":          {setup{rules: square(6, 4)}, offCentre},
		"ascii-diagonal":      {setup{glyphs: styles.ASCII}, steps(fallingWin, wait)},
		"ultimate":            {ultimate, smallWins},
		"ultimate-small":      {setup{kind: engine.Ultimate, window: image.Pt(40, 16), glyphs: styles.ASCII}, smallWins},
		"ultimate-large":      {setup{kind: engine.Ultimate, window: image.Pt(120, 40)}, smallWins},
		"ultimate-won":        {ultimate, steps(randomGame(1), withoutTheCoach)},
		"vanishing":           {vanishing, sixMarks},
		"too-small":           {setup{rules: big, window: image.Pt(40, 12)}, steps(start, enter)},
		"help":                {setup{}, steps(start, help)},
		"help-tiny":           {setup{window: tiny}, steps(start, help, down)},
		"size-1-line":         {setup{window: tiny}, offCentre},
		"size-2-lines":        {setup{window: image.Pt(50, 14)}, offCentre},
		"size-3-lines":        {setup{rules: square(5, 4)}, offCentre},
		"size-4-lines":        {setup{rules: square(4, 4)}, offCentre},
		"size-8-lines":        {setup{window: image.Pt(100, 32)}, offCentre},
		"size-14-lines":       {setup{window: image.Pt(200, 50)}, offCentre},
		"ascii":               {setup{glyphs: styles.ASCII}, offCentre},
		"ascii-win":           {setup{glyphs: styles.ASCII, rules: square(5, 3)}, steps(columnWin, wait)},
		"ascii-large":         {setup{glyphs: styles.ASCII, window: image.Pt(100, 32)}, offCentre},
		"linux-console":       {setup{glyphs: styles.Console}, steps(midGame, toMenu)},
		"colour-256":          {setup{colors: styles.Colors256}, offCentre},
		"colour-16":           {setup{colors: styles.Colors16, window: tiny}, steps(fallingWin, wait)},
		"colour-none":         {setup{colors: styles.Monochrome, window: tiny}, midGame},
		"tip":                 {setup{}, steps(midGame, tip, wait)},
		"tip-big":             {setup{rules: big}, steps(bigGame, moves("12 12"), tip, wait)},
		"analysis":            {setup{}, steps(start, moves("00, 01"), analysis, wait)},
		"analysis-big":        {setup{rules: big}, steps(bigGame, moves("12 12, 0 0, 8 7, 0 1"), analysis, wait)},
		"tip-line":            {setup{}, steps(start, moves("00, 01"), tip, tip, wait)},
		"learn":               {setup{}, steps(learn, down)},
		"learn-tiny":          {setup{window: tiny}, steps(learn, typed("9"))},
		"lesson":              {setup{}, lesson(3)},
		"lesson-40x15":        {setup{window: small}, lesson(9)},
		"lesson-wrong-move":   {setup{}, steps(lesson(6), enter, wait, moves("0 1"), wait, moves("2 1"), wait, moves("1 2"), wait)},
		"puzzle":              {setup{rules: square(5, 4)}, steps(puzzle, wait)},
		"review":              {setup{}, steps(fallingWin, review, wait)},
		"review-big":          {setup{rules: big}, steps(bigGame, moves("12 12, 13 13, 0 0, 8 10, 0 1, 8 7, 0 2, 0 3, 8 6, 8 11"), review, wait)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			golden.RequireEqual(t, c.frame(t, c.story))
		})
	}
}

func TestHostedFrames(t *testing.T) {
	joined := func(host, guest step) func(*pair) {
		return func(p *pair) {
			p.join()
			p.host.do(moves("11"))
			p.guest.do(moves("00"), guest)
			p.host.do(hears, host)
		}
	}
	for name, c := range map[string]struct {
		window image.Point
		story  func(*pair)
	}{
		"invitation": {story: func(*pair) {}},
		"menu":       {story: joined(toMenu, hears)},
		"quitting":   {story: joined(quit, hears)},
		"offer":      {story: joined(hears, offerDraw)},
		"offer-tiny": {tiny, joined(hears, undo)},
		"resigned":   {story: joined(hears, resign)},
	} {
		t.Run(name, func(t *testing.T) {
			var frame string
			synctest.Test(t, func(t *testing.T) {
				p := &pair{t: t, host: setup{window: c.window}.launch(t).do(invite)}
				c.story(p)
				frame = p.host.model.View() + "\n"
			})
			golden.RequireEqual(t, frame)
		})
	}
}

func TestListFrame(t *testing.T) {
	for name, window := range map[string]image.Point{"usual": {80, 24}, "tiny": tiny} {
		t.Run(name, func(t *testing.T) {
			golden.RequireEqual(t, setup{state: withGames(t), window: window}.frame(t, games))
		})
	}
}

func TestStatisticsFrame(t *testing.T) {
	golden.RequireEqual(t, setup{state: t.TempDir()}.frame(t, steps(
		stats, wait, shows("No finished games yet"), stats,
		rowWin, rowWin, drawnGame, columnWin, rowWin, stats, wait)))
}
