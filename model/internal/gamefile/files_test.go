package gamefile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/notation"
)

func cellsOf(moves string) []engine.Cell {
	game, _ := Reader{}.Text(moves)
	return game.Moves()
}

func sixAsPSQ(rule string) string {
	text := "Piskvorky 15x15, 11:11, 0\n"
	for _, c := range cellsOf(six) {
		text += fmt.Sprintf("%d,%d,0\n", c.Col+1, c.Row+1)
	}
	return text + "renju.zip\nstandard.zip\n-1\n1," + rule
}

func asSGF(moves, rule string) string {
	text := "(;SZ[15]RU[" + rule + "]"
	for i, c := range cellsOf(moves) {
		text += fmt.Sprintf(";%c[%c%c]", "BW"[i%2], 'a'+c.Col, 'a'+c.Row)
	}
	return text + ")"
}

func sixAsSGF(rule string) string { return asSGF(six, rule) }

const header = "Piskvorky 15x15, 11:11, 0"

// damagedFiles each have the start of their refusal.
var damagedFiles = map[string]string{
	header + "\n\"8,8,100\"\n\"9,7,250\"": `line 2, "8,8,100": a move in a .psq file is`,
	"\n# mine\n" + header + "\n> 8,8,100": "line 4, > 8,8,100: a move in",
	header + "\n8,8,0\n\"9,7,0\"":         `line 3, "9,7,0": a move in`,
	header + "\n8,8,0\nmove 9,7":          "line 3, move 9,7: a move in",
	header + "\n8,8,0\n9,x,100":           "line 3, 9,x,100: a move in",
	header + "\n8,8,0\ni9":                "line 3, i9: a move in",
	header + "\n8,8\n9,":                  "line 3, 9,: a move in",
	header + "\n8,8\n9 7":                 "line 3, 9 7: a move in",
	header + "\n8;8\n9;7":                 "line 2, 8;8: a move in",
	header + "\n8,8\n9,x":                 "line 3, 9,x: a move in",
	header + "\n8,8\n1\n2":                "line 4, 2: after the moves",
	header + "\n8,8\n9,7,0 x\nA\n0":       "line 3, 9,7,0 x: a move in",
	header + "\nhello":                    "line 2, hello: a move in",
	header + " 8,8,100 9,7,250":           "line 1, Piskvorky 15x15, 11:11, ...: the header",
	header + "8,8,100\n9,7,250":           "line 1, Piskvorky 15x15, 11:11, ...: the header",
	"> " + header + "\n> 8,8,100":         "line 1, > Piskvorky",
	psq + "1,1,0":                         "line 9, 1,1,0: after the moves",
	psq + "Sent from my telephone":        "line 9, Sent from my telephone: after the moves",
	"Piskvorky 21x21, 7:7, 0":             "a board has 3 to 20",

	header + "\n8,8\n8,8\n9,7":            "move 2, 8,8: the cell is taken",
	"[GameType \"21\"]\n1. e4 e5":         "its tags are those of another game",
	"[Event \"?\"]\n[Site \"x\n1. h8 i9":  `the tag [Site "x is damaged`,
	`15x15: h8 i9 [note "x"] g7`:          "move 3, note:",
	"1. h8 -- 2. i8 --":                   "with no choice of white or black, -- is a pass",
	"1. h8 h9 2. i8 i9 4. k8 k9":          "the numbers of the moves jump from 2 to 4",
	"1. h8 h9 1-0 1. what":                "1. what comes after the result",
	"[Site \"x\"]\n1. e4 e5 2. Nf3":       "move 3, nf3: it is not a move",
	playOK + "g8":                         "g8 comes after the result",
	"https://www.gomocalc.com/#/h8i9?x=1": "move 3, ?x=1: it is not a move",

	"(;B[hh];W[])":                      "move 2, W[]: it is a pass",
	"(;SZ[19];B[tt])":                   "move 1, B[tt]: it is a pass",
	"(;B[hh];B[ii])":                    "move 2, B[ii]: it is White's turn, and two moves by one side",
	"(;B[hh][ii])":                      "move 2, B[ii]: it is White's turn",
	"(;W[hh])":                          "it gives White the first move, but that is Black's",
	"(;AB[hh]PL[B])":                    "it gives Black the first move",
	"(;AB[hh][ii])":                     "impossible counts, 2 X and 0 O",
	"(;B[hh];AW[ii])":                   "AW sets up stones after move 1",
	"(;AB[hh:zz])":                      "AB[hh:zz]: the cell is off the board",
	"(;B[hh];W[hh])":                    "move 2, W[hh]: the cell is taken",
	"(;B[pp])":                          "move 1, B[pp]: the cell is off the board",
	"(;B[h8])":                          "move 1, B[h8]: a cell in SGF is two small letters",
	"(;GM[3];B[hh])":                    "GM[3] is another game",
	"(;SZ[big];B[hh])":                  "SZ[big] is not the size",
	"(;B[hh];W[ii]":                     "the SGF is cut short",
	"(;B[hh];W[i":                       "the SGF is cut short",
	"(;B[hh]\n> ;W[ii])":                "line 2, > ;W[ii]): SGF does not allow that here",
	"(;B[hh](;W[ii])\r\n;B[jj])":        "line 2, ;B[jj]): SGF does not allow that here",
	"(;B[hh])\n\n;W[ii]\n":              "line 3, ;W[ii]: it comes after the end",
	"(;B[hh]C[\x95\x5c];W[ii])":         "line 1, C[\\];W[ii]): it is damaged, or its encoding",
	"(;C[\x8d\x5d\x8c\xcb];B[hh])":      "line 1, ];B[hh]): it is damaged, or its encoding",
	"(;B[hh]C[\x89\xc2\x94\x5c];W[ii])": "line 1, C[\\];W[ii]): it is damaged, or its encoding",
	"(;B[hh];C[\xc2\x94\x5c]W[ii])":     "line 1, C[\\]W[ii]): it is damaged, or its encoding",
	"(;CA[gb2312];B[hh]C[\xb0];W[ii])":  "line 1, C[癩;W[ii]): it is damaged, or its encoding",
	"(;Black[hh]C[\x94\x5c];White[ii])": "line 1, C[\\];White[ii]): it is damaged, or its encoding",
	"(;B[hh]C[\x94\x5c]\x81\x40;W[ii])": "line 1, C[\\]@;W[ii]): it is damaged, or its encoding",
	"(;B[hh];white[ii])":                "line 1, white[ii]): SGF does not allow",
	strings.Repeat("(;", maxSGFDepth+1): "the SGF is nested too deeply",
}

