package model

import (
	"context"
	"sync"

	"github.com/charmbracelet/bubbles/key"

	"tictactoe/engine"
	"tictactoe/model/internal/host"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A table is a hosted match with a screen on each side. Its lock is held for
// every Update and View of both.
type table struct {
	sync.Mutex
	match      *match.Match
	invitation host.Invitation
	seats      map[match.Player]*seat // the guest's is missing while they are away
	reviewing  sync.Mutex

	wish     wish
	news     string   // of the last thing that was agreed or turned down
	warnings []string // from the store, for the host alone
	games    int      // started
	version  int      // goes up with whatever the other side must see
}

// A wish is what one side has asked for and the other must agree to. It lapses
// when the game changes.
type wish struct {
	by       match.Player
	revision int
	rematch  match.Settings // or, if that is zero, a take-back
}

func (w wish) isRematch() bool { return w.rematch != match.Settings{} }

// A seat is one screen's place at the table.
type seat struct {
	*table
	who  match.Player
	wake chan struct{} // has one slot, so that no screen ever waits for the other
}

// sit takes a seat, also from a screen that still seems to have it. The first
// guest starts the first game.
func (t *table) sit(ctx context.Context, who match.Player) *seat {
	t.Lock()
	defer t.Unlock()
	s := &seat{t, who, make(chan struct{}, 1)}
	if t.seats[who] = s; who == match.Guest && !t.match.Started {
		t.start(t.match.Game.Settings, false)
	}
	t.tell("")
	context.AfterFunc(ctx, func() {
		t.Lock()
		defer t.Unlock()
		if t.seats[who] == s {
			delete(t.seats, who)
			t.wish = wish{}
			t.tell("")
		}
	})
	return s
}

// tell wakes both screens.
func (t *table) tell(news string) {
	t.news = news
	t.version++
	for _, s := range t.seats {
		select {
		case s.wake <- struct{}{}:
		default:
		}
	}
}

func (t *table) start(settings match.Settings, swapped bool) {
	_, _ = t.match.Do(match.Start{Settings: settings, Swapped: swapped}) // the flags and the dialog allow only playable ones
	t.games++
}

func (s *seat) mark() engine.Mark {
	if s.match.Game.X == s.who {
		return engine.X
	}
	return engine.O
}

func (t *table) wished() bool { return t.wish.by != "" && t.wish.revision == t.match.Revision }

// asked reports whether the other side waits for this one's answer.
func (s *seat) asked() bool { return s.wished() && s.wish.by != s.who }

// ask makes a wish. If both want a rematch they have one, unless the host wants
// other rules.
func (s *seat) ask(w wish) error {
	switch {
	case s.seats[match.Guest] == nil:
		return match.Refusal("Your friend is away")
	case !w.isRematch() && s.match.Game.LastBy(s.who) == 0:
		return match.ErrNothingToUndo
	case w.isRematch() && s.asked() && s.wish.isRematch() && (s.who == match.Guest || s.wish.rematch == w.rematch):
		s.answer(true)
	default:
		s.wish = wish{s.who, s.match.Revision, w.rematch}
		s.tell("")
	}
	return nil
}

func (t *table) answer(yes bool) {
	w, news := t.wish, match.News{}
	switch t.wish = (wish{}); {
	case !yes:
		news.Text = "The answer is no"
	case w.isRematch():
		t.start(w.rematch, true)
	default:
		news, _ = t.match.Do(match.Undo{By: w.by}) // ask has seen such a move
	}
	t.tell(news.Text)
}

// amend adds to a footer what a player at a table must know.
func (s *seat) amend(f *footer, in mode) {
	game, what := s.match.Game, "to take a move back"
	if s.wish.isRematch() {
		what = "for a rematch on " + layout.Typeset(match.BoardName(s.wish.rematch.Empty()))
	}
	you := "You are " + s.mark().String()
	switch winner := game.Result().Winner(); {
	case winner == s.mark():
		you += ", and won"
	case winner != engine.Empty:
		you += ", and lost"
	case !game.Over() && game.Board().Turn() == s.mark():
		you += ": your turn"
	}
	notes := []layout.Note{layout.Say(board.Role(s.mark()), you)}
	switch {
	case s.seats[match.Guest] == nil:
		notes = append(notes, layout.Say(styles.Warning, "Your friend has left. The game waits for"), layout.Say(styles.Strong, s.invitation.Command))
	case s.asked():
		notes = append(notes, layout.Say(styles.Good, "Your friend asks "+what+": "+keymap.Name(keymap.Yes)+" or "+keymap.Name(keymap.No)+"?"))
	case s.wished():
		notes = append(notes, layout.Say(styles.Plain, "You have asked "+what))
	}
	if f.notes = append(notes, f.notes...); in == inReview {
		return
	}
	f.keys = []key.Binding{keymap.Quit, keymap.Help, keymap.Described("move", keymap.Arrows...), keymap.Play, keymap.Described("ask to undo", keymap.Undo)}
	if game.Over() || in == inDialog {
		f.keys = []key.Binding{keymap.Quit, keymap.Help, keymap.Review, keymap.Described("rematch", keymap.NewGame), keymap.Described("hide", keymap.Esc)}
	}
}
