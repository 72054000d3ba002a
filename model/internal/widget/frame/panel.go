package frame

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine/notation"
	"tictactoe/model/internal/coach"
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
	Heading string             // stands in place of the score
	Count   layout.Note        // stands under the heading
	Leads   []float64          // are drawn as a graph in place of the score, where there is room
	Pointer bool               // marks the last move that is on the board
	Labels  map[int]coach.Sign // on the mistakes, by the number of their move
}

const panelWidth, scoreWidth = 24, 18

// View draws as much of the panel as fits the room.
func (p Panel) View(theme *styles.Theme, room image.Point) []string {
	width := min(room.X, panelWidth)
	var lines []string
	isSmallest := match.IsThreeByThree(p.Game.Rules) // Its moves need no list.
	switch {
	case isSmallest && p.Pointer:
		lines = p.dotsView(theme, width)
	case p.Leads != nil && room.Y >= board.GraphHeight+6:
		lines = append([]string{theme.Paint(styles.Muted, "Who was ahead")}, board.Graph(theme, p.Leads, p.Shown, width)...)
	case p.Pointer: // The score has nothing to do with the moves.
	case p.Heading != "":
		lines = layout.Say(styles.Strong, p.Heading).Wrap(theme, width)
		if p.Count.Text != "" {
			lines = slices.Concat(lines, []string{""}, p.Count.Wrap(theme, room.X))
		}
	default:
		lines = p.scoreView(theme, width)
	}
	if len(lines) > room.Y {
		return nil
	}
	if isSmallest || p.Game.Played() == 0 || room.Y < len(lines)+3 {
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

// dotsView draws a dot for each move, filled if it is on the board, and a question mark for a mistake.
//
//	●─●─●─[?]─○─○─○
func (p Panel) dotsView(theme *styles.Theme, width int) (lines []string) {
	var dots []string
	for number := 1; number <= p.Game.Played(); number++ {
		dot := layout.Say(board.Role(p.Game.Move(number).Mark), "●")
		if label, isMistake := p.Labels[number]; isMistake {
			dot = layout.Say(styles.Warning, label.Short())
		} else if number > p.Shown {
			dot = layout.Say(styles.Muted, "○")
		}
		if number == p.Shown {
			dot.Text = "[" + dot.Text + "]"
		}
		dots = append(dots, dot.Paint(theme))
	}
	for row := range slices.Chunk(dots, max((width-1)/2, 1)) {
		lines = append(lines, strings.Join(row, theme.Paint(styles.Muted, "─")))
	}
	return lines
}

// scoreView gives each person's mark and wins, and a computer's level: after its name, or else under it.
func (p Panel) scoreView(theme *styles.Theme, room int) (lines []string) {
	const aroundName = 6
	sides, width := p.Game.Sides(p.Seat), scoreWidth
	var levels [2]string
	for i, side := range sides {
		switch {
		case side.Player == match.Adaptive:
			levels[i] = fmt.Sprint("level ", people.LevelAt(p.Game.Strength))
		case !side.Player.IsPerson():
			levels[i] = string(side.Player)
		}
		if name := side.Name + ", " + levels[i]; levels[i] != "" && len(name)+aroundName <= room {
			sides[i].Name, levels[i] = name, ""
		}
		width = min(room, max(width, ansi.StringWidth(sides[i].Name)+aroundName))
	}
	add := func(mark string, name layout.Note, count int) {
		number := strconv.Itoa(count)
		lines = append(lines, layout.Spread(mark+" "+name.Cut(theme, width-3-len(number)), theme.Paint(styles.Strong, number), width))
	}
	for i, side := range sides {
		add(theme.Paint(board.Role(side.Mark), side.Mark.String()), layout.Say(styles.Plain, side.Name), p.Game.Score.Of(side.Mark))
		if levels[i] != "" {
			lines = append(lines, theme.Paint(styles.Muted, "  "+levels[i]))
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
		line += theme.Paint(styles.Cursor, " ["+cell+"]")
	} else {
		line += "  " + cell + " "
	}
	if label, isMistake := p.Labels[move.Number]; isMistake {
		line += theme.Paint(styles.Warning, " "+label.Lines(max(width-ansi.StringWidth(line)-1, 1), 1)[0])
	}
	return line
}

// Title names the game and the board, and the score or the heading too if that is asked for.
func (p Panel) Title(theme *styles.Theme, width int, withScore bool) string {
	name, rules := theme.Paint(styles.Strong, "Tic-Tac-Toe"), layout.Typeset(p.Game.BoardName())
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
