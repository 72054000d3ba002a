package gomocup

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"
)

// answers returns what the brain says, with no time to think, to commands joined by ";".
func answers(t *testing.T, commands string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(t.Context(), strings.NewReader("INFO timeout_turn 0\n"+strings.ReplaceAll(commands, ";", "\r\n")), &out, "v1"); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(strings.TrimSuffix(out.String(), "\n"), "\n", ";")
}

// In these, the brain or else its opponent has four in column 2, which only 2,4 can make five.
const (
	ourFour   = "BOARD;2,0,1;2,1,1;2,2,1;2,3,1;0,0,2;4,0,2;0,2,2;4,3,2;DONE"
	theirFour = "BOARD;2,0,2;2,1,2;2,2,2;2,3,2;0,0,1;4,0,1;0,2,1;DONE"
)

// In this, the brain can make six at 3,7, or block a five at 4,0.
const sixOrBlock = "BOARD;0,7,1;1,7,1;2,7,1;4,7,1;5,7,1;0,0,2;1,0,2;2,0,2;3,0,2;9,9,2;DONE"

func TestConversations(t *testing.T) {
	const move = `\d+,\d+`
	for commands, want := range map[string]string{
		"ABOUT":                                                `name="tictactoe", version="v1"`,
		"START 15;BEGIN":                                       "OK;7,7",
		"RECTSTART 19,5;BEGIN":                                 "OK;9,2",
		"START 20;TURN 19,19;TURN 0,0":                         "OK;" + move + ";" + move,
		" start\t15 ;;turn 1 , 2":                              "OK;" + move,
		"START 20;" + ourFour:                                  "OK;2,4",
		"START 5;" + theirFour:                                 "OK;2,4",
		"START 15;BOARD;DONE":                                  "OK;7,7",
		"START 15;BEGIN;RESTART;BEGIN":                         "OK;7,7;OK;7,7",
		"START 15;BEGIN;START 9;BEGIN":                         "OK;7,7;OK;4,4",
		"START 15;BEGIN;BOARD;DONE":                            "OK;7,7;7,7",
		"START 15;END;ABOUT":                                   "OK",
		"START 15;BEGIN;TAKEBACK 7,7;BEGIN":                    "OK;7,7;OK;7,7",
		"INFO folder /tmp;INFO;INFO timeout_turn soon;START 5": "OK",
		"START 15;INFO timeout_turn 30;TURN 7,7":               "OK;" + move,
		"START 15;INFO max_memory 0;INFO time_left -5;BEGIN":   "OK;7,7",

		"SWAP2BOARD;START 15":                   "UNKNOWN command SWAP2BOARD;OK",
		"SWAP2BOARD;7,7;8,7;DONE;#x;DONE":       "UNKNOWN command SWAP2BOARD;UNKNOWN command #X;UNKNOWN command DONE",
		"\x1b[2Jclear":                          `UNKNOWN command \[2JCLEAR`,
		strings.Repeat("x", 1<<16) + ";START 5": `UNKNOWN command X+\.\.\.;OK`,

		"START 21;START 4;RECTSTART 30,20":                     "(ERROR unsupported size [^;]*;?){3}",
		"START;START big;RECTSTART 15":                         "(ERROR (RECT)?START takes [^;]*;?){3}",
		"BEGIN;TURN 1,1;RESTART;TAKEBACK 1,1;BOARD;1,1,2;DONE": "(ERROR there is no board[^;]*;?){5}",

		"START 15;TURN 15,0;TURN 0,-1;BEGIN":                    "OK;ERROR 15,0 is off the board;ERROR 0,-1 is off the board;7,7",
		"START 15;TURN h8":                                      `OK;ERROR "h8" is not a move.*`,
		"START 15;BEGIN;TURN 7,7;TURN 8,8":                      "OK;7,7;ERROR 7,7 is taken;" + move,
		"START 15;BEGIN;BEGIN":                                  "OK;7,7;ERROR it is not the brain's turn.*",
		"START 15;TAKEBACK 7,7":                                 "OK;ERROR 7,7 has no stone to take back",
		"START 15;BOARD;1,1,3;2,2,1;DONE;BEGIN":                 `OK;ERROR "1,1,3" is not a stone[^;]*;7,7`,
		"START 15;BOARD;1,1,1;1,1,2;DONE":                       "OK;ERROR 1,1 is taken",
		"START 15;BOARD;1,1,2;2,2,2;DONE;BEGIN":                 "OK;ERROR it is not the brain's turn[^;]*;7,7",
		"START 15;BOARD;1,1,2":                                  "OK;ERROR BOARD has no DONE",
		"START 15;BOARD;1,1,2;END;ABOUT":                        "OK",
		"START 15;" + ourFour + ";TURN 9,9":                     "OK;2,4;ERROR the game is over",
		"START 15;INFO rule 9;TURN 7,7;INFO rule 0;BEGIN":       "OK;ERROR unsupported rule 9[^;]*;7,7",
		"START 15;" + sixOrBlock + ";INFO rule 1;" + sixOrBlock: "OK;3,7;4,0",

		// Without END, this would think for an hour.
		"START 15;INFO timeout_turn 3600000;TURN 7,7;INFO time_left 9;END": "OK;" + move,
		"INFO rule renju;START 15;BEGIN":                                   "OK;ERROR unsupported rule renju.*",
		"INFO rule 4;START 15;BEGIN":                                       "OK;ERROR unsupported rule 4.*",
		"START 15;INFO max_memory 1000;BEGIN":                              "OK;ERROR max_memory is too small.*",
	} {
		if got := answers(t, commands); !regexp.MustCompile("^" + want + "$").MatchString(got) {
			t.Errorf("%.80q: got %q, want %s", commands, got, want)
		}
	}
}