func TestDamagedFileIsRefusedWithTheCause(t *testing.T) {
	for text, want := range damagedFiles {
		if game, err := (Reader{}).Text(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.200q: got %v, %v, want %s", text, game, err, want)
		}
	}
}

func TestOfSeveralGamesTheFirstIsRead(t *testing.T) {
	for _, pair := range [][2]string{
		{opening, "3x3/3: b2"},
		{psq, header + "\n1,1,0"},
		{playOK, playOK},
		{"[Site \"x\"]\n1. h8 i9 2. g7", playOK},
		{"1. h8 i9 2. g7 1-0", "1. a1 0-1"},
		{"1. h8 i9 2. g7", "1. a1"},
		{sgf, "(;B[aa])"},
		{"gomocalc.com/#/h8i9g7", "gomocalc.com/#/a1"},
		{justFive, "h8 i9 g7 j10 a1"},
		{"x,b,o,b,x,b,o,b,b,negative", "x,x,x,o,o,b,b,b,b,positive\nx,x,x,o,b,o,b,b,b,positive"},
	} {
		first, firstErr := Reader{}.Text(pair[0])
		games := Reader{}.Argument(pair[0] + "\n" + pair[1])
		both, err := games.Choose(0)
		if errors.Join(firstErr, err) != nil || both.GameText() != first.GameText() || !strings.HasPrefix(games.Note(0), "This is the first of ") || games.Note(1) != "" {
			t.Errorf("%q: got %v with the note %q, %v", pair, both.GameText(), games.Note(0), errors.Join(firstErr, err))
		}
	}
}

func TestTextThatIsNoDrawingGetsTheListOfForms(t *testing.T) {
	for _, text := range []string{
		"hello", "Dear friend,\n\nhere is our game.\nBye", "<game id=\"1\">\n<move>h8 h9</move>\n</game>", "one\ntwo\n9,9,5\n9,10,5",
		"15\n15\n3\n7 7\n6 7\n7 8", "8,8,0\n9,7,120", `{"moves": ["h8", "i9"]}`, "https://example.com/games/1", "name,score\nTiger,3",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "package main\n\nfunc main() {}\n",
	} {
		if game, err := (Reader{}).Text(text); !errors.Is(err, ErrUnknownForm) {
			t.Errorf("%q: got %v, %v", text, game, err)
		}
	}
}

var example = regexp.MustCompile(`like '([^'%]+)'`)

