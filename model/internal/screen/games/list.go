// Package games opens games from elsewhere: from a paste, or from a list of the saved ones or of those in a file.
package games

import (
	"image"
	"math"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/layout"
)

// An Opener returns the action that opens a game.
type Opener func(*screen.Session, match.Game) screen.Action

// The key called Delete on a Mac is a backspace.
var deleteKey = layout.Bind("del", "delete", "delete", "backspace")

// An entry is a game in the list.
type entry struct {
	match.Game
	fault error // why a file's game cannot be read
}

// A list shows the saved games, or those of a file. It holds only those near the chosen one.
type list struct {
	session *screen.Session
	open    Opener
	file    *file // nil for the saved games

	games       []entry
	first       int  // the number of games before them
	top, cursor int  // the first game shown and the chosen one, counted among all
	asking      bool // whether to delete the chosen one
}

// reach is how many games are held on each side of the chosen one, at least. No
// window shows more.
const reach = 200

// Check refuses the list when there are no files.
func Check(s *screen.Session) error {
	if s.Store == nil {
		return match.ErrNoRecord
	}
	return nil
}

// List returns the function that opens the list, for a [screen.Shortcut].
func List(open Opener) screen.Opener {
	return func(s *screen.Session) screen.Action {
		l := &list{session: s, open: open}
		return screen.Sequence{screen.Open{Screen: l}, l.readGames()}
	}
}

// readGames reads the games around the chosen one. That takes a few
// milliseconds, so it happens at once, and no key can outrun it.
func (l *list) readGames() screen.Action {
	if l.file != nil {
		l.readFile()
		return nil
	}
	l.first, l.games = 0, nil
	err := l.session.Store.Games(l.session.Context, func(game match.Game) bool {
		if len(l.games) == 3*reach {
			l.first, l.games = l.first+reach, slices.Delete(l.games, 0, reach)
		}
		l.games = append(l.games, entry{Game: game})
		return l.end()/reach < l.cursor/reach+2
	})
	l.cursor = max(min(l.cursor, l.end()-1), l.first)
	l.session.Warn(l.session.Store.TakeWarnings())
	return screen.Refuse(err)
}

// end returns the place after the last game that the list holds.
func (l *list) end() int { return l.first + len(l.games) }

func (l *list) chosen() entry { return l.games[l.cursor-l.first] }

func (l *list) Update(msg tea.Msg) (screen.Action, tea.Cmd) {
	l.top = l.firstShown()
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if l.asking {
			return l.handleAnswer(msg), nil
		}
		return l.handleKey(msg), nil
	case screen.ClickMsg:
		return l.handleClick(image.Point(msg)), nil
	case tea.MouseMsg:
		wheel := map[tea.MouseButton]int{tea.MouseButtonWheelUp: -1, tea.MouseButtonWheelDown: 1}
		if !l.asking {
			return l.moveTo(l.cursor + wheel[msg.Button]), nil
		}
	}
	return nil, nil
}

func (l *list) handleKey(k tea.KeyMsg) screen.Action {
	action, taken := l.session.AskFeatures(k)
	step, isArrow := layout.Direction(k)
	page := l.rows().Dy()
	switch {
	case taken:
		return action
	case key.Matches(k, layout.EscKey, layout.QuitKey, layout.GamesKey, layout.MenuKey):
		return screen.Close{}
	case len(l.games) == 0:
		return nil
	case isArrow:
		return l.moveTo(l.cursor + step.Y + step.X*page)
	case key.Matches(k, layout.PageUpKey):
		return l.moveTo(l.cursor - page)
	case key.Matches(k, layout.PageDownKey):
		return l.moveTo(l.cursor + page)
	case key.Matches(k, layout.FirstKey):
		return l.moveTo(0)
	case key.Matches(k, layout.LastKey):
		l.cursor = math.MaxInt
		return l.readGames()
	case key.Matches(k, layout.EnterKey):
		return l.openChosen()
	case key.Matches(k, layout.CopyKey) && l.chosen().fault == nil:
		return screen.CopyGame(l.chosen().Game)
	case l.file != nil: // None of its games can be deleted.
	case key.Matches(k, deleteKey) && l.chosen().Over():
		return screen.Refuse(match.Refusal("A finished game stays in the record"))
	case key.Matches(k, deleteKey):
		l.asking = true
	}
	return nil
}

// handleAnswer deletes the chosen game if the key is a yes.
func (l *list) handleAnswer(k tea.KeyMsg) screen.Action {
	l.asking = false
	if !key.Matches(k, layout.YesKey) {
		return nil
	}
	game := l.chosen().Game
	err := l.session.Store.Delete(game)
	if err != nil {
		return screen.Sequence{screen.Refuse(err), l.readGames()}
	}
	return screen.Sequence{screen.Do{Command: match.Forget{Game: game}}, screen.Inform("Deleted"), l.readGames()}
}

// handleClick chooses a game, or opens the one that is chosen already.
func (l *list) handleClick(at image.Point) screen.Action {
	if at.Y >= l.footer().Top {
		return nil
	}
	wasAsking := l.asking
	l.asking = false
	switch clicked := l.top + at.Y - l.rows().Min.Y; {
	case !at.In(l.rows()) || clicked >= l.end():
		return nil
	case clicked == l.cursor && !wasAsking:
		return l.openChosen()
	default:
		return l.moveTo(clicked)
	}
}

func (l *list) openChosen() screen.Action {
	switch chosen := l.chosen(); {
	case chosen.fault != nil: // The footer says why already.
		return nil
	case l.file != nil && chosen.Over() && chosen.Played() == 0:
		return screen.Refuse(match.Refusal("That game ended with no moves"))
	case l.file != nil:
		return l.open(l.session, l.file.forPlayers(chosen.Game))
	default:
		return l.open(l.session, l.session.Store.Reload(chosen.Game))
	}
}

// moveTo goes no further than the games that the list holds, and then reads more.
func (l *list) moveTo(place int) screen.Action {
	from := l.cursor
	l.cursor = max(min(place, l.end()-1), 0)
	if l.cursor/reach == from/reach {
		return nil
	}
	return l.readGames()
}
