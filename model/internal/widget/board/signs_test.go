package board_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/widget/board"
	"tictactoe/styles"
)

func checkView(t *testing.T, s board.Scene, room image.Point, want string) {
	t.Helper()
	lines := s.View(theme, room)
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	if got := "\n" + strings.Join(lines, "\n"); got != want {
		t.Errorf("got%s", got)
	}
}

func TestSignsAreWordsOrTheNearestThatFits(t *testing.T) {
	s := sceneOf(t, "3x3/3: a3 b2 b1 c2")
	s.Cursor = engine.Cell{Col: 1}
	s.Signs = slices.Concat(coach.Threats(s.Position, engine.O), []coach.Sign{
		{Cell: s.Cursor, Meaning: coach.Best}, {Cell: s.Cursor, Meaning: coach.Wins},
		{Cell: engine.Cell{Col: 2}, Meaning: coach.Draws}, {Cell: engine.Cell{Row: 2}, Meaning: coach.Loses},
		{Cell: engine.Cell{}, Meaning: coach.WrongMove},
	})
	checkView(t, s, letters, `
    0   1   2
 0  X?│[★]│ =
   ───┼───┼───
 1  ! │ O │(O)
   ───┼───┼───
 2  L │ X │`)
	checkView(t, s, image.Pt(38, 18), `
        0           1           2
   ┏━▄     ▄━┓│┏━       ━┓│
      ▀▄ ▄▀   │   ★ best  │
 0     ▄▀▄    │    wins   │   draws
     ▄▀   ▀▄  │           │
   ┗ mistake ┛│┗━       ━┛│
   ───────────┼───────────┼───────────
              │    ▄▄▄    │    ▄▄▄
     O would  │  ▄▀   ▀▄  │  ▄▀   ▀▄
 1   win here │  █     █  │  █     █
              │   ▀▄▄▄▀   │   ▀▄▄▄▀
              │           │     •
   ───────────┼───────────┼───────────
              │  ▄     ▄  │
              │   ▀▄ ▄▀   │
 2    loses   │    ▄▀▄    │
              │  ▄▀   ▀▄  │
              │           │`)
}

// Every sign is tried in every size of cell, alone and under the cursor.
func TestSignStaysInItsCell(t *testing.T) {
	for _, game := range []string{"3x3/3: b2", "10x10/5: b9", "ultimate: b8"} {
		plain := sceneOf(t, game)
		for _, size := range board.Sizes(plain.Position, image.Pt(200, 60)) {
			for meaning := range coach.DoubtfulMove + 1 {
				sign := coach.Sign{Cell: engine.Cell{Row: 1, Col: 2}, Meaning: meaning, Mark: engine.X, Number: 42}
				if sign.IsMistake() {
					sign.Cell = plain.Last
				}
				r := board.Fit(plain.Position, size.Point).Rect(sign.Cell)
				for _, plain.Cursor = range []engine.Cell{board.NoCell, sign.Cell} {
					signed := plain
					signed.Signs = []coach.Sign{sign}
					lines := signed.View(theme, size.Point)
					changed := differences(plain.View(theme, size.Point), lines)
					isOutside := func(at image.Point) bool { return !at.In(r) && []rune(lines[at.Y])[at.X] != ' ' }
					isMissing := len(changed) == 0 && plain.Cursor == board.NoCell && meaning != coach.Unproved
					if isMissing || slices.ContainsFunc(changed, isOutside) {
						t.Fatalf("%+v at %v:\n%s", sign, size.Point, strings.Join(lines, "\n"))
					}
				}
			}
		}
	}
}

func TestLastMoveDiffersFromOtherMarksWithNoColour(t *testing.T) {
	for _, game := range []string{"3x3/3: a3 b2 c1 c3", "3x3/3: a3 b2 c3", "10x10/5: a10 b2 c1 c10"} {
		s := sceneOf(t, game)
		older := s
		older.Last = board.NoCell
		for _, glyphs := range []styles.Glyphs{styles.Unicode, styles.ASCII} {
			for _, size := range board.Sizes(s.Position, image.Pt(200, 60)) {
				noColour := styles.New(styles.Bare, glyphs)
				lines, before := s.View(noColour, size.Point), older.View(noColour, size.Point)
				changed := differences(before, lines)
				coversInk := func(at image.Point) bool { return !strings.ContainsRune(" ▐▌", []rune(before[at.Y])[at.X]) }
				if len(changed) == 0 || slices.ContainsFunc(changed, coversInk) {
					t.Fatalf("%s at %v:\n%s", game, size.Point, strings.Join(lines, "\n"))
				}
			}
		}
	}
}

func TestUltimateOutlinesTheBoardToPlayInAndTheOneAfter(t *testing.T) {
	s := sceneOf(t, "ultimate: e5")
	s.Cursor = engine.Cell{Row: 5, Col: 3}
	checkView(t, s, image.Pt(33, 13), `
    0  1  2   3  4  5   6  7  8
 0  ·  ·  · ║ ·  ·  · ║ ·  ·  ·
 1  ·  ·  · ║ ·  ·  · ║ ·  ·  ·
 2  ·  ·  · ║ ·  ·  · ║ ·  ·  ·
   ═════════┏━━━━━━━━━┓═════════
 3  ·  ·  · ┃ ·  ·  · ┃ ·  ·  ·
 4  ·  ·  · ┃ · (X) · ┃ ·  ·  ·
 5  ·  ·  · ┃[ ] ·  · ┃ ·  ·  ·
  ╭╌╌╌╌╌╌╌╌╌┗━━━━━━━━━┛═════════
 6╎ ·  ·  · ╎ ·  ·  · ║ ·  ·  ·
 7╎ ·  ·  · ╎ ·  ·  · ║ ·  ·  ·
 8╎ ·  ·  · ╎ ·  ·  · ║ ·  ·  ·
  ╰╌╌╌╌╌╌╌╌╌╯`)
}
