package linemode

import (
	"context"
	"strings"

	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
)

func (d *Dialogue) explainer() coach.Explainer { return coach.Explainer{Names: d.match.Names()} }

// coachable reports whether there is a move to advise on, and if not says why.
func (d *Dialogue) coachable() bool {
	err := coach.CheckAdvice(d.match.State)
	if err != nil {
		d.sayError(err)
	}
	_, _ = d.match.Do(match.MarkHelped{})
	_ = d.out.Flush() // before the wait; the next prompt reports an error
	return err == nil
}

func (d *Dialogue) hint(ctx context.Context) {
	if !d.coachable() {
		return
	}
	board := d.match.Game.Board()
	tip := d.findings.Tip(ctx, board)
	d.say("Hint: " + d.explainer().Tip(tip, board))
	if again := d.hinted == d.match.Revision+1; len(tip.BestPlay) > 1 && again {
		d.say("The line: " + d.explainer().Moves(board, tip.BestPlay))
	} else if len(tip.BestPlay) > 1 {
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
	review, err := d.findings.NewReview(d.match.Game)
	if err != nil {
		d.sayError(err)
		return
	}
	_, _ = d.match.Do(match.MarkHelped{})
	_ = d.out.Flush() // before the wait; the next prompt reports an error
	done := func() {}
	if !d.brief { // a screen reader would read out every step
		done = d.ShowProgress("Reviewing", func() string { return "" })
	}
	for progress := range review.Work(ctx) {
		review = progress
	}
	done()
	if ctx.Err() != nil { // What a review that was stopped has found is not the whole truth.
		return
	}

	d.say("Review")
	for _, mistake := range review.Mistakes() {
		d.say(strings.Join(d.explainer().Remarks(review, mistake), "\n"))
	}
	if conclusion := review.Conclusion(); conclusion != "" {
		d.say(conclusion)
	}
}
