package linemode

import (
	"context"
	"fmt"
	"runtime"
	"strings"

	"tictactoe/engine/notation"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
)

// A Source holds one or more games that are yet to be read.
type Source struct {
	Texts []string // of each, as it was given
	Read  func(index int) (match.Game, error)
}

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
	done  chan printout
}

// A printout is all that is kept of a review until its turn comes.
type printout struct {
	text  string
	cause error // why there is no review
}

// Review prints the review of each game, in their order, with one at work on each core. A
// game that cannot be reviewed does not stop the others, but makes it return an error in the end.
func (r Reviewer) Review(ctx context.Context, games Source) error {
	first, count, err := r.choose(games)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	tasks := func(yield func(reviewTask) bool) {
		for index := first; index < first+count; index++ {
			if !yield(reviewTask{index, make(chan printout, 1)}) {
				return
			}
		}
	}
	work := func(t reviewTask) { t.done <- r.review(ctx, games, t.index) }

	progress, refused := r.startProgress("Reviewing"), 0
	for t := range OnEveryCore(tasks, reviewsAhead*runtime.GOMAXPROCS(0), work) {
		p := r.await(t, progress, doneSoFar(t.index-first, count))
		if err := r.print(p, t.index+1, len(games.Texts)); err != nil {
			return err
		}
		if p.cause != nil {
			refused++
		}
	}
	if refused > 0 {
		return fmt.Errorf("could not review %d of %s", refused, match.Count(count, "game"))
	}
	return nil
}

// choose returns the index of the first game to review, and how many there are to review.
func (r Reviewer) choose(games Source) (first, count int, err error) {
	total := len(games.Texts)
	switch {
	case r.Number == 0:
		return 0, total, nil
	case r.Number <= total:
		return r.Number - 1, 1, nil
	}
	if _, err := games.Read(0); err != nil && total == 1 { // That is why there are no more.
		return 0, 0, fmt.Errorf(`"%s": %w`, notation.Printable(games.Texts[0], echoLength), err)
	}
	return 0, 0, fmt.Errorf("there is no game %d: it has only %s", r.Number, match.Count(total, "game"))
}

// await shows the progress until a task is done.
func (r Reviewer) await(t reviewTask, progress *progressLine, detail string) printout {
	defer progress.wipe()
	for {
		if !r.Brief {
			progress.show(detail)
		}
		select {
		case p := <-t.done:
			return p
		case <-progress.ticks:
		}
	}
}

func doneSoFar(done, all int) string {
	if all == 1 {
		return ""
	}
	return fmt.Sprintf("%d of %d games are done", done, all)
}

func (r Reviewer) review(ctx context.Context, games Source, index int) printout {
	var review coach.Review
	game, err := games.Read(index)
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
	if game.Over() {
		lines = append(lines, game.Announcement()...)
	}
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
