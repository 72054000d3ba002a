package linemode

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"time"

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

// A printout is all that is kept of a review until its turn comes.
type printout struct {
	text  string
	cause error // why there is no review
}

// Review prints the review of each game, in their order, with one at work on each core. A
// game that cannot be reviewed does not stop the others, but makes it return an error in the end.
func (r Reviewer) Review(ctx context.Context, games Source) error {
	total := len(games.Texts)
	first, count := 0, total
	if r.Number > total {
		if _, err := games.Read(0); err != nil && total == 1 {
			return fmt.Errorf(`"%s": %w`, notation.Printable(games.Texts[0], echoLength), err)
		}
		return fmt.Errorf("there is no game %d: it has only %s", r.Number, match.Count(total, "game"))
	} else if r.Number > 0 {
		first, count = r.Number-1, 1
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	progress := progressLine{Console: r.Console}
	progress.ErrIsTerminal = r.ErrIsTerminal && !r.Brief
	ticks, start, done, refused := time.Tick(time.Second), time.Now(), 0, 0
	for next := range r.startAll(ctx, games, first, count) {
		var p printout
		for waiting := true; waiting; {
			progress.show("Reviewing", time.Since(start), doneSoFar(done, count))
			select {
			case p = <-next:
				waiting = false
			case <-ticks:
			}
		}
		progress.wipe()
		if err := r.print(p, first+done+1, total); err != nil {
			return err
		}
		if done++; p.cause != nil {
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

// startAll reviews so many games from an index on, in the background, and gives a channel for each, in their order.
func (r Reviewer) startAll(ctx context.Context, games Source, first, count int) <-chan chan printout {
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	started := make(chan chan printout, reviewsAhead*cap(cores))
	go func() {
		defer close(started)
		for index := first; index < first+count; index++ {
			answer := make(chan printout, 1)
			select {
			case started <- answer:
			case <-ctx.Done():
				return
			}
			cores <- struct{}{}
			go func() {
				answer <- r.review(ctx, games, index)
				<-cores
			}()
		}
	}()
	return started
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
		return printout{asJSON(reviewJSON{Game: notation.Printable(games.Texts[index], 400), Error: notation.Clean(err.Error())}), err}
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
