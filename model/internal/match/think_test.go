package match

import (
	"context"
	"testing"
	"time"

	"tictactoe/engine"
)

func TestRepeatableMoveIsTheSameOnASlowMachine(t *testing.T) {
	defer func(usual time.Duration) { moveTime = usual }(moveTime)
	settings := Settings{X: Human, O: "expert", Rules: engine.Rules{Rows: 15, Cols: 15, InARow: 5}}
	m := must(New(Config{Settings: settings, Repeatable: true}))
	must(m.Do(Start{Settings: settings}))
	play(m, "1 2")
	moveTime = time.Hour
	want := m.ComputerMove(t.Context())
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if m.ComputerMove(ended) == want {
		t.Fatal("this move needs no thought, so it shows nothing")
	}
	moveTime = 0
	if got := m.ComputerMove(t.Context()); got != want {
		t.Errorf("got %v with no time, and %v with an hour", got, want)
	}
}
