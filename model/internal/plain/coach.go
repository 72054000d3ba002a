package plain

import (
	"context"
	"strings"

	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
)

// coachable reports whether there is a move to advise on, and if not says why.
func (d *dialogue) coachable() bool {
	err := d.match.Coachable()
	if err != nil {
		d.say(err.Error())
	}
	d.match.Help()
	_ = d.out.Flush() // before the wait; the next prompt reports an error
	return err == nil
}

func (d *dialogue) hint(ctx context.Context) {
	if !d.coachable() {
		return
	}
	board := d.match.Game.Board()
	tip := match.Advise(ctx, board)
	d.say("Hint: " + d.match.Names().Tip(tip, board))
	if again := d.hinted == d.match.Revision+1; len(tip.Line) > 1 && again {
		d.say("The line: " + d.match.Names().Line(board, tip.Line))
	} else if len(tip.Line) > 1 {
		d.say("Type hint again for the whole line")
	}
	d.hinted = d.match.Revision + 1
}

func (d *dialogue) analyze(ctx context.Context) {
	if !d.coachable() {
		return
	}
	var last match.Overview
	for overview := range d.match.Names().Analyze(ctx, d.match.Game.Board()) {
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
	review, err := d.match.Game.Review()
	if err != nil {
		d.say(err.Error())
		return
	}
	d.match.Help()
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
		d.say(strings.Join(n.Remarks(review, mistake), "\n"))
		if t := review.Turning; t != nil && t.Move == mistake.Move && t.Reply.Value == bot.Win && len(t.Reply.Line) > 1 {
			d.say("The line: " + n.Line(review.Game.At(t.Number).Board(), t.Reply.Line))
		}
	}
	if conclusion := review.Conclusion(); conclusion != "" {
		d.say(conclusion)
	}
}
