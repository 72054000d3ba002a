package remote

import (
	"cmp"
	"fmt"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/widget/layout"
)

// A firstGame is the one that begins when the first guest comes.
type firstGame struct {
	settings   match.Settings // of a new game
	unfinished *match.Game    // is resumed instead, if it is set

	files *store.Store
	saved *match.Game // the match's own game to resume, since there may be no files
}

// withUnfinished looks for the last game with a guest. It is resumed if it has the
// chosen board, and is not somebody else's.
func (f firstGame) withUnfinished() firstGame {
	last := f.files.LastHosted()
	if last == nil && f.saved != nil {
		last = new(f.files.Reload(*f.saved))
	}
	f.unfinished = nil
	if last == nil || !last.Has(match.Guest) || last.Over() || last.Empty() != f.settings.Empty() {
		return f
	}
	if then, now := last.Person(), f.settings.Person(); then == "" || now == "" || then.Is(now) {
		f.unfinished = last
	}
	return f
}

// players returns those of the game. A resumed one keeps its sides and any name.
func (f firstGame) players() match.Settings {
	if f.unfinished == nil {
		return f.settings
	}
	return f.unfinished.Named(cmp.Or(f.unfinished.Person(), f.settings.Person()), "")
}

func (f firstGame) command() match.Command {
	if f.unfinished != nil {
		f = f.withUnfinished() // Another window may have played on in it.
	}
	if f.unfinished == nil {
		return match.Start{Settings: f.settings}
	}
	return match.Open{Game: *f.unfinished, Players: f.players(), Hosted: true}
}

func (f firstGame) describe() string {
	players := f.players()
	text := fmt.Sprintf("%s. You are %v", layout.Typeset(match.BoardName(players.Empty())), players.LoneHuman())
	if players.Person() != "" {
		text += ", as " + string(players.Person())
	}
	if f.unfinished == nil {
		return text + "."
	}
	return fmt.Sprintf("%s.\nYour unfinished game will be resumed, after %s.", text, match.Count(f.unfinished.Played(), "move"))
}

// startAfresh has the first guest begin a new game, unless they have just come.
func (t *table) startAfresh() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.first != nil {
		t.first.unfinished = nil
	}
}
