package model

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"tictactoe/model/internal/coach"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/rating"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A panel stands beside the board, with the score and the moves.
type panel struct {
	names match.Names
	game  match.Game
	score match.Score

	shown     int // the number of moves on the board
	reviewing bool
	mistakes  []coach.Mistake
	heading   string // in place of the score
	leads     []float64
}

const widePanel = 24

func (p panel) View(theme *styles.Theme, room image.Point) []string {
	width := min(room.X, widePanel)
	var lines []string
	for _, side := range p.score.Sides(p.game.Settings) {
		switch player := p.game.Player(side.Mark); {
		case player == match.Adaptive && width == widePanel:
			side.Name += fmt.Sprint(", level ", rating.Level(p.game.Strength))
		case player == match.Adaptive:
			side.Name = fmt.Sprint("level ", rating.Level(p.game.Strength))
		case player != match.Human && player != match.Guest && width == widePanel:
			side.Name = "computer, " + side.Name
		}
		name := theme.Paint(board.Role(side.Mark), side.Mark.String()) + "  " + side.Name
		lines = append(lines, layout.Spread(name, theme.Paint(styles.Strong, strconv.Itoa(side.Wins)), width))
	}
	lines = append(lines, layout.Spread(theme.Paint(styles.Muted, "   draws"), theme.Paint(styles.Strong, strconv.Itoa(p.score.Draws)), width))
	if p.heading != "" {
		lines = layout.Say(styles.Strong, p.heading).Wrap(theme, width)
	}
	if p.reviewing && room.Y >= board.GraphHeight+5 {
		lines = append([]string{theme.Paint(styles.Muted, "Who was ahead")}, board.Graph(theme, p.leads, p.shown, width)...)
	}
	if p.game.Played() == 0 || room.Y < len(lines)+3 {
		return lines
	}

	lines = append(lines, "", theme.Paint(styles.Muted, "Moves"))
	rows := room.Y - len(lines)
	last := min(max(p.shown+rows/2, rows), p.game.Played())
	for number := max(last-rows, 0) + 1; number <= last; number++ {
		lines = append(lines, p.moveLine(theme, p.game.Move(number), width))
	}
	return lines
}

func (p panel) moveLine(theme *styles.Theme, move match.Move, width int) string {
	digits := len(strconv.Itoa(p.game.Played()))
	cell := p.names.Aligned(move.Cell)
	line := theme.Paint(styles.Muted, fmt.Sprintf("%*d", digits, move.Number)) + "  " + theme.Paint(board.Role(move.Mark), move.Mark.String())
	if p.reviewing && move.Number == p.shown {
		line += theme.Paint(styles.Cursor, " ►"+cell+"◄")
	} else {
		line += "  " + cell + " "
	}
	if i := slices.IndexFunc(p.mistakes, func(m coach.Mistake) bool { return m.Move == move }); i >= 0 {
		remark, word := "??", " mistake"
		if p.mistakes[i].Doubtful() {
			remark, word = "?", " doubtful"
		}
		if width == widePanel {
			remark = word
		}
		line += theme.Paint(styles.Warning, remark)
	}
	return line
}

// title names the game and the board, with the score if no panel shows it.
func (p panel) title(theme *styles.Theme, width int, withScore bool) string {
	name, rules := theme.Paint(styles.Strong, "Tic-Tac-Toe"), match.BoardName(p.game.Board())
	details := []string{rules, notation.Size(p.game.Rules)}
	if withScore {
		named := p.score.Text(p.score.Sides(p.game.Settings))
		details = []string{named + layout.Separator + rules, named, p.score.Short(), rules}
	}
	for _, detail := range details {
		if line := layout.Spread(name, theme.Paint(styles.Muted, layout.Typeset(detail)), width); line != name {
			return line
		}
	}
	return name
}
