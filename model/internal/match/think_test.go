package match

import (
	"testing"
	"time"

	"tictactoe/engine"
)

func TestRepeatableMoveIsTheSameOnASlowMachine(t *testing.T) {
	defer func(usual time.Duration) { moveTime = usual }(moveTime)
	settings := Settings{X: Human, O: "expert", Rules: engine.Rules{Rows: 15, Cols: 15, InARow: 5}}
	m := must(New(Config{Settings: settings, Repeatable: true}))
	must(m.Do(Start{Settings: settings}))
	play(m, "3 4")
	moveTime = time.Hour
	want := m.ComputerMove(t.Context())
	moveTime = 0
	if got := m.ComputerMove(t.Context()); got != want {
		t.Errorf("got %v with no time, and %v with an hour", got, want)
	}
}
