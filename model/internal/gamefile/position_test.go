package gamefile

import (
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/notation"
)

const corner = "X.O/.X./O.."

// drawings are ordinary ways to write a board, with the position that is meant.
var drawings = map[string][]string{
	corner: {
		"x.o/.x./o..", "X-O/-X-/O--", "x_o_x_o__", "X O/ X /O  ", "x . o / . x . / o . .", "X.O .X. O..", `"X.O/.X./O.."`, "'X.O/.X./O..'",
		"X.0/.X./0..", "X–O/–X–/O––", "Ｘ。Ｏ/。Ｘ。/Ｏ。。", "Х.О/.х./о..", "Ｘ．Ｏ／．Ｘ．／Ｏ．．", "×·○/·×·/○··", "❌⬜⭕\uFE0F\n⬜❌⬜\n⭕⬜⬜", "X.O/\n.X./\nO..",
		"X.O|.X.|O..", "|X.O|.X.|O..|", "X.O,.X.,O..", "X.O; .X.; O..", "X . O | . X . | O . .", "X,,O;,X,;O,,", "X| |O/ |X| /O| | ",
		"x,b,o,b,x,b,o,b,b", "x,b,o,b,x,b,o,b,b,negative", "X, ,O, ,X, ,O, , ", "X,,O,,X,,O,,", "X|.|O|.|X|.|O|.|.",
		"X.O\n.X.\nO..\n", "X.O\r\n.X.\r\nO..", "X.O\r.X.\rO..", "\n  X.O  \n\n  .X.\n\n\tO..\n\n", "X O\n X \nO  \n", "X-O\n-X-\nO--",
		"# mine\nX.O\n.X.\nO..", "```text\nX.O\n.X.\nO..\n```", "X\t\tO\n\tX\t\nO\t\t", "X\t.\tO\n.\tX\t.\nO\t.\t.",
		"X,,O\n,X,\nO,,", "X;;O\n;X;\nO;;", "X,.,O,\n.,X,.,\nO,.,.,", `"X","","O"` + "\n" + `"","X",""` + "\n" + `"O","",""`,
		"X.O\n--------\n.X.\n--------\nO..", "X.O\n---\n.X.\n---\nO..", "---\nX.O\n.X.\nO..\n---", "X - O\n-----\n- X -\n-----\nO - -", "X O\n---\n X \n---\nO  ",
		"X| |O\n-+-+-\n |X| \n-+-+-\nO| | ", "X| |O\n-----\n |X| \n-----\nO| | ", "X| |O\n-|-|-\n |X| \n-|-|-\nO| | ",
		" X |   | O\n---+---+---\n   | X |\n---+---+---\n O |   |", " X |   | O \n---|---|---\n   | X |   \n---|---|---\n O |   |   ",
		"|X| |O|\n| |X| |\n|O| | |", "  +---+---+---+\n  | X |   | O |\n  +---+---+---+\n  |   | X |   |\n  +---+---+---+\n  | O |   |   |\n  +---+---+---+",
		"┌───┬───┬───┐\n│ X │   │ O │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│ O │   │   │\n└───┴───┴───┘",
		"---------\n| X _ O |\n| _ X _ |\n| O _ _ |\n---------",
		"   |   |\n X |   | O\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n O |   |\n   |   |",
		"  0 1 2\n0 X - O\n1 - X -\n2 O - -", "0 1 2\n0 X - O\n1 - X -\n2 O - -", "  a b c\n3 X - O\n2 - X -\n1 O - -", "3 X.O\n2 .X.\n1 O..\n  abc",
		"  1 2 3\nA X . O\nB . X .\nC O . .", "1. X . O\n2. . X .\n3. O . .", "1: X.O\n2: .X.\n3: O..", "  0 1 2\n0 X   O\n1   X  \n2 O    ", ",0,1,2\n0,X,,O\n1,,X,\n2,O,,",
		"    1   2   3\n1 | X |   | O\n2 |   | X |\n3 | O |   |", "|   | a | b | c |\n|---|:-:|---|---|\n| 3 | X |   | O |\n| 2 |   | X |   |\n| 1 | O |   |   |",
		"   1   2   3\n1  X |   | O\n  ---+---+---\n2    | X |\n  ---+---+---\n3  O |   |",
		`[["X","","O"],["","X",""],["O","",""]]`, `["X",null,"O",null,"X",null,"O",null,null]`, `["X.O", ".X.", "O.."]`, `["X O"," X ","O  "]`,
		"[\n  ['X', ' ', 'O'],\n  [None, 'X', None],\n  ['O', '', ''],\n]", "[['X' ' ' 'O']\n [' ' 'X' ' ']\n ['O' ' ' ' ']]", "['X', ' ', 'O']\n[' ', 'X', ' ']\n['O', ' ', ' ']",
	},
	"XOX/OXO/OXX":                   {"x o x / o x o / o x x", "X O X/O X O/O X X", "XOX OXO OXX", "XOX / OXO / OXX", "X O X O X O O X X", "X0X0X00XX", "XOX\n\nOXO\n\nOXX", "X O X\n\nO X O\n\nO X X", "X  O  X\nO  X  O\nO  X  X"},
	"X.O/O.X/X.O":                   {"X O/O X/X O"},
	"XO./.X./..O":                   {"XO  X   O"},
	"X.O/.../.X.":                   {"X-O/---/-X-", "X-O\n---\n-X-", "X.O\n---\n.X.", "X O\n   \n X ", "X - O\n-----\n- - -\n-----\n- X -", "X_O\n---\n___\n---\n_X_", "X|-|O\n-|-|-\n-|X|-"},
	".../.X./...":                   {"   |   |\n---+---+---\n   | X |\n---+---+---\n   |   |", "||\n|X|\n||", ",,\n,X,\n,,", "   / X /   ", "- - -\n- X -\n- - -"},
	"X..../...../..O../...../....X": {"X----\n-----\n--O--\n-----\n----X"},
	"...../..X../.....":             {"   |   |   |   |\n---+---+---+---+---\n   |   | X |   |\n---+---+---+---+---\n   |   |   |   |"},
	"XX.../OO.../.....":             {"XX...\n-----\nOO...\n-----\n....."},

	"XX......./OO......./........./.........": {"XX.......\nOO.......\n.........\n........."},
}

