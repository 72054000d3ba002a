package coach

import (
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
)

// An Explainer words what the coach has found, with the player's names for cells.
type Explainer struct {
	match.Names

	// OnScreen is set where the board is in view with its signs, so that a
	// sentence need not list cells.
	OnScreen bool
}

// Advice is what the full screen shows of a tip or a mistake.
type Advice struct {
	Title   string
	Reason  string // a sentence
	Remedy  string // a sentence on the suggested move, if there is one
	Outcome string // a few words, such as "O now wins in 3", if a win is proved
	Short   string // one sentence, for a window with no room for the others

	Signs []Sign // the suggested move first
}

// name names a cell by its place if the full screen can, and otherwise as it is typed.
func (e Explainer) name(b engine.Board, c engine.Cell) string {
	if !e.namesPlaces(b) {
		return e.Cell(c)
	}
	place := "the " + notation.Place(engine.Cell{Row: c.Row % 3, Col: c.Col % 3})
	if _, oneBoard := b.OnlySmallBoard(); b.Kind() == engine.Ultimate && !oneBoard {
		return place + " of the " + notation.SmallBoard(c)
	}
	return place
}

func (e Explainer) namesPlaces(b engine.Board) bool {
	return e.OnScreen && (match.IsThreeByThree(b.Rules()) || b.Kind() == engine.Ultimate)
}

// listed returns a list of cells after a word, as in " through 0 0 and 0 1",
// unless the board shows them.
func (e Explainer) listed(word string, cells []engine.Cell) string {
	if e.OnScreen || len(cells) == 0 {
		return ""
	}
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = e.Cell(cell)
	}
	return word + joinWithAnd(names)
}

// joinWithAnd lists one or more items, as in "1, 2 and 3".
func joinWithAnd(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Moves gives the moves of best play from a position: "X 1 1, O 2 2".
func (e Explainer) Moves(b engine.Board, cells []engine.Cell) string {
	moves := make([]string, len(cells))
	for i, cell := range cells {
		moves[i] = e.Move(match.Move{Mark: [...]engine.Mark{b.Turn(), b.Turn().Opponent()}[i%2], Cell: cell})
	}
	return strings.Join(moves, ", ")
}

// sentence gives a text its capital and its full stop.
func sentence(text string) string { return match.Capitalize(text) + "." }

// prefixed puts a prefix before a text, unless that is empty.
func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}
