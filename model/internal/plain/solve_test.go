package plain

import (
	"strings"
	"testing"
	"time"
)

func solveInput(t *testing.T, input string) (answers, warnings string) {
	t.Helper()
	var out, said strings.Builder
	s := Solver{Console: Console{In: strings.NewReader(input), Out: &out, Err: &said}, Time: time.Millisecond, JSON: true}
	if err := s.SolveInput(t.Context()); err != nil {
		t.Fatal(err)
	}
	return out.String(), said.String()
}

func TestABoardPipedARowALineIsPointedOutOnce(t *testing.T) {
	for _, first := range []string{"XO.......\n", "XX.......\n", "XXX......\n"} {
		answers, warnings := solveInput(t, first+strings.Repeat(".........\n", 7)+"O........\n")
		if strings.Count(answers, "\n") != 9 || strings.Count(warnings, "one board") != 1 {
			t.Errorf("got\n%s%s", answers, warnings)
		}
	}
}

func TestABatchOfPositionsAndGamesGetsNoWarning(t *testing.T) {
	for _, input := range []string{strings.Repeat("XO./.../...\n", 3), "3x3: b2\n3x3: a1\n", "3x3: b2\nb3\n", "XO.......\n", "h8 i9\nh8 g7\n"} {
		if answers, warnings := solveInput(t, input); warnings != "" || strings.Count(answers, `"value"`) != strings.Count(input, "\n") {
			t.Errorf("%q: got\n%s%s", input, answers, warnings)
		}
	}
}

func TestSpacesAtTheEndsOfAPipedLineAreCells(t *testing.T) {
	answers, _ := solveInput(t, " XO/ X /O  \r\nXXO /OOX /XXO /OOX \n")
	if !strings.Contains(answers, `"position":".XO/.X./O.."`) || !strings.Contains(answers, "can be read as") {
		t.Errorf("got\n%s", answers)
	}
}
