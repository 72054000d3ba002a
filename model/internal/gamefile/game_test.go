package gamefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"tictactoe/engine"
	"tictactoe/engine/notation"
)

const (
	opening      = "15x15/5: h8 i9 g7"
	exactOpening = "15x15/=5: h8 i9 g7"

	psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n7,9,4\nONE.zip\nTWO.zip\n-1\n2,Freestyle15_2\n"

	playOK = "[Event \"?\"]\n[Black \"a1 \\\"b2\\\"\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. g7 white 3. -- 0-1\n"
	sgf    = "(;FF[4]GM[4]SZ[15]RU[0]RE[B+1];B[hh]C[opening move];W[ig];B[gi])"

	// X wins these with a line of five, and with one of six.
	justFive = "a8 a1 b8 b1 c8 c1 e8 e2 d8"
	six      = "a8 a1 b8 b1 c8 c1 e8 e2 f8 d1 d8"
)

var games = map[string][]string{
	opening: {
		opening, "h8i9g7", "H8, I9, G7", "h8_i9_g7", "h8-i9-g7", "1. h8 i9 2. g7", "1.h8 2.i9 3.g7.", "h8\ni9\r\ng7\n", "ｈ８　ｉ９　ｇ７", `["h8", "i9", "g7"]`,
		"15X15: h8 i9 g7", " 15 × 15 / 5 :h8;i9;g7", "# a game\n15x15/5:\n1. h8 i9\n2. g7", `"15x15/5: h8 i9 g7"`,
		"15x15: 7 7, 6 8, 8 6", "15x15: (7,7) (6,8) (8,6)", "15x15: 7,7 6,8 8,6", "15x15: 1. 7 7, 6 8 2. 8 6", "15x15: 7\t7\n6\t8\n8\t6",
		"(h8, i9, g7)", "(h8) (i9) (g7)", "[[h8, i9], [g7]]", "15x15/5: h8 i9 g7 0-1", "1. h8 i9 3. g7", "1. h8\n1. i9\n1. g7",

		psq, "Piskvorky 15x15, 0\n8,8\n9,7\n\n7,9", "# saved\n```\n" + psq + "```",
		header + "\n8,8\n9,7\n7,9\n\xc8\xe2\nK2\n0\n\x1a", header + "\n8,8\n9,7\n7,9\nTiger\nbrain5.exe",

		sgf, "(;B[hh];W[ig];B[gi])", "```sgf\n" + sgf + "\n```", `"` + sgf + `"`, "(;GM[5]AP[x];B[hh];W[ig];B[gi]\n;)",
		"(\n\t;GM [1]\u00a0SZ[15]\n  ;B[ hh ]\n  ;W\n[ig]\n  ;B[gi]\n)\n", "(;SiZe[15];Black[hh];White[ig];B[gi])", "# (;B[aa])\n" + sgf,
		"(;SZ[15];B[hh](;W[ig](;B[gi])(;B[];B[aa]))(;W[aa];B[bb]))", "(;SZ[15]AB[hh]AW[ig]PL[B];B[gi])",
		"(;SZ[15]C[;B[aa\\] )(\\\\];B[hh]C[a\n# b];W[ig]C[［x］\xb0\xa1];B[gi]LB[aa:1][bb:2])",

		"https://www.gomocalc.com/#/h8i9g7", "gomocalc.com/#/H8I9G7", " <http://gomocalc.com/?from=chat#/h8i9g7>\n",
	},
	exactOpening: {
		exactOpening, "15x15 / = 5: h8 i9 g7", "h8 i9 g7 0-1", "15x15: h8 i9 g7 *", asSGF("h8 i9 g7", "Standard"),
		playOK, strings.ReplaceAll(playOK, "\n", " "), "1. h8 i9 2. g7 white 3. --", "1. h8 i9 2.\ng7 BLACK 1/2-1/2", "[Site “PlayOK”]\n1. h8 i9 2. g7 *",
		"[GameType \"60,15\"]\n1. h8 i9 2. g7",
		"Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,1\n7,9,4\nRapfi 0.43.1.zip,,\n5dot.zip,,\n0,,\n1,Standard,",
	},
	"15x15/=5: " + six:         {sixAsPSQ("Standard15_1"), sixAsSGF("1"), sixAsSGF("exact"), "[GameType \"61,15\"]\n" + six, "[Site \"PlayOK\"]\n" + six, six + " 0-1"},
	"15x15/=5: " + six + " e1": {six + " e1", "15x15/5: " + six + " e1", "gomocalc.com/#/" + strings.ReplaceAll(six, " ", "") + "e1"},
	"15x15/=5:":                {"[Site \"PlayOK\"]\n\n0-1"},
	"19x19/=5: j10":            {"[GameType \"61,19\"]\n1. j10"},

	"3x3/3: b2 a3": {"1 1, 0 0", "(1,1) (0,0)", "(1, 1), (0, 0)", "1,1 0,0", "1,1;0,0", "1 1\n0 0", "[[1,1],[0,0]]", "3x3: 1 1 0 0", "3x3: O../.X./..."},
	"3x3/3:":       {"3x3/3:", "3x3: "},
	"5x7/5: g5 a1": {"Piskvorky 7x5, 0:0, 0\n7,1,0\n1,5,0", "(;SZ[7:5];B[ga];W[ae])"},
	"15x15/5: o1":  {"o1"},
	"15x15/5:":     {"(;)", "https://www.gomocalc.com/#/", header, header + "\r\n0\r\n"},
	"19x19/5: j10": {"(;GM[1];B[jj])"},
	"20x20/5: t1":  {"20x20: t1", "20x20: 19 19", "(;SZ[20];B[tt])", "Piskvorky 20x20, 7:7, 0\n20,20,1"},

	"5x5/5: a5 a4 b5 b4 c5": {"(;SZ[5]AB[aa:ca][ee]AW[ab][bb];AE[ee])"},
	"15x15/5: " + six:       {six, sixAsPSQ("Freestyle"), sixAsSGF("0"), "[Rule \"Freestyle\"]\n" + six},

	"4x4/3: a4 a1 b4 b1 c4": {"4x4/3: XXX./..../..../OO.."},
}

