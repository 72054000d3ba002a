package statistics

import (
	"testing"

	"tictactoe/model/internal/people"
)

func TestLevelIsShownWithHowItHasMoved(t *testing.T) {
	roster := people.Roster{}
	for _, result := range []string{"win", "win", "loss"} {
		roster.Add(people.Entry{Board: "9x9/5", Result: result})
	}
	for steps, want := range map[Steps]string{
		Blocks:     "▁▅█▆",
		ASCIISteps: "_-'-",
		Spoken:     "Lately 4 9 13 11",
	} {
		if got := Progress(roster.Of(""), "", steps)[0]; got != "Level 11 of 20 on 9x9, five in a row  "+want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