func TestExampleInAnErrorIsAccepted(t *testing.T) {
	for wrong, before := range map[string]string{"START": "", "RECTSTART": "", "TURN": "START 5;TURN "} {
		_, example, _ := strings.Cut(answers(t, "START 5;"+wrong), "as in ")
		if got := answers(t, before+example); example == "" || strings.Contains(got, "ERROR") {
			t.Errorf("%s suggests %q, which gets %s", wrong, example, got)
		}
	}
}

func TestEachLineIsAnsweredBeforeTheNextIsSent(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		commands, manager := io.Pipe()
		replies, brain := io.Pipe()
		go func() { brain.CloseWithError(Serve(t.Context(), commands, brain, "")) }()
		lines := bufio.NewScanner(replies)
		for _, exchange := range [][2]string{{"START 15", "OK"}, {"BEGIN", "7,7"}, {"END", ""}} {
			if _, err := fmt.Fprint(manager, exchange[0], end); err != nil {
				t.Fatal(err)
			}
			if lines.Scan(); lines.Text() != exchange[1] || lines.Err() != nil {
				t.Errorf("%q: got %q, %v", exchange[0]+end, lines.Text(), lines.Err())
			}
		}
	}
}

func limitsAfter(infos string) limits {
	l := usualLimits
	for info := range strings.SplitSeq(infos, ";") {
		l.set(firstWord(info))
	}
	return l
}

func TestThinkingEndsWellWithinEachLimitOfTime(t *testing.T) {
	for infos, want := range map[string]time.Duration{
		"": 970,
		"timeout_turn 200;timeout_match 0;time_left 2147483647": 178,
		"timeout_turn 30000;timeout_match 180100":               9000,
		"timeout_turn 30000;time_left 2100;timeout_match 0":     100,
		"timeout_match 1000;timeout_match 0":                    970,
		"TIMEOUT_TURN 0":                                        -20,
		"time_left 100":                                         0,
	} {
		if got := limitsAfter(infos).thinkingTime(); got != want*time.Millisecond {
			t.Errorf("%s: got %v", infos, got)
		}
	}
}

func TestTimeOfAMatchIsCountedDownAndRenewed(t *testing.T) {
	b := brain{limits: limitsAfter("timeout_turn 0;timeout_match 60000")}
	empty, _ := newBoard(15, 15)
	if _, err := b.move(t.Context(), empty, time.Now().Add(-time.Second)); err != nil || b.limits.left > 59*time.Second {
		t.Errorf("after a move of a second, %v is left: %v", b.limits.left, err)
	}
	if _, err := b.answer(t.Context(), "RESTART", ""); err != nil || b.limits.left != time.Minute {
		t.Errorf("a new game has %v: %v", b.limits.left, err)
	}
}

func TestTableLeavesRoomInTheMemory(t *testing.T) {
	for _, bytes := range []int{programBytes, 32 << 20, 350 << 20} {
		if table := limitsAfter(fmt.Sprint("max_memory ", bytes)).tableBytes(); table < 0 || programBytes+2*table > bytes {
			t.Errorf("%d bytes get a table of %d", bytes, table)
		}
	}
}

func FuzzEveryAnswerIsOfTheProtocol(f *testing.F) {
	f.Add("START 5;" + theirFour + ";TAKEBACK 2,4;TURN 1,1;RESTART;RECTSTART 6,7;BEGIN;ABOUT")
	answer := regexp.MustCompile(`^((OK|\d+,\d+|(ERROR |UNKNOWN |name=)\PC*)\n)*$`)
	f.Fuzz(func(t *testing.T, commands string) {
		commands = strings.ReplaceAll(strings.ReplaceAll(strings.ToUpper(commands), "TIMEOUT", ""), ";", "\n")
		var out strings.Builder
		err := Serve(t.Context(), strings.NewReader("INFO timeout_turn 0\nINFO max_memory 22000000\n"+commands), &out, "")
		if err != nil || !answer.MatchString(out.String()) {
			t.Errorf("got %q, %v", out.String(), err)
		}
	})
}
