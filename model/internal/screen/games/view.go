package games

import (
	"fmt"
	"image"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/footer"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// View draws the rows, and beside them a picture of the chosen game.
//
//	Your games
//	► 2026-12-25 10:10  human v hard   3×3/3   9  draw      O X O
//	  2026-12-25 10:05  easy v human   3×3/3   6  O won     X X O
func (l *list) View() string {
	theme, f, rows := l.session.Theme, layout.NewFrame(l.session.Window), l.rows()
	f.Lay(rows.Min.Add(image.Pt(2, -2)), theme.Paint(styles.Strong, "Your games"))
	if len(l.games) == 0 {
		f.Lay(rows.Min.Add(image.Pt(2, 0)), layout.Say(styles.Plain, match.NoGames).Wrap(theme, rows.Dx()-2)...)
	} else {
		top := l.firstShown()
		for i := top; i < min(top+rows.Dy(), l.end()); i++ {
			f.Lay(rows.Min.Add(image.Pt(0, i-top)), rowView(theme, l.games[i-l.first], i == l.cursor, rows.Dx()))
		}
		corner := image.Pt(rows.Max.X+1, rows.Min.Y)
		f.Lay(corner, board.Picture(theme, l.chosen().Board(), image.Pt(l.area().Max.X-corner.X, rows.Dy()))...)
	}
	l.footer().Draw(f, theme, l.layout())
	return f.String()
}

// area returns the part of the window that the list uses.
func (l *list) area() image.Rectangle {
	window := l.session.Window
	return layout.Centred(image.Pt(min(window.X, 110), min(window.Y, 40)), image.Rectangle{Max: window})
}

// rows returns where the rows stand.
func (l *list) rows() image.Rectangle {
	const widest, titleHeight = 64, 2
	area := l.area()
	return image.Rect(area.Min.X, area.Min.Y+titleHeight, area.Min.X+min(area.Dx(), widest), area.Max.Y-layout.FooterHeight)
}

// layout returns where the footer stands.
func (l *list) layout() layout.Layout {
	area := l.area()
	return layout.Layout{Window: l.session.Window, Footer: image.Rect(area.Min.X+2, area.Max.Y-layout.FooterHeight, area.Max.X, area.Max.Y)}
}

// firstShown returns the game in the top row, which keeps the chosen one in view.
func (l *list) firstShown() int { return max(min(l.top, l.cursor), l.cursor-l.rows().Dy()+1, l.first) }

func (l *list) footer() footer.Model {
	f := footer.Model{News: []layout.Note{l.session.Notice}, Warnings: l.session.Warnings, Keys: []key.Binding{keymap.Esc}}
	switch {
	case l.asking:
		f.Status = layout.Say(styles.Warning, "Delete this unfinished game?")
		f.Keys = []key.Binding{keymap.Described("delete", keymap.Yes), keymap.Described("keep", keymap.No)}
	case len(l.games) > 0:
		game := l.chosen()
		f.Status = layout.Say(styles.Muted, game.When()+layout.Separator+match.Count(game.Played(), "move"))
		f.Keys = append(f.Keys, keymap.Described("open", keymap.Enter), keymap.Copy, keymap.Described("choose", keymap.Up, keymap.Down))
		if !game.Over() {
			f.Keys = append(f.Keys, deleteKey)
		}
	}
	return f
}

// rowView leaves out the length, and then the date, where it lacks room. The
// footer has both.
func rowView(theme *styles.Theme, game match.Game, chosen bool, width int) string {
	pointer, role := "  ", styles.Plain
	if chosen {
		pointer, role = "► ", styles.Cursor
	}
	players, rules := fmt.Sprintf("%s v %s", game.X, game.O), layout.Typeset(game.Title())
	result := game.Standing()
	text := fmt.Sprintf("%s  %-16s  %-9s %3d  ", game.When(), players, rules, game.Played())
	switch {
	case width < 42:
		text, result = fmt.Sprintf("%-14.14s %-7.7s ", players, rules), strings.Replace(result, engine.Unfinished.String(), "open", 1)
	case width < 64:
		text = fmt.Sprintf("%-16s  %-9s  ", players, rules)
	}
	return theme.Paint(role, pointer+text) + theme.Paint(board.Role(game.Result().Winner()), result)
}
