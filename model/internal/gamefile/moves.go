package gamefile

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
)

var (
	letterList = lazy(`^[\[("' ]*(\d+\. *)?[a-wyz]0?[1-9]`)
	numberList = lazy(`^(-?\d\.?|[ ,;/()\[\]"])+$`)
	numberRow  = lazy(`\d( +-?\d+ +|,-?\d+,|, -?\d+, |;-?\d+;|\d)-?\d+([^.\d]|$)`)
	oneMove    = lazy(`^[(\[]? *(-?\d+[,; ]*-?\d*|[a-z] *\d+) *[)\]]?$`)

	// A match is a bracket, a move's number, a move, or in the end whatever else is there.
	letterMove = lazy(`[()\[\]]|\d+\.|([a-z]\d+|[^\s,;._()\[\]"'-]+)`)
	numberMove = lazy(`[()\[\]]|\d+\.\B|(-?\d+(?: *[,;] *| +)-?\d+|[^\s,;()\[\]"]+)`)
)

func isMoveList(flat string) bool {
	return letterList().MatchString(flat) || numberList().MatchString(flat)
}

// IsOneMove reports whether a text is a move on some board, or the first number of one.
func IsOneMove(text string) bool {
	return !strings.Contains(strings.TrimSpace(text), "\n") && oneMove().MatchString(tidy(clean(text)))
}

// movesAlone reads moves that have no rules before them.
func (r Reader) movesAlone(text string) (match.Game, error) {
	hasLetters := letterList().MatchString(tidy(text))
	switch isTable := !hasLetters && numberRow().MatchString(strings.ReplaceAll(text, "\t", " ")); {
	case isTable && strings.ContainsAny(text, "3456789"):
		return match.Game{}, ErrUnknownForm
	case isTable:
		return match.Game{}, errors.New("numbers make no board, since 0 may mean empty: use X, O and . for a board, or moves like '1 1, 0 2'")
	}
	start, err := r.boardForMoves(hasLetters)
	if err != nil {
		return match.Game{}, err
	}
	return r.moves(start, text)
}

// moveLists returns the games of a text that begins with moves. Lines that are
// refused as one game get a second look.
func (r Reader) moveLists(text string) Games {
	const fewestMoves = 5 // A line with fewer is more likely a part of a game than a whole one.
	games := gamesOf(r.playOKOrMoves, cutPlayOK(text)...)
	lines := keep(strings.Split(text, "\n"), func(line string) bool { return tidy(line) != "" })
	if len(games.Texts) > 1 || len(lines) < 2 {
		return games
	}
	_, refusal := games.Read(0)
	if refusal == nil {
		return games
	}
	first, fault := r.movesAlone(lines[0])
	second, _ := r.movesAlone(lines[1])
	switch {
	case fault != nil && number(tidy(lines[0])) > 0: // It is no move, but the head of some other program's file.
		return Refused(text, ErrUnknownForm)
	case min(first.Played(), second.Played()) < fewestMoves || strings.Contains(text, "."):
		return games
	case first.Over():
		return gamesOf(r.movesAlone, lines...)
	default:
		return Refused(text, fmt.Errorf("%w (if each line is a game, give one of them, begin each with its rules, or give all to solve -)", refusal))
	}
}

// boardForMoves returns the board of the flags, or else the usual one for such moves.
func (r Reader) boardForMoves(hasLetters bool) (engine.Board, error) {
	if r.Kind != engine.Classic {
		return r.Kind.Board(), nil
	}
	size := engine.Rules{Rows: engine.MinSide, Cols: engine.MinSide}
	if hasLetters && cmp.Or(r.Rules.InARow, five) == five {
		size = usualSize
	}
	start, err := r.start(r.sizeOr(size))
	if err != nil {
		err = fmt.Errorf("%w: give the size with --board", err)
	}
	return start, err
}

// sizeOr returns the size that the flags give, or else another.
func (r Reader) sizeOr(other engine.Rules) engine.Rules {
	return cmp.Or(engine.Rules{Rows: r.Rules.Rows, Cols: r.Rules.Cols}, other)
}