func square(side int) engine.Rules { return engine.Rules{Rows: side, Cols: side} }

func TestOrdinaryWaysToWriteAGame(t *testing.T) {
	for want, texts := range games {
		for _, text := range texts {
			if game, err := (Reader{}).Text(text); err != nil || game.GameText() != want {
				t.Errorf("%q: got %v, %v, want %s", text, game, err, want)
			}
		}
	}
}

func TestFlagsFillInWhatAGameLeavesOut(t *testing.T) {
	for _, c := range []struct {
		Reader
		text, want string
	}{
		{Reader{Rules: square(5)}, "b2", "5x5/4: b2"},
		{Reader{Rules: engine.Rules{InARow: 3}}, "b2", "3x3/3: b2"},
		{Reader{Rules: engine.Rules{InARow: 5}}, "h8", "15x15/5: h8"},
		{Reader{Rules: engine.Rules{InARow: 4}}, "b2", "a line on 3x3 is 3 marks long, not 4: give the size with --board"},
		{Reader{Rules: square(15)}, "1. 7 7 2. 6 8 3. 8 6", opening},
		{Reader{Rules: engine.Rules{InARow: 3}}, "5x5: b2", "5x5/3: b2"},
		{Reader{Style: notation.Style{Origin: 1, Letters: true}}, "1 1, 2 2", "3x3/3: a3 b2"},
		{Reader{Rules: square(20)}, "gomocalc.com/#/t1", "20x20/5: t1"},
		{Reader{Rules: square(9)}, "(;B[aa])", "9x9/5: a9"},
		{Reader{Style: notation.Style{First: engine.O}}, "(;W[hh];B[ig];W[gi])", opening},
		{Reader{Rules: engine.Rules{Exact: true}, ExactIsGiven: true}, opening, exactOpening},
		{Reader{Rules: engine.Rules{Exact: true}, ExactIsGiven: true}, "h8 i9 g7", exactOpening},
		{Reader{Rules: engine.Rules{Exact: true}, ExactIsGiven: true}, sgf, exactOpening},
		{Reader{ExactIsGiven: true}, exactOpening, opening},
		{Reader{ExactIsGiven: true}, playOK, opening},
		{Reader{ExactIsGiven: true}, six + " e1", "move 12, e1: the game is over"},
		{Reader{Rules: engine.Rules{InARow: 4}}, playOK, "15x15/4: h8 i9 g7"},
		{Reader{Rules: square(9)}, sgf, "the board is 15x15, but --board says 9x9"},
		{Reader{Rules: square(4)}, "3x3: b2", "the board is 3x3, but --board says 4x4"},
		{Reader{Rules: engine.Rules{InARow: 3}}, "5x5/4: b2", "the game is won by 4 in a row, but --win says 3"},
	} {
		game, err := c.Text(c.text)
		got := game.GameText()
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestARefusalNamesTheMoveAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"h8 i9 H8":               "move 3, h8: the cell is taken",
		"h8 p9":                  "move 2, p9: the cell is off the board",
		"7 7, 6 8":               "move 1, 7 7: the cell is off the board",
		"3x3: a1 b1 a2 b2 a3 b3": "move 6, b3: the game is over",
		"h8 resign":              "move 2, resign: it is not a move",
		"h8 7 7":                 "move 2, 7: it is not a move",
		"1 1, 0":                 "move 2, 0: it is not a move",
		"3x3: 1.5 2":             "move 1, 1.5: it is not a move",
		"21x21/5: a1":            "not 21x21",
		"Piskvorky 15x15\n0,8,0": "move 1, 0,8,0: the cell is off the board",

		"15x15/5: h8 i9 (h7 h6) g7":       "move 3, h7: brackets around only some moves mark a variation",
		"(h8 i9 (h7) g7)":                 "move 3, h7: brackets",
		"3x3: 1 1, 0 0 [0 1, 2 2] 1 0":    "move 3, 0 1: brackets",
		"h8 i9 {good} g7":                 "move 3, {good}: it is not a move",
		"h8 white i9":                     "move 2, white: it is not a move",
		"1. h8 i9 1-0 g7":                 "g7 comes after the result",
		"h8 i9 g7 j10 a1\nh8 a2 a3 a4 b5": "move 6, h8: the cell is taken (if each line is a game",

		"g12 e13 9. d14 e10":                     "the numbers of the moves begin at 9",
		"1. h8 i9 2. g7 white 3. black":          "a colour is chosen twice",
		"6x6/=4: a1":                             "exactly five needs five in a row",
		six + " e1 o15":                          "move 13, o15: the game is over",
		justFive + " e1":                         "move 10, e1: the game is over",
		"15x15/4: a8 a1 b8 b1 d8 c1 e8 e2 c8 d1": "move 10, d1: the game is over",
	} {
		if game, err := (Reader{}).Text(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v, want %s", text, game, err, want)
		}
	}
}

