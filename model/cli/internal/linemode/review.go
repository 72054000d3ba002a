package linemode

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"time"

	"tictactoe/engine/notation"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
)

// A Reviewer is the review command.
type Reviewer struct {
	Console
	Style  notation.Style
	Number int // of the only game to review, or 0 for all
	JSON   bool
	Brief  bool // for a screen reader: no line that is rewritten
}

// reviewsAhead is how many reviews may wait behind a slow one, for each core.
const reviewsAhead = 8

// A reviewTask is a game that one goroutine reviews, and another prints.
type reviewTask struct {
	index int
	done  chan struct{} // closed once the printout is filled in
	printout
}

// A printout is all that is kept of a review until its turn comes.
type printout struct {
	text  string
	cause error // why there is no review
}

// Review prints the review of each game, in their order, with one at work on each core. A
// game that cannot be reviewed does not stop the others, but makes it return an error in the end.
func (r Reviewer) Review(ctx context.Context, games gamefile.Games) error {
	first, err := games.Index(r.Number)
	if err != nil && len(games.Texts) == 1 {
		return fmt.Errorf(`"%s": %w`, notation.Printable(games.Texts[0], echoLength), err)
	} else if err != nil {
		return err
	}
	count := 1
	if r.Number == 0 {
		count = len(games.Texts)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	tasks := func(yield func(*reviewTask) bool) {
		for index := first; index < first+count; index++ {
			if !yield(&reviewTask{index: index, done: make(chan struct{})}) {
				return
			}
		}
	}
	work := func(t *reviewTask) {
		defer close(t.done)
		t.printout = r.review(ctx, games, t.index)
	}

	start, refused := time.Now(), 0
	for t := range OnEveryCore(tasks, reviewsAhead*runtime.GOMAXPROCS(0), work) {
		if !r.Brief {
			r.Await(t.done, "Reviewing", start, func() string { return doneSoFar(t.index-first, count) })
		}
		<-t.done
		if err := r.print(t.printout, t.index+1, len(games.Texts)); err != nil {
			return err
		}
		if t.cause != nil {
			refused++
		}
	}
	if refused > 0 {
		return fmt.Errorf("could not review %d of %s", refused, match.Count(count, "game"))
	}
	return nil
}

func doneSoFar(done, all int) string {
	if all == 1 {
		return ""
	}
	return fmt.Sprintf("%d of %d games are done", done, all)
}

func (r Reviewer) review(ctx context.Context, games gamefile.Games, index int) printout {
	var review coach.Review
	game, err := games.Read(index)
	if err == nil {
		err = game.CheckRuleForCommand()
	}
	if err == nil {
		review, err = new(coach.Findings).NewReview(game)
	}
	if err == nil {
		review, err = review.Until(ctx, coach.Complete)
	}
	switch {
	case err != nil && r.JSON:
		return printout{asJSON(reviewJSON{Game: notation.Printable(games.Texts[index], JSONEchoLength), Error: notation.Clean(err.Error())}), err}
	case err != nil:
		return printout{notation.Printable(games.Texts[index], echoLength), err}
	case r.JSON:
		return printout{text: asJSON(newReviewJSON(review))}
	}
	lines := []string{game.GameText()}
	if players := game.WhoPlayed(); players != "" {
		lines = append(lines, players)
	}
	lines = append(lines, game.Announcement()...)
	lines = append(lines, coach.Explainer{Names: match.Names{Names: r.Style.On(game.Rules)}}.Report(review)...)
	return printout{text: strings.Join(lines, "\n")}
}

func (r Reviewer) print(p printout, number, total int) error {
	place := ""
	if total > 1 && !r.JSON {
		place = fmt.Sprintf("Game %d: ", number)
	}
	if p.cause != nil && !r.JSON {
		r.Warn(fmt.Sprintf(`%s"%s": %v`, place, p.text, p.cause))
		return nil
	}
	if place != "" && number > 1 && r.Number == 0 {
		place = "\n" + place
	}
	_, err := fmt.Fprintln(r.Out, place+p.text)
	return err
}