// moves reads a list of moves, all with letters or all in numbers.
func (r Reader) moves(start engine.Board, text string) (match.Game, error) {
	if letterList().MatchString(tidy(text)) {
		return r.letterMoves(start, text)
	}
	r.Letters = false
	return r.playList(r.On(start.Rules()), start, text, numberMove)
}

// letterMoves reads moves in letters, which are PlayOK's if they have a colour or a result.
func (r Reader) letterMoves(start engine.Board, text string) (match.Game, error) {
	moves, err := splitPlayOK(text)
	if err != nil {
		return match.Game{}, err
	}
	if moves.hasColour || moves.result != "" {
		return r.playOKGame(start, moves)
	}
	return r.playLetters(start, moves.cells)
}

func (r Reader) playLetters(start engine.Board, text string) (match.Game, error) {
	return r.playList(notation.Style{Letters: true}.On(start.Rules()), start, text, letterMove)
}

// playList plays the moves that a pattern finds in a text.
func (r Reader) playList(n notation.Names, start engine.Board, text string, move pattern) (match.Game, error) {
	words, err := moveWords(strings.ToLower(strings.ReplaceAll(text, "\t", " ")), move)
	if err != nil {
		return match.Game{}, err
	}
	return r.play(start, words, func(index int) (engine.Cell, error) {
		cell, err := n.Read(words[index])
		if errors.Is(err, notation.ErrOffBoard) {
			return cell, engine.ErrOffBoard
		} else if err != nil {
			return cell, fmt.Errorf("it is not a move: write them like '%s'", n.Opening())
		}
		return cell, nil
	})
}

// moveWords returns what must be the moves in a text. Brackets may stand around
// each move or around them all, but around only some they mark a variation.
// Numbers may count single moves or pairs, but a gap in them means lost moves.
func moveWords(text string, move pattern) (words []string, err error) {
	depth, firstDepth, lastNumber := 0, 0, 0
	for _, parts := range move().FindAllStringSubmatch(text, -1) {
		switch word := parts[1]; {
		case parts[0] == "(" || parts[0] == "[":
			depth++
		case parts[0] == ")" || parts[0] == "]":
			depth--
		case word == "":
			n := number(strings.TrimSuffix(parts[0], "."))
			if lastNumber == 0 && n > len(words)+1 {
				return nil, fmt.Errorf("the numbers of the moves begin at %d, so some moves are missing", n)
			}
			if lastNumber > 0 && n > lastNumber+1 && n != len(words)+1 {
				return nil, fmt.Errorf("the numbers of the moves jump from %d to %d, so some moves are missing", lastNumber, n)
			}
			lastNumber = n
		case words == nil || depth == firstDepth:
			words, firstDepth = append(words, word), depth
		default:
			return nil, moveError(len(words), word, errors.New("brackets around only some moves mark a variation, which is not read: give the main line alone"))
		}
	}
	return words, nil
}

// play makes the moves, and names the first that cannot be read or played. A game that
// goes on after a line is played again, under a rule that allows for that.
func (r Reader) play(start engine.Board, words []string, read func(index int) (engine.Cell, error)) (match.Game, error) {
	game, err := playFrom(r.withRule(start), words, read)
	if errors.Is(err, engine.ErrGameOver) {
		if other, ok := r.startThatGoesOn(start, game.Board()); ok {
			game, err = playFrom(other, words, read)
		}
	}
	if err != nil {
		return match.Game{}, err
	}
	return match.Classic().Replay(game)
}

// playFrom returns the game as far as its moves can be played.
func playFrom(start engine.Board, words []string, read func(index int) (engine.Cell, error)) (notation.Game, error) {
	game, board := notation.Game{Start: start}, start
	for i, word := range words {
		cell, err := read(i)
		if err == nil {
			board, err = board.Play(cell)
		}
		switch {
		case errors.Is(err, engine.ErrOccupied):
			err = errors.New("the cell is taken")
		case errors.Is(err, engine.ErrWrongBoard):
			err = errors.New(notation.WrongBoard(board, cell))
		}
		if err != nil {
			return game, moveError(i, word, err)
		}
		game.Moves = append(game.Moves, cell)
	}
	return game, nil
}

func moveError(index int, word string, cause error) error {
	return fmt.Errorf("move %d, %s: %w", index+1, quote(word), cause)
}
