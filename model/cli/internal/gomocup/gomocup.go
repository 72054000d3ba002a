// Package gomocup lets the computer play five in a row under a tournament manager.
// It speaks the Gomocup protocol, in which an engine is called a brain:
// https://plastovicka.github.io/protocl2en.htm
package gomocup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/gamefile"
)

// A brain is the state of one conversation with a manager.
type brain struct {
	input   *input
	version string
	board   board // of no size until the first START
	limits  limits
	thinker *bot.Thinker // nil until it is needed, or after the limit on memory has changed

	// inUnknownList is set after a command such as SWAP2BOARD, whose further lines get no answer.
	inUnknownList bool
}

var errEnded = errors.New("the manager has sent END")

// Serve answers a manager's commands, until END or the end of the input.
func Serve(ctx context.Context, in io.Reader, out io.Writer, version string) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	untilEnd, end := context.WithCancel(ctx)
	defer end()
	b := brain{input: readAhead(ctx, in, end), version: version, limits: usualLimits}
	for {
		line, err := b.input.next()
		command, argument := firstWord(line)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, gamefile.ErrLineTooLong):
			argument = "" // What is left of it must not pass for the whole.
		case err != nil:
			return err
		}
		answer, err := b.answer(untilEnd, strings.ToUpper(command), argument)
		switch {
		case errors.Is(err, errEnded):
			return nil
		case err != nil:
			answer = "ERROR " + err.Error()
		case answer == "":
			continue
		}
		if _, err := fmt.Fprintln(out, answer); err != nil {
			return err
		}
	}
}

// answer carries out a command. One that fails leaves the board as it was.
func (b *brain) answer(ctx context.Context, command, argument string) (string, error) {
	asked := time.Now()
	if command == "" || b.inUnknownList && (command == "DONE" || unicode.IsDigit(rune(command[0]))) {
		return "", nil
	}
	b.inUnknownList = false
	switch command {
	case "END":
		return "", errEnded
	case "ABOUT":
		return fmt.Sprintf("name=%q, version=%q", "tictactoe", b.version), nil
	case "INFO": // The manager reads no answer to it, so a limit that cannot be kept is refused at the next move.
		memory := b.limits.memory
		b.limits.set(firstWord(argument))
		if b.limits.memory != memory {
			b.thinker = nil
		}
		return "", nil
	case "START":
		return "OK", b.start(argument, 1, "START takes the size of the board, as in START 20")
	case "RECTSTART":
		return "OK", b.start(argument, 2, "RECTSTART takes a width and a height, as in RECTSTART 20,15")
	case "RESTART":
		b.board, b.limits.left = b.board.emptied(), b.limits.match
		return "OK", b.board.checkStarted()
	case "TAKEBACK":
		return "OK", b.board.takeBack(argument)
	case "BEGIN":
		return b.move(ctx, b.board.copied(), asked)
	case "TURN":
		next := b.board.copied()
		if err := next.put(argument, theirs); err != nil {
			return "", err
		}
		return b.move(ctx, next, asked)
	case "BOARD":
		next, err := b.readBoard()
		if err != nil {
			return "", err
		}
		return b.move(ctx, next, asked)
	default:
		b.inUnknownList = strings.HasSuffix(command, "BOARD")
		return "UNKNOWN command " + notation.Printable(command, echoLength), nil
	}
}

// start makes an empty board, from an argument of one size or two.
func (b *brain) start(argument string, count int, usage string) error {
	sizes, ok := numbers(argument, count)
	if !ok {
		return errors.New(usage)
	}
	empty, err := newBoard(sizes[0], sizes[count-1])
	if err == nil {
		b.board, b.limits.left = empty, b.limits.match
	}
	return err
}

// readBoard reads the lines after BOARD. It reads up to DONE even after a bad
// one, so that the command gets one answer.
func (b *brain) readBoard() (board, error) {
	next, fault := b.board.emptied(), b.board.checkStarted()
	for {
		line, err := b.input.next()
		switch {
		case err == nil && !gamefile.IsFilled(line):
		case strings.EqualFold(line, "DONE"):
			return next, fault
		case isEnd(line):
			return next, errEnded
		case err != nil && !errors.Is(err, gamefile.ErrLineTooLong):
			return next, errors.New("BOARD has no DONE")
		case fault == nil:
			fault = next.putOwned(line)
		}
	}
}

// move thinks about a board, plays on it, and makes it the brain's own. The end of ctx
// cuts the thought short.
func (b *brain) move(ctx context.Context, next board, asked time.Time) (string, error) {
	position, err := next.position(b.limits.rule == exactlyFive)
	if err != nil {
		return "", err
	}
	if err := b.limits.check(); err != nil {
		return "", err
	}
	if b.thinker == nil {
		b.thinker = bot.NewThinker(b.limits.tableBytes())
	}
	thinking, cancel := context.WithDeadline(context.WithoutCancel(ctx), asked.Add(b.limits.thinkingTime()))
	defer cancel()
	stopWatching := context.AfterFunc(ctx, func() { time.AfterFunc(leastThought-time.Since(asked), cancel) })
	defer stopWatching()
	cell, err := b.thinker.Move(thinking, position, bot.Unlimited)
	if err != nil {
		return "", err
	}
	next.stones[cell] = ours
	b.board = next
	b.limits.left -= time.Since(asked) // for a manager that sends no time_left
	return name(cell), nil
}

// echoLength is how much of a manager's text an answer repeats.
const echoLength = 24

func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.ReplaceAll(text, "\t", " "), " ")
	return word, strings.TrimSpace(rest)
}

// numbers reads so many whole numbers, with commas between them.
func numbers(text string, count int) (found []int, ok bool) {
	for part := range strings.SplitSeq(text, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil {
			return nil, false
		}
		found = append(found, n)
	}
	return found, len(found) == count
}

// name writes a cell as the protocol does: the column first, and from 0 at the top left.
func name(c engine.Cell) string { return fmt.Sprintf("%d,%d", c.Col, c.Row) }
