package plain

import (
	"context"
	"fmt"
	"maps"

	"tictactoe/engine"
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
	line := "Hint: " + d.match.Names().Tip(tip, board.Turn())
	if len(tip.Cells) > 0 {
		line += " (see " + d.match.Names().Cells(tip.Cells) + ")"
	}
	d.say(line)
}

func (d *dialogue) analyze(ctx context.Context) {
	if !d.coachable() {
		return
	}
	board := d.match.Game.Board()
	analysis := match.Analysis(maps.Collect(match.Analyze(ctx, board)))
	if !d.brief {
		d.sayBoard(analysis)
		d.say(match.Legend(board.Turn(), match.Letter(bot.Unknown)))
		return
	}

	d.sayAnalysis(board, analysis)
}

// sayAnalysis lists the cells by value, since a grid is hard to hear. So are
// hundreds of cells: a value that most of them share is said last, with no list.
func (d *dialogue) sayAnalysis(board engine.Board, analysis match.Analysis) {
	const mostToHear = 12
	free := board.Free()
	cells := map[bot.Value][]engine.Cell{}
	for _, cell := range free {
		cells[analysis[cell]] = append(cells[analysis[cell]], cell)
	}
	var rest string
	for _, value := range []bot.Value{bot.Win, bot.Draw, bot.Loss, bot.Unknown} {
		switch count, head := len(cells[value]), fmt.Sprintf("For %v, %v: ", board.Turn(), value); {
		case count == 0:
		case count <= mostToHear:
			d.say(head + d.match.Names().Cells(cells[value]))
		case count == len(free):
			d.say(head + "every free cell")
		case count >= len(free)-mostToHear:
			rest = head + "every other free cell"
		default:
			d.say(fmt.Sprintf("%s%s and %d more", head, d.match.Names().Cells(cells[value][:mostToHear]), count-mostToHear))
		}
	}
	if rest != "" {
		d.say(rest)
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

	for _, mistake := range review.Mistakes() {
		d.say(d.match.Names().Mistake(mistake))
	}
	if conclusion := review.Conclusion(); conclusion != "" {
		d.say(conclusion)
	}
}
