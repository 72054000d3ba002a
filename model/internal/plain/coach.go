package plain

import (
	"context"
	"strings"

	"tictactoe/engine/bot"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
)

// coachable reports whether there is a move to advise on, and if not says why.
func (d *dialogue) coachable() bool {
	err := coach.CheckAdvice(d.match.State)
	if err != nil {
		d.say(err.Error())
	}
	_, _ = d.match.Do(match.MarkHelped{})
	_ = d.out.Flush() // before the wait; the next prompt reports an error
	return err == nil
}

func (d *dialogue) hint(ctx context.Context) {
	if !d.coachable() {
		return
	}
	board := d.match.Game.Board()
	tip := coach.Advise(ctx, board)
	d.say("Hint: " + coach.Explain(d.match.Names()).Tip(tip, board))
	if again := d.hinted == d.match.Revision+1; len(tip.Line) > 1 && again {
		d.say("The line: " + coach.Explain(d.match.Names()).BestPlay(board, tip.Line))
	} else if len(tip.Line) > 1 {
		d.say("Type hint again for the whole line")
	}
	d.hinted = d.match.Revision + 1
}

func (d *dialogue) analyze(ctx context.Context) {
	if !d.coachable() {
		return
	}
	var last coach.Overview
	for overview := range coach.Explain(d.match.Names()).Analyze(ctx, d.match.Game.Board()) {
		last = overview
	}
	if d.brief {
		d.say(strings.Join(last.Spoken, "\n"))
	} else {
		d.sayBoard(last.Signs)
		d.say(last.Legend)
	}
}

func (d *dialogue) review(ctx context.Context) {
	review, err := coach.NewReview(d.match.Game)
	if err != nil {
		d.say(err.Error())
		return
	}
	_, _ = d.match.Do(match.MarkHelped{})
	_ = d.out.Flush() // before the wait; the next prompt reports an error
	done := func() {}
	if !d.brief { // a screen reader would read out every step
		done = d.showProgress("Reviewing")
	}
	for progress := range review.Work(ctx) {
		review = progress
	}
	done()

	n := d.match.Names()
	d.say("Review")
	for _, mistake := range review.Mistakes() {
		d.say(strings.Join(coach.Explain(n).Remarks(review, mistake), "\n"))
		if t := review.Turning; t != nil && t.Move == mistake.Move && t.Reply.Value == bot.Win && len(t.Reply.Line) > 1 {
			d.say("The line: " + coach.Explain(n).BestPlay(review.Game.At(t.Number).Board(), t.Reply.Line))
		}
	}
	if conclusion := review.Conclusion(); conclusion != "" {
		d.say(conclusion)
	}
}
