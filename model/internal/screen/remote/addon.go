package remote

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/model/internal/widget/menu"
	"tictactoe/styles"
)

// An addon shows a seat's player how things stand at the table, and takes the
// keys that mean something else there.
type addon struct {
	*seat
	waking    screen.Job[struct{}]
	lastInput time.Time
	rings     bool // the bell, after this message

	showsLapse      bool // the note of an offer says that it has lapsed, until the next key
	isKeyAfterLapse bool // the key that is being handled is that next one
}

// Buttons are those of the menu while a hosted game goes on.
var Buttons = []menu.Button{menu.ButtonFor("Offer a draw", layout.DrawKey), menu.ButtonFor("Resign", resignKey)}

var resignKey = layout.Bind("x", "resign", "x")

// patience is how long a player waits before the bell calls them back.
const patience = 15 * time.Second

type wakeMsg struct{}

func (a *addon) Listen(msg tea.Msg) screen.Action {
	before := a.seen.offer
	news := a.collectMail()
	a.session.Warn(news.warnings)
	a.rings = news.urgency == friendArrived || news.urgency == friendActed && time.Since(a.lastInput) >= patience
	hasLapsed := before.isFor(a.who) && before != a.seen.offer
	a.showsLapse = (a.showsLapse || hasLapsed) && !a.seen.offer.isFor(a.who)
	switch msg.(type) {
	case tea.KeyMsg, tea.MouseMsg:
		a.lastInput, a.isKeyAfterLapse, a.showsLapse = time.Now(), a.showsLapse || hasLapsed, false
	}
	if news.urgency == noNews {
		return nil
	}
	return screen.Inform(news.notice)
}

// Sync rings the bell, and has the program woken whenever there is mail.
func (a *addon) Sync(screen.Showing) tea.Cmd {
	wake := a.wake
	waking := a.waking.Ensure(a.ctx, true, struct{}{}, func(ctx context.Context) tea.Cmd {
		return screen.Stream(ctx, func(send func(tea.Msg)) {
			for ctx.Err() == nil {
				select {
				case <-wake:
					send(wakeMsg{})
				case <-ctx.Done():
				}
			}
		})
	})
	if a.rings {
		return tea.Batch(waking, a.session.Write("\a"))
	}
	return waking
}

func (a *addon) Update(msg tea.Msg, showing screen.Showing) (screen.Action, bool) {
	switch msg := msg.(type) {
	case screen.Do:
		if start, ok := msg.Command.(match.Start); ok && a.who == match.Human && !start.Settings.Has(match.Guest) {
			a.table.close()
		}
	case screen.DoneMsg:
		if _, isOffered := msg.Command.(match.Start); isOffered && showing.Place == screen.InMenu {
			return screen.HideMenu{}, true
		}
	case tea.KeyMsg:
		if showing.Place != screen.Elsewhere {
			return a.handleKey(msg, showing.Place)
		}
	}
	return nil, false
}

func (a *addon) handleKey(k tea.KeyMsg, place screen.Place) (action screen.Action, taken bool) {
	hasOffer, isUnderWay := a.seen.offer.isFor(a.who), a.Current().UnderWay()
	switch {
	case key.Matches(k, layout.YesKey, layout.NoKey) && a.isKeyAfterLapse: // It must not start a game, or quit.
		a.isKeyAfterLapse = false
		return screen.Inform(lapsed), true
	case key.Matches(k, layout.YesKey, layout.NoKey) && hasOffer, key.Matches(k, layout.EscKey) && hasOffer && place.Is(whereEscDeclines):
		return a.answer(key.Matches(k, layout.YesKey)), true
	case key.Matches(k, layout.UndoKey):
		return screen.Do{Command: match.Undo{}}, true
	case key.Matches(k, layout.CopyKey) && a.seen.friendIsAway && place != screen.Browsing:
		return screen.Copy{Text: a.table.server.Invitation().Command}, true
	case !isUnderWay:
		return nil, false
	case key.Matches(k, layout.DrawKey):
		return screen.Sequence{screen.HideMenu{}, screen.Do{Command: match.Draw{}}}, true
	case key.Matches(k, resignKey) && place == screen.InMenu:
		return ask(a.session, "Resign this game?", "Resign", screen.Do{Command: match.Resign{}}), true
	case key.Matches(k, layout.QuitKey) && a.who == match.Human:
		return ask(a.session, "Quit? That stops the game for your friend too.", "Quit", screen.Quit{}), true
	default:
		return nil, false
	}
}

