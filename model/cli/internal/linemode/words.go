package linemode

import (
	"context"
	"fmt"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// wordList is a format. It takes a column and a cell, as they are named in this run.
const wordList = `At either prompt you can type:
board: the board, and the cells of each side
row 1, column %s: the marks in that row or column
around %s: the marks in the four lines through that cell
last: the last move
moves: the whole game, as a line to share
hint, tip: the best move, and why; again, the line of a win
analyze, analysis: what each free cell leads to
analyze on, analyze off: repeat that every turn, or stop
review: the mistakes, and the turning point
try, try 5: another move at the turning point, or in place of move 5
learn, learn 3: the lessons, or one of them
puzzle: a puzzle to solve
undo, redo: take a move back, or play it again
score: the results of this sitting
games: the newest saved games
stats: your progress, and the results of saved games
draw: end a game that nobody can win
swap: change sides for the next game
new: start a new game
resume: go on with the saved game
help: this list
quit, exit, q: leave`

// obey carries out a word that may be typed at either prompt, if it is one.
func (d *Dialogue) obey(ctx context.Context, word string) (bool, error) {
	switch first, rest, _ := strings.Cut(word, " "); first {
	case "learn":
		return true, d.learnBreak(ctx, rest)
	case "try":
		return true, d.try(ctx, rest)
	}
	if isQuit(word) {
		return true, errQuit
	}
	switch word {
	case "new":
		return true, d.start(ctx, true)
	case "help":
		d.say(match.Goal(d.match.Game.Board()))
		d.say("A move is " + d.match.Names().Form() + ", like " + d.match.Names().Example() + ".")
		d.say(fmt.Sprintf(wordList, d.match.Names().Col(1), d.match.Names().Example()))
	case "score":
		d.sayScore()
	case "swap":
		d.swapping = !d.swapping
		x, o := namesByMark(d.next())
		d.say(fmt.Sprintf("Sides swapped for the next game: X (%s), O (%s)", x, o))
	case "draw":
		news, refusal := d.match.Do(match.Draw{})
		d.report(ctx, news, refusal)
	case "board":
		d.describeBoard()
	case "last":
		d.sayLastMove(d.match.Game)
	case "moves":
		d.say(d.match.Game.GameText())
		if !d.match.Game.CanBeJudged() {
			d.sayError(match.ErrNoLineForRule)
		}
	case "stats", "games":
		d.saySaved(ctx, word)
	case "puzzle":
		return true, d.puzzleBreak(ctx)
	case "hint", "tip":
		d.hint(ctx)
	case "analyze", "analysis", "analyze on", "analysis on":
		d.analysing = d.analysing || strings.HasSuffix(word, " on")
		d.analyze(ctx)
	case "analyze off", "analysis off":
		d.analysing = false
		d.say("Analysis is off")
	case "review":
		d.review(ctx)
	case "undo":
		news, refusal := d.match.Do(match.Undo{})
		d.report(ctx, news, refusal)
	case "redo":
		news, refusal := d.match.Do(match.Redo{})
		d.report(ctx, news, refusal)
	case "resume":
		d.resume(ctx)
	default:
		return d.describeLine(d.match.Game, word), nil
	}
	return true, nil
}

func (d *Dialogue) resume(ctx context.Context) {
	news, refusal := d.match.Do(match.Resume{You: d.match.Game.Person(), Friend: d.match.Game.Friend()})
	switch {
	case refusal == nil:
		d.say("Resumed: " + d.match.Game.Summary())
		d.sayOpenedPosition()
	case d.store != nil:
		refusal = fmt.Errorf("%w. For an older one, type games, and then run tictactoe open with its id", refusal)
	}
	d.report(ctx, match.News{Warnings: news.Warnings}, refusal)
}

func (d *Dialogue) sayScore() {
	game, score := d.match.Game, d.match.Game.Score
	x, o := namesByMark(game.Settings)
	d.say(fmt.Sprintf("Score: X (%s) %d, O (%s) %d, draws %d", x, score.X, o, score.O, score.Draws))
	if game.Has(match.Adaptive) {
		d.say(fmt.Sprint("Your level: ", d.match.Rating(game.Settings).Level()))
	}
}

func namesByMark(players match.Settings) (x, o string) {
	return players.Side(engine.X, "").Name, players.Side(engine.O, "").Name
}

func (d *Dialogue) saySaved(ctx context.Context, word string) {
	var err error
	switch {
	case d.store == nil:
		err = match.ErrNoRecord
	case word == "games":
		err = listGames(ctx, d.out, d.store, 20)
	default:
		err = d.sayStats(ctx)
	}
	if err != nil {
		d.sayError(err)
	}
}
