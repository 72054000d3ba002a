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

// A Source is a game that is yet to be read.
type Source struct {
	Text string // as it was given
	Read func() (match.Game, error)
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
func (r Reviewer) Review(ctx context.Context, games []Source) error {
	first, total := 1, len(games)
	if r.Number > total {
		return fmt.Errorf("there is no game %d: it has only %s", r.Number, match.Count(total, "game"))
	} else if r.Number > 0 {
		first, games = r.Number, games[r.Number-1:r.Number]
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	progress := progressLine{Console: r.Console}
	progress.ErrIsTerminal = r.ErrIsTerminal && !r.Brief
	ticks, start, done, refused := time.Tick(time.Second), time.Now(), 0, 0
	for next := range r.startAll(ctx, games) {
		var p printout
		for waiting := true; waiting; {
			progress.show("Reviewing", time.Since(start), doneSoFar(done, len(games)))
			select {
			case p = <-next:
				waiting = false
			case <-ticks:
			}
		}
		progress.wipe()
		if err := r.print(p, first+done, total); err != nil {
			return err
		}
		if done++; p.cause != nil {
			refused++
		}
	}
	if refused > 0 {
		return fmt.Errorf("could not review %d of %s", refused, match.Count(len(games), "game"))
	}
	return nil
}

func doneSoFar(done, all int) string {
	if all == 1 {
		return ""
	}
	return fmt.Sprintf("%d of %d games are done", done, all)
}

// startAll reviews the games in the background, and gives a channel for each, in their order.
func (r Reviewer) startAll(ctx context.Context, games []Source) <-chan chan printout {
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	started := make(chan chan printout, reviewsAhead*cap(cores))
	go func() {
		defer close(started)
		for _, game := range games {
			answer := make(chan printout, 1)
			select {
			case started <- answer:
			case <-ctx.Done():
				return
			}
			cores <- struct{}{}
			go func() {
				answer <- r.review(ctx, game)
				<-cores
			}()
		}
	}()
	return started
}

func (r Reviewer) review(ctx context.Context, source Source) printout {
	var review coach.Review
	game, err := source.Read()
	if err == nil {
		review, err = new(coach.Findings).NewReview(game)
	}
	if err == nil {
		review, err = review.Until(ctx, coach.Complete)
	}
	switch {
	case err != nil && r.JSON:
		return printout{asJSON(reviewJSON{Game: notation.Printable(source.Text, 400), Error: notation.Clean(err.Error())}), err}
	case err != nil:
		return printout{notation.Printable(source.Text, echoLength), err}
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
