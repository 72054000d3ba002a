package linemode

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"tictactoe/engine/notation"
	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/training"
)

// echoLength is how much of a piped answer is repeated after its prompt.
const echoLength = 60

// errQuit ends the dialogue at the player's wish.
var errQuit = errors.New("quit")

// A Dialogue is line mode: a question, an answer, and what came of it.
type Dialogue struct {
	Console
	match *match.Match
	store *store.Store
	lines *gamefile.LineReader
	out   *bufio.Writer // holds any write error until the next flush

	findings coach.Findings
	course   training.Course
	warnings []string // to be said before the next prompt

	hinted           int  // one more than the revision that has had a hint
	swapping         bool // the players change sides for the next game
	saidNobodyCanWin bool
	brief            bool // for a screen reader: draw no board, and say what it would show
	analysing        bool // print an analysis before each human move
}

// New returns a dialogue about a match. It only reads the store, since the match
// reports what is to be saved.
func New(c Console, m *match.Match, files *store.Store, brief bool) *Dialogue {
	return &Dialogue{Console: c, match: m, store: files, lines: gamefile.NewLineReader(c.In), out: bufio.NewWriter(c.Out), brief: brief}
}

// Play runs games until the player leaves or the input ends.
func (d *Dialogue) Play(ctx context.Context) error {
	m := d.match
	if d.brief {
		d.sayOpening()
	}
	if m.Started {
		d.sayWhatTheFileSays()
		d.sayOpenedPosition()
		d.showPosition()
	} else if saved := m.Saved; saved != nil {
		d.say("There is a saved game: " + saved.Summary() + ". Type resume to go on with it.")
	}

	var err error
	for err == nil {
		switch {
		case ctx.Err() != nil:
			err = ctx.Err()
		case !m.UnderWay():
			err = d.offerGame(ctx)
		case m.Game.HumanToMove():
			err = d.humanMove(ctx)
		default:
			err = d.computerMove(ctx)
		}
	}
	return d.end(err)
}

// end takes the player's leaving, and the end of the input, as no error.
func (d *Dialogue) end(err error) error {
	if err == nil || errors.Is(err, errQuit) || errors.Is(err, io.EOF) {
		return d.out.Flush()
	}
	return err
}

func (d *Dialogue) say(line string) { _, _ = d.out.WriteString(line + "\n") }

// flushBeforeWait shows what has been said so far. The next prompt reports any error.
func (d *Dialogue) flushBeforeWait() { _ = d.out.Flush() }

func (d *Dialogue) sayError(err error) { d.say(notation.Clean(err.Error())) }

// ask is read, but also returns nothing for a word that has been obeyed.
func (d *Dialogue) ask(ctx context.Context, prompt string) (string, error) {
	answer, err := d.read(prompt)
	obeyed, outcome := d.obey(ctx, fold(answer))
	if obeyed {
		return "", outcome
	}
	return answer, err
}

// read returns the answer to a prompt, which is empty if it was blank or too long.
func (d *Dialogue) read(prompt string) (string, error) {
	for _, warning := range append(d.warnings, d.store.TakeWarnings()...) {
		d.say(warning)
	}
	d.warnings = nil
	_, _ = d.out.WriteString(prompt)
	if err := d.out.Flush(); err != nil {
		return "", err
	}

	read := d.lines.NextFilled
	if d.Interactive {
		read = d.lines.Next
	}
	answer, err := read()
	if !d.Interactive || errors.Is(err, io.EOF) {
		d.say(notation.Printable(answer, echoLength))
	}
	switch {
	case errors.Is(err, gamefile.ErrLineTooLong):
		d.say("That " + err.Error())
		return "", nil
	case err != nil:
		return "", err
	}
	return answer, nil
}

// fold removes the differences that do not matter in a word.
func fold(answer string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.Map(notation.Narrow, answer))), " ")
}

func isYes(word string) bool  { return word == "y" || word == "yes" || word == "1" }
func isNo(word string) bool   { return word == "n" || word == "no" || word == "0" }
func isQuit(word string) bool { return word == "quit" || word == "exit" || word == "q" }

func (d *Dialogue) offerGame(ctx context.Context) error {
	answer, err := d.ask(ctx, "Start a game (Y or N): ")
	if answer == "" {
		return err
	}
	switch word := fold(answer); {
	case isYes(word):
		return d.start(ctx, d.brief)
	case isNo(word):
		return errQuit
	}

	unknown := fmt.Sprintf(`"%s" is not Y or N`, notation.Printable(answer, echoLength))
	// After a game this is most likely a late move. With a screen reader, a slip should not end the program.
	if d.Interactive && (d.match.Started || d.brief) {
		d.say(unknown)
		return nil
	}
	if err := d.out.Flush(); err != nil {
		return err
	}
	d.Warn(unknown + ", so no game was started")
	return errQuit
}

// next returns the settings of the next game.
func (d *Dialogue) next() match.Settings {
	if d.swapping {
		return d.match.Game.Swapped()
	}
	return d.match.Game.Settings
}

// start begins a game. One that might go unnoticed should be announced.
func (d *Dialogue) start(ctx context.Context, announce bool) error {
	news, err := d.match.Do(match.Start{Settings: d.next()})
	if err != nil {
		return err
	}
	d.swapping = false
	if announce {
		d.say("New game: " + d.match.Game.Pairing())
	}
	if announce && d.match.Saved != nil {
		d.say("Until you move, resume brings back the old game")
	}
	d.report(ctx, match.News{Warnings: news.Warnings}, nil)
	return nil
}

func (d *Dialogue) humanMove(ctx context.Context) error {
	answer, err := d.ask(ctx, fmt.Sprintf("Player %v, please enter %s: ", d.match.Game.Board().Turn(), d.match.Names().Range(d.match.Game.Board())))
	if answer == "" {
		return err
	}

	var news match.News
	cell, refusal := d.match.Names().Read(answer)
	if refusal == nil {
		news, refusal = d.match.Do(match.Play{Cell: cell})
	}
	if errors.Is(refusal, notation.ErrNotAMove) && strings.ContainsFunc(answer, func(r rune) bool { return r == '?' || unicode.IsLetter(r) }) {
		refusal = fmt.Errorf("%w, or type help", refusal)
	}
	d.report(ctx, news, refusal)
	return nil
}

func (d *Dialogue) computerMove(ctx context.Context) error {
	if err := d.out.Flush(); err != nil {
		return err
	}
	cell := d.match.ComputerMove(ctx)
	news, refusal := d.match.Do(match.Play{Cell: cell})
	d.say(d.match.Names().Plays(d.match.Game.Move(d.match.Game.Played())))
	d.report(ctx, news, refusal)
	return nil
}