func TestOrdinaryWaysToWriteABoard(t *testing.T) {
	for want, texts := range drawings {
		for _, text := range texts {
			if game, err := (Reader{}).Text(text); err != nil || game.Board().String() != want {
				t.Errorf("%q: got %v, %v, want %s", text, game.Board(), err, want)
			}
		}
	}
}

func TestTwoReadingsAreBothShownAndTheSizePicksOne(t *testing.T) {
	for text, both := range map[string][2]string{
		"XX O/OO X/XO X":                          {"XXO/OOX/XOX", "XX.O/OO.X/XO.X"},
		"XXO /OOX /XXO /OOX ":                     {"XXO/OOX/XXO/OOX", "XXO./OOX./XXO./OOX."},
		"X   O\n  X  \nO    ":                     {"X...O/..X../O....", corner},
		"X-O\n---\n-X-\n---\nO--":                 {corner, "X.O/.../.X./.../O.."},
		"  | X | O | X |\n  | O | | |\n  | | | |": {".XOX./.O.../.....", "XOX/O../..."},
		"X........ ......... ......... ........O": {"X...../....../....../....../....../.....O", "X......../........./........./........O"},
	} {
		_, err := Reader{}.Text(text)
		for _, position := range both {
			if err == nil || !strings.Contains(err.Error(), " "+position) {
				t.Errorf("%q: got %v, want a refusal that shows %s", text, err, position)
			}
			if game, err := (Reader{Rules: shape(position)}).Text(text); err != nil || game.Board().String() != position {
				t.Errorf("%q with its size: got %v, %v, want %s", text, game.Board(), err, position)
			}
		}
	}
}

func TestWhatIsNoBoardIsRefusedWithTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   "blank",
		"         ":                          "blank",
		"X.O/.X/O..":                         "rows differ in length",
		"X O\n X\nO":                         "rows differ in length",
		"X../   /.O./...":                    "a row is missing",
		"XO X\n\nOX O\nX OX":                 "row",
		"XO--\n---\n-X--\n----\n----":        "rows differ in length",
		" X | O | X ":                        "3 cells",
		"X O X O X":                          "5 cells",
		"1|2|X\n4|O|6\n7|8|9":                "'1' is not a mark",
		"x../.q./...":                        "'q' is not a mark",
		"XOX/XO0/OXX":                        "0 may mean empty",
		"[[1,0,2],[0,1,0],[0,0,0]]":          "0 may mean empty",
		"[0, 1, -1, 0, 0, 0, 0, 0, 0]":       "0 may mean empty",
		"1 0 0\n0 2 0\n0 0 0":                "0 may mean empty",
		"100/020/000":                        "0 may mean empty",
		"X../.../...\nXO./.../...":           "several boards",
		"X..\n...\n...\n\n.O.\n...\n...":     "several boards",
		"_X_|___|_O_\n___|_X_|___\n_O_|___|": "single cells",
		"| | | |\n|---|---|---|\n|X| | |\n| |O| |\n| | | |": "single cells",
		"  0 1 2\n0 X - -\n2 - O -\n3 - - -":                "labels",
		"OO./X../...":                                       "--first o",
		"X\x00.\x00":                                        "UTF-16",
		strings.Repeat(".", 441):                            "not 21x21",
	} {
		if game, err := (Reader{}).Text(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v, want %q", text, game.Board(), err, want)
		}
	}
}

func TestOMayHaveBegun(t *testing.T) {
	r := Reader{Style: notation.Style{First: engine.O}}
	game, err := r.Text("OO./X../...")
	if board := game.Board(); err != nil || board.String() != "XX./O../..." || r.Mark(board.Turn()) != engine.X {
		t.Errorf("got %v, %v", board, err)
	}
	for text, want := range map[string]string{"XX./O../...": "2 X and 1 O: with --first o", "OOO/XX./X..": "O has a line and is to move"} {
		if _, err := r.Text(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
