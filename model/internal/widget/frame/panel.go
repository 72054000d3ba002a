package frame

import (
	"cmp"
	"fmt"
	"image"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Panel is the score and the list of moves beside the board, and the title above it.
type Panel struct {
	Names match.Names
	Game  match.Game
	Seat  match.Player // as in [match.State]
	Shown int          // the number of the game's moves that are on the board

	// These are optional.
	Heading string            // stands in place of the score
	Leads   []float64         // are drawn as a graph in place of the score, where there is room
	Pointer bool              // marks the last move that is on the board
	Labels  map[int]MoveLabel // by the number of their move
}

// A MoveLabel stands after a move: the word in a wide panel, and else the sign.
type MoveLabel struct{ Word, Sign string }

const panelWidth, scoreWidth = 24, 18

// View draws as much of the panel as fits the room.
func (p Panel) View(theme *styles.Theme, room image.Point) []string {
	width := min(room.X, panelWidth)
	var lines []string
	switch {
	case p.Leads != nil && room.Y >= board.GraphHeight+6:
		lines = append([]string{theme.Paint(styles.Muted, "Who was ahead")}, board.Graph(theme, p.Leads, p.Shown, width)...)
	case p.Pointer: // The score has nothing to do with the moves.
	case p.Heading != "":
		lines = layout.Say(styles.Strong, p.Heading).Wrap(theme, width)
	default:
		lines = p.scoreView(theme, width)
	}
	if len(lines) > room.Y {
		return nil
	}
	if p.Game.Played() == 0 || room.Y < len(lines)+3 {
		return lines
	}

	if len(lines) > 0 {
		lines = append(lines, "")
	}
	lines = append(lines, theme.Paint(styles.Muted, "Moves"))
	rows := room.Y - len(lines)
	last := min(max(p.Shown+rows/2, rows), p.Game.Played())
	for number := max(last-rows, 0) + 1; number <= last; number++ {
		lines = append(lines, p.moveView(theme, p.Game.Move(number), width))
	}
	return lines
}

// scoreView gives each person's mark and wins, and under a computer its level.
func (p Panel) scoreView(theme *styles.Theme, width int) (lines []string) {
	sides := p.Game.Sides(p.Seat)
	width = min(width, max(scoreWidth, ansi.StringWidth(sides[0].Name)+6, ansi.StringWidth(sides[1].Name)+6))
	add := func(mark string, name layout.Note, count int) {
		number := strconv.Itoa(count)
		lines = append(lines, layout.Spread(mark+" "+name.Cut(theme, width-3-len(number)), theme.Paint(styles.Strong, number), width))
	}
	for _, side := range sides {
		add(theme.Paint(board.Role(side.Mark), side.Mark.String()), layout.Say(styles.Plain, side.Name), p.Game.Score.Of(side.Mark))
		switch player := p.Game.Player(side.Mark); {
		case player == match.Adaptive:
			lines = append(lines, theme.Paint(styles.Muted, fmt.Sprint("  level ", people.LevelAt(p.Game.Strength))))
		case !player.IsPerson():
			lines = append(lines, theme.Paint(styles.Muted, "  "+string(player)))
		}
	}
	add(" ", layout.Say(styles.Muted, "Draws"), p.Game.Score.Draws)
	return lines
}

func (p Panel) moveView(theme *styles.Theme, move match.Move, width int) string {
	digits := len(strconv.Itoa(p.Game.Played()))
	cell := p.Names.Aligned(move.Cell)
	line := theme.Paint(styles.Muted, fmt.Sprintf("%*d", digits, move.Number)) + "  " + theme.Paint(board.Role(move.Mark), move.Mark.String())
	if p.Pointer && move.Number == p.Shown {
		line += theme.Paint(styles.Cursor, " ►"+cell+"◄")
	} else {
		line += "  " + cell + " "
	}
	label, ok := p.Labels[move.Number]
	if ok && width == panelWidth {
		return line + theme.Paint(styles.Warning, " "+label.Word)
	}
	return line + theme.Paint(styles.Warning, label.Sign)
}

// Title names the game and the board, and the score or the heading too if that is asked for.
func (p Panel) Title(theme *styles.Theme, width int, withScore bool) string {
	name, rules := theme.Paint(styles.Strong, "Tic-Tac-Toe"), layout.Typeset(match.BoardName(p.Game.Board()))
	details := []string{rules, layout.Typeset(notation.Size(p.Game.Rules))}
	if withScore {
		sides := p.Game.Sides(p.Seat)
		for i := range sides { // Long names must leave room for the numbers.
			sides[i].Name = ansi.Truncate(sides[i].Name, max(width/2-10, len("Computer 1")), "…")
		}
		score := cmp.Or(p.Heading, p.Game.Score.Tally(sides))
		details = []string{score + layout.Separator + rules, score}
	}
	for _, detail := range details {
		if line := layout.Spread(name, theme.Paint(styles.Muted, detail), width); line != name {
			return line
		}
	}
	if withScore {
		return theme.Paint(styles.Muted, details[1])
	}
	return name
}
