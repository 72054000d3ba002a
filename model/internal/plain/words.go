package plain

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
)

const wordList = `At either prompt you can type:
board: the board, and the cells of each side
hint: the best move, and why
analyze: what each free cell leads to
analyze on, analyze off: repeat that every turn, or stop
review: the moves that changed the result
undo, redo: take a move back, or play it again
score: the results of this sitting
new: start a new game
resume: go on with the saved game
help: this list
quit: leave`

// obey carries out a word that may be typed at either prompt, if it is one.
func (d *dialogue) obey(ctx context.Context, word string) (bool, error) {
	switch word {
	case "quit":
		return true, errQuit
	case "new":
		return true, d.start(true)
	case "help":
		d.say(match.Goal(d.match.Game.Rules))
		d.say("A move is a row, then a column, like " + d.match.Example() + ".")
		d.say(wordList)
	case "score":
		game, score := d.match.Game, d.match.Score
		d.say(fmt.Sprintf("Score: X (%s) %d, O (%s) %d, draws %d", game.X, score.X, game.O, score.O, score.Draws))
	case "board":
		d.describeBoard()
	case "hint":
		d.hint(ctx)
	case "analyze", "analyze on":
		d.analysing = d.analysing || word == "analyze on"
		d.analyze(ctx)
	case "analyze off":
		d.analysing = false
		d.say("Analysis is off")
	case "review":
		d.review(ctx)
	case "undo":
		news, refusal := d.match.Undo()
		d.report(ctx, news, refusal)
	case "redo":
		news, refusal := d.match.Redo()
		d.report(ctx, news, refusal)
	case "resume":
		news, refusal := d.match.Resume()
		news.Text = "Resumed: " + d.match.Game.Summary()
		d.report(ctx, news, refusal)
	default:
		return false, nil
	}
	return true, nil
}

func (d *dialogue) describeBoard() {
	game := d.match.Game
	d.say(grid(game.Board(), d.match.Notation, nil))
	cells := map[engine.Mark][]engine.Cell{}
	for number := 1; number <= game.Played(); number++ {
		move := game.Move(number)
		cells[move.Mark()] = append(cells[move.Mark()], move.Cell)
	}
	for _, mark := range []engine.Mark{engine.X, engine.O} {
		slices.SortFunc(cells[mark], func(a, b engine.Cell) int { return (a.Row-b.Row)*engine.MaxSide + a.Col - b.Col })
		d.say(fmt.Sprintf("%v has: %s", mark, d.match.Cells(cells[mark])))
	}
}

// coachable reports whether there is a move to advise on, and if not says why.
func (d *dialogue) coachable() bool {
	err := d.match.Coachable()
	if err != nil {
		d.say(err.Error())
	}
	_ = d.out.Flush() // before the wait; the next prompt reports an error
	return err == nil
}

func (d *dialogue) hint(ctx context.Context) {
	if !d.coachable() {
		return
	}
	board := d.match.Game.Board()
	tip := match.Advise(ctx, board)
	line := "Hint: " + d.match.Tip(tip, board.Turn())
	if len(tip.Cells) > 0 {
		line += " (see " + d.match.Cells(tip.Cells) + ")"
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
		d.say(grid(board, d.match.Notation, analysis))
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
			d.say(head + d.match.Cells(cells[value]))
		case count == len(free):
			d.say(head + "every free cell")
		case count >= len(free)-mostToHear:
			rest = head + "every other free cell"
		default:
			d.say(fmt.Sprintf("%s%s and %d more", head, d.match.Cells(cells[value][:mostToHear]), count-mostToHear))
		}
	}
	if rest != "" {
		d.say(rest)
	}
}

func (d *dialogue) review(ctx context.Context) {
	review, err := d.match.Review()
	if err != nil {
		d.say(err.Error())
		return
	}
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
		d.say(d.match.Mistake(mistake))
	}
	if conclusion := review.Conclusion(); conclusion != "" {
		d.say(conclusion)
	}
}
