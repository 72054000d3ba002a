package linemode

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/training"
)

func (d *Dialogue) explainer() coach.Explainer { return coach.Explainer{Names: d.match.Names()} }

// coachable reports whether there is a move to advise on, and if not says why.
func (d *Dialogue) coachable() bool {
	err := coach.CheckAdvice(d.match.State)
	if err != nil {
		d.sayError(err)
	}
	_, _ = d.match.Do(match.MarkHelped{})
	d.flushBeforeWait()
	return err == nil
}

func (d *Dialogue) hint(ctx context.Context) {
	if !d.coachable() {
		return
	}
	board := d.match.Game.Board()
	tip := d.findings.Tip(ctx, board)
	d.say("Hint: " + d.explainer().Tip(tip, board))
	if again := d.hinted == d.match.Revision+1; len(tip.BestPlay.Moves) > 1 && again {
		d.say("The line: " + d.explainer().Moves(board, tip.BestPlay.Moves))
	} else if len(tip.BestPlay.Moves) > 1 {
		d.say("Type hint again for the whole line")
	}
	d.hinted = d.match.Revision + 1
}

func (d *Dialogue) analyze(ctx context.Context) {
	if !d.coachable() {
		return
	}
	var survey coach.Survey
	for better := range d.findings.Analyze(ctx, d.match.Game.Board()) {
		survey = better
	}
	overview := d.explainer().Overview(survey)
	if d.brief {
		d.say(strings.Join(overview.Spoken, "\n"))
	} else {
		d.sayBoard(overview.Signs)
		d.say(overview.Legend)
	}
	if overview.Expected != "" {
		d.say(overview.Expected)
	}
}

func (d *Dialogue) review(ctx context.Context) {
	review, ok := d.reviewUntil(ctx, coach.Complete)
	if !ok {
		return
	}
	d.say("Review\n" + strings.Join(d.explainer().Report(review), "\n"))
	if review.Turning > 0 {
		d.say(fmt.Sprintf("Type try to play move %d again", review.Turning))
	}
}

// reviewUntil reviews the game up to a stage. If there is nothing to review, it says so.
func (d *Dialogue) reviewUntil(ctx context.Context, stage coach.Stage) (review coach.Review, ok bool) {
	review, err := d.findings.NewReview(d.match.Game)
	if err != nil {
		d.sayError(err)
		return review, false
	}
	_, _ = d.match.Do(match.MarkHelped{})
	d.flushBeforeWait()
	done := make(chan struct{})
	go func() {
		defer close(done)
		review, err = review.Until(ctx, stage)
	}()
	if !d.brief { // a screen reader would read out every step
		d.Await(done, "Reviewing", time.Now(), func() string { return "" })
	}
	<-done
	return review, err == nil
}

// moveToTry returns the number that was typed, or with none the turning point. If there is no such move, it says so.
func (d *Dialogue) moveToTry(ctx context.Context, typed string) (number int, ok bool) {
	played := d.match.Game.Played()
	if err := d.match.Game.CheckRule(); err != nil {
		d.sayError(err)
		return 0, false
	}
	if played == 0 {
		d.say("No moves to try again yet")
		return 0, false
	}
	refusal := fmt.Sprintf("Type try and the number of a move, from 1 to %d", played)
	number, _ = strconv.Atoi(strings.TrimPrefix(typed, "move ")) // Any other word gives 0.
	if typed == "" {
		review, ok := d.reviewUntil(ctx, coach.CheckingOthers)
		if !ok {
			return 0, false
		}
		number, refusal = review.Turning, "This game has no turning point. "+refusal
	}
	if number < 1 || number > played {
		d.say(refusal)
		return 0, false
	}
	return number, true
}

// try plays a trial, and then comes back to the game.
func (d *Dialogue) try(ctx context.Context, typed string) error {
	number, ok := d.moveToTry(ctx, typed)
	if !ok {
		return nil
	}
	game := d.match.Game
	_, _ = d.match.Do(match.MarkHelped{})
	series, e := training.NewTrial(&d.findings, game, number)
	d.say(fmt.Sprintf("Trying move %d again. Type back to leave", number))
	_, _, err := d.solve(ctx, series, e)
	if err == nil && game.Over() {
		d.say("Back to the end of the game")
	}
	return d.backToTheGame(err)
}
