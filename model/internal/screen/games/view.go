package games

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// View draws the rows, and beside them a picture of the chosen game.
//
//	Your games                                            ╭───────╮
//	  When              X v O         Board   Result      │ O X O │
//	► 2026-12-25 10:10  You v hard    3×3     A draw      │ X X O │
//	  2026-12-25 10:05  easy v You    3×3     You won     │ X O X │
func (l *list) View() string {
	theme, f, area, rows := l.session.Theme, layout.NewFrame(l.session.Window), l.area(), l.rows()
	foot := l.footer()
	f.Lay(area.Min.Add(image.Pt(2, 0)), theme.Paint(styles.Strong, "Your games"))
	f.Lay(image.Pt(area.Min.X+2, foot.Top), foot.Lines...)
	if len(l.games) == 0 {
		f.Lay(rows.Min.Add(image.Pt(2, 0)), layout.Say(styles.Plain, match.NoGames).Wrap(theme, rows.Dx()-2)...)
		return f.String()
	}

	f.Lay(rows.Min.Add(image.Pt(2, -1)), theme.Paint(styles.Muted, columns(rows.Dx(), "When", "X v O", "Board")+"Result"))
	top := l.firstShown()
	for i := top; i < min(top+min(rows.Max.Y, foot.Top)-rows.Min.Y, l.end()); i++ {
		f.Lay(rows.Min.Add(image.Pt(0, i-top)), rowView(theme, l.games[i-l.first], i == l.cursor, rows.Dx()))
	}
	room := image.Rect(rows.Max.X, area.Min.Y, max(area.Max.X, rows.Max.X), foot.Top)
	if picture := board.Picture(theme, l.chosen().Board(), room.Size().Sub(image.Pt(2, 2))); picture != nil {
		padding := min((room.Dx()-2-lipgloss.Width(picture[0]))/2, 1)
		framed := strings.Split(theme.Box().Padding(0, padding).Render(strings.Join(picture, "\n")), "\n")
		f.Lay(image.Pt(room.Min.X, min(rows.Min.Y-1, room.Max.Y-len(framed))), framed...)
	}
	return f.String()
}

// area returns the part of the window that the list uses.
func (l *list) area() image.Rectangle {
	window := l.session.Window
	return layout.Centred(image.Pt(min(window.X, 102), min(window.Y, 40)), image.Rectangle{Max: window})
}

// The widths of a row with its date, and without it.
const wideRow, narrowRow = 62, 40

// rows returns where the rows stand.
func (l *list) rows() image.Rectangle {
	const headingsHeight = 3
	area := l.area()
	return image.Rect(area.Min.X, area.Min.Y+headingsHeight, area.Min.X+min(area.Dx(), wideRow), area.Max.Y-layout.FooterHeight)
}

// firstShown returns the game in the top row, which keeps the chosen one in view.
func (l *list) firstShown() int { return max(min(l.top, l.cursor), l.cursor-l.rows().Dy()+1, l.first) }

// footer may grow over the rows, to show a whole game line.
func (l *list) footer() frame.FittedFooter {
	f := frame.Footer{News: []layout.Note{l.session.Notice()}, Warnings: l.session.Warnings, Keys: l.HelpLine()}
	switch {
	case l.asking:
		f.Status = layout.Say(styles.Warning, "Delete this unfinished game?")
	case len(l.games) > 0:
		game := l.chosen()
		f.Status = layout.Say(styles.Muted, game.When()+layout.Separator+match.Count(game.Played(), "move"))
		f.Remarks = []layout.Note{layout.Say(styles.Plain, game.HowItEnded()), layout.Say(styles.Muted, players(game.Settings))}
		if l.rows().Dx() >= wideRow { // The row has no room for long names, or for how many in a row win.
			f.Status.Text = match.Count(game.Played(), "move") + " on " + layout.Typeset(match.BoardName(game.Empty()))
			f.Remarks[1].Text = game.WhoPlays()
		}
	}
	area, rows := l.area(), l.rows()
	return f.View(l.session.Theme, layout.Layout{Footer: image.Rect(area.Min.X+2, rows.Max.Y, area.Max.X, area.Max.Y), Spare: rows.Dy()})
}

func (l *list) HelpLine() []key.Binding {
	switch {
	case l.asking:
		return []key.Binding{layout.Described("keep", layout.NoKey), layout.Described("delete", layout.YesKey)}
	case len(l.games) == 0:
		return []key.Binding{layout.EscKey}
	}
	keys := []key.Binding{layout.EscKey, layout.Described("open", layout.EnterKey), layout.CopyKey, layout.Described("choose", layout.UpKey, layout.DownKey)}
	if !l.chosen().Over() {
		keys = append(keys, deleteKey)
	}
	return keys
}

func (l *list) Help(screen.Showing) []layout.KeyGroup {
	return []layout.KeyGroup{layout.KeysUnder("Your games",
		layout.Described("choose a game", layout.UpKey, layout.DownKey),
		layout.Either("go to the newest or oldest", layout.FirstKey, layout.LastKey),
		layout.Described("open it", layout.EnterKey),
		layout.Described("copy it, to share", layout.CopyKey),
		layout.Described("delete it, if unfinished", deleteKey),
		layout.Described("close the list", layout.EscKey))}
}

func rowView(theme *styles.Theme, game match.Game, chosen bool, width int) string {
	text := columns(width, game.When(), players(game.Settings), layout.Typeset(match.SizeOrGame(game.Empty())))
	result, room := game.Standing(), width-ansi.StringWidth(text)-3
	if over, verb := ansi.StringWidth(result)-room, strings.LastIndex(result, " "); over > 0 && verb > 0 { // A name gives way to what came of the game.
		result = ansi.Truncate(result[:verb], ansi.StringWidth(result[:verb])-over, "…") + result[verb:]
	}
	if chosen {
		return theme.Paint(styles.Cursor, "►") + theme.Paint(styles.Button, " "+text+result+layout.Spaces(room-ansi.StringWidth(result)))
	}
	return theme.Paint(styles.Plain, "  "+text) + theme.Paint(board.Role(game.Result().Winner()), result)
}

// columns returns a row as far as its result. A narrow one leaves the date to the footer,
// and the narrowest the players too.
func columns(width int, when, players, rules string) string {
	fit := func(text string, width int) string { // A name's characters may be wide.
		text = ansi.Truncate(text, width, "…")
		return text + layout.Spaces(width-ansi.StringWidth(text))
	}
	switch {
	case width < narrowRow:
		return fmt.Sprintf("%-9s ", rules)
	case width < wideRow:
		return fmt.Sprintf("%s %-9s ", fit(players, 14), rules)
	default:
		return fmt.Sprintf("%-16s  %s %-9s ", when, fit(players, 17), rules)
	}
}

// players names X and then O, and a computer by its level.
func players(s match.Settings) string {
	if s.TwoHumans() && s.XName+s.OName == "" {
		return "two people"
	}
	who := func(m engine.Mark) string {
		name := cmp.Or(string(s.Name(m)), string(s.Player(m)))
		if s.Player(m).IsPerson() {
			name = s.Side(m, "").Name
		}
		return ansi.Truncate(name, 8, "…")
	}
	return who(engine.X) + " v " + who(engine.O)
}
