package model

import (
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A list shows the saved games. It holds only those near the chosen one.
//
//	Your games
//	► 2026-12-25 10:10  human – hard   3×3/3   9 moves  draw      O X O
//	  2026-12-25 10:05  easy – human   3×3/3   6 moves  O won     X X O
type list struct {
	games       []match.Game
	first       int  // the number of games before them
	top, cursor int  // the first game shown and the chosen one, among all
	asking      bool // whether to delete the chosen one
}

// A listChoice is what the player wants of the list.
type listChoice uint8

const (
	stayInList listChoice = iota
	readMore
	closeList
	openChosen
	copyChosen
	deleteChosen
)

// A clickMsg is a left click at a point of the window.
type clickMsg image.Point

// listReach is how many games are held on each side of the chosen one, at least.
// No window shows more.
const listReach = 200

// wanted returns which games the list should hold.
func (l *list) wanted() (first, count int) {
	return max(l.cursor/listReach-1, 0) * listReach, (min(l.cursor/listReach, 1) + 2) * listReach
}

func (l *list) fill(first int, games []match.Game) {
	l.first, l.games = first, games
	l.cursor = max(min(l.cursor, first+len(games)-1), first)
}

func (l *list) chosen() match.Game { return l.games[l.cursor-l.first] }

// listRoom returns where the rows stand in a window, and the picture.
func listRoom(window image.Point) (rows, picture image.Rectangle) {
	const widest, title = 64, 2
	page := layout.Centred(image.Pt(min(window.X, 110), min(window.Y, 40)), image.Rectangle{Max: window})
	rows = image.Rect(page.Min.X, page.Min.Y+title, page.Min.X+min(page.Dx(), widest), page.Max.Y-layout.FooterHeight)
	return rows, image.Rectangle{image.Pt(rows.Max.X+1, rows.Min.Y), image.Pt(page.Max.X, rows.Max.Y)}
}

// scrolled returns the first game shown, which keeps the chosen one in view.
func (l *list) scrolled(rows int) int { return max(min(l.top, l.cursor), l.cursor-rows+1, l.first) }

// Update takes a key, a click or the wheel. Its error is for the player.
func (l *list) Update(msg tea.Msg, window image.Point) (listChoice, error) {
	rows, _ := listRoom(window)
	l.top = l.scrolled(rows.Dy())
	asked := l.asking
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if l.asking = false; asked && key.Matches(msg, keymap.Yes) {
			return deleteChosen, nil
		} else if !asked {
			return l.press(msg, rows.Dy())
		}
	case tea.MouseMsg:
		if !asked {
			return l.moveTo(l.cursor + map[tea.MouseButton]int{tea.MouseButtonWheelUp: -1, tea.MouseButtonWheelDown: 1}[msg.Button]), nil
		}
	case clickMsg:
		l.asking = false
		switch at := l.top + msg.Y - rows.Min.Y; {
		case !image.Point(msg).In(rows) || at >= l.first+len(l.games):
		case at == l.cursor && !asked:
			return openChosen, nil
		default:
			return l.moveTo(at), nil
		}
	}
	return stayInList, nil
}

func (l *list) press(k tea.KeyMsg, rows int) (listChoice, error) {
	switch step, isArrow := keymap.Direction(k); {
	case key.Matches(k, keymap.Esc, keymap.Quit, keymap.Games, keymap.NewGame):
		return closeList, nil
	case len(l.games) == 0:
		return stayInList, nil
	case isArrow:
		return l.moveTo(l.cursor + step.Y + step.X*rows), nil
	case key.Matches(k, keymap.PageUp):
		return l.moveTo(l.cursor - rows), nil
	case key.Matches(k, keymap.PageDown):
		return l.moveTo(l.cursor + rows), nil
	case key.Matches(k, keymap.First):
		return l.moveTo(0), nil
	case key.Matches(k, keymap.Last):
		return l.moveTo(math.MaxInt), nil
	case key.Matches(k, keymap.Enter):
		return openChosen, nil
	case key.Matches(k, keymap.Copy):
		return copyChosen, nil
	case !key.Matches(k, keymap.Delete):
	case l.chosen().Over():
		return stayInList, match.Refusal("A finished game stays in the record")
	default:
		l.asking = true
	}
	return stayInList, nil
}

// moveTo goes no further than the games that the list holds, and then asks for more.
func (l *list) moveTo(to int) listChoice {
	from := l.cursor
	if l.cursor = max(min(to, l.first+len(l.games)-1), 0); l.cursor/listReach != from/listReach {
		return readMore
	}
	return stayInList
}

// status returns the footer's first words, and the keys of its help line.
func (l *list) status() (layout.Note, []key.Binding) {
	switch {
	case l.asking:
		return layout.Say(styles.Warning, "Delete this unfinished game?"), []key.Binding{keymap.Described("delete", keymap.Yes), keymap.Described("keep", keymap.No)}
	case len(l.games) == 0:
		return layout.Note{}, []key.Binding{keymap.Esc}
	}
	game := l.chosen()
	keys := []key.Binding{keymap.Esc, keymap.Described("open", keymap.Enter), keymap.Copy, keymap.Described("choose", keymap.Up, keymap.Down)}
	if !game.Over() {
		keys = append(keys, keymap.Delete)
	}
	return layout.Say(styles.Muted, game.When()+layout.Separator+match.Count(game.Played(), "move")), keys
}

// Draw lays the list in a window's frame.
func (l *list) Draw(f layout.Frame, theme *styles.Theme, window image.Point) {
	rows, picture := listRoom(window)
	f.Lay(rows.Min.Add(image.Pt(2, -2)), theme.Paint(styles.Strong, "Your games"))
	if len(l.games) == 0 {
		f.Lay(rows.Min.Add(image.Pt(2, 0)), layout.Say(styles.Plain, match.NoGames).Wrap(theme, rows.Dx()-2)...)
		return
	}
	top := l.scrolled(rows.Dy())
	for i := top; i < min(top+rows.Dy(), l.first+len(l.games)); i++ {
		f.Lay(rows.Min.Add(image.Pt(0, i-top)), listRow(theme, l.games[i-l.first], i == l.cursor, rows.Dx()))
	}
	f.Lay(picture.Min, board.Picture(theme, l.chosen().Board(), picture.Size())...)
}

// listRow leaves out the length, and then the date, where it lacks room. The
// footer has both.
func listRow(theme *styles.Theme, game match.Game, chosen bool, width int) string {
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
