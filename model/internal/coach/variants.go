package coach

import (
	"fmt"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/engine/threat"
	"tictactoe/model/internal/match"
)

// boardWins returns the moves that win a small board of Ultimate.
func boardWins(b engine.Board) []engine.Cell {
	return slices.DeleteFunc(b.Legal(), func(c engine.Cell) bool { return b.After(c).SmallResult(c).Winner() == engine.Empty })
}

// allGiveABoard reports whether the opponent can win a small board after each of the moves.
func allGiveABoard(b engine.Board, moves []engine.Cell) bool {
	return !slices.ContainsFunc(moves, func(c engine.Cell) bool { return len(boardWins(b.After(c))) == 0 })
}

// makesPair reports whether a move puts two in a line of its small board, with the third cell free.
func makesPair(b engine.Board, move engine.Cell) bool {
	next := b.After(move)
	inSmallBoard := func(c engine.Cell) engine.Mark {
		return next.At(engine.Cell{Row: move.Row/3*3 + c.Row, Col: move.Col/3*3 + c.Col})
	}
	return len(threat.In(engine.Board{}.Rules(), inSmallBoard, b.Turn()).Through(engine.Cell{Row: move.Row % 3, Col: move.Col % 3})) > 0
}

// ultimateEffect says what a move does in its own board, and what the opponent
// can do where it sends them.
func ultimateEffect(tip bot.Tip, b engine.Board) string {
	next, them := b.After(tip.Cell), b.Turn().Opponent()
	does, namesTheirBoard := match.Sends(b, tip.Cell), false
	switch {
	case next.Result() != engine.Unfinished:
		return "ends the game in a draw"
	case tip.Reason == bot.Blocks:
		return fmt.Sprintf("blocks %v's win", them)
	case slices.Contains(boardWins(b), tip.Cell):
		does = "wins the " + notation.SmallBoard(tip.Cell)
	case tip.Reason == bot.SavesBoard:
		does = fmt.Sprintf("stops %v's line in this board", them)
	case makesPair(b, tip.Cell):
		does = "makes two in a line"
	default:
		_, namesTheirBoard = next.OnlySmallBoard()
	}
	link := "and"
	if namesTheirBoard {
		link = "where"
	}

	switch gifts, replies := boardWins(next), next.Legal(); {
	case allGiveABoard(next, replies):
		return fmt.Sprintf("%s, %s %v must then let you win a board", does, link, them)
	case len(gifts) == 0 && namesTheirBoard && !slices.ContainsFunc(replies, func(c engine.Cell) bool { return makesPair(next, c) }):
		return fmt.Sprintf("%s, where %v cannot even get two in a line", does, them)
	case len(gifts) == 0:
		return fmt.Sprintf("%s, %s %v can win nothing yet", does, link, them)
	case allGiveABoard(next, gifts):
		return fmt.Sprintf("%s; %v can then win a board, but you win one back", does, them)
	case allGiveABoard(b, b.Legal()):
		return fmt.Sprintf("%s; %v can win a board whatever you play", does, them)
	default:
		return fmt.Sprintf("%s; %v can then win a board, but that looks worth it", does, them)
	}
}

// vanishingReason explains a move that draws by the marks that are about to go.
func vanishingReason(tip bot.Tip, b engine.Board) string {
	next, me, them := b.After(tip.Cell), b.Turn(), b.Turn().Opponent()
	mine, theirs := b.Vanishes(me), b.Vanishes(them)
	losesAtOnce := func(reply engine.Cell) bool { return len(winsAtOnce(next.After(reply))) > 0 }
	switch falsePairs := threat.In(b.Rules(), next.At, them); {
	case next.Result() != engine.Unfinished:
		return "it is the last move, and the game is a draw"
	case tip.Reason == bot.Blocks:
		return fmt.Sprintf("it blocks %v's line, as neither of those marks is about to vanish", them)
	case len(theirs) == 3 && len(falsePairs.Through(theirs[0])) > 0:
		return fmt.Sprintf("%v's two in a line need no block, since the older one vanishes on %[1]v's turn", them)
	case slices.ContainsFunc(next.Legal(), losesAtOnce):
		return fmt.Sprintf("it lines up with your newest mark, which does not vanish yet, so %v must block", them)
	case len(mine) == 3:
		return fmt.Sprintf("your oldest mark vanishes now, and %v cannot win in the gap", them)
	case len(mine) == 2:
		return "it is safe even when your first mark vanishes, on your next move"
	default:
		return "it is safe, and it will not vanish for three turns"
	}
}