// Esc declines an offer only in these places. Elsewhere it closes what is open.
const whereEscDeclines = screen.OnBoard | screen.OnCard

func (a *addon) Decorate(v *frame.Model, showing screen.Showing) {
	v.Footer.News = append(a.notes(), v.Footer.News...)
	if showing.Place == screen.OnBoard && !showing.Game.Over() {
		v.Footer.Keys = []key.Binding{layout.QuitKey, layout.HelpKey, layout.MoveKeys, layout.PlayKey, layout.MenuKey, layout.Described("ask to undo", layout.UndoKey)}
		if a.seen.friendIsAway {
			v.Footer.Keys = slices.Insert(v.Footer.Keys, 2, copyKey)
		}
	}
	switch {
	case a.showsLapse:
		note := layout.Say(styles.Plain, lapsed)
		v.Coach = append(v.Coach, frame.CoachBox{Title: "Offer", Sentences: []layout.Note{note}, Short: note})
	case a.seen.offer.isFor(a.who):
		a.showOffer(v, showing)
	}
}

// showOffer puts the friend's offer in a note, and its answers on the help line.
func (a *addon) showOffer(v *frame.Model, showing screen.Showing) {
	game := a.Current().Game
	words, _ := a.seen.offer.words(game)
	text := cmp.Or(string(game.Name(a.side().Mark.Opponent())), "Your friend") + " " + words
	if showing.TakesName { // No letter answers it there.
		v.Footer.News = append(v.Footer.News, layout.Say(styles.Cursor, text))
		return
	}
	decline := layout.Described("decline", layout.NoKey)
	if showing.Place.Is(whereEscDeclines) {
		decline = layout.Described("decline", layout.EscKey)
	}
	how := fmt.Sprintf("%s accepts, %s declines", layout.KeyName(layout.YesKey), layout.KeyName(decline))
	v.Coach = append(v.Coach, frame.CoachBox{
		Title:     "Offer",
		Sentences: []layout.Note{layout.Say(styles.Strong, text+"."), layout.Say(styles.Plain, how+".")},
		Short:     layout.Say(styles.Cursor, text+": "+how),
	})
	v.Footer.Keys = slices.Insert(v.Footer.Keys, 1, layout.Described("accept", layout.YesKey), decline)
}

// notes says which side the player has, where the status does not, and what they wait for.
// A guest is always told, since they may have come in the middle of a game.
func (a *addon) notes() (notes []layout.Note) {
	state, mark := a.Current(), a.side().Mark
	if state.UnderWay() && (a.who == match.Guest || state.CheckTurn() != nil) {
		notes = append(notes, layout.Say(board.Role(mark), "You are "+mark.String()))
	}
	switch {
	case a.seen.friendIsAway:
		notes = append(notes, layout.Say(styles.Warning, "Your friend has left"), layout.Say(styles.Strong, "To come back: "+a.table.server.Invitation().Command))
	case a.seen.offer.by == a.who:
		_, words := a.seen.offer.words(state.Game)
		notes = append(notes, layout.Say(styles.Plain, "You have "+words))
	}
	return notes
}

func (a *addon) Help(showing screen.Showing) []layout.KeyGroup {
	if showing.Place == screen.InMenu && a.Current().UnderWay() {
		return []layout.KeyGroup{layout.KeysUnder(layout.GameHeading, resignKey)}
	}
	return nil
}
