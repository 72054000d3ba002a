package training

import (
	"context"
	"errors"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func board(position string) engine.Board { return must(engine.Parse(position, 0)) }

// play makes a move, and all the replies to it.
func play(t *testing.T, e Exercise, row, col int) Exercise {
	for e = must(e.Play(engine.Cell{Row: row, Col: col}, coach.Explainer{})); e.Waiting(); {
		e = e.Reply(t.Context())
	}
	return e
}

// fork is won from 1 0 or 2 0.
func fork() Exercise {
	return toWin(bot.Puzzle{Board: board("XO./.X./..O"), Moves: 2, Best: engine.Cell{Row: 2}})
}

func TestStatusSaysWhatCameOfAMove(t *testing.T) {
	for want, e := range map[string]Exercise{
		"X to move and win in 2":                                    fork(),
		"X to move and win in 1":                                    play(t, fork(), 1, 0),
		"0 2 does not win in 2: O answers 2 0":                      play(t, fork(), 0, 2),
		"Solved! Player X has won":                                  play(t, toWin(bot.Puzzle{Board: board("XX./OO./..."), Moves: 1}), 0, 2),
		"2 0 lets O win":                                            play(t, toHold(board("OO./..X/.X.")), 2, 0),
		"0 2 lets X make a fork: you cannot block both 1 0 and 2 1": play(t, toHold(board("X../.O./..X")), 0, 2),
	} {
		if got := e.Status(coach.Explainer{}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMoveThatLosesAtOnceIsCalledThat(t *testing.T) {
	e := play(t, toWin(bot.Puzzle{Board: board("XX./OO./..."), Moves: 1}), 2, 2)
	if got, want := e.Status(coach.Explainer{}), "2 2 lets O win"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := e.Status(coach.Explainer{OnScreen: true}), "Bottom right lets O win"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := play(t, fork(), 0, 2).Status(coach.Explainer{OnScreen: true}), "Top right does not win in 2: O takes the bottom left"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUndoGoesBackOneMoveOfThePlayer(t *testing.T) {
	start := fork()
	right := play(t, start, 1, 0)
	wrong := play(t, right, 2, 1)
	if got := must(wrong.Undo()); !wrong.Failed() || got.Game.Board() != right.Game.Board() || !got.Missed {
		t.Errorf("undoing a wrong move gave %v", got.Game.Board())
	}
	if got := must(right.Undo()); got.Game.Board() != start.Game.Board() || got.Status(coach.Explainer{}) != start.Status(coach.Explainer{}) {
		t.Errorf("undoing a right move gave %v", got.Game.Board())
	}
	if _, err := start.Undo(); !errors.Is(err, match.ErrNothingToUndo) {
		t.Errorf("got %v", err)
	}
}

func TestHintIsANudgeAndThenTheAnswer(t *testing.T) {
	nudged, nudge, isAnswer := fork().Hint(coach.Explainer{})
	if nudge != "look in row 2" || isAnswer || !nudged.Helped {
		t.Errorf("got %q", nudge)
	}
	if _, nudge, _ := fork().Hint(coach.Explainer{OnScreen: true}); nudge != "look in the bottom row" {
		t.Errorf("on the screen, got %q", nudge)
	}
	if _, answer, isAnswer := nudged.Hint(coach.Explainer{OnScreen: true}); answer != "the bottom left" || !isAnswer {
		t.Errorf("got %q", answer)
	}
	if _, _, isAnswer := play(t, nudged, 2, 0).Hint(coach.Explainer{}); isAnswer {
		t.Error("the next turn has no nudge")
	}
}

func TestReplyThatIsCutShortJudgesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if e := must(fork().Play(engine.Cell{Row: 2}, coach.Explainer{})).Reply(ctx); !e.Waiting() || e.Missed {
		t.Errorf("got %+v", e)
	}
}