func TestAGameLineBeginsWithRulesAndAColon(t *testing.T) {
	for text, want := range map[string]bool{opening: true, "\n 3X3: nonsense": true, "h8 i9": false, "1 2": false, "1: X..": false, "15x15": false} {
		if IsGameLine(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestFilesFromAnyEditorHoldTheSameGame(t *testing.T) {
	for name, text := range map[string]string{"game.txt": psq, "BARE.PSQ": "8,8\n9,7\n7,9\n", "line": opening + "\n", "a.sgf": sgf, "playok.txt": playOK} {
		files := [][]byte{[]byte(text), []byte("\uFEFF" + text), []byte(strings.ReplaceAll(text, "\n", "\r"))}
		for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
			wide, _ := binary.Append(nil, order, utf16.Encode([]rune("\uFEFF"+strings.ReplaceAll(text, "\n", "\r\n"))))
			files = append(files, wide)
		}
		want := opening
		if text == playOK {
			want = exactOpening
		}
		for _, data := range files {
			if game, err := (Reader{}).file(name, bytes.NewReader(data)).Read(0); err != nil || game.GameText() != want {
				t.Errorf("%s, %q: got %v, %v", name, data, game, err)
			}
		}
	}
	if game, err := (Reader{}).file("empty.psq", strings.NewReader("hello")).Read(0); err == nil {
		t.Errorf("a file with no moves gave %v", game)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestTextPastTheLimitIsRefused(t *testing.T) {
	if _, err := (Reader{}).file("zeros", endless{}).Read(0); !errors.Is(err, errTooLong) {
		t.Errorf("an endless file: got %v", err)
	}
	if _, err := (Reader{}).Text(strings.Repeat(" ", maxText) + "h8"); !errors.Is(err, errTooLong) {
		t.Errorf("a long line: got %v", err)
	}
}

func randomGame(random *rand.Rand) notation.Game {
	side := func() int { return engine.MinSide + random.IntN(1+random.IntN(engine.MaxSide-engine.MinSide+1)) }
	rules := engine.Rules{Rows: side(), Cols: side()}
	rules.InARow = min(side(), max(rules.Rows, rules.Cols))
	rules.Exact = rules.InARow == five && random.IntN(2) == 0
	board, _ := engine.New(rules)
	game, free := notation.Game{Start: board}, board.Free()
	for _, i := range random.Perm(len(free))[:random.IntN(len(free)+1)] {
		if next, err := board.Play(free[i]); err == nil {
			board, game.Moves = next, append(game.Moves, free[i])
		}
	}
	return game
}

func TestWhatIsPrintedReadsBackTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		game := randomGame(random)
		board := game.Board()
		if back, err := (Reader{}).Text(game.String()); err != nil || back.Start() != game.Start || !slices.Equal(back.Moves(), game.Moves) {
			t.Fatalf("%v: got %v, %v", game, back, err)
		}
		r := Reader{Style: notation.Style{Origin: random.IntN(2), Letters: random.IntN(2) == 0, First: engine.Mark(random.IntN(3))}, Rules: engine.Rules{InARow: board.Rules().InARow, Exact: board.Rules().Exact}, ExactIsGiven: true}
		grid := r.On(board.Rules()).Grid(board, nil)
		line := notation.Game{Start: board}.String()
		for _, text := range []string{r.Position(board.String()), grid, line} {
			if back, err := r.Text(text); err != nil || back.Board() != board || strings.Contains(line, board.String()) {
				t.Fatalf("%+v, %s: got %v, %v", r, text, back, err)
			}
		}
	}
}

func TestAPositionThatNoGameLeadsToStillReadsBack(t *testing.T) {
	const line = "4x4/3: XXX./OO.O/XXX./OO.."
	if game, err := (Reader{}).Text(line); err != nil || game.GameText() != line {
		t.Errorf("got %v, %v", game, err)
	}
}

func FuzzFile(f *testing.F) {
	for _, forms := range []map[string][]string{games, drawings} {
		for _, texts := range forms {
			for _, text := range texts {
				f.Add(text, false, false)
			}
		}
	}
	for text := range damagedFiles {
		f.Add(text, false, false)
	}
	f.Fuzz(func(t *testing.T, text string, namedPSQ, oBegan bool) {
		r, name := Reader{}, "game"
		if namedPSQ {
			name += ".psq"
		}
		if oBegan {
			r.First = engine.O
		}
		game, err := r.file(name, strings.NewReader(text)).Read(0)
		if err != nil {
			if said := err.Error(); utf8.RuneCountInString(said) > 1000 || !utf8.ValidString(said) || strings.ContainsFunc(said, unicode.IsControl) {
				t.Errorf("unfit to show: %q", said)
			}
		} else if back, err := (Reader{}).Text(game.GameText()); err != nil || back.Board() != game.Board() {
			t.Errorf("%v reads back as %v, %v", game, back, err)
		}
	})
}

// FuzzLine holds a position with slashes to what the engine makes of it.
func FuzzLine(f *testing.F) {
	for _, text := range drawings[corner] {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		game, err := Reader{}.OneLine(text).Read(0)
		want, refusal := engine.Parse(text, 0)
		if refusal != nil || !strings.Contains(text, "/") || strings.ContainsAny(text, "\r\n\u0085\u2028") {
			return
		}
		if err == nil && game.Board() != want || err != nil && !strings.Contains(err.Error(), "can be read as") {
			t.Errorf("got %v, %v, want %v", game.Board(), err, want)
		}
	})
}

// BenchmarkLongestText shows that time grows with the length and no faster.
func BenchmarkLongestText(b *testing.B) {
	for _, unit := range []string{"h8", "1 1, ", "X", "X ", "|", "X\n", "---\n", "X|O\n-+-\n", "1 X\n", "[", `["X",`, "/", " ", "(;", `[a "b"]`, "2.\n", "1. white ", "[a \"\"] 1-0 [a “x 1-0 ", "(;C[é;", "(;CA[sjis]C[\x94\\])"} {
		for name, length := range map[string]int{"quarter": maxText / 4, "whole": maxText} {
			text := strings.Repeat(unit, length/len(unit))
			b.Run(unit+name, func(b *testing.B) {
				for b.Loop() {
					_, _ = Reader{}.Text(text)
				}
			})
		}
	}
}