func TestEveryFixedExampleCanBeRead(t *testing.T) {
	sources, _ := filepath.Glob("*.go") // The pattern is well formed.
	found := 0
	for _, name := range keep(sources, func(name string) bool { return !strings.HasSuffix(name, "_test.go") }) {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, parts := range example.FindAllStringSubmatch(string(source), -1) {
			found++
			if _, err := (Reader{}).Text(parts[1]); err != nil {
				t.Errorf("%s: %s: %v", name, parts[0], err)
			}
		}
	}
	if found == 0 {
		t.Error("no example was found")
	}
}

func TestExampleInARefusalSuitsItsGame(t *testing.T) {
	for _, r := range []Reader{
		{}, {Style: notation.Style{Origin: 1}}, {Kind: engine.Ultimate}, {Kind: engine.Vanishing},
		{Rules: square(3)}, {Rules: square(20)}, {Rules: engine.Rules{Rows: 3, Cols: 20}}, {Rules: engine.Rules{Rows: 20, Cols: 3}},
	} {
		texts := []string{"b2 oops", "1 1, 2"}
		if r.Kind != engine.Classic {
			texts = append(texts, "X../.../...", r.Kind.String()+": X../.../...")
		}
		for _, text := range texts {
			_, refusal := r.Text(text)
			parts := example.FindStringSubmatch(fmt.Sprint(refusal))
			if parts == nil {
				t.Fatalf("%+v, %s: no example in %v", r, text, refusal)
			}
			if game, err := r.Text(parts[1]); err != nil || len(game.Moves()) != 2 {
				t.Errorf("%+v: %v: got %v, %v", r, refusal, game, err)
			}
		}
	}
}

func TestPastedMovesGoOnTheBoardInViewIfTheyFit(t *testing.T) {
	for _, c := range []struct{ inView, text, want string }{
		{"3x3:", "b2 c3", "15x15/5: b2 c3"},
		{"3x3:", "1 1, 0 2", "3x3/3: b2 c3"},
		{"19x19:", "7 7, 6 8", "19x19/5: h12 i13"},
		{"5x5:", "b2 c3", "5x5/4: b2 c3"},
		{"5x5:", "h8 i9 g7", opening},
		{"ultimate:", "e5 d6", "ultimate: e5 d6"},
		{"19x19:", "1. h8 i9 2. g7 black", exactOpening},
		{"19x19:", "h8 i9 g7 1-0", exactOpening},
		{"15x15/=5:", "h8 i9 g7", exactOpening},
		{"19x19:", "gomocalc.com/#/h8i9g7", opening},
	} {
		inView, _ := Reader{}.Text(c.inView)
		if game, err := (Reader{}).Paste(c.text, inView.Start()).Read(0); err != nil || game.GameText() != c.want {
			t.Errorf("%+v: got %v, %v", c, game, err)
		}
	}
}

func TestPastedPSQWithNoHeaderIsNotTakenForRowsAndColumns(t *testing.T) {
	inView, _ := engine.New(usualSize)
	if game, err := (Reader{}).Paste("8,8\n9,7\n7,9", inView).Read(0); err == nil || !strings.Contains(err.Error(), "with its header") {
		t.Errorf("got %v, %v", game, err)
	}
}

func TestLinesOfOneFileAreKnownToBelongTogether(t *testing.T) {
	for text, want := range map[string]bool{"1. h8 i9 2. g7\na1 1-0": true, "1. h8 1-0\n1. i9": false, "(;B[hh]\n;W[ii])": true, sgf + "\n" + sgf: false, opening + "\n" + opening: false} {
		if Together(strings.Split(text, "\n")) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

// FuzzMainLine writes a game with a comment that may be anything that closes its last bracket, and wants the same game back.
func FuzzMainLine(f *testing.F) {
	f.Add("a ] ; B[aa] \\ )(\n# b")
	f.Add("黑;B[hh]")
	f.Fuzz(func(t *testing.T, comment string) {
		if strings.LastIndex(comment, "[") > strings.LastIndex(comment, "]") {
			comment += "]"
		}
		comment = strings.ToValidUTF8(strings.NewReplacer(`\`, `\\`, "]", `\]`, "\x00", "", "\uFFFD", "").Replace(comment), "")
		text := "(;C[" + comment + "];B[hh](;W[ig]C[" + comment + "];B[gi])(;W[aa]C[" + comment + "]))"
		if game, err := (Reader{}).Text(text); err != nil || game.GameText() != opening {
			t.Errorf("%q: got %v, %v", text, game, err)
		}
	})
}
